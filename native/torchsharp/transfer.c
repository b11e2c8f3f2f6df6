/* Copies to other types and devices, and pinned memory. */
#include "facts.h"
#include "ops.h"

DEFINE_OP(pin, (word x, wick_device device), (x, device))

static bool is_pinned(word x) {
    wick_bool pinned = false;
    return ok() && check(wick_is_pinned(x, &pinned)) && pinned;
}

static void copy_into(word self, word source, bool non_blocking) {
    if (!non_blocking)
        op_copy_inplace(self, source);
    else if (ready())
        check(wick_copy_async(this_thread.context, self, source));
}

static word moved(word x, wick_dtype dtype, wick_device device, bool copy, bool non_blocking) {
    if (!non_blocking || device == WICK_CPU || !is_pinned(x = hold(x)))
        return op_to(x, dtype, device, copy);
    word result = op_full_like(x, integer(0), WICK_DTYPE_AUTO, device);
    copy_into(result, x, true);
    return cast(result, dtype);
}

word THSTensor_pin_memory(word x) {
    x = hold(x);
    return give(is_pinned(x) ? x : op_pin(x, default_gpu()));
}

EXPORT_VALUE(flag, THSTensor_is_pinned, (word x), is_pinned(x))
EXPORT(THSTensor_cpu, (word x), op_to(x, WICK_DTYPE_AUTO, WICK_CPU, false))
EXPORT(THSTensor_cuda, (word x), op_to(x, WICK_DTYPE_AUTO, default_gpu(), false))
EXPORT(THSTensor_to_type, (word x, int8_t type, flag copy, flag non_blocking UNUSED),
       op_to(x, dtype_from_torch(type), WICK_DEVICE_AUTO, copy))
EXPORT(THSTensor_to_device, (word x, int32_t device_type, int32_t index, flag copy, flag non_blocking),
       moved(x, WICK_DTYPE_AUTO, device_from_torch(device_type, index), copy, non_blocking))
EXPORT(THSTensor_to_type_and_device,
       (word x, int8_t type, int32_t device_type, int32_t index, flag copy, flag non_blocking),
       moved(x, dtype_from_torch(type), device_from_torch(device_type, index), copy, non_blocking))
EXPORT_VOID(THSTensor_fill_, (word self, word value), op_copy_inplace(self, value))
EXPORT_VALUE(int64_t, THSTensor_copy_, (word self, word source, flag non_blocking),
             (copy_into(self, source, non_blocking), 0))
