/* Pooling. Each pass is described by what every place sees along each dimension. */
#include <string.h>

#include "backends/cpu/routines/routines.h"

enum { CYCLES_PER_VECTOR = 4, FEW_SPANS = 256 };

/* Backward, each gradient is first DIVIDED by its window's size, and each input then sums its COVERING windows'. */
typedef enum pass_kind { POOLED, DIVIDED, COVERING } pass_kind;

/* Of `size` places, those that one of `count` even and perhaps overlapping shares reaches. */
static window_span adaptive_span(int64_t share, int64_t count, int64_t size) {
    int64_t first = share * size / count, length = divide_up((share + 1) * size, count) - first;
    return (window_span){(int32_t)first, (int32_t)length, (int32_t)length};
}

static window_span window_at(const pooling_problem *p, int d, int64_t output) {
    const windows *geometry = &p->geometry;
    const int64_t size = geometry->input[d], padding = geometry->padding[d], gap = geometry->dilation[d];
    if (p->is_adaptive)
        return adaptive_span(output, geometry->output[d], size);
    int64_t first = output * geometry->stride[d] - padding, taps = geometry->kernel[d];
    int64_t skipped = first < 0 ? divide_up(-first, gap) : 0;
    int64_t count = (first + (taps - 1) * gap < size ? taps : divide_up(size - first, gap)) - skipped;
    int64_t share = p->divisor ? 1 : p->counts_padding ? least(taps, size + padding - first) : count;
    return count > 0 ? (window_span){(int32_t)(first + skipped * gap), (int32_t)count, (int32_t)share}
                     : (window_span){0, 0, 1};
}

static window_span windows_covering(const pooling_problem *p, int d, int64_t input) {
    const windows *geometry = &p->geometry;
    if (p->is_adaptive)
        return adaptive_span(input, geometry->input[d], geometry->output[d]);
    int64_t place = input + geometry->padding[d], stride = geometry->stride[d];
    int64_t end = least(place / stride + 1, geometry->output[d]);
    int64_t first = least(divide_up(greatest(place - geometry->kernel[d] + 1, 0), stride), end);
    return (window_span){(int32_t)first, (int32_t)(end - first), 1};
}

typedef struct pool_job {
    pool_pass pass;
    pool_kernel kernel;
} pool_job;

static void pool_lines(void *context, int64_t begin, int64_t end, char *scratch) {
    (void)scratch;
    const pool_job *job = context;
    job->kernel(&job->pass, begin, end);
}

static int threads_for(const pooling_problem *p) {
    double vectors = (double)divide_up(p->channels * dtype_size(p->dtype), kernels.vector_bytes);
    return pool_threads_for((double)(p->geometry.batch * volume_of(p->geometry.output)) *
                            (double)volume_of(p->geometry.kernel) * vectors * CYCLES_PER_VECTOR);
}

static wick_error *run_pass(const pooling_problem *p, pass_kind kind, const void *from, void *to) {
    const windows *geometry = &p->geometry;
    const pool_kernels *loops = &kernels.routine.pool[lane_of(p->dtype)];
    const int64_t *sizes = kind == COVERING ? geometry->input : geometry->output;
    pool_job job = {{.channels = p->channels, .from = from, .to = to, .choices = p->choices},
                    p->averages ? loops->means : loops->maxima};
    job.pass.divisor = kind == COVERING ? 0 : p->divisor ? (double)p->divisor : 1;
    window_span few[FEW_SPANS];
    const size_t bytes = (size_t)(sizes[0] + sizes[1] + sizes[2]) * sizeof(window_span);
    block *loan = NULL;
    void *room = few;
    wick_error *error = bytes > sizeof few ? cpu_host->borrow(WICK_CPU, bytes, &loan, &room) : NULL;
    if (error)
        return error;
    window_span *span = room;
    for (int d = 0; d < SPATIAL_DIMS; d++) {
        job.pass.from_sizes[d] = kind == POOLED ? geometry->input[d] : geometry->output[d];
        job.pass.to_sizes[d] = sizes[d];
        job.pass.gaps[d] = geometry->dilation[d];
        job.pass.spans[d] = span;
        for (int64_t i = 0; i < sizes[d]; i++)
            *span++ = kind == COVERING ? windows_covering(p, d, i)
                      : kind == POOLED ? window_at(p, d, i)
                                       : (window_span){(int32_t)i, 1, window_at(p, d, i).share};
    }
    error = pool_run(threads_for(p), geometry->batch * sizes[0] * sizes[1], pool_lines, &job);
    if (loan)
        cpu_host->give_back(loan);
    return error;
}

static wick_error *spread_means(const pooling_problem *p) {
    int64_t count = p->geometry.batch * volume_of(p->geometry.output) * p->channels;
    block *loan;
    void *shares;
    wick_error *error = cpu_host->borrow(WICK_CPU, (size_t)(count * dtype_size(p->dtype)), &loan, &shares);
    if (error)
        return error;
    error = run_pass(p, DIVIDED, p->output, shares);
    if (!error)
        error = run_pass(p, COVERING, shares, p->input);
    cpu_host->give_back(loan);
    return error;
}

#define DEFINE_BACKWARD(Element)                                                                                       \
    static void unpool_##Element(void *context, int64_t begin, int64_t end, char *scratch) {                           \
        (void)scratch;                                                                                                 \
        const pooling_problem *p = context;                                                                            \
        const int64_t channels = p->channels, inputs = volume_of(p->geometry.input) * channels;                        \
        const int64_t outputs = volume_of(p->geometry.output) * channels;                                              \
        for (int64_t image = begin; image < end; image++) {                                                            \
            Element *input = memset((Element *)p->input + image * inputs, 0, (size_t)inputs * sizeof(Element));        \
            const Element *output = (const Element *)p->output + image * outputs;                                      \
            const int32_t *choices = p->choices + image * outputs;                                                     \
            for (int64_t done = 0; done < outputs; done += channels)                                                   \
                for (int64_t channel = 0; channel < channels; channel++)                                               \
                    if (choices[done + channel] >= 0)                                                                  \
                        input[choices[done + channel] * channels + channel] += output[done + channel];                 \
        }                                                                                                              \
    }
DEFINE_BACKWARD(float)
DEFINE_BACKWARD(double)

static wick_error *pool_lanes(pooling_problem *p) {
    if (!p->backward)
        return run_pass(p, POOLED, p->input, p->output);
    if (p->averages)
        return spread_means(p);
    return pool_run(threads_for(p), p->geometry.batch, p->dtype == WICK_FLOAT32 ? unpool_float : unpool_double, p);
}

wick_error *cpu_pool(int device, const pooling_problem *problem) {
    (void)device;
    pooling_problem p = *problem;
    widening wide;
    widening_begin(&wide, &p.dtype);
    p.input = widen_dense(&wide, p.input, p.backward, p.geometry.batch * volume_of(p.geometry.input) * p.channels);
    p.output = widen_dense(&wide, p.output, !p.backward, p.geometry.batch * volume_of(p.geometry.output) * p.channels);
    if (!wide.error)
        wide.error = pool_lanes(&p);
    return widening_end(&wide);
}
