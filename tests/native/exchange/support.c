#include "exchange.h"

wick_dictionary dictionary_of(const named_tensor *entries) {
    wick_dictionary result;
    must(wick_dictionary_new(&result));
    for (; entries->name; entries++)
        must(wick_dictionary_put(result, entries->name, entries->tensor));
    return kept(result);
}

wick_tensor got(wick_dictionary dictionary, const char *name) {
    wick_tensor result;
    must(wick_dictionary_get(dictionary, name, &result));
    return kept(result);
}

wick_dictionary loaded(const char *path) {
    return OP(safetensors_load, path, device);
}

wick_tensor_info info_of(wick_tensor x) {
    wick_tensor_info info;
    must(wick_describe(x, &info));
    return info;
}

wick_tensor counted(int64_t count, wick_dtype dtype) {
    wick_tensor x = OP(arange, number(0), number((double)count), number(1), WICK_FLOAT32, WICK_CPU);
    return OP(to, OP(to, x, dtype, WICK_CPU, false), dtype, device, false);
}

void expect_same(wick_tensor a, wick_tensor b) {
    int64_t shapes[2][WICK_MAX_DIMS] = {0}, ndims[2], size;
    must(wick_shape(a, shapes[0], WICK_MAX_DIMS, &ndims[0]));
    must(wick_shape(b, shapes[1], WICK_MAX_DIMS, &ndims[1]));
    ck_assert_int_eq(ndims[0], ndims[1]);
    ck_assert_mem_eq(shapes[0], shapes[1], sizeof shapes[0]);
    must(wick_dtype_size(info_of(a).dtype, &size));
    size *= info_of(a).numel;
    char *bytes = malloc(2 * (size_t)size + 1);
    must(wick_read(a, bytes, size));
    must(wick_read_typed(b, info_of(a).dtype, bytes + size, size));
    ck_assert_msg(memcmp(bytes, bytes + size, (size_t)size) == 0, "the elements differ");
    free(bytes);
}

void write_file(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        ck_abort_msg("cannot write %s", path);
}

void write_safetensors(const char *path, const char *header, size_t data_bytes) {
    uint64_t length = strlen(header);
    size_t start = sizeof length + length;
    char *bytes = malloc(start + data_bytes + 1);
    memcpy(bytes, &length, sizeof length);
    memcpy(bytes + sizeof length, header, length + 1);
    for (size_t i = 0; i < data_bytes; i++)
        bytes[start + i] = (char)i;
    write_file(path, bytes, start + data_bytes);
    free(bytes);
}

static void count_deletion(DLManagedTensorVersioned *managed) {
    ((foreign *)managed->manager_ctx)->deletions++;
}

void describe_foreign(foreign *self, void *data, int64_t count) {
    DLDeviceType type = device == WICK_CPU ? kDLCPU : device == WICK_CUDA ? kDLCUDA : kDLROCM;
    DLTensor view = {data, {type, 0}, 1, {kDLFloat, 32, 1}, self->shape, self->strides, 0};
    *self = (foreign){{{1, 0}, self, count_deletion, 0, view}, {count}, {1}, 0};
}
