/* What passes between queues, and between them and the host: order, events, copies, and reports of bad indices. */
#include <assert.h>
#include <stdlib.h>

#include "backends/gpu/calls.h"
#include "backends/gpu/graph.h"

static_assert(STREAMS_PER_DEVICE <= 32, "a set of streams must fit in an unsigned");

static const char waiting[] = "it waits for the GPU", ordering[] = "it uses an event, or a second stream";

typedef struct gpu_event {
    void *handle;
    gpu_device *device;
    atomic_uint suspects; /* those of its queue, when it was recorded */
} gpu_event;

/* The streams of its device whose bad indices may have reached a queue's results. */
static unsigned suspects_of(const gpu_queue *queue) {
    return queue->inherited | (unsigned)queue->may_have_fault << queue->number / STREAM_UNIT;
}

/* The host's memory is free again on return, even if it is pinned. */
static wick_error *copy_and_wait(const gpu_queue *queue, gpu_direction direction, void *to, const void *from,
                                 size_t bytes) {
    GPU_TRY(gpu_call_copy(queue, direction, to, from, bytes));
    return gpu_call_finish_stream(queue, true, &(bool){false});
}

static wick_error *take_fault(const gpu_queue *queue, gpu_fault *fault) {
    GPU_TRY(copy_and_wait(queue, GPU_TO_HOST, fault, &queue->ledger->fault, sizeof *fault));
    return fault->is_claimed ? gpu_call_zero(queue, &queue->ledger->fault, sizeof *fault) : NULL;
}

static wick_error *report_fault(gpu_queue *queue) {
    gpu_fault fault = {0};
    os_lock(&queue->lock);
    wick_error *error = atomic_exchange(&queue->may_have_fault, false) ? take_fault(queue, &fault) : NULL;
    if (error)
        queue->may_have_fault = true;
    os_unlock(&queue->lock);
    if (error || !fault.is_claimed)
        return error;
    return gpu_host->error(WICK_ERROR_INDEX, "index %lld is out of bounds for size %lld in an earlier %s on %s:%d",
                           fault.index, fault.size, fault.name, gpu_vendor->name, queue->traits->index);
}

static wick_error *report_faults(gpu_device *device, unsigned streams) {
    for (; streams; streams &= streams - 1)
        GPU_TRY(report_fault(&device->queues[__builtin_ctz(streams)]));
    return NULL;
}

/* For a queue that has been waited for. */
static wick_error *report_suspects(gpu_queue *queue) {
    unsigned suspects = suspects_of(queue);
    GPU_TRY(report_faults(queue->device, suspects));
    queue->inherited &= ~suspects;
    return NULL;
}

wick_error *gpu_synchronize(int index) {
    gpu_device *device;
    GPU_TRY(gpu_device_find(index, &device));
    if (!device->context)
        return NULL;
    gpu_obstruct_own(device, waiting);
    GPU_TRY(gpu_vendor->enter(device->context));
    wick_error *error = gpu_call_synchronize();
    return gpu_leave(error ? error : report_faults(device, ~0U));
}

static wick_error *finish(int number, bool wait, bool *done) {
    gpu_queue *queue;
    GPU_TRY(gpu_queue_find(number, &queue));
    *done = !queue->is_ready;
    if (*done)
        return NULL;
    GPU_TRY(gpu_enter(number, &queue));
    gpu_obstruct_own(queue->device, waiting);
    wick_error *error = gpu_call_finish_stream(queue, wait, done);
    return gpu_leave(error || !wait ? error : report_suspects(queue));
}

static wick_error *event_record(int number, void *event) {
    gpu_event *own = event;
    gpu_queue *queue;
    GPU_TRY(gpu_enter(number, &queue));
    gpu_obstruct_own(queue->device, ordering);
    own->suspects = suspects_of(queue);
    return gpu_leave(gpu_call_record(queue, own->handle));
}

static wick_error *event_order(int number, void *event) {
    const gpu_event *own = event;
    gpu_queue *queue;
    GPU_TRY(gpu_enter(number, &queue));
    gpu_obstruct_own(queue->device, ordering);
    if (own->device == queue->device)
        queue->inherited |= own->suspects;
    return gpu_leave(gpu_call_await(queue, own->handle));
}

/* If another thread records the marker again in between, the queue only waits for more. */
static wick_error *order(int number, int earlier) {
    gpu_queue *first;
    GPU_TRY(gpu_queue_find(earlier, &first));
    if (number == earlier || !first->is_ready)
        return NULL;
    gpu_event marker = {first->marker, first->device, 0};
    GPU_TRY(event_record(earlier, &marker));
    return event_order(number, &marker);
}

static wick_error *driver_stream(int number, void **stream) {
    gpu_queue *queue;
    GPU_TRY(gpu_enter(number, &queue));
    gpu_obstruct_own(queue->device, "it gives its stream to another library");
    *stream = queue->stream;
    return gpu_leave(NULL);
}

static wick_error *order_foreign(void *stream, int earlier) {
    gpu_queue *first;
    GPU_TRY(gpu_enter(earlier, &first));
    gpu_obstruct_own(first->device, ordering);
    wick_error *error = gpu_call_record(first, first->marker);
    return gpu_leave(error ? error : gpu_call_await(&(gpu_queue){.stream = stream}, first->marker));
}

static void drain(int number, bool whole_device) {
    gpu_queue *queue;
    if (!gpu_enter_if_alive(number % STREAM_UNIT))
        return;
    wick_error *error = whole_device ? gpu_call_synchronize() : gpu_queue_find(number, &queue);
    if (!error && !whole_device && queue->is_ready)
        error = gpu_call_finish_stream(queue, true, &(bool){false});
    gpu_dismiss(gpu_leave(error));
}

static wick_error *event_new(int index, void **event) {
    gpu_queue *queue;
    GPU_TRY(gpu_enter(index, &queue));
    gpu_event *own = calloc(1, sizeof *own);
    if (!own)
        return gpu_leave(gpu_out_of_host_memory());
    own->device = queue->device;
    wick_error *error = gpu_call_new_event(true, &own->handle);
    if (error)
        free(own);
    else
        *event = own;
    return gpu_leave(error);
}

static void event_free(int index, void *event) {
    gpu_event *own = event;
    if (gpu_enter_if_alive(index))
        gpu_dismiss(gpu_leave(gpu_call_free_event(own->handle)));
    free(own);
}

static wick_error *event_finish(int index, void *event, bool wait, bool *done) {
    gpu_event *own = event;
    gpu_queue *queue;
    GPU_TRY(gpu_enter(index, &queue));
    wick_error *error = gpu_call_finish_event(own->handle, wait, done);
    return gpu_leave(error || !wait ? error : report_faults(own->device, own->suspects));
}

static wick_error *event_interval(int index, void *start, void *end, double *milliseconds) {
    const gpu_event *first = start, *second = end;
    gpu_queue *queue;
    GPU_TRY(gpu_enter(index, &queue));
    return gpu_leave(gpu_call_interval(first->handle, second->handle, milliseconds));
}

/* Without direct access, the driver copies by way of the host. */
static wick_error *meet_peer(gpu_device *device, gpu_device *peer) {
    bool can_reach = false;
    if (atomic_exchange(&device->knows_peer[peer->traits.index], true))
        return NULL;
    GPU_TRY(gpu_call_can_reach(device->traits.index, peer->traits.index, &can_reach));
    gpu_host->log(LOG_DEBUG, "%s:%d %s reach the memory of %s:%d", gpu_vendor->name, device->traits.index,
                  can_reach ? "can" : "cannot", gpu_vendor->name, peer->traits.index);
    return can_reach ? gpu_vendor->enable_peer(peer->context) : NULL;
}

/* The copy runs in the queue of its source. */
static wick_error *copy_between(int to_number, void *to, int from_number, const void *from, size_t bytes) {
    gpu_queue *target, *source;
    GPU_TRY(gpu_queue_find(to_number, &target));
    GPU_TRY(order(from_number, to_number));
    GPU_TRY(gpu_enter(from_number, &source));
    wick_error *error = NULL;
    if (target->device == source->device) {
        error = gpu_call_copy(source, GPU_WITHIN, to, from, bytes);
    } else if (bytes > 0) {
        gpu_dismiss(meet_peer(source->device, target->device));
        error =
            gpu_vendor->copy_peer(target->device->context, to, source->device->context, from, bytes, source->stream);
    }
    GPU_TRY(gpu_leave(error));
    return order(to_number, from_number);
}

wick_error *gpu_copy(int to_queue, void *to, int from_queue, const void *from, size_t bytes) {
    bool to_host = to_queue == BACKEND_HOST_MEMORY;
    if (!to_host && from_queue != BACKEND_HOST_MEMORY)
        return copy_between(to_queue, to, from_queue, from, bytes);
    gpu_queue *queue;
    GPU_TRY(gpu_enter(to_host ? from_queue : to_queue, &queue));
    wick_error *error = copy_and_wait(queue, to_host ? GPU_TO_HOST : GPU_FROM_HOST, to, from, bytes);
    return gpu_leave(error || !to_host ? error : report_suspects(queue));
}

static wick_error *copy_pinned(int number, bool to_host, void *to, const void *from, size_t bytes) {
    gpu_queue *queue;
    GPU_TRY(gpu_enter(number, &queue));
    return gpu_leave(gpu_call_copy(queue, to_host ? GPU_TO_HOST : GPU_FROM_HOST, to, from, bytes));
}

static wick_error *allocate_pinned(int index, size_t bytes, void **data) {
    gpu_queue *queue;
    GPU_TRY(gpu_enter(index, &queue));
    return gpu_leave(gpu_call_allocate_pinned(bytes ? bytes : 1, data));
}

/* Any device may still be copying. */
static void deallocate_pinned(int index, void *data, size_t bytes) {
    (void)bytes;
    for (int other = 0; other < WICK_DEVICES_PER_KIND; other++)
        if (gpu_enter_if_alive(other))
            gpu_dismiss(gpu_leave(gpu_call_synchronize()));
    if (gpu_enter_if_alive(index))
        gpu_dismiss(gpu_leave(gpu_call_free_pinned(data)));
}

static wick_error *free_memory(int index, size_t *bytes) {
    gpu_queue *queue;
    GPU_TRY(gpu_enter(index, &queue));
    return gpu_leave(gpu_call_free_memory(bytes));
}

static wick_error *module_loading(const char **mode, const char **chooser) {
    GPU_TRY(gpu_count_devices(&(int){0}));
    return gpu_vendor->module_loading(mode, chooser);
}

static wick_error *run_batch(int number, const program *const *programs, int count, int *done) {
    gpu_queue *queue;
    *done = 0;
    GPU_TRY(gpu_enter(number, &queue));
    return gpu_leave(gpu_run_batch(queue, programs, count, done));
}

const accelerator gpu_accelerator = {
    .module_loading = module_loading,
    .free_memory = free_memory,
    .order = order,
    .finish = finish,
    .event_new = event_new,
    .event_free = event_free,
    .event_record = event_record,
    .event_order = event_order,
    .event_finish = event_finish,
    .event_interval = event_interval,
    .allocate_pinned = allocate_pinned,
    .deallocate_pinned = deallocate_pinned,
    .copy_pinned = copy_pinned,
    .run_batch = run_batch,
    .driver_stream = driver_stream,
    .order_foreign = order_foreign,
    .drain = drain,
    .graphs = &gpu_graphs,
};
