#include "facts.h"

#include <stdio.h>
#include <string.h>

#include "ops.h"

static const struct {
    int8_t scalar_type;
    const char *name;
} dtypes[] = {
    [WICK_BOOL] = {11, "bool"},      [WICK_UINT8] = {0, "uint8"},        [WICK_INT8] = {1, "int8"},
    [WICK_INT16] = {2, "int16"},     [WICK_INT32] = {3, "int32"},        [WICK_INT64] = {4, "int64"},
    [WICK_FLOAT16] = {5, "float16"}, [WICK_BFLOAT16] = {15, "bfloat16"}, [WICK_FLOAT32] = {6, "float32"},
    [WICK_FLOAT64] = {7, "float64"},
};

extents sizes_of(word tensor) {
    extents sizes = {0};
    return ok() && check(wick_shape(tensor, sizes.at, WICK_MAX_DIMS, &sizes.count)) ? sizes : (extents){0};
}

int64_t element_size(wick_dtype dtype) {
    int64_t bytes;
    return ok() && check(wick_dtype_size(dtype, &bytes)) ? bytes : 0;
}

item item_of(word operand) {
    item value;
    return ok() && check(wick_item(operand, &value.dtype, &value.real, &value.integer)) ? value : (item){0};
}

wick_dtype common_dtype(word a, word b) {
    wick_dtype dtype;
    return ok() && check(wick_result_type(a, b, &dtype)) ? dtype : WICK_BOOL;
}

bool is_any(word tensor) {
    return item_of(op_any(tensor, NULL, 0, false)).integer != 0;
}

void append(const char *op, extents *list, int64_t value) {
    if (list->count < WICK_MAX_DIMS)
        list->at[list->count++] = value;
    else
        fail("%s: needs more than the limit of %d dimensions", op, WICK_MAX_DIMS);
}

bool are_equal(const extents *a, const extents *b) {
    return a->count == b->count && memcmp(a->at, b->at, (size_t)a->count * sizeof *a->at) == 0;
}

int64_t position_of(const char *op, int64_t dim, int64_t ndim) {
    int64_t range = ndim ? ndim : 1;
    if (dim >= -range && dim < range)
        return dim < 0 ? dim + range : dim;
    fail("%s: dimension %lld is out of range for %lld dimensions", op, (long long)dim, (long long)ndim);
    return 0;
}

void require_dims(const char *op, word tensor, int64_t least, int64_t most) {
    extents sizes = sizes_of(tensor);
    if (sizes.count >= least && sizes.count <= most)
        return;
    bool has_too_few = sizes.count < least;
    const char *bound = has_too_few ? "at least " : "at most ";
    fail("%s: expected %s%lld dimensions, but got the shape %s", op, least == most ? "" : bound,
         (long long)(has_too_few ? least : most), text_of(&sizes));
}

void require_not_inference(const char *op, word tensor) {
    wick_bool is_inference = false;
    if (ok() && !this_thread.in_inference_mode && check(wick_is_inference(tensor, &is_inference)) && is_inference)
        fail("%s: a tensor that was made in inference mode cannot be changed outside it; use a clone", op);
}

word made_in_this_mode(word tensor) {
    if (ok() && this_thread.in_inference_mode)
        check(wick_mark_inference(tensor));
    return tensor;
}

const char *text_of(const extents *list) {
    enum { CAPACITY = WICK_MAX_DIMS * sizeof ", -9223372036854775808" + sizeof "[]" };
    char *buffer = scratch(CAPACITY, 1);
    if (!buffer)
        return "";
    size_t length = 0;
    buffer[length++] = '[';
    for (int64_t i = 0; i < list->count; i++)
        length += (size_t)snprintf(buffer + length, CAPACITY - length, "%s%lld", i ? ", " : "", (long long)list->at[i]);
    buffer[length] = ']';
    return buffer;
}

const char *dtype_name(wick_dtype dtype) {
    return dtypes[dtype].name;
}

/* "zeros" for "THSTensor_zeros". */
static const char *op_of(const char *function) {
    const char *separator = strchr(function, '_');
    return separator ? separator + 1 : function;
}

wick_dtype dtype_for(const char *function, int32_t scalar_type) {
    for (wick_dtype dtype = WICK_FLOAT64; dtype >= WICK_BOOL; dtype--)
        if (dtypes[dtype].scalar_type == scalar_type)
            return dtype;
    fail("%s: ScalarType %d is not supported; Wick has no complex or quantized types", op_of(function), scalar_type);
    return WICK_BOOL;
}

int8_t dtype_to_torch(wick_dtype dtype) {
    return dtypes[dtype].scalar_type;
}

static bool is_present(wick_device kind) {
    int32_t count = 0;
    wick_error_free(wick_device_count(kind, &count));
    return count > 0;
}

wick_device gpu_kind(void) {
    /* Once a kind has been found it stays, since the program's tensors are on it. */
    static _Atomic wick_device found;
    if (!found)
        found = is_present(WICK_CUDA) ? WICK_CUDA : is_present(WICK_HIP) ? WICK_HIP : WICK_CPU;
    return found ? found : WICK_CUDA;
}

wick_device default_gpu(void) {
    wick_device kind = gpu_kind(), best = kind;
    wick_error_free(wick_device_best(&best));
    return best - best % WICK_DEVICES_PER_KIND == kind ? best : kind;
}

wick_device device_for(const char *function, int64_t type, int64_t index) {
    if (type == TORCH_CPU)
        return WICK_CPU;
    if (type == TORCH_CUDA && index >= -1 && index < WICK_DEVICES_PER_KIND)
        return index < 0 ? default_gpu() : gpu_kind() + (wick_device)index;
    fail("%s: there is no device of DeviceType %lld and index %lld; Wick has CPU and CUDA devices", op_of(function),
         (long long)type, (long long)index);
    return WICK_CPU;
}

int64_t give_extents(lister *list, word x, array_allocator allocate) {
    int64_t entries[WICK_MAX_DIMS], count;
    if (!check(list(x, entries, WICK_MAX_DIMS, &count)))
        return 0;
    int64_t *array = allocate(count);
    for (int64_t d = 0; array && d < count; d++)
        array[d] = entries[d];
    return count;
}
