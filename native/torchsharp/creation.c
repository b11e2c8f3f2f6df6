/* Tensors of given values. */
#include "creation.h"

#include "disposal.h"
#include "formula.h"

DEFINE_OP(linspace, (double start, double end, int64_t steps, wick_dtype dtype, wick_device device),
          (start, end, steps, dtype, device))

word give_leaf(word tensor, bool requires_grad) {
    /* The finalizer's last handles have no later one to push them out. */
    release_overdue();
    if (requires_grad && ok())
        check(wick_set_requires_grad(tensor, true));
    return give(tensor);
}

word output(const char *op, word out, word sizes, int32_t ndim) {
    extents wanted = {0};
    for (int32_t i = 0; i < ndim; i++)
        append(op, &wanted, ((const int64_t *)address_in(sizes))[i]);
    extents actual = sizes_of(out);
    if (!are_equal(&wanted, &actual))
        fail("%s: resizing a tensor from %s to %s is not supported", op, text_of(&actual), text_of(&wanted));
    return hold(out);
}

word stored(const char *op, word out, word result) {
    extents sizes = sizes_of(result);
    out = output(op, out, (word)(uintptr_t)sizes.at, (int32_t)sizes.count);
    if (info_of(out).device != info_of(result).device)
        fail("%s: the output must be on the device of the operands", op);
    overwrite(op, out, result);
    return out;
}

static word filled(word tensor, word value) {
    op_copy_inplace(tensor, value);
    return tensor;
}

word fill_eye(word matrix) {
    filled(op_diagonal(filled(matrix, integer(0)), 0, 0, 1), integer(1));
    return matrix;
}

static word logspace(double start, double end, int64_t steps, double base, wick_dtype dtype, wick_device device) {
    return cast(op_pow(real(base), op_linspace(start, end, steps, WICK_FLOAT64, device)), dtype);
}

EXPORT_FACTORY(THSTensor_empty, (word sizes, int32_t ndim, OPTIONS), op_zeros(address_in(sizes), ndim, DTYPE, DEVICE))
EXPORT_FACTORY(THSTensor_zeros, (word sizes, int32_t ndim, OPTIONS), op_zeros(address_in(sizes), ndim, DTYPE, DEVICE))
EXPORT_FACTORY(THSTensor_ones, (word sizes, int32_t ndim, OPTIONS),
               op_full(address_in(sizes), ndim, integer(1), DTYPE, DEVICE))
EXPORT_FACTORY(THSTensor_full, (word sizes, int32_t ndim, word value, OPTIONS),
               op_full(address_in(sizes), ndim, value, DTYPE, DEVICE))
EXPORT_FACTORY(THSTensor_empty_like, (word x, OPTIONS), op_full_like(x, integer(0), DTYPE, DEVICE))
EXPORT_FACTORY(THSTensor_zeros_like, (word x, OPTIONS), op_full_like(x, integer(0), DTYPE, DEVICE))
EXPORT_FACTORY(THSTensor_ones_like, (word x, OPTIONS), op_full_like(x, integer(1), DTYPE, DEVICE))
EXPORT_FACTORY(THSTensor_full_like, (word x, word value, OPTIONS), op_full_like(x, value, DTYPE, DEVICE))
EXPORT_FACTORY(THSTensor_arange, (word start, word end, word step, OPTIONS), op_arange(start, end, step, DTYPE, DEVICE))
EXPORT_FACTORY(THSTensor_linspace, (double start, double end, int64_t steps, OPTIONS),
               op_linspace(start, end, steps, DTYPE, DEVICE))
EXPORT_FACTORY(THSTensor_logspace, (double start, double end, int64_t steps, double base, OPTIONS),
               logspace(start, end, steps, base, DTYPE, DEVICE))
EXPORT_FACTORY(THSTensor_eye, (int64_t rows, int64_t columns, OPTIONS), op_eye(rows, columns, DTYPE, DEVICE))

EXPORT(THSTensor_empty_out, (word sizes, int32_t ndim, word out), output("empty", out, sizes, ndim))
EXPORT(THSTensor_zeros_out, (word sizes, int32_t ndim, word out), filled(output("zeros", out, sizes, ndim), integer(0)))
EXPORT(THSTensor_ones_out, (word sizes, int32_t ndim, word out), filled(output("ones", out, sizes, ndim), integer(1)))
EXPORT(THSTensor_full_out, (word sizes, int32_t ndim, word value, word out),
       filled(output("full", out, sizes, ndim), value))

EXPORT(THSTensor_arange_out, (word start, word end, word step, word out),
       (HOLD(out), stored("arange", out, op_arange(start, end, step, info_of(out).dtype, info_of(out).device))))
EXPORT(THSTensor_eye_out, (int64_t rows, int64_t columns, word out),
       fill_eye(output("eye", out, (word)(uintptr_t)(int64_t[]){rows, columns}, 2)))

#define EXPORT_WINDOW(name, options, arguments)                                                                        \
    DEFINE_OP(name, (int64_t length, bool periodic UNPACK options, wick_dtype dtype, wick_device device),              \
              (length, periodic UNPACK arguments, dtype, device))                                                      \
    EXPORT_FACTORY(THSTensor_##name, (int64_t length, flag periodic UNPACK options, OPTIONS),                          \
                   op_##name(length, periodic UNPACK arguments, DTYPE, DEVICE))

EXPORT_WINDOW(bartlett_window, (), ())
EXPORT_WINDOW(blackman_window, (), ())
EXPORT_WINDOW(hamming_window, (, double alpha, double beta), (, alpha, beta))
EXPORT_WINDOW(hann_window, (), ())
EXPORT_WINDOW(kaiser_window, (, double beta), (, beta))

#define FROM_ONE_VALUE(name, type, make, dtype)                                                                        \
    EXPORT_FACTORY(THSTensor_new##name##Scalar, (type value, PLACE_PARAMETERS),                                        \
                   op_full(NULL, 0, make(value), dtype, DEVICE))

FROM_ONE_VALUE(Bool, flag, truth, WICK_BOOL)
FROM_ONE_VALUE(Byte, uint8_t, integer, WICK_UINT8)
FROM_ONE_VALUE(Int8, int8_t, integer, WICK_INT8)
FROM_ONE_VALUE(Int16, int16_t, integer, WICK_INT16)
FROM_ONE_VALUE(Int32, int32_t, integer, WICK_INT32)
FROM_ONE_VALUE(Int64, int64_t, integer, WICK_INT64)
FROM_ONE_VALUE(Float16, float, real, WICK_FLOAT16)
FROM_ONE_VALUE(Float32, float, real, WICK_FLOAT32)
FROM_ONE_VALUE(Float64, double, real, WICK_FLOAT64)
