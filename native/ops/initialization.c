/* Random starting weights that take more than one draw's scaling. */
#include "ops/export.h"
#include "ops/random.h"

/* Uniform numbers between the ends' probabilities, through the inverse distribution function. They are drawn in the
 * tensor's own type, as PyTorch draws them, unless that has only 16 bits. */
static void truncated_normal(call *c, tensor *self, double mean, double deviation, double low, double high,
                             wick_generator source) {
    if (!require_real(c, self) ||
        !REQUIRE(c, deviation > 0 && isfinite(deviation) && isfinite(mean) && low <= high, WICK_ERROR_ARGUMENT,
                 "cannot cut [%g, %g] from a normal distribution of mean %g and deviation %g", low, high, mean,
                 deviation))
        return;
    double scale = deviation * M_SQRT2;
    layout geometry = dense_layout_like(self);
    random_problem problem = {DISTRIBUTION_UNIFORM, working(self->dtype),
                              .reals = {erf((low - mean) / scale), erf((high - mean) / scale)}};
    tensor *x = drawn(c, problem, self->home, &geometry, source);
    /* An end that rounds to -1 would now and then give the lower bound, however far away that is. */
    double inside = x->dtype == WICK_FLOAT64 ? 1 - 0x1p-53 : 1 - 0x1p-24;
    x = elementwise(c, OP_ERFINV, x->dtype, clamp(c, x, real(c, -inside), real(c, inside)), NULL, NULL);
    overwrite(c, self, clamp(c, plus(c, times(c, x, scale), mean), real(c, low), real(c, high)));
}

/* Gram and Schmidt's process by halves, so that nearly all of the work is in large products. */
static tensor *orthonormal_rows(call *c, tensor *x) {
    if (failed(c))
        return &placeholder;
    int64_t count = x->shape[0], half = count / 2;
    if (count == 1)
        return divide(c, x, apply(c, OP_SQRT, sum_over(c, square(c, x), all_dims(2))));
    size_t mark = c->held_count;
    tensor *first = orthonormal_rows(c, sliced(c, x, 0, 0, half, 1)), *rest = sliced(c, x, 0, half, count - half, 1);
    rest = orthonormal_rows(c, sub(c, rest, matmul(c, matmul(c, rest, transposed(c, first, 0, 1)), first)));
    return call_keep_only(c, mark, joined(c, TENSORS(first, rest), 0));
}

/* The Q of a normal matrix's QR decomposition in which R has a positive diagonal. */
static void orthogonal(call *c, tensor *self, double gain, wick_generator source) {
    generator_arg(c, source, self->home);
    if (!require_real(c, self) ||
        !REQUIRE(c, self->ndim >= 2, WICK_ERROR_SHAPE, "expected at least 2 dimensions, but got the shape %s",
                 SHAPE_OF(self)) ||
        !self->numel)
        return;
    int64_t rows = self->shape[0], columns = self->numel / rows;
    layout geometry = layout_arg(c, (int64_t[]){rows, columns}, 2);
    random_problem normal = {DISTRIBUTION_NORMAL, WICK_FLOAT32, .reals = {0, 1}};
    tensor *q = cast(c, drawn(c, normal, self->home, &geometry, source), WICK_FLOAT64);
    q = orthonormal_rows(c, rows < columns ? q : contiguous(c, transposed(c, q, 0, 1)));
    /* One pass leaves errors of up to the squared condition number times float64's epsilon. */
    if (self->dtype == WICK_FLOAT64)
        q = orthonormal_rows(c, q);
    overwrite(c, self,
              reshaped(c, times(c, rows < columns ? q : transposed(c, q, 0, 1), gain), self->ndim, self->shape));
}

EXPORT_EFFECT(truncated_normal,
              (wick_tensor first, double mean, double deviation, double low, double high, wick_generator source),
              truncated_normal(c, self, mean, deviation, low, high, source))
EXPORT_EFFECT(orthogonal, (wick_tensor first, double gain, wick_generator source), orthogonal(c, self, gain, source))
