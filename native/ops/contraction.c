/* Products of several matrices, and over several dimensions. */
#include "ops/export.h"

/* x as a matrix whose columns run over the dimensions listed. The sizes of the others are added to `shape`. */
static tensor *unfolded(call *c, tensor *x, const int *listed, int count, dim_set dims, layout *shape) {
    int order[WICK_MAX_DIMS] = {0}, placed = 0;
    for (int d = 0; d < x->ndim; d++)
        if (!has_dim(dims, d)) {
            order[placed++] = d;
            insert_dim(c, shape, shape->ndim, x->shape[d], 0);
        }
    for (int i = 0; i < count && placed < x->ndim; i++)
        order[placed++] = listed[i];
    return reshaped(c, permuted(c, x, order), SIZES(count_over(x, ~dims), count_over(x, dims)));
}

static tensor *tensordot(call *c, tensor *a, tensor *b, const int64_t *a_dims, const int64_t *b_dims, int64_t count) {
    dim_set a_set = count ? dims_arg(c, a_dims, count, a->ndim) : 0,
            b_set = count ? dims_arg(c, b_dims, count, b->ndim) : 0;
    if (!REQUIRE(c, count <= a->ndim && count <= b->ndim, WICK_ERROR_SHAPE,
                 "the shapes %s and %s lack %" PRId64 " dimensions to sum over", SHAPE_OF(a), SHAPE_OF(b), count))
        return &placeholder;
    int left[WICK_MAX_DIMS], right[WICK_MAX_DIMS];
    for (int i = 0; i < count; i++) {
        left[i] = dim_arg(c, a_dims[i], a->ndim);
        right[i] = dim_arg(c, b_dims[i], b->ndim);
        if (b->shape[right[i]] == 1)
            a = sum_over(c, a, 1U << left[i]);
        else if (a->shape[left[i]] == 1)
            b = sum_over(c, b, 1U << right[i]);
        else if (a->shape[left[i]] != b->shape[right[i]])
            fail(c, WICK_ERROR_SHAPE, "dimension %d of the shape %s does not match dimension %d of %s", left[i],
                 SHAPE_OF(a), right[i], SHAPE_OF(b));
    }
    layout shape = {0};
    a = unfolded(c, a, left, (int)count, a_set, &shape);
    b = unfolded(c, b, right, (int)count, b_set, &shape);
    return reshaped(c, matmul(c, a, swapped(c, b)), shape.ndim, shape.shape);
}

/* Finding the order takes time in the cube of this. */
enum { LONGEST_CHAIN = 1024 };

/* The best way to multiply the matrices from one to another: its work, and the first matrix of the right-hand factor.
 */
typedef struct bracketing {
    double work;
    int64_t cut;
} bracketing;

/* Entry first * count + last is for that stretch. Matrix i has sizes[i] rows and sizes[i + 1] columns. */
static bracketing *cheapest_order(call *c, const double *sizes, int64_t count) {
    bracketing *best = call_array(c, count * count, sizeof *best);
    for (int64_t first = count - 2; best && first >= 0; first--)
        for (int64_t last = first + 1; last < count; last++)
            for (int64_t cut = first + 1; cut <= last; cut++) {
                double work = best[first * count + cut - 1].work + best[cut * count + last].work +
                              sizes[first] * sizes[cut] * sizes[last + 1];
                if (cut == first + 1 || work <= best[first * count + last].work)
                    best[first * count + last] = (bracketing){work, cut};
            }
    return best;
}

static tensor *chain(call *c, tensor *const *factors, const bracketing *best, int64_t count, int64_t first,
                     int64_t last) {
    if (first == last)
        return lowered(c, factors[first]);
    size_t mark = c->held_count;
    int64_t cut = best[first * count + last].cut;
    tensor *left = chain(c, factors, best, count, first, cut - 1);
    return call_keep_only(c, mark, matmul(c, left, chain(c, factors, best, count, cut, last)));
}

static tensor *multi_dot(call *c, const wick_tensor *handles, int64_t count) {
    if (!REQUIRE_ARRAY(c, handles, count, LONGEST_CHAIN) ||
        !REQUIRE(c, count >= 2, WICK_ERROR_ARGUMENT, "expected at least two matrices"))
        return &placeholder;
    tensor **factors = tensors_arg(c, handles, count, false);
    double *sizes = call_array(c, count + 1, sizeof *sizes);
    for (int64_t i = 0; i < count && !failed(c); i++) {
        const tensor *x = factors[i];
        if (!REQUIRE(c, x->ndim == 2 || (x->ndim == 1 && (i == 0 || i == count - 1)), WICK_ERROR_SHAPE,
                     "factor %" PRId64 " must be a matrix, but has the shape %s", i, SHAPE_OF(x)))
            break;
        sizes[i] = x->ndim == 1 && i == 0 ? 1 : (double)x->shape[0];
        sizes[i + 1] = x->ndim == 2 ? (double)x->shape[1] : 1;
    }
    const bracketing *best = cheapest_order(c, sizes, count);
    return best ? chain(c, factors, best, count, 0, count - 1) : &placeholder;
}

EXPORT(tensordot, (wick_tensor a, wick_tensor b, const int64_t *a_dims, const int64_t *b_dims, int64_t count),
       tensordot(c, LOWERED(a), LOWERED(b), a_dims, b_dims, count))
EXPORT(multi_dot, (const wick_tensor *matrices, int64_t count), multi_dot(c, matrices, count))
