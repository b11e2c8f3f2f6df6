/* Facts about tensors and numbers, and TorchSharp's names for types and devices. After a failure, all are zero. */
#ifndef WICK_TORCHSHARP_FACTS_H
#define WICK_TORCHSHARP_FACTS_H

#include "call.h"

/* Sizes, strides or a list of dimensions. */
typedef struct extents {
    int64_t count;
    int64_t at[WICK_MAX_DIMS];
} extents;

typedef struct item {
    wick_dtype dtype;
    double real;
    int64_t integer;
} item;

/* Inlined, a caller loads only the field that it wants. To copy the whole, just stored in pieces, stalls the processor.
 */
static inline wick_tensor_info info_of(word tensor) {
    wick_tensor_info info;
    return ok() && check(wick_describe(tensor, &info)) ? info : (wick_tensor_info){0};
}

extents sizes_of(word tensor);
int64_t element_size(wick_dtype dtype);
item item_of(word operand);
wick_dtype common_dtype(word a, word b);

/* Whether any element is nonzero. It waits for the device. */
bool is_any(word tensor);

static inline bool is_floating(wick_dtype dtype) {
    return dtype >= WICK_FLOAT16;
}

/* Fails the call if there would be more than WICK_MAX_DIMS. */
void append(const char *op, extents *list, int64_t value);
bool are_equal(const extents *a, const extents *b);

/* The position of a dimension that may count from the end. A tensor of no dimensions accepts 0 and -1. */
int64_t position_of(const char *op, int64_t dim, int64_t ndim);

/* Fails the call unless a tensor has from `least` to `most` dimensions. */
void require_dims(const char *op, word tensor, int64_t least, int64_t most);

/* Fails the call if a tensor that was made in inference mode is to be changed outside it. */
void require_not_inference(const char *op, word tensor);

/* For a tensor that Wick has made without a context: marks it if the thread is in inference mode. */
word made_in_this_mode(word tensor);

/* Text for a message. It lasts until the end of the call. */
const char *text_of(const extents *list);
const char *dtype_name(wick_dtype dtype);

/* An error here, or in `device_from_torch`, names the export that asked. */
#define dtype_from_torch(scalar_type) dtype_for(__func__, scalar_type)
wick_dtype dtype_for(const char *function, int32_t scalar_type);
int8_t dtype_to_torch(wick_dtype dtype);

enum { TORCH_CPU = 0, TORCH_CUDA = 1 };

/* The kind of device that answers to CUDA: AMD's where there is no NVIDIA GPU. */
wick_device gpu_kind(void);

/* The GPU that is meant without an index. In a process group, it is the rank's own. */
wick_device default_gpu(void);

#define device_from_torch(type, index) device_for(__func__, type, index)
wick_device device_for(const char *function, int64_t type, int64_t index);

/* `wick_shape` or `wick_strides`. */
typedef wick_error *lister(wick_tensor x, int64_t *entries, int64_t capacity, int64_t *ndim);

/* Copies such a list into an array of the host's, and gives its length. */
int64_t give_extents(lister *list, word x, array_allocator allocate);

#endif
