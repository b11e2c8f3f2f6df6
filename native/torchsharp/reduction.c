/* Reductions, and normalisations made of them. */
#include "formula.h"

#define OVER_ALL NULL, 0, false
#define OVER_DIM &dim, 1, keep
#define OVER_DIMS address_in(dims), count, keep
#define CHOSEN_DTYPE (has_type ? dtype_from_torch(type) : WICK_DTYPE_AUTO)
#define DIM_PARAMETERS word x, int64_t dim, flag keep
#define DIMS_PARAMETERS word x, word dims, int32_t count

#define ALL_OR_ONE_DIM(name)                                                                                           \
    EXPORT(THSTensor_##name, (word x), op_##name(x, OVER_ALL))                                                         \
    EXPORT(THSTensor_##name##_along_dimension, (DIM_PARAMETERS), op_##name(x, OVER_DIM))

ALL_OR_ONE_DIM(all)
ALL_OR_ONE_DIM(any)
ALL_OR_ONE_DIM(argmax)
ALL_OR_ONE_DIM(argmin)
EXPORT(THSTensor_sum, (word x, flag has_type, int8_t type), op_sum(x, OVER_ALL, CHOSEN_DTYPE))
EXPORT(THSTensor_sum_along_dimensions, (DIMS_PARAMETERS, flag keep, flag has_type, int8_t type),
       op_sum(x, OVER_DIMS, CHOSEN_DTYPE))
EXPORT(THSTensor_mean, (word x), op_mean(x, OVER_ALL, WICK_DTYPE_AUTO))
EXPORT(THSTensor_mean_along_dimensions, (DIMS_PARAMETERS, flag keep, flag has_type, int8_t type),
       op_mean(x, OVER_DIMS, CHOSEN_DTYPE))
EXPORT(THSTensor_prod, (word x, flag has_type, int8_t type), op_prod(x, OVER_ALL, CHOSEN_DTYPE))
EXPORT(THSTensor_prod_along_dimensions, (DIM_PARAMETERS, flag has_type, int8_t type),
       op_prod(x, OVER_DIM, CHOSEN_DTYPE))
EXPORT(THSTensor_logsumexp, (DIM_PARAMETERS), op_logsumexp(x, OVER_DIM))
EXPORT(THSTensor_norm, (word x, float p), op_norm(x, OVER_ALL, p))
EXPORT(THSTensor_norm_along_dimension, (DIM_PARAMETERS, float p), op_norm(x, OVER_DIM, p))
EXPORT(THSLinalg_vector_norm, (word x, word p, word dims, int32_t count, flag keep),
       op_norm(x, OVER_DIMS, item_of(p).real))
EXPORT(THSTensor_dist, (word a, word b, float p), op_norm(op_sub(a, b), OVER_ALL, p))
EXPORT(THSTensor_count_nonzero, (DIMS_PARAMETERS),
       op_sum(op_ne(x, integer(0)), address_in(dims), count, false, WICK_INT64))

static word stored(const char *op, word out, word result) {
    require_one_dtype(op, out, result);
    overwrite(op, out, result);
    return out;
}

#define EXTREME(name)                                                                                                  \
    EXPORT(THSTensor_##name, (word x), op_a##name(x, OVER_ALL))                                                        \
    EXPORT(THSTensor_a##name, (DIMS_PARAMETERS, flag keep), op_a##name(x, OVER_DIMS))                                  \
    EXPORT(THSTensor_a##name##_out, (DIMS_PARAMETERS, flag keep, word out),                                            \
           (HOLD(out), stored("a" #name, out, op_a##name(x, OVER_DIMS))))                                              \
    DEFINE_PAIR_OP(name, (word x, int64_t dim, bool keep), (x, dim, keep))                                             \
    void THSTensor_##name##_along_dimension(word x, array_allocator allocate, int64_t dim, flag keep) {                \
        pair found = op_##name(x, dim, keep);                                                                          \
        give_list(allocate, (word[]){found.first, found.second}, 2);                                                   \
    }

EXTREME(max)
EXTREME(min)

/* To aminmax and nanmean, TorchSharp passes -1 for "all dimensions". */
#define OVER_DIM_OR_ALL &dim, dim != -1, keep

word THSTensor_aminmax(DIM_PARAMETERS, word *greatest) {
    HOLD(x);
    return give_pair(op_amin(x, OVER_DIM_OR_ALL), op_amax(x, OVER_DIM_OR_ALL), greatest);
}

#define SPREAD(name)                                                                                                   \
    EXPORT(THSTensor_##name, (word x, flag unbiased), op_##name(x, OVER_ALL, unbiased != 0))                           \
    EXPORT(THSTensor_##name##_along_dimensions, (DIMS_PARAMETERS, flag unbiased, flag keep),                           \
           op_##name(x, OVER_DIMS, unbiased != 0))                                                                     \
    word THSTensor_##name##_mean_along_dimensions(DIMS_PARAMETERS, flag unbiased, flag keep, word *mean) {             \
        HOLD(x);                                                                                                       \
        return give_pair(op_##name(x, OVER_DIMS, unbiased != 0), op_mean(x, OVER_DIMS, WICK_DTYPE_AUTO), mean);        \
    }                                                                                                                  \
    word THSTensor_##name##_mean(word x, flag unbiased, word *mean) {                                                  \
        return THSTensor_##name##_mean_along_dimensions(x, 0, 0, unbiased, false, mean);                               \
    }

SPREAD(var)
SPREAD(std)

static word nan_as_zero(word x) {
    return is_floating(info_of(x).dtype) ? op_where(op_isnan(x), integer(0), x) : x;
}

EXPORT(THSTensor_nansum, (word x), op_sum(nan_as_zero(hold(x)), OVER_ALL, WICK_DTYPE_AUTO))

word THSTensor_nanmean(DIM_PARAMETERS, int8_t type) {
    word wide = widened("nanmean", x);
    word count = op_sum(op_logical_not(op_isnan(wide)), OVER_DIM_OR_ALL, WICK_INT64);
    return give(
        cast(op_div(op_sum(nan_as_zero(wide), OVER_DIM_OR_ALL, WICK_DTYPE_AUTO), count), dtype_from_torch(type)));
}

word THSTensor_renorm(word x, float p, int64_t dim, float most) {
    require_dims("renorm", x, 2, WICK_MAX_DIMS);
    if (!(p > 0 && most >= 0))
        fail("renorm: p must be positive and the greatest norm not negative, but they are %g and %g", p, most);
    wick_tensor_info info = info_of(x);
    extents others = {0};
    for (int64_t d = 0, kept = position_of("renorm", dim, info.ndim); d < info.ndim; d++)
        if (d != kept)
            append("renorm", &others, d);
    x = widened("renorm", x);
    word norms = op_norm(x, others.at, others.count, true, p);
    word factors = op_where(op_gt(norms, real(most)), op_div(real(most), op_add(norms, real(1e-7))), integer(1));
    return give(op_contiguous(cast(op_mul(x, factors), info.dtype)));
}

static word normalized(word x, double p, int64_t dim, double epsilon) {
    return op_div(x, op_clamp(op_norm(x, &dim, 1, true, p), real(epsilon), 0));
}

EXPORT(THSNN_normalize, (word x, double p, int64_t dim, double epsilon), normalized(hold(x), p, dim, epsilon))

word THSNN_cosine_similarity(word a, word b, int64_t dim, double epsilon) {
    HOLD(a), HOLD(b);
    wick_dtype dtype = common_dtype(a, b);
    word both[] = {cast(a, dtype), cast(b, dtype)};
    broadcast_all("cosine_similarity", both, 2);
    word products = op_mul(normalized(both[0], 2, dim, epsilon), normalized(both[1], 2, dim, epsilon));
    return give(op_sum(products, &dim, 1, false, WICK_DTYPE_AUTO));
}

EXPORT(THSNN_pairwise_distance, (word a, word b, double p, double epsilon, flag keep),
       distances(a, b, p, epsilon, keep))
