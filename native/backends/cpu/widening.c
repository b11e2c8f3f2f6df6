#include "backends/cpu/widening.h"

#include <string.h>

static wick_error *cast(const int64_t *shape, const program_array *to, const program_array *from) {
    uint8_t type = (uint8_t)lane_of(to->dtype);
    bool narrows = !is_lane_dtype(to->dtype);
    program work = {
        .name = "cast",
        .ndim = WIDENED_DIMS,
        .step_count = 1 + narrows,
        .input_count = 1,
        .output_count = 1,
        .steps = {{.op = OP_LOAD, .result = type},
                  {.op = OP_NARROW, .operand = type, .result = type, .source = (uint8_t)to->dtype, .arity = 1}},
        .inputs = {*from},
        .outputs = {{.array = *to, .value = narrows}}};
    memcpy(work.shape, shape, WIDENED_DIMS * sizeof *shape);
    return cpu_run(0, &work);
}

void widening_begin(widening *self, wick_dtype *dtype) {
    self->dtype = *dtype;
    self->error = NULL;
    self->count = 0;
    *dtype = dtype_of_lane(lane_of(*dtype));
}

void *widen_strided(widening *self, const void *data, bool is_output, int ndim, const int64_t *shape,
                    int64_t *const *strides) {
    wick_dtype wide = dtype_of_lane(lane_of(self->dtype));
    if (!data || self->error || wide == self->dtype)
        return (void *)data;
    widened_array *added = &self->arrays[self->count];
    *added = (widened_array){NULL, is_output, {1, 1, 1, 1}, {(void *)data, self->dtype, {0}}, {NULL, wide, {0}}};
    int64_t count = 1;
    for (int d = ndim - 1; d >= 0; d--) {
        if (*strides[d] == 0)
            continue;
        added->shape[d] = shape[d];
        added->narrow.strides[d] = *strides[d];
        added->wide.strides[d] = *strides[d] = count;
        count *= shape[d];
    }
    self->error = cpu_host->borrow(WICK_CPU, (size_t)(count * dtype_size(wide)), &added->loan, &added->wide.data);
    self->count += !self->error;
    if (!self->error && !is_output)
        self->error = cast(added->shape, &added->wide, &added->narrow);
    return added->wide.data;
}

void *widen_dense(widening *self, const void *data, bool is_output, int64_t count) {
    return widen_strided(self, data, is_output, 1, &count, (int64_t *[]){&(int64_t){1}});
}

wick_error *widening_end(widening *self) {
    while (self->count > 0) {
        const widened_array *last = &self->arrays[--self->count];
        if (last->is_output && !self->error)
            self->error = cast(last->shape, &last->narrow, &last->wide);
        cpu_host->give_back(last->loan);
    }
    return self->error;
}
