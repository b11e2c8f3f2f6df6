/* Small pieces of work with known results, for tests of what goes on around them. */
#include <stdlib.h>

#include "simulation.h"

/* Puts `count` floats of NO_RESULT on a device, lets `work` use them, and reads back the last. */
typedef wick_error *(*work_function)(int queue, float *data, int64_t count, bool allow_tf32);

static wick_error *try_work(int queue, work_function work, int64_t count, bool allow_tf32, float *last) {
    size_t bytes = (size_t)count * sizeof(float);
    void *data;
    wick_error *error = gpu->allocate(queue % STREAM_UNIT, bytes, &data);
    if (error)
        return error;
    float *numbers = allocate((int64_t)bytes);
    for (int64_t i = 0; i < count; i++)
        numbers[i] = i < 128 || i == count - 1 ? NO_RESULT : 1;
    error = gpu->copy(queue, data, BACKEND_HOST_MEMORY, numbers, bytes);
    error = error ? error : work(queue, data, count, allow_tf32);
    error = error ? error : gpu->copy(BACKEND_HOST_MEMORY, last, queue, (float *)data + count - 1, sizeof *last);
    gpu->deallocate(queue % STREAM_UNIT, data, bytes);
    free(numbers);
    return error;
}

wick_error *double_on(int queue, float *data, int64_t count) {
    program work = {.name = "double", .ndim = 1, .shape = {count}};
    program_array array = {data, WICK_FLOAT32, {1}};
    int loaded = add_load(&work, array);
    add_output(&work, array, OUTPUT_STORE, ADD_PRIMITIVE(&work, OP_ADD, LANE_F32, loaded, loaded));
    return gpu->run(queue, &work);
}

static wick_error *double_all(int queue, float *data, int64_t count, bool allow_tf32) {
    (void)allow_tf32;
    return double_on(queue, data, count);
}

wick_error *try_doubling(int queue, int64_t count) {
    float last = 0;
    wick_error *error = try_work(queue, double_all, count, false, &last);
    if (!error && last != 2 * NO_RESULT)
        ck_abort_msg("doubling gave %a", last);
    return error;
}

/* These two find the product of the first 128 floats with the next 128, plus the one after those. */
static wick_error *multiply(int queue, float *data, int64_t count, bool allow_tf32) {
    return gpu->matmul(queue, &(matmul_problem){WICK_FLOAT32,
                                                allow_tf32,
                                                1,
                                                1,
                                                1,
                                                128,
                                                {data, 0, 128, 1},
                                                {data + 128, 0, 1, 128},
                                                data + 257,
                                                data + count - 1});
}

static wick_error *convolve(int queue, float *data, int64_t count, bool allow_tf32) {
    windows geometry = {1, {1, 2, 2}, {1, 1, 1}, {1, 2, 2}, {1, 1, 1}, {0}, {1, 1, 1}};
    convolution_problem problem = {CONVOLVE_OUTPUT,  WICK_FLOAT32, allow_tf32, geometry, 1, 32, 1, data,
                                   data + count - 1, data + 128,   data + 257};
    bool declined = false;
    return gpu->routine.convolve(queue, &problem, &declined);
}

wick_error *try_product(int queue, bool allow_tf32, float *result) {
    return try_work(queue, multiply, 259, allow_tf32, result);
}

wick_error *try_convolution(int queue, bool allow_tf32, float *result) {
    return try_work(queue, convolve, 259, allow_tf32, result);
}
