/* The one solver, since TorchVision's perspective transform needs it: modified Gram-Schmidt in float64, for matrices of
 * full column rank. */
#include <float.h>

#include "formula.h"

static word lengths_of(word columns) {
    return op_norm(columns, &(int64_t){-2}, 1, true, 2);
}

/* `rest` is the matrix with the right-hand sides beside it. Each step takes one column out of those after it. */
static word solution(word rest, int64_t height, int64_t unknowns) {
    word *rows = scratch(unknowns, sizeof(word)), lengths = lengths_of(rest), known = 0;
    for (int64_t k = 0; ok() && k < unknowns; k++) {
        word column = op_narrow(rest, -1, 0, 1), length = lengths_of(column);
        if (is_any(op_le(length, op_mul(op_narrow(lengths, -1, k, 1), real(DBL_EPSILON * 16 * (double)height)))))
            fail("lstsq: Wick solves only systems of full column rank, but column %lld depends on those before it",
                 (long long)k);
        rest = op_slice(rest, -1, 1, INT64_MAX, 1);
        rows[k] = op_div(op_matmul(op_transpose(column, -1, -2), rest), op_square(length));
        rest = op_sub(rest, op_mul(column, rows[k]));
    }
    for (int64_t k = unknowns - 1; ok() && k >= 0; k--) {
        int64_t later = unknowns - 1 - k;
        word own = op_slice(rows[k], -1, later, INT64_MAX, 1);
        known = later ? op_cat((word[]){op_sub(own, op_matmul(op_narrow(rows[k], -1, 0, later), known)), known}, 2, -2)
                      : own;
    }
    return known;
}

word THSLinalg_lstsq_none(word a, word b, word *residuals, word *rank, word *singular_values) {
    HOLD(a), HOLD(b);
    require_floating("lstsq", a);
    require_one_dtype("lstsq", a, b);
    require_dims("lstsq", a, 2, WICK_MAX_DIMS);
    wick_tensor_info info = info_of(a);
    extents sizes = sizes_of(a);
    bool is_vector = info_of(b).ndim == info.ndim - 1;
    word both = op_cat((word[]){a, is_vector ? op_unsqueeze(b, -1) : b}, 2, -1);
    int64_t height = sizes.count > 1 ? sizes.at[sizes.count - 2] : 0;
    int64_t unknowns = sizes.count > 1 ? sizes.at[sizes.count - 1] : 0;
    if (!unknowns)
        fail("lstsq: a matrix of shape %s has no columns", text_of(&sizes));
    word x = cast(solution(cast(both, WICK_FLOAT64), height, unknowns), info.dtype);
    word results[] = {is_vector ? op_select(x, -1, 0) : x, op_zeros(&(int64_t){0}, 1, info.dtype, info.device),
                      op_full(sizes.at, sizes.count - 2, integer(unknowns), WICK_INT64, info.device),
                      op_zeros(&(int64_t){0}, 1, info.dtype, info.device)};
    give_all(results, 4);
    *residuals = results[1];
    *rank = results[2];
    *singular_values = results[3];
    return results[0];
}
