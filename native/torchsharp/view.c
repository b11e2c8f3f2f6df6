/* Views of one tensor. */
#include "formula.h"
#include "identity.h"

#define SIZES address_in(sizes), count

EXPORT(THSTensor_view, (word x, word sizes, int32_t count), op_view(x, SIZES))
EXPORT(THSTensor_reshape, (word x, word sizes, int32_t count), op_reshape(x, SIZES))
EXPORT(THSTensor_expand, (word x, word sizes, int32_t count, flag is_implicit UNUSED), op_expand(x, SIZES))
EXPORT(THSTensor_broadcast_to, (word x, word sizes, int32_t count), op_expand(x, SIZES))
EXPORT(THSTensor_permute, (word x, word dims, int32_t count), op_permute(x, address_in(dims), count))
EXPORT(THSTensor_flatten, (word x, int64_t first, int64_t last), op_flatten(x, first, last))
EXPORT(THSTensor_ravel, (word x), op_flatten(op_contiguous(x), 0, -1))
EXPORT(THSTensor_transpose, (word x, int64_t dim0, int64_t dim1), op_transpose(x, dim0, dim1))
EXPORT(THSTensor_squeeze, (word x, int64_t dim), op_squeeze(x, &dim, 1))
EXPORT(THSTensor_squeeze_no_dim, (word x), op_squeeze(x, NULL, 0))
EXPORT(THSTensor_unsqueeze, (word x, int64_t dim), op_unsqueeze(x, dim))
EXPORT(THSTensor_select, (word x, int64_t dim, int64_t index), op_select(x, dim, index))
EXPORT(THSTensor_narrow, (word x, int64_t dim, int64_t start, int64_t length), op_narrow(x, dim, start, length))
EXPORT(THSTensor_slice, (word x, int64_t dim, int64_t start, int64_t end, int64_t step),
       op_slice(x, dim, start, end, step))
EXPORT(THSTensor_t, (word x), (require_dims("t", x, 0, 2), op_transpose(x, 0, -1)))

static word transposed_matrices(word x) {
    return info_of(x).ndim == 0 ? x : op_transpose(x, -2, -1);
}

EXPORT(THSTensor_mT, (word x), transposed_matrices(x))
EXPORT(THSTensor_mH, (word x), transposed_matrices(x))
EXPORT(THSTensor_adjoint, (word x), transposed_matrices(x))

word THSTensor_as_strided(word x, word sizes, int32_t count, word strides, int32_t stride_count, int64_t offset) {
    if (count != stride_count)
        fail("as_strided: there are %d sizes but %d strides", count, stride_count);
    return give(op_as_strided(x, address_in(sizes), address_in(strides), count, offset));
}

word THSTensor_unflatten(word x, int64_t dim, word sizes, int32_t count) {
    require_dims("unflatten", x, 1, WICK_MAX_DIMS);
    extents before = sizes_of(x);
    dim = position_of("unflatten", dim, before.count);
    if (count < 1)
        fail("unflatten: no sizes were given");
    const int64_t *parts = address_in(sizes);
    int64_t size = before.at[dim], known = 1, unknowns = 0;
    bool fits = true;
    for (int32_t i = 0; i < count; i++) {
        unknowns += parts[i] == -1;
        fits &= parts[i] == -1 || (parts[i] >= 0 && !__builtin_mul_overflow(known, parts[i], &known));
    }
    /* The view would not notice if `x` is empty. */
    if (!fits || (unknowns ? unknowns > 1 || !known || size % known : known != size))
        fail("unflatten: the sizes do not multiply to %lld, the size of dimension %lld", (long long)size,
             (long long)dim);
    int64_t inferred = known ? size / known : 0;
    extents after = {0};
    for (int64_t d = 0; ok() && d < before.count; d++)
        for (int64_t i = 0; i < (d == dim ? count : 1); i++)
            append("unflatten", &after, d != dim ? before.at[d] : parts[i] == -1 ? inferred : parts[i]);
    return give(op_view(x, after.at, after.count));
}

word THSTensor_movedim(word x, word sources, int32_t count, word destinations, int32_t destination_count) {
    if (count != destination_count)
        fail("movedim: there are %d sources but %d destinations", count, destination_count);
    int64_t ndim = info_of(x).ndim;
    int64_t order[WICK_MAX_DIMS];
    bool is_moved[WICK_MAX_DIMS] = {false};
    bool is_taken[WICK_MAX_DIMS] = {false};
    for (int32_t i = 0; ok() && i < count; i++) {
        int64_t from = position_of("movedim", ((const int64_t *)address_in(sources))[i], ndim);
        int64_t to = position_of("movedim", ((const int64_t *)address_in(destinations))[i], ndim);
        if (is_moved[from] || is_taken[to])
            fail("movedim: source %lld or destination %lld is repeated", (long long)from, (long long)to);
        is_moved[from] = is_taken[to] = true;
        order[to] = from;
    }
    for (int64_t to = 0, from = 0; ok() && to < ndim; to++) {
        if (is_taken[to])
            continue;
        while (is_moved[from])
            from++;
        order[to] = from++;
    }
    return give(op_permute(x, order, ndim));
}

EXPORT(THSTensor_unfold, (word x, int64_t dim, int64_t size, int64_t step), op_unfold(x, dim, size, step))

EXPORT_VOID(THSTensor_squeeze_, (word x, int64_t dim), become("squeeze_", x, op_squeeze(x, &dim, 1)))
EXPORT_VOID(THSTensor_squeeze_no_dim_, (word x), become("squeeze_", x, op_squeeze(x, NULL, 0)))
EXPORT_VOID(THSTensor_unsqueeze_, (word x, int64_t dim), become("unsqueeze_", x, op_unsqueeze(x, dim)))
EXPORT_VOID(THSTensor_transpose_, (word x, int64_t dim0, int64_t dim1),
            become("transpose_", x, op_transpose(x, dim0, dim1)))

void THSTensor_detach_(word x) {
    if (info_of(x).is_leaf)
        check(wick_set_requires_grad(x, false));
    else
        become("detach_", x, op_detach(x));
    finish();
}
