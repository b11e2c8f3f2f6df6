#include "backends/gpu/kernel.h"

#include <stdlib.h>

#include "backends/gpu/compiler.h"
#include "backends/gpu/disk_cache.h"
#include "backends/gpu/source.h"
#include "backends/hash.h"
#include "os/text_stream.h"

/* Immutable once it is in a bucket, and never removed, so a lookup takes no lock. */
typedef struct gpu_kernel {
    struct gpu_kernel *next;
    const gpu_family *family;
    void *function;
    size_t key_size;
    char key[];
} gpu_kernel;

static void *find(const gpu_kernel *kernel, const gpu_family *family, const void *key, size_t key_size) {
    for (; kernel; kernel = kernel->next)
        if (kernel->family == family && kernel->key_size == key_size && memcmp(kernel->key, key, key_size) == 0)
            return kernel->function;
    return NULL;
}

void gpu_write_variant(FILE *out, const gpu_family *family, const void *key) {
    const gpu_variant *variant = key;
    gpu_write_element_types(out, variant->dtype);
    for (int i = 0; i < GPU_VARIANT_VALUES && family->macros[i]; i++)
        gpu_write(out, "#define %s %d\n", family->macros[i], variant->values[i]);
    for (int i = 0; i < GPU_FAMILY_TEXTS && family->texts[i]; i++)
        gpu_write(out, "%s", family->texts[i]);
}

/* The source starts with the compiler's identity, which makes it the whole of the disk cache's key. */
static wick_error *write_source(const gpu_device *device, const gpu_kernel *kernel, char **source) {
    const char *identity;
    GPU_TRY(gpu_compiler_open(&device->traits, &identity));
    os_text_stream stream;
    if (!os_text_open(&stream))
        return gpu_out_of_host_memory();
    FILE *out = stream.file;
    gpu_write(out, "// %s\n%s%s", identity, gpu_vendor->dialect, gpu_text_arguments);
    gpu_write(out, "enum { WARP = %d };\n%s", device->traits.warp, gpu_text_prelude);
    kernel->family->write(out, kernel->family, kernel->key);
    *source = os_text_close(&stream);
    return *source ? NULL : gpu_out_of_host_memory();
}

static wick_error *load(const gpu_device *device, const gpu_image *image, gpu_kernel *kernel) {
    int shared = kernel->family->uses_dynamic_shared ? device->traits.shared_memory : 0;
    return gpu_call_load(image, kernel->family->function_name, shared, &kernel->function);
}

static bool load_cached(const gpu_device *device, const char *source, gpu_kernel *kernel) {
    gpu_image image;
    if (!gpu_cache_read(source, &image))
        return false;
    wick_error *error = load(device, &image, kernel);
    free(image.bytes);
    if (!error)
        return true;
    gpu_host->log(LOG_INFO, "compiling a cached kernel again: %s", gpu_host->error_message(error));
    gpu_host->error_free(error);
    return false;
}

static void announce_compile(const char *kernel) {
    if (gpu_host->compiling)
        gpu_host->compiling(kernel);
}

static wick_error *compile_and_load(const gpu_device *device, const char *source, gpu_kernel *kernel) {
    gpu_image image;
    gpu_host->log(LOG_DEBUG, "compiling %s for %s:%d", kernel->family->function_name, gpu_vendor->name,
                  device->traits.index);
    announce_compile(kernel->family->function_name);
    wick_error *error = gpu_compile(&device->traits, source, &image);
    announce_compile(NULL);
    if (error)
        return error;
    error = load(device, &image, kernel);
    if (!error)
        gpu_cache_write(source, &image);
    free(image.bytes);
    return error;
}

static wick_error *build(const gpu_device *device, gpu_kernel *kernel) {
    char *source = NULL;
    wick_error *error = write_source(device, kernel, &source);
    if (!error && !load_cached(device, source, kernel))
        error = compile_and_load(device, source, kernel);
    free(source);
    return error;
}

wick_error *gpu_kernel_get(gpu_device *device, const gpu_family *family, const void *key, size_t key_size,
                           void **function) {
    _Atomic(gpu_kernel *) *bucket = &device->kernels[hash_bytes(key, key_size) % GPU_KERNEL_BUCKETS];
    *function = find(*bucket, family, key, key_size);
    if (*function)
        return NULL;

    gpu_kernel *kernel = malloc(sizeof *kernel + key_size);
    if (!kernel)
        return gpu_out_of_host_memory();
    *kernel = (gpu_kernel){.family = family, .key_size = key_size};
    memcpy(kernel->key, key, key_size);

    os_lock(&device->compile_lock);
    kernel->next = *bucket;
    *function = find(kernel->next, family, key, key_size);
    wick_error *error = *function ? NULL : build(device, kernel);
    if (*function || error) {
        free(kernel);
    } else {
        *function = kernel->function;
        *bucket = kernel;
    }
    os_unlock(&device->compile_lock);
    return error;
}

wick_error *gpu_launch(gpu_queue *queue, const gpu_family *family, gpu_variant variant, gpu_grid grid, void *arguments,
                       size_t size) {
    void *function;
    GPU_TRY(gpu_kernel_get(queue->device, family, &variant, sizeof variant, &function));
    return gpu_call_launch(queue, function, grid, arguments, size);
}
