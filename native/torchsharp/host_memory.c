/* Memory that the program sees: its arrays as tensors. */
#include <stdlib.h>

#include "creation.h"
#include "host.h"
#include "ops.h"

/* A pinned managed array. TorchSharp retries a failed call with the same deleter, so only success may arm it. */
typedef struct loan {
    void *data;
    array_deleter deleter;
} loan;

typedef struct array {
    loan loan;
    const int64_t *sizes;
    int32_t ndim;
    wick_dtype dtype;
    bool may_be_private;
} array;

static void end_loan(void *state) {
    loan *ended = state;
    if (ended->deleter)
        ended->deleter(ended->data);
    free(ended);
}

/* An impossible shape gives 0, and is left for Wick to describe. */
static int64_t count_bytes(const array *source) {
    int64_t bytes = element_size(source->dtype);
    for (int32_t i = 0; i < source->ndim; i++)
        if (source->sizes[i] < 0 || __builtin_mul_overflow(bytes, source->sizes[i], &bytes))
            return 0;
    return bytes;
}

static word give_copy(const array *source, wick_dtype dtype, wick_device device, bool requires_grad) {
    word copy =
        op_from_data(source->loan.data, count_bytes(source), source->sizes, source->ndim, source->dtype, device);
    word result = give_leaf(cast(copy, dtype), requires_grad);
    if (result)
        source->loan.deleter(source->loan.data);
    return result;
}

static word give_wrapped(const array *source, bool requires_grad) {
    int64_t bytes = count_bytes(source);
    int64_t size = element_size(source->dtype);
    if (!ready() || !size)
        return give(0);
    bool is_shared = !source->may_be_private || !is_private_array(source->loan.deleter, bytes / size, source->ndim);
    loan *state = calloc(1, sizeof *state);
    word tensor = 0;
    if (!state)
        fail("tensor: out of host memory");
    if (!state || !check(wick_wrap(source->loan.data, bytes, source->sizes, source->ndim, source->dtype, is_shared,
                                   end_loan, state, &tensor))) {
        free(state);
        return give(0);
    }
    word result = give_leaf(made_in_this_mode(own(tensor)), requires_grad);
    if (result)
        *state = source->loan;
    return result;
}

static word give_array(const array *source, wick_dtype dtype, wick_device device, bool requires_grad) {
    /* An empty array has nothing to share. */
    if (dtype == source->dtype && device == WICK_CPU && count_bytes(source) > 0)
        return give_wrapped(source, requires_grad);
    return give_copy(source, dtype, device, requires_grad);
}

word THSTensor_new(word data, array_deleter deleter, word sizes, int32_t ndim, int8_t array_type, OPTIONS) {
    array source = {{address_in(data), deleter}, address_in(sizes), ndim, dtype_from_torch(array_type), true};
    return give_array(&source, DTYPE, DEVICE, requires_grad);
}

word THSTensor_newInt64(word data, array_deleter deleter, word sizes, int32_t ndim, PLACE_PARAMETERS) {
    array source = {{address_in(data), deleter}, address_in(sizes), ndim, WICK_INT64, false};
    return give_array(&source, WICK_INT64, DEVICE, requires_grad);
}

word THSTensor_frombuffer(word data, array_deleter deleter, int64_t count, int64_t byte_offset, int8_t array_type,
                          OPTIONS) {
    array source = {{(char *)address_in(data) + byte_offset, deleter}, &count, 1, dtype_from_torch(array_type), false};
    return give_array(&source, DTYPE, DEVICE, requires_grad);
}

/* The element that lies `index` places after the tensor's first, whatever its strides. */
static double element_after_first(word x, int64_t index) {
    return item_of(op_as_strided(op_detach(x), NULL, NULL, 0, info_of(x).storage_offset + index)).real;
}

EXPORT_VALUE(float, THSTensor_data_idx_float16, (word x, int64_t index), element_after_first(x, index))
EXPORT_VALUE(float, THSTensor_data_idx_bfloat16, (word x, int64_t index), element_after_first(x, index))
