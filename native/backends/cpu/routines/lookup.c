/* Gathers and scatters that check each index as they use it, so that the indices are read once and no offsets are
 * stored. */
#include <stdatomic.h>
#include <string.h>

#include "backends/cpu/routines/routines.h"

enum { CYCLES_PER_POINT = 2, LEAST_SHARE = 8, SHORTEST_RUN = 8 };

/* The loops are compiled for each action and size, and again for the commonest strides. */
#define SPECIALIZED static inline __attribute__((always_inline))

typedef void (*action)(char *restrict element, char *restrict value, size_t size);

static inline void read_element(char *restrict element, char *restrict value, size_t size) {
    memcpy(value, element, size);
}

static inline void write_element(char *restrict element, char *restrict value, size_t size) {
    memcpy(element, value, size);
}

#define DEFINE_ADD(Element)                                                                                            \
    static inline void add_##Element(char *restrict element, char *restrict value, size_t size) {                      \
        Element total, term;                                                                                           \
        memcpy(&total, element, size);                                                                                 \
        memcpy(&term, value, size);                                                                                    \
        total += term;                                                                                                 \
        memcpy(element, &total, size);                                                                                 \
    }
DEFINE_ADD(uint32_t)
DEFINE_ADD(uint64_t)
DEFINE_ADD(float)
DEFINE_ADD(double)

/* Where a row or a plane starts. */
typedef struct corner {
    char *table, *values;
    const char *indices;
} corner;

SPECIALIZED corner moved(corner at, lookup_axis along, int64_t distance, int64_t size) {
    return (corner){at.table + distance * along.table * size, at.values + distance * along.values * size,
                    at.indices + distance * along.indices * (int64_t)sizeof(int64_t)};
}

SPECIALIZED uint64_t index_at(corner at) {
    uint64_t index;
    memcpy(&index, at.indices, sizeof index);
    return index;
}

SPECIALIZED bool walk_row(corner start, lookup_axis along, uint64_t limit, int64_t stride, action act, int64_t size) {
    _Pragma("GCC unroll 4") for (int64_t i = 0; i < along.size; i++) {
        corner at = moved(start, along, i, size);
        uint64_t index = index_at(at);
        if (index >= limit)
            return false;
        act(at.table + (int64_t)index * stride * size, at.values, (size_t)size);
    }
    return true;
}

SPECIALIZED void walk_run(char *restrict table, int64_t table_step, char *restrict values, int64_t value_step,
                          int64_t count, action act, int64_t size) {
    for (int64_t i = 0; i < count; i++)
        act(table + i * table_step * size, values + i * value_step * size, (size_t)size);
}

/* A row that has one index. */
SPECIALIZED bool walk_whole_row(corner at, lookup_axis along, uint64_t limit, int64_t stride, action act,
                                int64_t size) {
    uint64_t index = index_at(at);
    if (index >= limit)
        return false;
    char *row = at.table + (int64_t)index * stride * size;
    if (along.table == 1 && along.values == 1)
        walk_run(row, 1, at.values, 1, along.size, act, size);
    else if (along.table == 1 && !along.values && act == write_element)
        walk_run(row, 1, at.values, 0, along.size, act, size);
    else if (along.table == -1 && along.values == 1 && act == read_element)
        walk_run(row, -1, at.values, 1, along.size, act, size);
    else
        walk_run(row, along.table, at.values, along.values, along.size, act, size);
    return true;
}

SPECIALIZED bool walk_plane(const lookup_problem *p, corner start, action act, int64_t size) {
    const lookup_axis down = p->axes[p->ndim - 2], along = p->axes[p->ndim - 1];
    const uint64_t limit = (uint64_t)p->size;
    const int64_t stride = p->stride;
    bool is_plain = !along.table && along.indices == 1 && along.values == 1 && stride == 1, fits = true;
    for (int64_t row = 0; fits && row < down.size; row++) {
        corner at = moved(start, down, row, size);
        fits = is_plain        ? walk_row(at, (lookup_axis){along.size, 0, 1, 1}, limit, 1, act, size)
               : along.indices ? walk_row(at, along, limit, stride, act, size)
                               : walk_whole_row(at, along, limit, stride, act, size);
    }
    return fits;
}

/* Does the last two axes. False at an index out of range. */
typedef bool (*plane_walk)(const lookup_problem *p, corner start);

#define DEFINE_WALK(name, act, size)                                                                                   \
    static bool name(const lookup_problem *p, corner start) {                                                          \
        return walk_plane(p, start, act, size);                                                                        \
    }
#define DEFINE_COPIES(size)                                                                                            \
    DEFINE_WALK(gather_##size, read_element, size) DEFINE_WALK(scatter_##size, write_element, size)
DEFINE_COPIES(1)
DEFINE_COPIES(2)
DEFINE_COPIES(4)
DEFINE_COPIES(8)
DEFINE_WALK(scatter_add_i32, add_uint32_t, 4)
DEFINE_WALK(scatter_add_i64, add_uint64_t, 8)
DEFINE_WALK(scatter_add_f32, add_float, 4)
DEFINE_WALK(scatter_add_f64, add_double, 8)

static bool check_plane(const lookup_problem *p, corner start) {
    const lookup_axis down = p->axes[p->ndim - 2], along = p->axes[p->ndim - 1];
    uint64_t last = (uint64_t)p->size - 1, signs = 0;
    for (int64_t row = 0; row < down.size; row++)
        for (int64_t i = 0; i < along.size; i++) {
            uint64_t index = index_at(moved(moved(start, down, row, 0), along, i, 0));
            signs |= index | (last - index);
        }
    return signs >> 63 == 0;
}

static plane_walk walk_for(const lookup_problem *p) {
    static const plane_walk gathers[] = {[1] = gather_1, [2] = gather_2, [4] = gather_4, [8] = gather_8};
    static const plane_walk scatters[] = {[1] = scatter_1, [2] = scatter_2, [4] = scatter_4, [8] = scatter_8};
    static const plane_walk adds[LANE_COUNT] = {scatter_add_i32, scatter_add_i64, scatter_add_f32, scatter_add_f64};
    return !p->table                       ? check_plane
           : p->mode == OUTPUT_SCATTER_ADD ? adds[lane_of(p->dtype)]
                                           : (p->mode == OUTPUT_STORE ? gathers : scatters)[dtype_size(p->dtype)];
}

static bool walk_from(const lookup_problem *p, int axis, corner start, plane_walk walk) {
    if (axis == p->ndim - 2)
        return walk(p, start);
    for (int64_t i = 0; i < p->axes[axis].size; i++)
        if (!walk_from(p, axis + 1, moved(start, p->axes[axis], i, dtype_size(p->dtype)), walk))
            return false;
    return true;
}

/* Puts last an axis along which a scatter writes a run. Its points never meet, so the order of those that do is kept.
 */
static void put_run_last(lookup_problem *p) {
    for (int d = 0; p->mode != OUTPUT_STORE && !p->may_overlap && d + 1 < p->ndim; d++) {
        lookup_axis run = p->axes[d];
        if (run.table == 1 && !run.indices && run.values <= 1 && run.size >= SHORTEST_RUN) {
            p->axes[d] = p->axes[d + 1];
            p->axes[d + 1] = run;
        }
    }
}

/* Merges axes where it can, and leaves at least two. Gives the number of points. */
static int64_t simplify(lookup_problem *p) {
    int ndim = 0;
    int64_t points = 1;
    for (int d = 0; d < p->ndim; d++) {
        lookup_axis next = p->axes[d], *last = &p->axes[ndim ? ndim - 1 : 0];
        points *= next.size;
        if (next.size == 1)
            continue;
        if (ndim && last->table == next.table * next.size && last->indices == next.indices * next.size &&
            last->values == next.values * next.size)
            *last = (lookup_axis){last->size * next.size, next.table, next.indices, next.values};
        else
            p->axes[ndim++] = next;
    }
    if (ndim < 2) {
        p->axes[1] = ndim ? p->axes[0] : (lookup_axis){.size = 1};
        p->axes[0] = (lookup_axis){.size = 1};
    }
    p->ndim = ndim < 2 ? 2 : ndim;
    return points;
}

/* The axis that threads share, or -1. The points of a scatter that can meet stay on one thread, in order. */
static int shared_axis(const lookup_problem *p, int threads) {
    for (int d = 0; d < p->ndim; d++)
        if (p->axes[d].size >= (int64_t)threads * LEAST_SHARE &&
            (p->mode == OUTPUT_STORE || (p->axes[d].table && !p->may_overlap)))
            return d;
    return -1;
}

typedef struct job {
    const lookup_problem *problem;
    corner start;
    int axis;
    atomic_bool has_fault;
} job;

static void run_share(void *context, int64_t begin, int64_t end, char *scratch) {
    (void)scratch;
    job *work = context;
    lookup_problem part = *work->problem;
    part.axes[work->axis].size = end - begin;
    if (!walk_from(&part, 0, moved(work->start, part.axes[work->axis], begin, dtype_size(part.dtype)), walk_for(&part)))
        work->has_fault = true;
}

wick_error *cpu_look_up(int device, lookup_problem *p, bool *declined) {
    (void)device;
    lane_value filler;
    if (p->table && !p->values)
        kernels.store[p->dtype](&filler, &p->constant, &(window){1, 1, 1, 1});
    put_run_last(p);
    int64_t points = simplify(p);
    job work = {
        p, {p->table ? p->table : (char *)&filler, p->values ? p->values : (char *)&filler, p->indices}, 0, false};
    int threads = pool_threads_for((double)points * CYCLES_PER_POINT);
    if (threads == 1 || (work.axis = shared_axis(p, threads)) < 0) {
        *declined = !walk_from(p, 0, work.start, walk_for(p));
        return NULL;
    }
    wick_error *error = pool_run(threads, p->axes[work.axis].size, run_share, &work);
    *declined = work.has_fault;
    return error;
}
