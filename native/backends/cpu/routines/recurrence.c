/* Recurrences. A step is done in strips of the hidden state, each a product with panels of the weight and then the
 * cells. Threads take samples through all the steps if they can, and otherwise share the strips of each step. */
#include <string.h>

#include "backends/cpu/routines/routines.h"

enum {
    FEW_STEPS = 2,             /* up to this many, packing the weight beforehand saves nothing */
    CACHED_WEIGHT = 640 << 10, /* in bytes: what each thread can keep in its second-level cache */
    FEW_SAMPLES = 4,           /* what a thread needs to keep its arithmetic busy, with a weight in that cache */
    MANY_SAMPLES = 32,         /* and with one that is not */
    CELL_CYCLES = 16
};

typedef struct job {
    recurrence_problem p;
    int64_t gates, strips, vectors; /* the last are those of a row, which the strips share evenly */
    float *panels;                  /* [strip][gates * width][its columns, in whole vectors], or NULL */
    float *spare_gates;             /* one step's, when there is no workspace */
    int64_t turn;                   /* when threads share a step */
} job;

/* A strip of the samples from `row`. */
typedef struct region {
    int64_t row, rows, column, columns;
} region;

static int64_t vector_width(void) {
    return kernels.vector_bytes / (int64_t)sizeof(float);
}

static int64_t first_column(const job *work, int64_t strip) {
    return least(work->vectors * strip / work->strips * vector_width(), work->p.width);
}

static region region_of(const job *work, int64_t begin, int64_t end, int64_t strip) {
    int64_t column = first_column(work, strip);
    return (region){begin, end - begin, column, first_column(work, strip + 1) - column};
}

static region whole_rows(region at) {
    return (region){.row = at.row, .rows = at.rows};
}

/* The part of the weight that gives a strip: forward, of one gate; backward, of the hidden state's gradient. */
static matrix_operand weight_part(const job *work, region at, int64_t gate) {
    const float *weight = work->p.weight;
    int64_t width = work->p.width;
    return work->p.backward ? (matrix_operand){weight + gate * width * width + at.column, 0, width, 1}
                            : (matrix_operand){weight + (gate * width + at.column) * width, 0, 1, width};
}

static matrix_operand panel_of(const job *work, region at, int64_t gate) {
    int64_t pitch = round_up(at.columns, vector_width());
    return (matrix_operand){work->panels + (at.column * work->gates + gate * pitch) * work->p.width, 0, pitch, 1};
}

static void pack_strips(void *context, int64_t begin, int64_t end, char *scratch) {
    (void)scratch;
    const job *work = context;
    for (int64_t strip = begin; strip < end; strip++)
        for (int64_t gate = 0; gate < work->gates; gate++) {
            region at = region_of(work, 0, 0, strip);
            matrix_operand part = weight_part(work, at, gate);
            kernels.pack_panel((void *)panel_of(work, at, gate).data, part.data,
                               &(window){work->p.width, at.columns, part.row_stride, part.column_stride},
                               sizeof(float));
        }
}

static void multiply(const job *work, region at, int64_t gate, gemm product, char *scratch) {
    product.m = at.rows;
    product.n = at.columns;
    product.b = (work->panels ? panel_of : weight_part)(work, at, gate);
    product.is_packed = work->panels;
    kernels.gemm[LANE_F32].multiply(&product, scratch);
}

/* The region's first element in an array with `multiple` * width columns. `turn` counts in the forward pass's order. */
static float *at_turn(const job *work, const void *array, int64_t turn, region at, int64_t multiple) {
    const recurrence_problem *p = &work->p;
    int64_t time = p->reversed ? p->steps - 1 - turn : turn;
    return array ? (float *)array + (time * p->batch + at.row) * multiple * p->width + at.column : NULL;
}

static float *in_state(const job *work, const void *array, region at) {
    return array ? (float *)array + at.row * work->p.width + at.column : NULL;
}

static float *hidden_before(const job *work, int64_t turn, region at) {
    return turn ? at_turn(work, work->p.hidden, turn - 1, at, 1) : in_state(work, work->p.first_hidden, at);
}

static cell_block cells_of(const job *work, int64_t turn, region at) {
    const recurrence_problem *p = &work->p;
    return (cell_block){.kind = p->kind,
                        .rows = at.rows,
                        .columns = at.columns,
                        .width = p->width,
                        .gates = p->workspace ? at_turn(work, p->workspace, turn, at, 4)
                                              : work->spare_gates + at.row * 4 * p->width + at.column,
                        .input_gates = at_turn(work, p->input_gates, turn, at, work->gates),
                        .hidden_before = hidden_before(work, turn, at),
                        .cell_before =
                            turn ? at_turn(work, p->cell, turn - 1, at, 1) : in_state(work, p->first_cell, at),
                        .hidden_gradient = at_turn(work, p->hidden_gradient, turn, at, 1),
                        .hidden = at_turn(work, p->hidden, turn, at, 1),
                        .cell = at_turn(work, p->cell, turn, at, 1),
                        .hidden_carry = in_state(work, p->first_hidden_gradient, at),
                        .cell_carry = in_state(work, p->first_cell_gradient, at),
                        .input_gate_gradient = at_turn(work, p->input_gate_gradient, turn, at, work->gates),
                        .hidden_gate_gradient = at_turn(work, p->hidden_gate_gradient, turn, at, work->gates)};
}

static void step_forward(const job *work, int64_t turn, region at, char *scratch) {
    cell_block cells = cells_of(work, turn, at);
    const float *bias = work->p.bias, *before = hidden_before(work, turn, whole_rows(at));
    for (int64_t gate = 0, width = cells.width; gate < work->gates; gate++)
        multiply(work, at, gate,
                 (gemm){.k = width,
                        .a = {before, 0, width, 1},
                        .bias = bias ? bias + gate * width + at.column : NULL,
                        .c = cells.gates + gate * width,
                        .c_stride = 4 * width},
                 scratch);
    kernels.routine.cell(&cells);
}

/* Brings the gradient back from the following turn's gates, and then through this turn's cells. It ends at turn -1. */
static void step_backward(const job *work, int64_t turn, region at, char *scratch) {
    const recurrence_problem *p = &work->p;
    if (turn + 1 < p->steps) {
        const void *slopes = p->kind == CELL_GRU ? p->hidden_gate_gradient : p->input_gate_gradient;
        multiply(
            work, at, 0,
            (gemm){.k = work->gates * p->width,
                   .a = {at_turn(work, slopes, turn + 1, whole_rows(at), work->gates), 0, work->gates * p->width, 1},
                   .c = in_state(work, p->first_hidden_gradient, at),
                   .c_stride = p->width,
                   .accumulates = p->kind == CELL_GRU},
            scratch);
    }
    if (turn >= 0) {
        cell_block cells = cells_of(work, turn, at);
        kernels.routine.cell_backward(&cells);
    }
}

/* `done` counts the turns in this pass's own order. */
static void take_turn(const job *work, int64_t done, region at, char *scratch) {
    if (work->p.backward)
        step_backward(work, work->p.steps - 1 - done, at, scratch);
    else
        step_forward(work, done, at, scratch);
}

static void run_samples(void *context, int64_t begin, int64_t end, char *scratch) {
    const job *work = context;
    for (int64_t done = 0; done < work->p.steps + work->p.backward; done++)
        for (int64_t strip = 0; strip < work->strips; strip++)
            take_turn(work, done, region_of(work, begin, end, strip), scratch);
}

static void run_strips(void *context, int64_t begin, int64_t end, char *scratch) {
    const job *work = context;
    for (int64_t strip = begin; strip < end; strip++)
        take_turn(work, work->turn, region_of(work, 0, work->p.batch, strip), scratch);
}

static wick_error *run_turns(job *work) {
    const recurrence_problem *p = &work->p;
    int64_t weight_bytes = work->gates * p->width * p->width * (int64_t)sizeof(float);
    double weight_vectors = (double)weight_bytes / kernels.vector_bytes;
    double step_cycles = weight_vectors * (1 + (double)p->batch * (0.5 + CELL_CYCLES / (double)p->width));
    int threads = pool_threads_for(step_cycles * (double)p->steps), step_threads = pool_threads_for(step_cycles);
    wick_error *error =
        work->panels ? pool_run(pool_threads_for(4 * weight_vectors), work->strips, pack_strips, work) : NULL;
    if (error)
        return error;
    if (p->batch >= threads * (weight_bytes <= CACHED_WEIGHT ? FEW_SAMPLES : MANY_SAMPLES) ||
        least(step_threads, work->strips) < least(threads, p->batch))
        return pool_run(threads, p->batch, run_samples, work);
    for (work->turn = 0; work->turn < p->steps + p->backward && !error; work->turn++)
        error = pool_run(step_threads, work->strips, run_strips, work);
    return error;
}

static wick_error *recur_floats(const recurrence_problem *p) {
    job work = {.p = *p,
                .gates = gate_count(p->kind),
                .strips = divide_up(p->width, kernels.gemm[LANE_F32].columns),
                .vectors = divide_up(p->width, vector_width())};
    int64_t panel_count = p->steps > FEW_STEPS ? work.vectors * vector_width() * work.gates * p->width : 0;
    size_t state_bytes = (size_t)(p->batch * p->width) * sizeof(float);
    block *loan;
    void *room;
    wick_error *error = cpu_host->borrow(WICK_CPU, (size_t)panel_count * sizeof(float) + 4 * state_bytes, &loan, &room);
    if (error)
        return error;
    work.panels = panel_count ? room : NULL;
    work.spare_gates = (float *)room + panel_count;
    if (p->backward)
        memset(p->first_hidden_gradient, 0, state_bytes);
    if (p->backward && p->kind == CELL_LSTM && p->last_cell_gradient)
        memcpy(p->first_cell_gradient, p->last_cell_gradient, state_bytes);
    else if (p->backward && p->kind == CELL_LSTM)
        memset(p->first_cell_gradient, 0, state_bytes);
    error = run_turns(&work);
    cpu_host->give_back(loan);
    return error;
}

wick_error *cpu_recur(int device, const recurrence_problem *problem, bool *declined) {
    (void)device;
    *declined = problem->dtype == WICK_FLOAT64;
    if (*declined)
        return NULL;
    recurrence_problem p = *problem;
    int64_t states = p.batch * p.width, gates = gate_count(p.kind) * p.width;
    widening wide;
    widening_begin(&wide, &p.dtype);
    p.weight = widen_dense(&wide, p.weight, false, gates * p.width);
    p.first_hidden = widen_dense(&wide, p.first_hidden, false, states);
    p.first_cell = widen_dense(&wide, p.first_cell, false, states);
    p.hidden = widen_dense(&wide, p.hidden, !p.backward, p.steps * states);
    p.cell = widen_dense(&wide, p.kind == CELL_LSTM ? p.cell : NULL, !p.backward, p.steps * states);
    if (p.backward) {
        p.hidden_gradient = widen_dense(&wide, p.hidden_gradient, false, p.steps * states);
        p.last_cell_gradient = widen_dense(&wide, p.last_cell_gradient, false, states);
        p.input_gate_gradient = widen_dense(&wide, p.input_gate_gradient, true, p.steps * p.batch * gates);
        p.hidden_gate_gradient =
            widen_dense(&wide, p.kind == CELL_GRU ? p.hidden_gate_gradient : NULL, true, p.steps * p.batch * gates);
        p.first_hidden_gradient = widen_dense(&wide, p.first_hidden_gradient, true, states);
        p.first_cell_gradient = widen_dense(&wide, p.kind == CELL_LSTM ? p.first_cell_gradient : NULL, true, states);
    } else {
        p.bias = widen_dense(&wide, p.bias, false, gates);
        p.input_gates = widen_dense(&wide, p.input_gates, false, p.steps * p.batch * gates);
    }
    if (!wide.error)
        wide.error = recur_floats(&p);
    return widening_end(&wide);
}
