/* Wick's ops as steps of the call in progress: `op_NAME` is `wick_NAME` with the thread's context, and returns its
 * result. */
#ifndef WICK_TORCHSHARP_OPS_H
#define WICK_TORCHSHARP_OPS_H

#include "call.h"

#define UNPACK(...) __VA_ARGS__

/* The one subscript of `x[index]`. */
#define BY_TENSOR(index) (&(wick_subscript){.kind = WICK_SUBSCRIPT_TENSOR, .tensor = (index)})

typedef struct pair {
    word first, second;
} pair;

#define DEFINE_STEP(name, parameters, ...)                                                                             \
    static inline word name parameters {                                                                               \
        word result = 0;                                                                                               \
        if (ready())                                                                                                   \
            check(__VA_ARGS__);                                                                                        \
        return own(result);                                                                                            \
    }
#define DEFINE_OP(name, parameters, arguments)                                                                         \
    DEFINE_STEP(op_##name, parameters, wick_##name(this_thread.context, UNPACK arguments, &result))
#define DEFINE_INPLACE(name, parameters, arguments)                                                                    \
    static inline void op_##name##_inplace parameters {                                                                \
        if (ready())                                                                                                   \
            check(wick_##name##_inplace(this_thread.context, UNPACK arguments));                                       \
    }
#define DEFINE_PAIR_OP(name, parameters, arguments)                                                                    \
    static inline pair op_##name parameters {                                                                          \
        pair results = {0};                                                                                            \
        if (ready())                                                                                                   \
            check(wick_##name(this_thread.context, UNPACK arguments, &results.first, &results.second));                \
        return (pair){own(results.first), own(results.second)};                                                        \
    }
#define DEFINE_BOTH(name, parameters, arguments)                                                                       \
    DEFINE_OP(name, parameters, arguments) DEFINE_INPLACE(name, parameters, arguments)

/* The tables hold the ops that TorchSharp and Wick know by one name. */
/* clang-format off */
#define UNARY_OPS(X) \
    X(neg) X(abs) X(sign) X(reciprocal) X(sqrt) X(rsqrt) X(floor) X(ceil) X(trunc) X(exp) X(exp2) X(expm1) X(log) \
    X(log2) X(log10) X(log1p) X(sin) X(cos) X(tan) X(asin) X(acos) X(atan) X(sinh) X(cosh) X(tanh) X(erf) X(erfc) \
    X(relu) X(sigmoid) X(silu) X(logical_not) X(bitwise_not)
#define UNARY_OPS_NEVER_IN_PLACE(X) X(isnan) X(isinf) X(isfinite) X(clone) X(contiguous)
#define BINARY_OPS(X) \
    X(atan2) X(logical_and) X(logical_or) X(logical_xor) X(bitwise_and) X(bitwise_or) X(bitwise_xor)
#define BINARY_OPS_WITH_SCALAR_FORM(X) \
    X(sub) X(mul) X(remainder) X(fmod) X(pow) X(eq) X(ne) X(lt) X(le) X(gt) X(ge)

#define UNARY(name) DEFINE_BOTH(name, (word x), (x))
#define UNARY_ONLY(name) DEFINE_OP(name, (word x), (x))
#define BINARY(name) DEFINE_BOTH(name, (word a, word b), (a, b))
#define BINARY_ONLY(name) DEFINE_OP(name, (word a, word b), (a, b))
#define TERNARY(name) DEFINE_BOTH(name, (word a, word b, word c), (a, b, c))
#define SHAPED(name) DEFINE_OP(name, (word x, const int64_t *sizes, int64_t count), (x, sizes, count))
#define REDUCTION(name) \
    DEFINE_OP(name, (word x, const int64_t *dims, int64_t count, bool keep), (x, dims, count, keep))
#define REDUCTION_WITH(type, name) \
    DEFINE_OP(name, (word x, const int64_t *dims, int64_t count, bool keep, type option), (x, dims, count, keep, option))

UNARY_OPS(UNARY) UNARY(round) UNARY(square) UNARY(asinh) UNARY(acosh) UNARY(atanh)
UNARY_OPS_NEVER_IN_PLACE(UNARY_ONLY) UNARY_ONLY(nonzero)
BINARY_OPS(BINARY) BINARY_OPS_WITH_SCALAR_FORM(BINARY) BINARY(add) BINARY(div) BINARY(div_trunc) BINARY(div_floor)
BINARY_ONLY(maximum) BINARY_ONLY(minimum) BINARY_ONLY(matmul)
TERNARY(add_scaled) TERNARY(lerp) TERNARY(clamp) TERNARY(masked_fill)
SHAPED(view) SHAPED(reshape) SHAPED(permute) SHAPED(squeeze) SHAPED(expand) SHAPED(flip)
REDUCTION(amax) REDUCTION(amin) REDUCTION(any) REDUCTION(all) REDUCTION(logsumexp) REDUCTION(argmax) REDUCTION(argmin)
REDUCTION_WITH(wick_dtype, sum) REDUCTION_WITH(wick_dtype, mean) REDUCTION_WITH(wick_dtype, prod)
REDUCTION_WITH(double, var) REDUCTION_WITH(double, std) REDUCTION_WITH(double, norm)

DEFINE_OP(where, (word condition, word a, word b), (condition, a, b))
DEFINE_OP(to, (word x, wick_dtype dtype, wick_device device, bool copy), (x, dtype, device, copy))
DEFINE_INPLACE(copy, (word self, word source), (self, source))
DEFINE_OP(full, (const int64_t *sizes, int64_t ndim, word value, wick_dtype dtype, wick_device device),
          (sizes, ndim, value, dtype, device))
DEFINE_OP(zeros, (const int64_t *sizes, int64_t ndim, wick_dtype dtype, wick_device device),
          (sizes, ndim, dtype, device))
DEFINE_OP(full_like, (word x, word value, wick_dtype dtype, wick_device device), (x, value, dtype, device))
DEFINE_OP(from_data, (const void *data, int64_t bytes, const int64_t *sizes, int64_t ndim, wick_dtype dtype,
                      wick_device device), (data, bytes, sizes, ndim, dtype, device))
DEFINE_OP(arange, (word start, word end, word step, wick_dtype dtype, wick_device device),
          (start, end, step, dtype, device))
DEFINE_OP(eye, (int64_t rows, int64_t columns, wick_dtype dtype, wick_device device), (rows, columns, dtype, device))
DEFINE_INPLACE(uniform, (word self, double low, double high, word generator), (self, low, high, generator))
DEFINE_INPLACE(normal, (word self, double mean, double deviation, word generator), (self, mean, deviation, generator))
DEFINE_OP(flatten, (word x, int64_t first, int64_t last), (x, first, last))
DEFINE_OP(transpose, (word x, int64_t dim0, int64_t dim1), (x, dim0, dim1))
DEFINE_OP(unsqueeze, (word x, int64_t dim), (x, dim))
DEFINE_OP(select, (word x, int64_t dim, int64_t index), (x, dim, index))
DEFINE_OP(narrow, (word x, int64_t dim, int64_t start, int64_t length), (x, dim, start, length))
DEFINE_OP(slice, (word x, int64_t dim, int64_t start, int64_t end, int64_t step), (x, dim, start, end, step))
DEFINE_OP(as_strided, (word x, const int64_t *sizes, const int64_t *strides, int64_t ndim, int64_t offset),
          (x, sizes, strides, ndim, offset))
DEFINE_OP(cat, (const word *tensors, int64_t count, int64_t dim), (tensors, count, dim))
DEFINE_OP(stack, (const word *tensors, int64_t count, int64_t dim), (tensors, count, dim))
DEFINE_OP(diagonal, (word x, int64_t offset, int64_t dim0, int64_t dim1), (x, offset, dim0, dim1))
DEFINE_OP(unfold, (word x, int64_t dim, int64_t size, int64_t step), (x, dim, size, step))
DEFINE_OP(index, (word x, const wick_subscript *subscripts, int64_t count), (x, subscripts, count))
DEFINE_INPLACE(index_put, (word x, const wick_subscript *subscripts, int64_t count, word value, bool accumulate),
               (x, subscripts, count, value, accumulate))
DEFINE_OP(gather, (word x, int64_t dim, word index), (x, dim, index))
DEFINE_OP(index_select, (word x, int64_t dim, word index), (x, dim, index))
DEFINE_BOTH(scatter, (word x, int64_t dim, word index, word source, bool accumulate), (x, dim, index, source, accumulate))
DEFINE_OP(cumsum, (word x, int64_t dim, wick_dtype dtype), (x, dim, dtype))
DEFINE_OP(cumprod, (word x, int64_t dim, wick_dtype dtype), (x, dim, dtype))
DEFINE_OP(roll, (word x, int64_t shift, int64_t dim), (x, shift, dim))
DEFINE_OP(searchsorted, (word sorted, word values, bool right), (sorted, values, right))
DEFINE_OP(tensordot, (word a, word b, const int64_t *a_dims, const int64_t *b_dims, int64_t count),
          (a, b, a_dims, b_dims, count))
DEFINE_PAIR_OP(sort, (word x, int64_t dim, bool descending), (x, dim, descending))
DEFINE_OP(pad, (word x, const int64_t *amounts, int64_t count, wick_padding mode, double value),
          (x, amounts, count, mode, value))
DEFINE_OP(linear, (word x, word weight, word bias), (x, weight, bias))
DEFINE_BOTH(gelu, (word x, bool approximate), (x, approximate))
DEFINE_OP(softmax, (word x, int64_t dim, wick_dtype dtype), (x, dim, dtype))
DEFINE_OP(layer_norm, (word x, const int64_t *shape, int64_t ndim, word weight, word bias, double epsilon),
          (x, shape, ndim, weight, bias, epsilon))
DEFINE_OP(dropout, (word x, double p), (x, p, 0))
DEFINE_INPLACE(bernoulli, (word self, double p, word generator), (self, p, generator))

DEFINE_STEP(op_grad, (word x), wick_grad(x, &result))
DEFINE_STEP(real, (double value), wick_number_real(value, &result))
DEFINE_STEP(integer, (int64_t value), wick_number_integer(value, &result))
DEFINE_STEP(truth, (bool value), wick_number_bool(value, &result))
DEFINE_STEP(op_detach, (word x), wick_detach(x, &result))

static inline word cast(word x, wick_dtype dtype) {
    return op_to(x, dtype, WICK_DEVICE_AUTO, false);
}
/* clang-format on */

#endif
