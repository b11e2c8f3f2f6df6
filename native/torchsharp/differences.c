/* Differences of neighbours, and integrals by the trapezoid rule. */
#include "formula.h"

static word later(word x, int64_t dim) {
    return op_slice(x, dim, 1, INT64_MAX, 1);
}

static word earlier(word x, int64_t dim) {
    return op_slice(x, dim, 0, -1, 1);
}

static word differences(word x, int64_t dim) {
    return (info_of(x).dtype == WICK_BOOL ? op_logical_xor : op_sub)(later(x, dim), earlier(x, dim));
}

word THSTensor_diff(word x, int64_t order, int64_t dim, word before, word after) {
    word parts[] = {hold(before), hold(x), hold(after)};
    require_dims("diff", x, 1, WICK_MAX_DIMS);
    int64_t ndim = info_of(x).ndim;
    dim = position_of("diff", dim, ndim);
    if (order != 1) /* TorchSharp itself asks for no other. */
        fail("diff: the order must be 1, but is %lld", (long long)order);
    for (int i = 0; i < 3; i++)
        if (parts[i])
            require_dims("diff", parts[i], ndim, ndim);
    return give(differences(before || after ? op_cat(parts + !before, 3 - !before - !after, dim) : parts[1], dim));
}

/* The distances between `places`, made to broadcast along dimension `dim` of y. */
static word widths_of(const char *op, word places, word y, int64_t dim) {
    extents sizes = sizes_of(y);
    wick_tensor_info info = info_of(places);
    if (info.dtype == WICK_BOOL)
        fail("%s: bool is not supported", op);
    if (info.ndim == 1 && info.numel != sizes.at[dim])
        fail("%s: there are %lld places for %lld values", op, (long long)info.numel, (long long)sizes.at[dim]);
    for (int64_t d = info.ndim; d < sizes.count; d++)
        places = op_unsqueeze(places, info.ndim == 1 && d > dim ? -1 : 0);
    return differences(places, dim);
}

/* The values lie at `places`, or with none, `spacing` apart. */
static word integral(const char *op, word y, word places, double spacing, int64_t dim, bool is_running) {
    HOLD(y), HOLD(places);
    require_dims(op, y, 1, WICK_MAX_DIMS);
    wick_tensor_info info = info_of(y);
    extents sizes = sizes_of(y);
    dim = position_of(op, dim, info.ndim);
    if (!is_running && !sizes.at[dim])
        return op_sum(op_detach(y), &dim, 1, false, info.dtype);
    if (info.dtype == WICK_BOOL)
        fail("%s: bool is not supported", op);
    if (!places && !is_running) {
        word ends = op_add(op_select(y, dim, 0), op_select(y, dim, -1));
        return op_mul(op_sub(op_sum(y, &dim, 1, false, WICK_DTYPE_AUTO), op_mul(ends, real(0.5))), real(spacing));
    }
    word areas = op_mul(op_add(earlier(y, dim), later(y, dim)), places ? widths_of(op, places, y, dim) : real(spacing));
    return op_div(is_running ? op_cumsum(areas, dim, WICK_DTYPE_AUTO) : op_sum(areas, &dim, 1, false, WICK_DTYPE_AUTO),
                  real(2));
}

#define INTEGRAL(name, is_running)                                                                                     \
    EXPORT(THSTensor_##name##_x, (word y, word places, int64_t dim), integral(#name, y, places, 0, dim, is_running))   \
    EXPORT(THSTensor_##name##_dx, (word y, double spacing, int64_t dim),                                               \
           integral(#name, y, 0, spacing, dim, is_running))

INTEGRAL(trapezoid, false)
INTEGRAL(cumulative_trapezoid, true)
