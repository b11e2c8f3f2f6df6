/* Storages, and tensors that are laid out in theirs by hand. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "creation.h"
#include "ops.h"
#include "os/input_file.h"
#include "os/mapped_file.h"

DEFINE_STEP(op_storage, (word x), wick_storage(x, &result))

static uint64_t storage_bytes(word x) {
    wick_tensor_info info = info_of(op_storage(x));
    return (uint64_t)(info.numel * element_size(info.dtype));
}

static void *storage_address(word x) {
    void *address = NULL;
    word all = op_storage(x);
    if (ok())
        check(wick_data_pointer(all, &address));
    return address;
}

EXPORT_VALUE(uint64_t, THSStorage_nbytes, (word x), storage_bytes(x))
EXPORT_VALUE(word, THSStorage_data_ptr, (word x), storage_address(x))

/* TorchSharp never calls this. In libtorch it changes the count alone, and no memory. */
void THSStorage_set_nbytes(word x, uint64_t bytes) {
    uint64_t present = storage_bytes(x);
    if (bytes != present)
        fail("set_nbytes: a storage of %llu bytes cannot be resized to %llu", (unsigned long long)present,
             (unsigned long long)bytes);
    finish();
}

word THSTensor_empty_strided(word size_list, int32_t ndim, word stride_list, int32_t stride_count, OPTIONS) {
    const int64_t *sizes = address_in(size_list), *strides = address_in(stride_list);
    if (ndim != stride_count)
        fail("empty_strided: there are %d sizes but %d strides", ndim, stride_count);
    int64_t elements = 1, span;
    bool is_empty = false;
    for (int32_t d = 0; ok() && d < ndim; d++) {
        is_empty |= !sizes[d];
        if (sizes[d] < 0 || strides[d] < 0 || __builtin_mul_overflow(sizes[d] ? sizes[d] - 1 : 0, strides[d], &span) ||
            __builtin_add_overflow(elements, span, &elements))
            fail("empty_strided: dimension %d cannot have the size %lld and the stride %lld", d, (long long)sizes[d],
                 (long long)strides[d]);
    }
    word all = op_zeros((int64_t[]){is_empty ? 0 : elements}, 1, DTYPE, DEVICE);
    return give_leaf(op_detach(op_as_strided(all, sizes, strides, ndim, 0)), requires_grad);
}

typedef struct file_memory {
    void *data;
    size_t bytes;
    bool is_mapped;
} file_memory;

static void free_file_memory(void *state) {
    file_memory *self = state;
    if (!self->is_mapped)
        free(self->data);
    else if (self->data)
        os_unmap(self->data, self->bytes);
    free(self);
}

static void fail_for_file(const char *path) {
    fail("from_file: cannot use %s: %s", path, strerror(errno)); // NOLINT(concurrency-mt-unsafe)
}

/* A copy, since a private mapping would raise a signal if the file were to shrink. */
static void read_start(file_memory *self, const char *path) {
    os_input file;
    if (!os_input_open(&file, path)) {
        fail_for_file(path);
        return;
    }
    if ((uint64_t)file.size < self->bytes)
        fail("from_file: %s has %lld bytes, and %zu are needed", path, (long long)file.size, self->bytes);
    else if (!(self->data = malloc(self->bytes)) || !os_input_read(&file, 0, self->data, self->bytes))
        fail_for_file(path);
    os_input_close(&file);
}

static word from_file(const char *path, bool is_shared, int64_t count, wick_dtype dtype) {
    int64_t bytes = 0;
    if (count < 0 || __builtin_mul_overflow(count, element_size(dtype), &bytes))
        fail("from_file: a tensor cannot have %lld elements", (long long)count);
    if (!ok() || !bytes)
        return op_zeros(&count, 1, dtype, WICK_CPU);
    file_memory *memory = malloc(sizeof *memory);
    if (!memory) {
        fail_for_file(path);
        return 0;
    }
    *memory = (file_memory){NULL, (size_t)bytes, is_shared};
    if (!is_shared)
        read_start(memory, path);
    else if (!(memory->data = os_map_shared(path, memory->bytes)))
        fail_for_file(path);
    word result = 0;
    if (!ready() ||
        !check(wick_wrap(memory->data, bytes, &count, 1, dtype, is_shared, free_file_memory, memory, &result)))
        free_file_memory(memory);
    return made_in_this_mode(own(result));
}

/* -1 stands for an argument that was left out. */
word THSTensor_from_file(uint8_t *path, int8_t shared, int64_t count, OPTIONS) {
    if (DEVICE != WICK_CPU)
        fail("from_file: a file's tensor can only be on the CPU");
    return give_leaf(from_file((const char *)path, shared == 1, count == -1 ? 0 : count, DTYPE), requires_grad);
}
