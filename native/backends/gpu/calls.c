#include <string.h>

#include GPU_API
#include "backends/gpu/graph.h"
#include "backends/gpu/report.h"

struct gpu_api gpu_api;
const struct gpu_api_names gpu_api_names = {GPU_API_FUNCTIONS(GPU_API_QUOTE)};
const char *const gpu_call_symbols[] = {GPU_API_FUNCTIONS(GPU_API_SYMBOL) NULL};

static wick_error *failure(wick_status code, int status, const char *function) {
    const char *name = NULL, *meaning = NULL;
    (void)gpu_api.error_name(status, &name);
    (void)gpu_api.error_meaning(status, &meaning);
    return gpu_host->error(code, "%s failed with %s (%d): %s", function, name ? name : "an error", status,
                           meaning ? meaning : "the driver has no description");
}

wick_error *gpu_call_check(int status, const char *function) {
    wick_status code = status == GPU_API_OUT_OF_MEMORY ? WICK_ERROR_MEMORY : WICK_ERROR_BACKEND;
    return status ? failure(code, status, function) : NULL;
}

wick_error *gpu_call_unavailable(int status, const char *function) {
    return status ? failure(WICK_ERROR_UNAVAILABLE, status, function) : NULL;
}

wick_error *gpu_call_start(int *count) {
    GPU_TRY(gpu_call_unavailable(gpu_start_status = (int)gpu_api.init(0), gpu_api_names.init));
    GPU_TRY(gpu_call_unavailable(gpu_start_status = (int)gpu_api.count_devices(count), gpu_api_names.count_devices));
    if (*count > 0)
        return NULL;
    gpu_start_status = GPU_API_NO_DEVICE;
    return gpu_host->error(WICK_ERROR_UNAVAILABLE, "the %s driver has no device", gpu_vendor->name);
}

wick_error *gpu_call_describe(gpu_traits *traits) {
    int device;
    GPU_TRY(GPU_CALL(get_device, &device, traits->index));
    GPU_TRY(GPU_CALL(device_name, traits->properties.name, sizeof traits->properties.name, device));
    GPU_TRY(GPU_CALL(device_memory, &traits->properties.memory, device));
    return gpu_vendor->describe(traits);
}

wick_error *gpu_call_can_reach(int index, int peer, bool *can) {
    int devices[2], answer = 0;
    GPU_TRY(GPU_CALL(get_device, &devices[0], index));
    GPU_TRY(GPU_CALL(get_device, &devices[1], peer));
    GPU_TRY(GPU_CALL(can_reach, &answer, devices[0], devices[1]));
    *can = answer;
    return NULL;
}

wick_error *gpu_call_allocate(size_t bytes, void **data) {
    gpu_api_address address;
    GPU_TRY(GPU_CALL(allocate, &address, bytes));
    *data = (void *)(uintptr_t)address;
    return NULL;
}

wick_error *gpu_call_free(void *data) {
    return GPU_CALL(free, gpu_address_of(data));
}

wick_error *gpu_call_allocate_pinned(size_t bytes, void **data) {
    return GPU_CALL(allocate_pinned, data, bytes, GPU_API_PORTABLE);
}

wick_error *gpu_call_free_pinned(void *data) {
    return GPU_CALL(free_pinned, data);
}

wick_error *gpu_call_free_memory(size_t *bytes) {
    size_t total;
    return GPU_CALL(memory_use, bytes, &total);
}

typedef struct copy_note {
    void *to;
    const void *from;
    size_t bytes;
} copy_note;

static wick_error *repeat_copy(const void *note, const gpu_queue *queue) {
    const copy_note *copy = note;
    return GPU_CALL(copy_within, gpu_address_of(copy->to), gpu_address_of(copy->from), copy->bytes, queue->stream);
}

static wick_error *copy_within(const gpu_queue *queue, copy_note copy) {
    static const gpu_note_kind kind = {.repeat = repeat_copy};
    GPU_TRY(repeat_copy(&copy, queue));
    copy_note *note = gpu_note(queue, &kind, sizeof *note);
    if (note)
        *note = copy;
    return NULL;
}

wick_error *gpu_call_copy(const gpu_queue *queue, gpu_direction direction, void *to, const void *from, size_t bytes) {
    if (bytes == 0)
        return NULL;
    if (direction == GPU_WITHIN)
        return copy_within(queue, (copy_note){to, from, bytes});
    gpu_obstruct(queue->device, direction == GPU_TO_HOST
                                    ? "it reads from the GPU, as item() does, and any op whose size depends on data"
                                    : "it copies from the host to the GPU; copy into a tensor before each run instead");
    if (direction == GPU_FROM_HOST)
        return GPU_CALL(copy_from_host, gpu_address_of(to), (void *)from, bytes, queue->stream);
    return GPU_CALL(copy_to_host, to, gpu_address_of(from), bytes, queue->stream);
}

wick_error *gpu_call_zero(const gpu_queue *queue, void *data, size_t bytes) {
    return GPU_CALL(fill, gpu_address_of(data), 0, bytes, queue->stream);
}

wick_error *gpu_call_synchronize(void) {
    gpu_begin_device_wait();
    int status = (int)gpu_api.synchronize();
    gpu_end_device_wait();
    return gpu_call_check(status, gpu_api_names.synchronize);
}

wick_error *gpu_call_new_stream(void **stream) {
    gpu_api_stream made;
    GPU_TRY(GPU_CALL(new_stream, &made, GPU_API_NON_BLOCKING));
    *stream = made;
    return NULL;
}

static wick_error *finished(int status, const char *function, bool *done) {
    *done = status == 0;
    return status == GPU_API_NOT_READY ? NULL : gpu_call_check(status, function);
}

#define FINISHED(field, object) finished(gpu_api.field(object), gpu_api_names.field, done)

wick_error *gpu_call_finish_stream(const gpu_queue *queue, bool wait, bool *done) {
    return wait ? FINISHED(finish_stream, queue->stream) : FINISHED(poll_stream, queue->stream);
}

wick_error *gpu_call_finish_event(void *event, bool wait, bool *done) {
    return wait ? FINISHED(finish_event, event) : FINISHED(poll_event, event);
}

wick_error *gpu_call_new_event(bool keeps_time, void **event) {
    gpu_api_event made;
    GPU_TRY(GPU_CALL(new_event, &made, keeps_time ? 0 : GPU_API_UNTIMED));
    *event = made;
    return NULL;
}

wick_error *gpu_call_free_event(void *event) {
    return GPU_CALL(free_event, event);
}

wick_error *gpu_call_record(const gpu_queue *queue, void *event) {
    return GPU_CALL(record, event, queue->stream);
}

wick_error *gpu_call_await(const gpu_queue *queue, void *event) {
    return GPU_CALL(await, queue->stream, event, 0);
}

wick_error *gpu_call_interval(void *start, void *end, double *milliseconds) {
    float interval;
    GPU_TRY(GPU_CALL(interval, &interval, start, end));
    *milliseconds = interval;
    return NULL;
}

wick_error *gpu_call_load(const gpu_image *image, const char *name, int shared, void **function) {
    gpu_api_module module;
    gpu_api_function found = NULL;
    GPU_TRY(GPU_CALL(load, &module, image->bytes));
    wick_error *error = GPU_CALL(find_function, &found, module, name);
    if (!error && shared > 0 && gpu_vendor->allow_shared)
        error = gpu_vendor->allow_shared(found, shared);
    if (error)
        (void)gpu_api.unload(module);
    *function = found;
    return error;
}

wick_error *gpu_call_launch_unnoted(const gpu_queue *queue, void *function, gpu_grid grid, void *arguments,
                                    size_t size) {
    void *extra[] = {GPU_API_LAUNCH(BUFFER_POINTER), arguments, GPU_API_LAUNCH(BUFFER_SIZE), &size,
                     GPU_API_LAUNCH(END)};
    if ((uint64_t)grid.x * grid.threads > GPU_API_MOST_THREADS)
        return gpu_too_many("threads", (uint64_t)grid.x * grid.threads);
    return GPU_CALL(launch, function, grid.x, grid.y, 1, grid.threads, 1, 1, grid.shared, queue->stream, NULL, extra);
}

typedef struct launch_note {
    void *function;
    gpu_grid grid;
    size_t size;
    uint64_t arguments[];
} launch_note;

static wick_error *repeat_launch(const void *note, const gpu_queue *queue) {
    const launch_note *launch = note;
    return gpu_call_launch_unnoted(queue, launch->function, launch->grid, (void *)launch->arguments, launch->size);
}

wick_error *gpu_call_launch(const gpu_queue *queue, void *function, gpu_grid grid, void *arguments, size_t size) {
    static const gpu_note_kind kind = {.repeat = repeat_launch};
    GPU_TRY(gpu_call_launch_unnoted(queue, function, grid, arguments, size));
    launch_note *note = gpu_note(queue, &kind, sizeof *note + size);
    if (note) {
        *note = (launch_note){function, grid, size};
        memcpy(note->arguments, arguments, size);
    }
    return NULL;
}

wick_error *gpu_call_begin_capture(const gpu_queue *queue) {
    return GPU_CALL(begin_capture, queue->stream, GPU_API_CAPTURE_THREAD_LOCAL);
}

wick_error *gpu_call_end_capture(const gpu_queue *queue, void **outline) {
    gpu_api_graph made;
    GPU_TRY(GPU_CALL(end_capture, queue->stream, &made));
    *outline = made;
    return NULL;
}

wick_error *gpu_call_instantiate(void *outline, void **executable) {
    gpu_api_executable made;
    GPU_TRY(GPU_CALL(instantiate, &made, outline, 0));
    *executable = made;
    return NULL;
}

wick_error *gpu_call_launch_graph(const gpu_queue *queue, void *executable) {
    return GPU_CALL(launch_graph, executable, queue->stream);
}

void gpu_call_free_graph(void *outline, void *executable) {
    if (executable)
        gpu_dismiss(GPU_CALL(free_executable, executable));
    if (outline)
        gpu_dismiss(GPU_CALL(free_graph, outline));
}
