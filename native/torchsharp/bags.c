#include "bags.h"

#include <math.h>

typedef struct bags {
    int64_t count, longest;
    bool has_rest; /* some rows may come after the last bag */
    word starts;   /* [count, 1], or 0 where the bags are a dimension of the rows */
    word owners;   /* [members, 1]: each row's bag, or `count` for one after the last */
} bags;

static bags bags_from(word offsets, bool have_end, int64_t members, word rows) {
    require_dims("EmbeddingBag", offsets, 1, 1);
    offsets = op_to(offsets, WICK_INT64, info_of(rows).device, false);
    word end = op_full((int64_t[]){1}, 1, integer(members), WICK_INT64, info_of(rows).device);
    word bounds = op_cat((word[]){offsets, end}, 2, 0);
    int64_t given = info_of(offsets).numel;
    word lengths = op_sub(op_narrow(bounds, 0, 1, given), offsets);
    bags made = {.count = given - have_end, .has_rest = have_end || !given};
    if (made.count < 0 || (given && is_any(op_logical_or(op_lt(lengths, integer(0)), op_narrow(offsets, 0, 0, 1)))))
        fail("EmbeddingBag: the offsets must start at 0 and rise to at most %lld", (long long)members);
    made.longest = given ? item_of(op_amax(lengths, NULL, 0, false)).integer : 0;
    made.starts = op_unsqueeze(op_narrow(offsets, 0, 0, made.count), 1);
    word marks = op_zeros((int64_t[]){members + 1}, 1, WICK_INT64, info_of(rows).device);
    marks = op_scatter(marks, 0, op_slice(offsets, 0, 1, given, 1), integer(1), true);
    made.owners = op_unsqueeze(op_cumsum(op_narrow(marks, 0, 0, members), 0, WICK_INT64), 1);
    return made;
}

static word sums(word rows, const bags *in) {
    if (!in->starts)
        return op_sum(rows, &(int64_t){1}, 1, false, WICK_DTYPE_AUTO);
    wick_tensor_info info = info_of(rows);
    word totals = op_zeros((int64_t[]){in->count + in->has_rest, sizes_of(rows).at[1]}, 2, info.dtype, info.device);
    op_index_put_inplace(totals, BY_TENSOR(op_select(in->owners, 1, 0)), 1, rows, true);
    return in->has_rest ? op_clone(op_narrow(totals, 0, 0, in->count)) : totals;
}

/* Each row takes the first greatest among it and the next `reach` rows of its bag, and the reach doubles. */
static word maxima(word rows, const bags *in) {
    if (!in->starts)
        return op_select(op_gather(rows, 1, op_argmax(rows, &(int64_t){1}, 1, true)), 1, 0);
    int64_t members = sizes_of(rows).at[0];
    word last = integer(members - 1), member = positions(members, rows), owners = op_select(in->owners, 1, 0);
    size_t mark = this_thread.owned_count;
    for (int64_t reach = 1; ok() && reach < in->longest; reach *= 2) {
        word ahead = op_clamp(op_add(member, integer(reach)), 0, last);
        word rivals =
            op_index_select(rows, 0, op_where(op_eq(op_index_select(owners, 0, ahead), owners), ahead, member));
        rows = keep_only(mark, op_where(op_gt(rivals, rows), rivals, rows));
    }
    return op_index_select(rows, 0, op_clamp(op_select(in->starts, 1, 0), 0, last));
}

word bagged(word rows, word counts, word offsets, bool offsets_have_end, bag_mode mode) {
    extents sizes = sizes_of(rows);
    int64_t members = sizes.at[!offsets];
    bags in = offsets ? bags_from(offsets, offsets_have_end, members, rows) : (bags){0};
    if (counts)
        rows = op_where(counts, rows, real(mode == BAG_MAX ? -INFINITY : 0));
    if (mode == BAG_SUM || !members)
        return sums(rows, &in);
    sizes.at[offsets ? 1 : 2] = 1;
    word ones = counts ? cast(counts, WICK_INT64)
                       : op_full(sizes.at, sizes.count, integer(1), WICK_INT64, info_of(rows).device);
    word lengths = sums(ones, &in);
    if (mode == BAG_MEAN)
        return op_div(sums(rows, &in), op_clamp(lengths, integer(1), 0));
    return op_where(op_gt(lengths, integer(0)), maxima(rows, &in), integer(0));
}
