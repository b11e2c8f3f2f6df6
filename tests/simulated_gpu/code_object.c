/* Reads a code object from the real hipRTC, as cubin.c does a cubin. Its kernels are described in MessagePack. */
#include <stdio.h>
#include <string.h>

#include "sim.h"

enum { SHORT_STRING = 0xA0, ONE_BYTE = 0xCC };

/* The number after the first key of that name, or SIZE_MAX. */
static size_t number_named(const void *image, size_t size, const char *name) {
    char key[32];
    size_t length = (size_t)snprintf(key, sizeof key, "%c%s", SHORT_STRING + (int)strlen(name), name), number = 0;
    const unsigned char *value = memmem(image, size, key, length);
    if (!value)
        return SIZE_MAX;
    value += length;
    if (*value < ONE_BYTE)
        return *value;
    for (int i = 1; i <= 1 << (*value - ONE_BYTE); i++)
        number = number << 8 | value[i];
    return number;
}

CUresult sim_inspect_code_object(const void *image, size_t size, const char *name, size_t *argument_size,
                                 size_t *shared_size) {
    char text[320];
    int length = snprintf(text, sizeof text, "amdgcn-amd-amdhsa--%s", sim_amd_target());
    const char *target = memmem(image, size, text, (size_t)length);
    if (!target || target[length] == ':' || number_named(image, size, ".wavefront_size") != (size_t)sim_hardware.warp)
        return CUDA_ERROR_NO_BINARY_FOR_GPU;
    /* A kernel's keys are in order, so its arguments are the last before its symbol. */
    length = snprintf(text, sizeof text, ".symbol%c%s.kd", SHORT_STRING + (int)strlen(name) + 3, name);
    const char *symbol = memmem(image, size, text, (size_t)length), *own = image;
    if (!symbol)
        return CUDA_ERROR_NOT_FOUND;
    for (const char *next; (next = memmem(own + 1, (size_t)(symbol - own - 1), ".args", strlen(".args")));)
        own = next;
    *argument_size = number_named(own, (size_t)(symbol - own), ".size");
    *shared_size = number_named(own, (size_t)(symbol - own), ".group_segment_fixed_size");
    return CUDA_SUCCESS;
}
