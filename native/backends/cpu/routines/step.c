/* One step on a few elements, where planning a program would take longer than the work. It runs the same loops. */
#include "backends/cpu/indexing.h"
#include "backends/cpu/routines/routines.h"

typedef struct buffer {
    _Alignas(WIDEST_VECTOR) char bytes[STEP_ELEMENTS * sizeof(lane_value) + WIDEST_VECTOR];
} buffer;

static bool is_uniform(const step_input *input) {
    return input->sizes[1] * input->sizes[2] == 1 && (!input->strides[0] || input->sizes[0] == 1);
}

static window plane_of(const step_input *input) {
    return (window){input->sizes[1], input->sizes[0], input->strides[1], input->strides[0]};
}

static bool holds_lanes(wick_dtype dtype) {
    return dtype == dtype_of_lane(lane_of(dtype));
}

static const void *run_unary(primitive_loop loop, int64_t count, void *result, const void *lanes) {
    loop(count, result, &lanes, 0);
    return result;
}

static const void *as_truths(int64_t count, void *result, const void *lanes, lane type) {
    kernels.primitives[OP_NE][type](count, result, (const void *[]){lanes, &(lane_value){0}}, 2);
    return result;
}

/* The input's elements as dense lanes of the type that it is used as: in `room`, unless they already are that. */
static const void *lanes_of(const step_input *input, buffer *room, buffer *spare) {
    lane from = lane_of(input->dtype), to = lane_of(input->used_as);
    bool is_single = is_uniform(input), tests = input->used_as == WICK_BOOL && input->dtype != WICK_BOOL;
    window plane = is_single ? (window){1, 1, 0, 1} : plane_of(input);
    int64_t per_plane = plane.rows * plane.columns, count = per_plane * input->sizes[2];
    const void *lanes = input->data;
    if (!holds_lanes(input->dtype) || count != plane.columns || plane.column_stride != 1) {
        char *loaded = (tests || from != to ? spare : room)->bytes;
        for (int64_t i = 0; i < input->sizes[2]; i++)
            kernels.load[input->dtype](loaded + i * per_plane * lane_size(from),
                                       input->data + i * input->strides[2] * dtype_size(input->dtype), &plane);
        lanes = loaded;
    }
    if (tests)
        return as_truths(count, room->bytes, lanes, from);
    if (from != to)
        lanes = run_unary(kernels.convert[from][to], count, room->bytes, lanes);
    bool fits = input->used_as == input->dtype || holds_lanes(input->used_as) || input->dtype == WICK_BOOL;
    return fits ? lanes : run_unary(kernels.narrow[input->used_as], count, room->bytes, lanes);
}

static void walk_planes(const step_problem *p, char *result, const char *places, bool is_one_place) {
    const step_input *table = p->inputs;
    window plane = plane_of(table);
    int64_t count = plane.rows * plane.columns;
    for (int64_t i = 0; i < table->sizes[2]; i++, result += count * lane_size(lane_of(p->dtype)))
        if (p->op == OP_POSITION)
            tile_positions((int64_t *)result, i * table->strides[2], &plane);
        else
            tile_gather(result, table->data + i * table->strides[2] * dtype_size(table->dtype), table->dtype, &plane,
                        (offsets){places + (is_one_place ? 0 : i * count * 8), is_one_place, false});
}

bool cpu_step(const step_problem *p) {
    buffer rooms[3], spare;
    const void *args[] = {rooms[0].bytes, rooms[1].bytes, rooms[2].bytes};
    unsigned uniform = 0;
    bool walks = p->op == OP_POSITION || p->op == OP_GATHER;
    for (int k = walks; k < p->arity; k++) {
        args[k] = lanes_of(&p->inputs[k], &rooms[k], &spare);
        uniform |= (unsigned)is_uniform(&p->inputs[k]) << k;
    }
    lane type = lane_of(p->dtype);
    /* A gather may load past the end of its lanes. */
    void *result = holds_lanes(p->dtype) && p->op != OP_GATHER ? p->result : spare.bytes;
    if (walks) {
        walk_planes(p, result, args[1], uniform);
    } else if (p->op == OP_BOUND) {
        index_fault fault = {0};
        tile_bound(p->count, result, args, uniform, &fault);
        return !fault.occurred;
    } else {
        lane operand = lane_of(p->inputs[p->op == OP_WHERE].used_as);
        primitive_loop loop = p->op == OP_LOAD ? kernels.convert[type][type] : kernels.primitives[p->op][operand];
        if (!loop)
            return false;
        loop(p->count, result, args, uniform);
        if (p->dtype == WICK_BOOL && p->op != OP_LOAD && (p->op < OP_EQ || p->op > OP_WHERE))
            as_truths(p->count, result, result, type);
    }
    if (result != p->result)
        kernels.store[p->dtype](p->result, result, &(window){1, p->count, p->count, 1});
    return true;
}
