#include "device.h"

#include <stdlib.h>
#include <string.h>

const backend *gpu;

mirror mirror_of(const void *host, size_t bytes, size_t shift) {
    mirror copy = {(void *)host, bytes, NULL, NULL};
    expect_success(gpu->allocate(0, bytes + shift, (void **)&copy.memory));
    copy.data = copy.memory + shift;
    expect_success(gpu->copy(0, copy.data, BACKEND_HOST_MEMORY, host, bytes));
    return copy;
}

void end_mirror(mirror copy) {
    expect_success(gpu->copy(BACKEND_HOST_MEMORY, copy.host, 0, copy.data, copy.bytes));
    gpu->deallocate(0, copy.memory, copy.bytes + (size_t)(copy.data - copy.memory));
}

static void use_mirror(program_array *array, const mirror *mirrors, int count) {
    for (int i = 0; i < count; i++) {
        size_t offset = (uintptr_t)array->data - (uintptr_t)mirrors[i].host;
        if (offset < mirrors[i].bytes) {
            array->data = mirrors[i].data + offset;
            return;
        }
    }
}

wick_error *run_mirrored(program work, const mirror *mirrors, int count) {
    for (int i = 0; i < work.input_count; i++)
        use_mirror(&work.inputs[i], mirrors, count);
    for (int i = 0; i < work.output_count; i++)
        use_mirror(&work.outputs[i].array, mirrors, count);
    work.name = "test";
    expect_success(gpu->run(0, &work));
    wick_error *error = gpu->synchronize(0);
    for (int i = 0; i < count; i++)
        end_mirror(mirrors[i]);
    return error;
}

/* At times less aligned than a library would like. */
static mirror mirror_matrices(const matmul_problem *problem, matrix_operand operand, int64_t rows, int64_t columns) {
    int64_t last = (problem->batch - 1) * operand.batch_stride + (rows - 1) * operand.row_stride +
                   (columns - 1) * operand.column_stride;
    size_t size = (size_t)dtype_size(problem->dtype);
    return mirror_of(operand.data, (size_t)(last + 1) * size, ONE_OF(0, 0, 1, 4) * size);
}

static wick_error *mirrored_matmul(int device, const matmul_problem *given) {
    matmul_problem problem = *given;
    mirror mirrors[4];
    mirrors[0] = mirror_matrices(given, given->a, given->m, given->k);
    mirrors[1] = mirror_matrices(given, given->b, given->k, given->n);
    mirrors[2] =
        mirror_matrices(given, (matrix_operand){given->c, given->m * given->n, given->n, 1}, given->m, given->n);
    if (given->bias) {
        mirrors[3] = mirror_matrices(given, (matrix_operand){given->bias, 0, 0, 1}, 1, given->n);
        problem.bias = mirrors[3].data;
    }
    problem.a.data = mirrors[0].data;
    problem.b.data = mirrors[1].data;
    problem.c = mirrors[2].data;
    wick_error *error = gpu->matmul(device, &problem);
    for (int i = 0; i < (given->bias ? 4 : 3); i++)
        end_mirror(mirrors[i]);
    return error;
}

static int one_thread(int count) {
    (void)count;
    return 1;
}

/* The reference has the basic primitives' own bodies. */
static void never_called(int64_t count, void *result, const void *const *args, unsigned uniform) {
    (void)count, (void)result, (void)args, (void)uniform;
    abort();
}

void open_gpu(void) {
    static primitive_loop loops[OP_COUNT][LANE_COUNT];
    static backend stand_in = {.matmul = mirrored_matmul, .threads = one_thread};
#define X(name, arity, rule, real, integer)                                                                            \
    for (int type = 0; type < LANE_COUNT; type++)                                                                      \
        loops[OP_##name][type] = strcmp(type >= LANE_F32 ? #real : #integer, "NONE") != 0 ? never_called : NULL;
    BASIC_PRIMITIVES(X)
#undef X
    stand_in.loops = (const primitive_loop(*)[LANE_COUNT])loops;
    cpu = &stand_in;
    gpu = open_plug_in(vendor->plug_in);
}
