/* Order statistics and covariances. */
#include "formula.h"

DEFINE_PAIR_OP(kthvalue, (word x, int64_t k, int64_t dim, bool keep), (x, k, dim, keep))
DEFINE_PAIR_OP(mode, (word x, int64_t dim, bool keep), (x, dim, keep))
DEFINE_OP(median, (word x, int64_t dim, bool keep, bool skip_nan), (x, dim, keep, skip_nan))
DEFINE_OP(quantile, (word x, word q, int64_t dim, bool keep, bool skip_nan), (x, q, dim, keep, skip_nan))

word THSTensor_kthvalue(word x, int64_t k, int64_t dim, flag keep, word *indices) {
    pair found = op_kthvalue(x, k, dim, keep);
    return give_pair(found.first, found.second, indices);
}

word THSTensor_mode(word x, array_allocator allocate, int64_t dim, flag keep) {
    pair found = op_mode(x, dim, keep);
    give_list(allocate, (word[]){found.first, found.second}, 2);
    return 0; /* TorchSharp declares a result, and ignores it. */
}

/* That of no elements is NaN, as their mean is. */
static word median(word x, bool skip_nan) {
    wick_tensor_info info = info_of(x);
    if (!info.numel)
        return cast(op_mean(as_floating(x), NULL, 0, false, WICK_DTYPE_AUTO), info.dtype);
    return op_median(op_flatten(x, 0, -1), 0, false, skip_nan);
}

EXPORT(THSTensor_median, (word x), median(x, false))
EXPORT(THSTensor_nanmedian, (word x), median(x, true))

/* TorchSharp passes -1 for "all dimensions". */
static word quantile(word x, word q, int64_t dim, bool keep, bool skip_nan) {
    int64_t ndim = info_of(x).ndim;
    if (dim != -1)
        return op_quantile(x, q, dim, keep, skip_nan);
    word found = op_quantile(op_flatten(x, 0, -1), q, 0, false, skip_nan);
    for (int64_t d = 0; keep && d < ndim; d++)
        found = op_unsqueeze(found, -1);
    return found;
}

EXPORT(THSTensor_quantile, (word x, word q, int64_t dim, flag keep), quantile(x, hold(q), dim, keep, false))
EXPORT(THSTensor_nanquantile, (word x, word q, int64_t dim, flag keep), quantile(x, hold(q), dim, keep, true))

static word total(word x) {
    return op_sum(x, NULL, 0, false, WICK_DTYPE_AUTO);
}

static void require_weights(const char *kind, word weights, int64_t count, bool are_real) {
    if (!weights)
        return;
    require_dims("cov", weights, 0, 1);
    wick_tensor_info info = info_of(weights);
    if (is_floating(info.dtype) != are_real || info.dtype == WICK_BOOL || info.numel != count)
        fail("cov: expected %lld %s %s, but got %lld of %s", (long long)count, are_real ? "floating-point" : "integer",
             kind, (long long)info.numel, dtype_name(info.dtype));
    if (is_any(op_logical_not(op_ge(weights, integer(0)))))
        fail("cov: the %s cannot be negative", kind);
}

/* Of the rows of x. Either kind of weights may be absent. */
static word covariances(word x, int64_t correction, word frequencies, word reliabilities) {
    require_dims("cov", x, 0, 2);
    if (info_of(x).dtype == WICK_BOOL)
        fail("cov: bool is not supported");
    x = info_of(x).ndim < 2 ? op_unsqueeze(op_flatten(x, 0, -1), 0) : hold(x);
    int64_t count = sizes_of(x).at[1];
    require_weights("frequencies", frequencies, count, false);
    require_weights("weights", reliabilities, count, true);
    word weights = frequencies && reliabilities ? op_mul(frequencies, reliabilities)
                   : frequencies                ? frequencies
                                                : reliabilities;
    word all = weights ? total(weights) : op_full(NULL, 0, integer(count), WICK_INT64, info_of(x).device);
    if (weights && !is_any(all))
        fail("cov: the weights add up to zero");
    word sums = op_sum(weights ? op_mul(x, weights) : x, &(int64_t){1}, 1, true, WICK_DTYPE_AUTO);
    word centred = op_sub(x, op_div(sums, all)), lost = integer(correction);
    if (reliabilities)
        lost = op_div(op_mul(total(op_mul(weights, reliabilities)), lost), all);
    word products = op_matmul(centred, op_transpose(weights ? op_mul(centred, weights) : centred, 0, 1));
    return op_squeeze(op_div(products, op_clamp(op_sub(all, lost), integer(0), 0)), NULL, 0);
}

EXPORT(THSTensor_cov, (word x, int64_t correction, word frequencies, word reliabilities),
       covariances(x, correction, hold(frequencies), hold(reliabilities)))

word THSTensor_corrcoef(word x) {
    word matrix = covariances(x, 1, 0, 0);
    if (!info_of(matrix).ndim)
        return give(op_div(matrix, matrix));
    word deviations = op_sqrt(op_diagonal(matrix, 0, 0, 1));
    return give(op_clamp(op_div(op_div(matrix, op_unsqueeze(deviations, 1)), deviations), integer(-1), integer(1)));
}
