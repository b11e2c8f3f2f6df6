#include "backends/gpu/graph.h"

#include <stdlib.h>

#include "backends/feed_cells.h"
#include "backends/gpu/kernel.h"
#include "backends/gpu/source.h"
#include "os/barrier.h"

typedef struct note {
    struct note *next;
    const gpu_note_kind *kind;
    max_align_t contents[];
} note;

typedef struct graph {
    gpu_queue *queue;
    note *first, **end;
    bool is_paused, checks_indices;
    void *outline, *executable; /* the driver's; NULL if there is no work */
} graph;

/* Only the thread that records touches it. */
static graph *recording;

static struct {
    os_mutex lock; /* held throughout a stream capture */
    os_condition ended;
    int count;
} waits = {OS_MUTEX_INIT, OS_CONDITION_INIT, 0};

void gpu_begin_device_wait(void) {
    os_lock(&waits.lock);
    waits.count++;
    os_unlock(&waits.lock);
}

void gpu_end_device_wait(void) {
    os_lock(&waits.lock);
    waits.count--;
    os_unlock(&waits.lock);
    os_wake_all(&waits.ended);
}

void gpu_obstruct(gpu_device *device, const char *obstacle) {
    if (device->recorder)
        atomic_compare_exchange_strong(&device->obstacle, &(const char *){NULL}, obstacle);
}

void gpu_obstruct_own(gpu_device *device, const char *obstacle) {
    if (device->recorder == os_thread_identity() && !recording->is_paused)
        gpu_obstruct(device, obstacle);
}

void *gpu_add_note(const gpu_queue *queue, const gpu_note_kind *kind, size_t size) {
    bool is_own = queue->device->recorder == os_thread_identity();
    if (is_own && recording->is_paused)
        return NULL;
    note *added = is_own && queue == recording->queue ? malloc(sizeof *added + size) : NULL;
    if (!added) {
        gpu_obstruct(queue->device, !is_own                     ? "another thread used the GPU meanwhile"
                                    : queue != recording->queue ? "it uses a second stream"
                                                                : "the host ran out of memory");
        return NULL;
    }
    *added = (note){NULL, kind};
    *recording->end = added;
    recording->end = &added->next;
    return added->contents;
}

static wick_error *begin(int number, void **result) {
    gpu_queue *queue;
    GPU_TRY(gpu_enter(number, &queue));
    graph *self = calloc(1, sizeof *self);
    if (!self)
        return gpu_leave(gpu_out_of_host_memory());
    self->queue = queue;
    self->end = &self->first;
    *result = recording = self;
    queue->device->obstacle = NULL;
    queue->device->recorder = os_thread_identity();
    return gpu_leave(NULL);
}

static void pause_recording(void *self, bool is_paused) {
    ((graph *)self)->is_paused = is_paused;
}

static const char *end(void *state) {
    graph *self = state;
    self->queue->device->recorder = NULL;
    /* A report would have cleared it, but that reads from the device, which is an obstacle. */
    self->checks_indices = self->queue->may_have_fault;
    recording = NULL;
    return self->queue->device->obstacle;
}

static void write_feed_kernels(FILE *out, const gpu_family *family, const void *key) {
    (void)family, (void)key;
    gpu_write_host_text(out, gpu_text_attention_dropout);
    gpu_write_host_text(out, gpu_text_feed_cells);
    gpu_write(out, "%s", gpu_text_feed);
}

static const gpu_family advance_family = {"wick_advance", .write = write_feed_kernels};
static const gpu_family post_family = {"wick_post", .write = write_feed_kernels};

/* The default stream cannot be captured, and other threads may be using the rest, so this has a stream of its own. */
static wick_error *capture(graph *self, void *advance, feed_span cells) {
    gpu_device *device = self->queue->device;
    if (!device->capture_stream)
        GPU_TRY(gpu_call_new_stream(&device->capture_stream));
    gpu_queue stand_in = {device, &device->traits, self->queue->number, .stream = device->capture_stream};
    GPU_TRY(gpu_call_begin_capture(&stand_in));
    gpu_grid grid = {(uint32_t)gpu_divide_up(cells.count, GPU_BLOCK), 1, GPU_BLOCK, 0};
    wick_error *error = cells.count ? gpu_call_launch_unnoted(&stand_in, advance, grid, &cells, sizeof cells) : NULL;
    for (const note *each = self->first; each && !error; each = each->next)
        error = each->kind->repeat(each->contents, &stand_in);
    wick_error *ending = gpu_call_end_capture(&stand_in, &self->outline);
    if (error)
        gpu_dismiss(ending);
    return error ? error : ending;
}

static wick_error *build(void *state, feed_cell *cells, int64_t count) {
    graph *self = state;
    if (!self->first)
        return NULL;
    GPU_TRY(gpu_enter(self->queue->number, &self->queue));
    void *advance = NULL;
    wick_error *error = count ? gpu_kernel_get(self->queue->device, &advance_family, "", 0, &advance) : NULL;
    if (error)
        return gpu_leave(error);
    os_lock(&waits.lock);
    while (waits.count)
        os_wait(&waits.ended, &waits.lock);
    error = capture(self, advance, (feed_span){cells, (uint64_t)count});
    os_unlock(&waits.lock);
    return gpu_leave(error ? error : gpu_call_instantiate(self->outline, &self->executable));
}

static wick_error *launch(void *state) {
    const graph *self = state;
    gpu_queue *queue;
    if (!self->executable)
        return NULL;
    GPU_TRY(gpu_enter(self->queue->number, &queue));
    gpu_obstruct(queue->device, "another thread used the GPU meanwhile");
    wick_error *error = gpu_call_launch_graph(queue, self->executable);
    if (self->checks_indices)
        queue->may_have_fault = true;
    return gpu_leave(error);
}

/* Not every version of HIP lets a graph go that is still running, and no library lets its plans go. */
static void free_graph(void *state) {
    graph *self = state;
    bool is_alive = gpu_enter_if_alive(self->queue->traits->index);
    if (is_alive && self->executable)
        gpu_dismiss(gpu_call_finish_stream(self->queue, true, &(bool){false}));
    if (is_alive)
        gpu_call_free_graph(self->outline, self->executable);
    for (note *each = self->first, *next; each; each = next) {
        next = each->next;
        if (is_alive && each->kind->release)
            each->kind->release(each->contents);
        free(each);
    }
    if (is_alive)
        gpu_leave(NULL);
    free(self);
}

/* A kernel's parameters are copied at its launch. A copy from the host would need pinned memory for each post that is
 * pending, or would wait. */
static wick_error *post(int number, const feed_post *words) {
    gpu_queue *queue;
    void *function;
    GPU_TRY(gpu_enter(number, &queue));
    wick_error *error = gpu_kernel_get(queue->device, &post_family, "", 0, &function);
    gpu_grid grid = {1, 1, FEED_MOST_POSTED, 0};
    return gpu_leave(error ? error : gpu_call_launch_unnoted(queue, function, grid, (void *)words, sizeof *words));
}

const graph_table gpu_graphs = {begin, pause_recording, end, build, launch, free_graph, post};
