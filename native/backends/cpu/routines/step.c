/* One step on a few elements, where planning a program would take longer than the work. It runs the same loops. */
#include "backends/cpu/indexing.h"
#include "backends/cpu/routines/routines.h"

typedef struct buffer {
    _Alignas(WIDEST_VECTOR) char bytes[STEP_ELEMENTS * sizeof(lane_value) + WIDEST_VECTOR];
} buffer;

/* The two innermost loops of an input with `count` elements. */
static window plane_of(const step_input *input, int64_t count) {
    const struct extent *loops = input->loops;
    return input->loop_count > 1 ? (window){loops[1].size, loops[0].size, loops[1].stride, loops[0].stride}
                                 : (window){1, count, 0, input->loop_count ? loops[0].stride : 1};
}

/* Where a plane starts, in elements. There are few enough for quick 32-bit divisions. */
static int64_t start_of_plane(const step_input *input, uint32_t index) {
    int64_t start = 0;
    int loop = 2;
    for (; index && loop + 1 < input->loop_count; index /= (uint32_t)input->loops[loop++].size)
        start += index % (uint32_t)input->loops[loop].size * input->loops[loop].stride;
    return index ? start + index * input->loops[loop].stride : start;
}

/* Does a statement for each `plane` of an input, which is at `start` in that, and at `done` in a dense array. */
#define FOR_PLANES(input, count, ...)                                                                                  \
    do {                                                                                                               \
        const window plane = plane_of(input, count);                                                                   \
        for (int64_t done = 0, index = 0; done < (count); done += plane.rows * plane.columns) {                        \
            int64_t start = start_of_plane(input, (uint32_t)index++);                                                  \
            __VA_ARGS__;                                                                                               \
        }                                                                                                              \
    } while (0)

static const void *load_planes(const step_input *input, int64_t count, char *lanes) {
    FOR_PLANES(input, count,
               kernels.load[input->dtype](lanes + done * lane_size(lane_of(input->dtype)),
                                          input->data + start * dtype_size(input->dtype), &plane));
    return lanes;
}

static const void *run_unary(primitive_loop loop, int64_t count, void *result, const void *lanes) {
    loop(count, result, &lanes, 0);
    return result;
}

static const void *as_truths(int64_t count, void *result, const void *lanes, lane type) {
    kernels.primitives[OP_NE][type](count, result, (const void *[]){lanes, &(lane_value){0}}, 2);
    return result;
}

/* The input's elements as dense lanes for the type that it is used as, not yet rounded to that: in `room`, unless they
 * already are such. */
static inline const void *lanes_of(const step_input *input, int64_t count, void *room, buffer *spare) {
    lane from = lane_of(input->dtype), to = lane_of(input->used_as);
    bool tests = input->used_as == WICK_BOOL && input->dtype != WICK_BOOL;
    const void *lanes = input->data;
    if (input->loop_count || !is_lane_dtype(input->dtype))
        lanes = load_planes(input, count, tests || from != to ? spare->bytes : room);
    if (tests)
        return as_truths(count, room, lanes, from);
    return from == to ? lanes : run_unary(kernels.convert[from][to], count, room, lanes);
}

static inline const void *argument_of(const step_input *input, int64_t count, buffer *room, buffer *spare) {
    const void *lanes = lanes_of(input, count, room->bytes, spare);
    bool fits = input->used_as == input->dtype || is_lane_dtype(input->used_as) || input->dtype == WICK_BOOL ||
                input->used_as == WICK_BOOL;
    return fits ? lanes : run_unary(kernels.narrow[input->used_as], count, room->bytes, lanes);
}

static void walk_planes(const step_problem *p, char *result, const char *places) {
    const step_input *table = p->inputs;
    bool is_one_place = p->uniform & 2;
    if (p->op == OP_POSITION)
        FOR_PLANES(table, p->count, tile_positions((int64_t *)result + done, start, &plane));
    else
        FOR_PLANES(table, p->count,
                   tile_gather(result + done * lane_size(lane_of(p->dtype)),
                               table->data + start * dtype_size(table->dtype), table->dtype, &plane,
                               (offsets){places + (is_one_place ? 0 : done * 8), is_one_place, false}));
}

static const step_input consecutive;

static void store_planes(const step_problem *p, const step_input *target, const char *lanes) {
    FOR_PLANES(target, p->count,
               kernels.store[p->dtype]((char *)p->result + start * dtype_size(p->dtype),
                                       lanes + done * lane_size(lane_of(p->dtype)), &plane));
}

/* Elements as they are, between a consecutive array and one that need not be. */
static void move_planes(const step_problem *p, const step_input *target) {
    const step_input *source = p->inputs;
    int size = dtype_size(p->dtype);
    FOR_PLANES(target->loop_count ? target : source, p->count, {
        window dense = {plane.rows, plane.columns, plane.columns, 1};
        if (target->loop_count)
            kernels.move((char *)p->result + start * size, &plane, source->data + done * size, &dense, size);
        else
            kernels.move((char *)p->result + done * size, &dense, source->data + start * size, &plane, size);
    });
}

static void copy(const step_problem *p, buffer *room, buffer *spare) {
    const step_input *source = p->inputs, *target = p->arity > 1 ? &p->inputs[1] : &consecutive;
    if (source->dtype == p->dtype && p->dtype != WICK_BOOL && !p->uniform &&
        !(source->loop_count && target->loop_count)) {
        move_planes(p, target);
        return;
    }
    const void *lanes = lanes_of(source, p->uniform ? 1 : p->count, room->bytes, spare);
    if (p->uniform) {
        kernels.convert[lane_of(p->dtype)][lane_of(p->dtype)](p->count, spare->bytes, &lanes, 1);
        lanes = spare->bytes;
    }
    store_planes(p, target, lanes);
}

bool cpu_step(const step_problem *p) {
    buffer rooms[3], spare;
    if (p->mode != OUTPUT_STORE) {
        int64_t width = p->inputs[1].loops->size;
        kernels.fold[p->mode][lane_of(p->dtype)](p->result, argument_of(p->inputs, p->count, rooms, &spare),
                                                 p->count / width, width);
        return true;
    }
    if (p->op == OP_LOAD) {
        copy(p, rooms, &spare);
        return true;
    }
    const void *args[] = {rooms[0].bytes, rooms[1].bytes, rooms[2].bytes};
    bool walks = p->op == OP_POSITION || p->op == OP_GATHER;
    for (int k = walks; k < p->arity; k++)
        args[k] = argument_of(&p->inputs[k], p->uniform >> k & 1 ? 1 : p->count, &rooms[k], &spare);
    /* A gather may load past the end of its lanes. */
    void *result = is_lane_dtype(p->dtype) && p->op != OP_GATHER ? p->result : spare.bytes;
    if (walks) {
        walk_planes(p, result, args[1]);
    } else if (p->op == OP_BOUND) {
        index_fault fault = {0};
        tile_bound(p->count, result, args, p->uniform, &fault);
        return !fault.occurred;
    } else {
        primitive_loop loop = kernels.primitives[p->op][lane_of(p->inputs[p->op == OP_WHERE].used_as)];
        if (!loop)
            return false;
        loop(p->count, result, args, p->uniform);
        if (p->dtype == WICK_BOOL && !needs_no_rounding(p->op, LANE_I32))
            as_truths(p->count, result, result, LANE_I32);
    }
    if (result != p->result)
        store_planes(p, &consecutive, result);
    return true;
}
