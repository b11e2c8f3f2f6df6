/* Norms of matrices.
 *
 * A norm made of singular values is the inner product of the matrix with its own gradient: the sum of u v^T over the
 * singular vectors that count. Iterations of matrix products find that without a decomposition, in float64 and in a
 * number of steps that depends on the type alone. */
#include <float.h>

#include "ops/matrix.h"

typedef enum singular_values { LEAST_VALUE, GREATEST_VALUE, ALL_VALUES } singular_values;

/* Bits of the result beyond its type's own, since the errors of all the singular values add up. */
enum { GUARD_BITS = 8 };

/* From a trace of 1, this many squarings leave the top eigenvalue, which was at least 1 / order, well within range. */
enum { SQUARINGS_PER_SCALING = 4 };

static tensor *inner_products(call *c, tensor *a, tensor *b) {
    return sum_over(c, mul(c, a, b), matrix_dims(a));
}

/* What only a matrix of zeros makes zero, made safe to divide by. */
static tensor *divisor(call *c, tensor *size) {
    return where(c, is_zero(c, size), integer(c, 1), size);
}

static tensor *with_trace_1(call *c, tensor *x) {
    if (failed(c))
        return &placeholder;
    int last = x->ndim - 1;
    tensor *trace = sum_over(c, diagonal(c, x, 0, last - 1, last), 1U << (last - 1));
    return divide(c, x, divisor(c, unsqueezed(c, trace, last)));
}

/* The mean of v v^T over the top eigenvectors of a positive semidefinite matrix. Each squaring resolves one more bit of
 * the gap to the other eigenvalues. */
static tensor *top_projection(call *c, tensor *x, int bits) {
    size_t mark = c->held_count;
    x = with_trace_1(c, x);
    for (int i = 1; i <= bits && !failed(c); i++) {
        x = matmul(c, swapped(c, x), x);
        x = call_keep_only(c, mark, i % SQUARINGS_PER_SCALING && i < bits ? x : with_trace_1(c, x));
    }
    return x;
}

/* x with its singular values, of which none is above 1, taken to 1 by Newton and Schulz's iteration. Each step is
 * stretched to lift the least that could matter, but never so far that the others bounce about chaotically, which would
 * spoil a second derivative. */
static tensor *polar_factor(call *c, tensor *x, int bits) {
    const double most_stretch = 1.45;
    size_t mark = c->held_count;
    for (double least = ldexp(1, -bits); !failed(c);) {
        double stretch = fmin(sqrt(3 / (1 + least + least * least)), most_stretch);
        double linear_part = 1.5 * stretch, cubic_part = 0.5 * stretch * stretch * stretch;
        tensor *cube = matmul(c, x, matmul(c, swapped(c, x), x));
        x = call_keep_only(c, mark, sub(c, times(c, x, linear_part), times(c, cube, cubic_part)));
        /* One step after the values have settled, so has their derivative. */
        if (1 - least < 4 * DBL_EPSILON)
            break;
        least *= linear_part - cubic_part * least * least;
    }
    return x;
}

/* The gradient of the norm, in float64. */
static tensor *direction(call *c, tensor *x, singular_values which) {
    if (failed(c))
        return &placeholder;
    if (rows_of(x) < columns_of(x))
        return swapped(c, direction(c, swapped(c, x), which));
    int bits = (x->dtype == WICK_FLOAT64 ? DBL_MANT_DIG : FLT_MANT_DIG) + GUARD_BITS;
    x = cast(c, x, WICK_FLOAT64);
    /* The scale makes no difference. The first division keeps the squares in range. */
    x = divide(c, x, UNRECORDED(c, divisor(c, vector_norm(c, x, matrix_dims(x), INFINITY))));
    x = divide(c, x, UNRECORDED(c, divisor(c, vector_norm(c, x, matrix_dims(x), 2))));
    if (which == GREATEST_VALUE) {
        tensor *part = matmul(c, x, top_projection(c, matmul(c, swapped(c, x), x), bits));
        return divide(c, part, apply(c, OP_SQRT, divisor(c, inner_products(c, part, x))));
    }
    tensor *polar = polar_factor(c, x, bits);
    if (which == ALL_VALUES)
        return polar;
    /* The eigenvalues of this are the singular values. Taken from 2, they change their order and stay positive. */
    tensor *stretches = matmul(c, swapped(c, polar), x);
    return matmul(c, polar, top_projection(c, sub(c, times(c, identity_like(c, stretches), 2), stretches), bits));
}

/* Input 2 is the direction. It is worked out again for a second derivative, which needs its history. */
DERIVATIVE(singular_norm, READS(0) | READS(1) | READS(2)) {
    singular_values which = (singular_values)saved_number(c, n, 1).integer;
    return mul(c, g, c->grad ? direction(c, saved_input(c, n, 0), which) : saved_input(c, n, 2));
}

/* The greatest of no sizes is 0. */
static tensor *extreme_over(call *c, tensor *sizes, dim_set dims, bool is_greatest) {
    if (is_greatest && !count_over(sizes, dims))
        return UNRECORDED(c, sum_over(c, sizes, dims));
    return reduce(c, is_greatest ? OUTPUT_MAX : OUTPUT_MIN, sizes, sizes->dtype, dims);
}

static tensor *singular_norm(call *c, tensor *x, int rows, int columns, singular_values which) {
    dim_set dims = 1U << rows | 1U << columns;
    if (!REQUIRE(c, x->dtype == WICK_FLOAT32 || x->dtype == WICK_FLOAT64, WICK_ERROR_DTYPE,
                 "singular values need float32 or float64, but got %s", dtype_name(x->dtype)))
        return &placeholder;
    if (!x->numel)
        return which == ALL_VALUES ? sum_over(c, x, dims) : extreme_over(c, x, dims, which == GREATEST_VALUE);
    layout shape;
    read_layout(x, &shape);
    shape.shape[rows] = shape.shape[columns] = 1; // NOLINT(clang-analyzer-security.ArrayBound): `dim_arg` checked them
    int last = x->ndim - 1;
    x = moved_dim(c, moved_dim(c, x, rows > columns ? rows : columns, last), rows > columns ? columns : rows, last - 1);
    tensor *slope = UNRECORDED(c, direction(c, x, which));
    tensor *norm = DERIVED(c, &singular_norm_rule, cast(c, apply(c, OP_ABS, inner_products(c, slope, x)), x->dtype), x,
                           integer(c, which), slope);
    return reshaped(c, norm, shape.ndim, shape.shape);
}

static tensor *of_order(call *c, tensor *x, double order, int rows, int columns) {
    if (fabs(order) == 2)
        return singular_norm(c, x, rows, columns, order > 0 ? GREATEST_VALUE : LEAST_VALUE);
    if (fabs(order) != 1 && !isinf(order))
        return REFUSE(c, WICK_ERROR_ARGUMENT, "there is no matrix norm of order %g", order);
    tensor *sums = vector_norm(c, x, 1U << (isinf(order) ? columns : rows), 1);
    return extreme_over(c, sums, 1U << rows | 1U << columns, order > 0);
}

/* With no `order`, the nuclear norm. */
static tensor *matrix_norm(call *c, tensor *x, const double *order, int64_t row_dim, int64_t column_dim, bool keep) {
    require_matrices(c, x);
    dim_set dims = dims_arg(c, (int64_t[]){row_dim, column_dim}, 2, x->ndim);
    int rows = dim_arg(c, row_dim, x->ndim), columns = dim_arg(c, column_dim, x->ndim);
    return drop_dims(c, order ? of_order(c, x, *order, rows, columns) : singular_norm(c, x, rows, columns, ALL_VALUES),
                     dims, keep);
}

EXPORT(matrix_norm, (wick_tensor x, double order, int64_t row_dim, int64_t column_dim, wick_bool keep),
       matrix_norm(c, ranged_arg(c, x), &order, row_dim, column_dim, keep))
EXPORT(nuclear_norm, (wick_tensor x, int64_t row_dim, int64_t column_dim, wick_bool keep),
       matrix_norm(c, ranged_arg(c, x), NULL, row_dim, column_dim, keep))
