#include "core/arguments.h"

#include <inttypes.h>

#include <wick/number.h>

#include "backends/half.h"
#include "boot/boot.h"
#include "core/handle.h"
#include "diagnostics/spans.h"

/* A number that fits in 32 bits lives in the low half of its handle, under one of these. No slot has such a generation.
 */
#define TAG_BOOL 0xF1A5B001U
#define TAG_INTEGER 0xF1A5B002U
#define TAG_REAL 0xF1A5B003U

static bool is_immediate(wick_handle handle) {
    return handle >> 32 >= TAG_BOOL && handle >> 32 <= TAG_REAL;
}

static number immediate_number(wick_handle handle) {
    if (handle >> 32 == TAG_REAL)
        return number_of_real((float_bits){.bits = (uint32_t)handle}.real);
    if (handle >> 32 == TAG_BOOL)
        return number_of_lane((lane_value){.i32 = (uint32_t)handle != 0}, WICK_BOOL);
    return number_of_integer((int32_t)handle);
}

bool read_immediate(wick_handle handle, number *constant) {
    if (is_immediate(handle))
        *constant = immediate_number(handle);
    return is_immediate(handle);
}

static wick_error *publish_number(const char *name, number constant, bool fits, uint32_t tag, uint32_t bits,
                                  wick_number *result) {
    boot();
    if (fits && result) {
        *result = (wick_handle)tag << 32 | bits;
        return NULL;
    }
    call frame, *c = call_begin(&frame, name, 0);
    return call_return(c, tensor_of_number(c, constant), result);
}

wick_error *wick_number_real(double constant, wick_number *result) {
    float_bits single = {.real = (float)constant};
    return publish_number("number_real", number_of_real(constant), single.real == constant, TAG_REAL, single.bits,
                          result);
}

wick_error *wick_number_integer(int64_t constant, wick_number *result) {
    return publish_number("number_integer", number_of_integer(constant), constant == (int32_t)constant, TAG_INTEGER,
                          (uint32_t)constant, result);
}

wick_error *wick_number_bool(wick_bool constant, wick_number *result) {
    return publish_number("number_bool", number_of_integer(constant), true, TAG_BOOL, constant != 0, result);
}

__attribute__((noinline)) static wick_error *release_in_a_call(wick_handle handle) {
    call frame, *c = call_begin(&frame, "release", 0);
    if (handle && !is_immediate(handle) && !failed(c) && !handle_close(handle))
        fail(c, WICK_ERROR_HANDLE, "0x%" PRIx64 " is not a live handle: it was released, or never made", handle);
    return call_end(c);
}

/* A release that goes well has no use for a call, unless it is to be observed. */
wick_error *wick_release(wick_handle handle) {
    presence *alone = current_observers() ? NULL : presence_enter_solo();
    if (!alone)
        return release_in_a_call(handle);
    bool is_closed = is_immediate(handle) || handle_close(handle);
    presence_leave(alone);
    return is_closed ? NULL : release_in_a_call(handle);
}

wick_error *wick_retain(wick_handle handle, wick_handle *result) {
    CALL_BEGIN(c, 0);
    return call_return(c, is_immediate(handle) ? operand_arg(c, handle) : object_arg(c, handle, NULL), result);
}

int64_t wick_live_handles(void) {
    boot();
    return handle_count();
}

__attribute__((noinline)) static tensor *operand_of_kind(call *c, wick_handle handle, bool tensors, bool numbers) {
    void *found = is_immediate(handle) ? tensor_of_number(c, immediate_number(handle)) : object_arg(c, handle, NULL);
    if (!found)
        return &placeholder;
    bool fits = (tensors && is_a(found, &tensor_class)) || (numbers && is_a(found, &number_class));
    if (!REQUIRE(c, fits, WICK_ERROR_HANDLE, "expected a %s, but handle 0x%" PRIx64 " is a %s",
                 !numbers   ? "tensor"
                 : !tensors ? "number"
                            : "tensor or number",
                 handle, ((object *)found)->class->name))
        return &placeholder;
    return found;
}

tensor *tensor_arg(call *c, wick_tensor handle) {
    tensor *x = object_arg_if_easy(c, handle, &tensor_class);
    return x ? x : operand_of_kind(c, handle, true, false);
}

tensor *number_arg(call *c, wick_number handle) {
    return operand_of_kind(c, handle, false, true);
}

tensor *operand_arg(call *c, wick_operand handle) {
    tensor *x = object_arg_if_easy(c, handle, &tensor_class);
    return x ? x : operand_of_kind(c, handle, true, true);
}

tensor **tensors_arg(call *c, const wick_tensor *handles, int64_t count, bool optional) {
    bool absent = optional && !handles;
    if (!absent && !REQUIRE_ARRAY(c, handles, count, CALL_MAX_TENSORS))
        return NULL;
    tensor **tensors = call_array(c, count, sizeof(tensor *));
    for (int64_t i = 0; i < count && !absent && !failed(c); i++)
        tensors[i] = optional ? optional_tensor_arg(c, handles[i]) : tensor_arg(c, handles[i]);
    return failed(c) ? NULL : tensors;
}

wick_error *wick_rebind(wick_tensor handle, wick_tensor target) {
    CALL_BEGIN(c, 0);
    tensor_arg(c, handle);
    tensor *next = tensor_arg(c, target);
    if (!failed(c))
        handle_rebind(handle, &next->header);
    return call_end(c);
}
