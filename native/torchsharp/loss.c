/* Losses. TorchSharp numbers its reductions as Wick does. */
#include "loss.h"

#include <math.h>

enum { DEFAULT_IGNORE_INDEX = -100, LEAST_LOG_PROBABILITY = -100 };

DEFINE_OP(nll_loss, (word x, word target, word weight, wick_reduction reduction),
          (x, target, weight, reduction, DEFAULT_IGNORE_INDEX))
DEFINE_OP(cross_entropy,
          (word x, word target, word weight, wick_reduction reduction, int64_t ignored, double smoothing),
          (x, target, weight, reduction, ignored, smoothing))
DEFINE_OP(binary_cross_entropy_with_logits,
          (word x, word target, word weight, word positive_weight, wick_reduction reduction),
          (x, target, weight, positive_weight, reduction))
DEFINE_OP(ctc_loss,
          (word x, word targets, word steps, word lengths, int64_t blank, bool zero_infinity, wick_reduction reduction),
          (x, targets, steps, lengths, blank, zero_infinity, reduction))
DEFINE_OP(huber_loss, (word x, word target, double delta, wick_reduction reduction), (x, target, delta, reduction))
DEFINE_OP(mse_loss, (word x, word target, wick_reduction reduction), (x, target, reduction))
DEFINE_OP(l1_loss, (word x, word target, wick_reduction reduction), (x, target, reduction))

static wick_reduction as_reduction(int64_t reduction) {
    if (reduction < WICK_REDUCTION_NONE || reduction > WICK_REDUCTION_SUM)
        fail("loss: there is no reduction %lld", (long long)reduction);
    return (wick_reduction)reduction;
}

/* Bools count as zeros and ones of the other operand's type, though they cannot be subtracted. */
static word as_numbers(word x, word other) {
    return info_of(x).dtype == WICK_BOOL ? cast(x, info_of(other).dtype) : x;
}

EXPORT(THSNN_mse_loss, (word x, word target, int64_t reduction),
       (HOLD(x), HOLD(target), op_mse_loss(as_numbers(x, target), as_numbers(target, x), as_reduction(reduction))))
EXPORT(THSNN_l1_loss, (word x, word target, int64_t reduction), op_l1_loss(x, target, as_reduction(reduction)))
EXPORT(THSNN_nll_loss, (word x, word target, word weight, int64_t reduction),
       op_nll_loss(x, target, weight, as_reduction(reduction)))
EXPORT(THSNN_cross_entropy,
       (word x, word target, word weight, int64_t ignored, flag has_ignored, int64_t reduction, double smoothing),
       op_cross_entropy(x, target, weight, as_reduction(reduction), has_ignored ? ignored : DEFAULT_IGNORE_INDEX,
                        smoothing))
EXPORT(THSNN_binary_cross_entropy_with_logits,
       (word x, word target, word weight, int64_t reduction, word positive_weight),
       op_binary_cross_entropy_with_logits(x, target, weight, positive_weight, as_reduction(reduction)))
EXPORT(THSNN_ctc_loss,
       (word x, word targets, word steps, word lengths, int64_t blank, flag zero_infinity, int64_t reduction),
       op_ctc_loss(x, targets, steps, lengths, blank, zero_infinity, as_reduction(reduction)))

word reduced(word losses, int64_t reduction) {
    if (as_reduction(reduction) == WICK_REDUCTION_NONE)
        return losses;
    return (reduction == WICK_REDUCTION_MEAN ? op_mean : op_sum)(losses, NULL, 0, false, WICK_DTYPE_AUTO);
}

/* log(x), but `at_zero` where x is 0, with no NaN in the gradient there. */
static word guarded_log(word x, int64_t at_zero) {
    word is_zero = op_eq(x, integer(0));
    return op_masked_fill(op_log(op_masked_fill(x, is_zero, integer(1))), is_zero, integer(at_zero));
}

static word weighted_log(word weight, word p) {
    return op_mul(weight, op_clamp(guarded_log(p, LEAST_LOG_PROBABILITY), integer(LEAST_LOG_PROBABILITY), 0));
}

word THSNN_binary_cross_entropy(word p, word target, word weight, int64_t reduction) {
    HOLD(p), HOLD(target), HOLD(weight);
    extents sizes = sizes_of(p);
    require_one_shape("binary_cross_entropy", p, target);
    WIDEN(p), WIDEN(target);
    require_one_dtype("binary_cross_entropy", p, target);
    word wide = widened("binary_cross_entropy", p);
    if (is_any(op_ne(wide, op_clamp(wide, integer(0), integer(1)))))
        fail("binary_cross_entropy: every input must be from 0 to 1");
    word negatives = weighted_log(op_sub(target, integer(1)), op_sub(integer(1), wide));
    word losses = op_sub(negatives, weighted_log(target, wide));
    if (weight)
        losses = op_mul(losses, op_expand(weight, sizes.at, sizes.count));
    return give(
        cast(reduced(reduction == WICK_REDUCTION_NONE ? laid_out_as(p, losses) : losses, reduction), info_of(p).dtype));
}

word THSNN_huber_loss(word x, word target, double delta, int64_t reduction) {
    HOLD(target), WIDEN(x);
    require_floating("huber_loss", x);
    return give(cast(op_huber_loss(x, as_numbers(target, x), delta, as_reduction(reduction)), info_of(x).dtype));
}

word THSNN_smooth_l1_loss(word x, word target, int64_t reduction, double beta) {
    if (!(beta >= 0))
        fail("smooth_l1_loss: beta must not be negative, but is %g", beta);
    HOLD(target), WIDEN(x);
    target = as_numbers(target, x);
    x = as_numbers(x, target);
    if (!is_floating(common_dtype(x, target)))
        require_floating("smooth_l1_loss", x);
    if (beta == 0)
        return give(op_l1_loss(x, target, as_reduction(reduction)));
    return give(reduced(op_div(op_huber_loss(x, target, beta, WICK_REDUCTION_NONE), real(beta)), reduction));
}

word THSNN_kl_div_loss(word x, word target, int64_t reduction, flag is_log_target) {
    HOLD(target), WIDEN(x);
    require_floating("kl_div", x);
    require_floating("kl_div", target);
    word losses = is_log_target ? op_mul(op_exp(target), op_sub(target, x))
                                : op_sub(op_mul(target, guarded_log(target, 0)), op_mul(target, x));
    return give(reduced(losses, reduction));
}

word THSNN_soft_margin_loss(word x, word target, int64_t reduction) {
    HOLD(target), WIDEN(x);
    require_floating("soft_margin_loss", x);
    wick_dtype dtype = info_of(x).dtype;
    return give(cast(reduced(op_log1p(op_exp(op_neg(op_mul(x, target)))), reduction), dtype));
}

word THSNN_multilabel_soft_margin_loss(word x, word target, word weight, int64_t reduction) {
    HOLD(target), HOLD(weight), WIDEN(x);
    require_dims("multilabel_soft_margin_loss", x, 1, WICK_MAX_DIMS);
    require_floating("multilabel_soft_margin_loss", x);
    wick_dtype dtype = common_dtype(x, target);
    word losses = op_binary_cross_entropy_with_logits(cast(x, dtype), cast(target, dtype),
                                                      weight ? cast(weight, dtype) : 0, 0, WICK_REDUCTION_NONE);
    return give(reduced(op_mean(losses, &(int64_t){-1}, 1, false, WICK_DTYPE_AUTO), reduction));
}

word THSNN_poisson_loss(word x, word target, flag is_log_input, flag is_full, float epsilon, int64_t reduction) {
    HOLD(target), WIDEN(x);
    word losses = is_log_input ? op_sub(op_exp(x), op_mul(target, x))
                               : op_sub(x, op_mul(target, op_log(op_add(x, real(epsilon)))));
    if (is_full) {
        /* Stirling's approximation to log(target!), from above 1. */
        word is_small = op_le(target, integer(1));
        word count = filled_where(target, is_small, integer(1));
        word spread = op_mul(op_log(op_mul(count, real(2 * M_PI))), real(0.5));
        word stirling = op_add(op_sub(op_mul(count, op_log(count)), count), spread);
        op_add_inplace(losses, filled_where(stirling, is_small, integer(0)));
    }
    return give(reduced(losses, reduction));
}
