/* Sorting, searching, and running sums, products and extremes. */
#include "formula.h"

word THSTensor_sort(word x, int64_t dim, flag descending, flag stable UNUSED, word *indices) {
    pair sorted = op_sort(x, dim, descending);
    return give_pair(sorted.first, sorted.second, indices);
}

EXPORT(THSTensor_argsort, (word x, int64_t dim, flag descending), op_sort(x, dim, descending).second)
EXPORT(THSTensor_msort, (word x), op_sort(x, 0, false).first)

DEFINE_PAIR_OP(topk, (word x, int64_t count, int64_t dim, bool largest), (x, count, dim, largest))

void THSTensor_topk(word x, array_allocator allocate, int32_t count, int64_t dim, flag largest, flag sorted UNUSED) {
    pair top = op_topk(x, count, dim, largest);
    give_list(allocate, (word[]){top.first, top.second}, 2);
}

#define SCAN(name)                                                                                                     \
    EXPORT(THSTensor_##name, (word x, int64_t dim, flag has_type, int8_t type),                                        \
           op_##name(x, dim, has_type ? dtype_from_torch(type) : WICK_DTYPE_AUTO))

SCAN(cumsum)
SCAN(cumprod)

#define RUNNING_EXTREME(name)                                                                                          \
    DEFINE_PAIR_OP(name, (word x, int64_t dim), (x, dim))                                                              \
    void THSTensor_##name(word x, array_allocator allocate, int64_t dim) {                                             \
        pair found = op_##name(x, dim);                                                                                \
        give_list(allocate, (word[]){found.first, found.second}, 2);                                                   \
    }

RUNNING_EXTREME(cummax)
RUNNING_EXTREME(cummin)

DEFINE_OP(logcumsumexp, (word x, int64_t dim), (x, dim))
EXPORT(THSTensor_logcumsumexp, (word x, int64_t dim), op_logcumsumexp(x, dim))

/* `sorter`, if there is one, says in which order `sorted` ascends. */
static word searched(word sorted, word values, bool as_int32, bool right, word sorter) {
    HOLD(values);
    if (sorter) {
        require_one_shape("searchsorted", sorted, sorter);
        sorted = op_gather(sorted, -1, sorter);
    }
    return cast(op_searchsorted(sorted, values, right), as_int32 ? WICK_INT32 : WICK_INT64);
}

#define SEARCH_PARAMETERS (word sorted, word values, int32_t as_int32, int32_t right, word sorter)

EXPORT(THSTensor_searchsorted_t, SEARCH_PARAMETERS, searched(sorted, values, as_int32, right, sorter))
EXPORT(THSTensor_searchsorted_s, SEARCH_PARAMETERS, searched(sorted, values, as_int32, right, sorter))
EXPORT(THSTensor_bucketize, (word x, word edges, flag as_int32, flag right),
       (require_dims("bucketize", edges, 1, 1), searched(edges, x, as_int32, right, 0)))

DEFINE_OP(isin, (word x, word members), (x, members))
EXPORT(THSTensor_isin, (word x, word members, flag are_unique UNUSED, flag invert),
       invert ? op_logical_not(op_isin(x, members)) : op_isin(x, members))

/* Of the slices along `dim`, or with none, of the elements. */
static word give_distinct(word x, const int64_t *dim, bool consecutive, bool has_inverse, bool has_counts,
                          word *inverse, word *counts) {
    extents sizes = sizes_of(x);
    word found[3] = {0};
    x = dim ? x : op_flatten(x, 0, -1);
    if (ready())
        check(wick_unique(this_thread.context, x, dim ? *dim : 0, consecutive, &found[0],
                          has_inverse ? &found[1] : NULL, has_counts ? &found[2] : NULL));
    for (int i = 0; i < 3; i++)
        found[i] = own(found[i]);
    if (has_inverse && !dim)
        found[1] = op_view(found[1], sizes.at, sizes.count);
    give_all(found, 3);
    *inverse = found[1];
    *counts = found[2];
    return found[0];
}

#define UNIQUE_PARAMETERS flag has_inverse, flag has_counts, word *inverse, word *counts
#define UNIQUE(name, parameters, dim, consecutive)                                                                     \
    word THSTensor_##name(UNPACK parameters, UNIQUE_PARAMETERS) {                                                      \
        return give_distinct(x, dim, consecutive, has_inverse, has_counts, inverse, counts);                           \
    }

UNIQUE(unique, (word x, flag sorted UNUSED), NULL, false)
UNIQUE(unique_dim, (word x, int64_t dim, flag sorted UNUSED), &dim, false)
UNIQUE(unique_consecutive, (word x), NULL, true)
UNIQUE(unique_dim_consecutive, (word x, int64_t dim), &dim, true)
