/* Has the vendor's compiler build every fixed kernel and every primitive. The simulated driver cannot run what it
 * makes, but checks each launch against its architecture, parameters and shared memory. No array is ever touched. */
#include <stdlib.h>

#include "backends/feed_cells.h"
#include "device.h"

static char nowhere[4096] __attribute__((aligned(256)));

static void run(program work) {
    work.name = "test";
    expect_success(gpu->run(0, &work));
}

static void compile_primitives(lane type) {
    for (int next = 0; next < OP_COUNT;) {
        program work = primitives_program(type, &next, 4, nowhere, nowhere);
        if (work.output_count > 0)
            run(work);
    }
}

/* Loads, converts and narrows every dtype, and stores packs of each size. */
static void compile_conversions(lane type) {
    program work = {.ndim = 2, .shape = {3, 8}};
    int total = add_constant(&work, type, 1);
    for (int dtype = WICK_BOOL; dtype <= WICK_FLOAT64; dtype++) {
        lane own = lane_of(dtype);
        int value = add_load(&work, (program_array){nowhere, dtype, {16, dtype % 2}});
        if (dtype != WICK_BOOL && dtype_size(dtype) < 4)
            value = add_step(&work, OP_NARROW, own, own, dtype, 1, &value);
        if (dtype % 2 == (int)type % 2)
            add_output(&work, (program_array){nowhere, dtype, {8, 1}}, OUTPUT_STORE, value);
        total = ADD_PRIMITIVE(&work, OP_ADD, type, total, add_step(&work, OP_CONVERT, own, type, 0, 1, &value));
    }
    add_output(&work, (program_array){nowhere, dtype_of_lane(type), {8, 1}}, OUTPUT_STORE, total);
    run(work);
    expect_success(gpu->extras->run_batch(0, (const program *[]){&work, &work}, 2, &(int){0}));
}

/* Each mode of output, with the densest dimension kept or not, and with narrow or wide indices. */
static void compile_outputs(lane type) {
    wick_dtype dtype = dtype_of_lane(type);
    for (int mode = OUTPUT_SUM; mode <= OUTPUT_SCATTER_ADD; mode++) {
        int keeps_densest = (mode + (int)type) % 2;
        program work = {.ndim = 2, .shape = {3, 8}};
        int value = add_load(&work, (program_array){nowhere, dtype, {type % 2 ? (int64_t)1 << 32 : 16, 1}}), offset = 0;
        if (mode >= OUTPUT_SCATTER) {
            int position = add_step(&work, OP_POSITION, LANE_I64, LANE_I64, 0, 0, NULL);
            offset = ADD_PRIMITIVE(&work, OP_BOUND, LANE_I64, position, position, position);
            value = add_step(&work, OP_GATHER, type, type, 0, 1, &offset);
        }
        add_output(&work, (program_array){nowhere, dtype, {!keeps_densest, keeps_densest}}, mode, value);
        work.outputs[0].offset = (uint8_t)offset;
        run(work);
    }
}

static void compile_random(distribution kind, wick_dtype dtype) {
    expect_success(gpu->random(0, &(random_problem){kind, dtype, .count = 1}, &(random_state){0}));
}

/* Between them, these and the samplers call all of backends/special. */
static void compile_special_functions(void) {
#define X(name, arity, function) {OP_##name, arity},
    static const int rows[][2] = {SPECIAL_PRIMITIVES(X)};
#undef X
    program work = {.ndim = 1, .shape = {1}};
    program_array array = {nowhere, WICK_FLOAT64, {1}};
    int first = add_load(&work, array), last = first;
    for (int i = 0; i < COUNT(rows); i++)
        last = add_step(&work, rows[i][0], LANE_F64, LANE_F64, 0, rows[i][1], (int[]){last, first, first});
    add_output(&work, array, OUTPUT_STORE, last);
    run(work);
    for (distribution kind = DISTRIBUTION_POISSON; kind <= DISTRIBUTION_BINOMIAL; kind++) {
        random_problem problem = {kind, WICK_FLOAT64, .count = 1, .parameters = {(double *)nowhere, (double *)nowhere}};
        expect_success(gpu->random(0, &problem, &(random_state){0}));
    }
}

static void compile_matmul(wick_dtype dtype) {
    matrix_operand operand = {nowhere, 0, 1, 1};
    expect_success(gpu->matmul(0, &(matmul_problem){dtype, false, 1, 1, 1, 1, operand, operand, NULL, nowhere}));
}

/* And one more product, as work for the graph. */
static void compile_feeds(void) {
    const graph_table *graphs = gpu->extras->graphs;
    void *graph;
    expect_success(graphs->post(0, &(feed_post){(feed_cell *)nowhere, .count = 1}));
    expect_success(graphs->begin(0, &graph));
    compile_matmul(WICK_FLOAT16);
    ck_assert_ptr_null(graphs->end(graph));
    expect_success(graphs->build(graph, (feed_cell *)nowhere, 1));
    graphs->free(graph);
}

static void compile_lane(lane type) {
    wick_dtype dtype = dtype_of_lane(type);
    compile_primitives(type);
    compile_conversions(type);
    compile_outputs(type);
    compile_matmul(dtype);
    expect_success(gpu->routine.sort(0, &(sort_problem){dtype, false, 1, 5000, 1, nowhere, (int64_t *)nowhere, false}));
    expect_success(
        gpu->routine.search(0, &(search_problem){dtype, false, 1, 1, 1, nowhere, nowhere, (int64_t *)nowhere}));
    output_mode mode = type % 2 ? OUTPUT_SUM : OUTPUT_PRODUCT;
    expect_success(gpu->routine.scan(0, &(scan_problem){mode, dtype, 1, 1, 1, nowhere, nowhere, false}));
    mode = type == LANE_F64 ? OUTPUT_SUM : type % 2 ? OUTPUT_MIN : OUTPUT_MAX;
    expect_success(gpu->routine.scan(0, &(scan_problem){mode, dtype, 1, 1, 1, nowhere, nowhere, type == LANE_F64}));
}

/* `choice` picks one combination of each routine's options. */
static void compile_real_routines(wick_dtype dtype, bool backward, int choice) {
    bool declined = false;
    windows geometry = {1, {1, 1, 1}, {1, 1, 1}, {1, 1, 1}, {1, 1, choice % 2 ? (int64_t)1 << 32 : 1}, {0}, {1, 1, 1}};
    expect_success(gpu->routine.pool(0, &(pooling_problem){backward, dtype, geometry, .channels = 1}));
    expect_success(
        gpu->routine.rows(0, &(rows_problem){choice % 3, backward, dtype, .rows = 1, .width = 1}, &declined));
    ck_assert(!declined);
    recurrence_problem recurrence = {(choice + 1) % 4, backward, false, dtype, 1, 1 + choice % 3 * 3, 8,
                                     .weight = nowhere};
    expect_success(gpu->routine.recur(0, &recurrence, &declined));
    ck_assert(!declined);
    int64_t width = 16 << choice % 5;
    attention_problem attention = {backward, dtype, 1, 1, 1, 1, width, width, .dropout = choice % 2 * 0.5};
    attention.mask_dtype = choice % 3 == 1 ? WICK_BOOL : dtype;
    attention.mask.data = choice % 3 == 2 ? NULL : nowhere;
    expect_success(gpu->routine.attend(0, &attention));
}

/* For NVIDIA, the oldest and the newest differ most from the H100's. */
static const char *const architectures[][3] = {{"90", "75", "120"},
                                               {"gfx90a:sramecc+:xnack-", "gfx942:sramecc+:xnack-", "gfx1100"}};

START_TEST(every_kernel_compiles) {
    setenv("WICK_SIM_ARCHITECTURE", architectures[is_hip()][_i], 1);
    setenv(vendor->blas_setting, "0", 1);
    /* Only now, since AMD's own runtime lies there too, and the simulated one had to be found. */
    const char *folder = getenv("VENDOR_COMPILER");
    ck_assert_msg(folder, "VENDOR_COMPILER must name the compiler's folder");
    setenv(vendor->path_setting, folder, 1);
    /* hipRTC is slow, so unless the run is full, AMD's three share out the lanes and the dtypes. */
    bool shares = is_hip() && !is_full_run();
    int first = shares ? _i : 0, stride = shares ? 3 : 1;
    for (int type = first; type < LANE_COUNT; type += stride)
        compile_lane(LANE_COUNT - 1 - type);
    compile_feeds();
    if (first == 0)
        compile_special_functions();
    compile_random(DISTRIBUTION_INTEGER, WICK_INT64);
    compile_random(DISTRIBUTION_PERMUTATION, WICK_INT64);
    compile_random(DISTRIBUTION_BERNOULLI, WICK_BOOL);
    for (int dtype = WICK_FLOAT16 + first; dtype <= WICK_FLOAT64; dtype += stride) {
        compile_random(DISTRIBUTION_UNIFORM, dtype);
        compile_random(DISTRIBUTION_NORMAL, dtype);
        for (int i = 0; i < (is_full_run() ? 8 : 2); i++)
            compile_real_routines(dtype, i % 2, dtype - WICK_FLOAT16 + i / 2);
    }
}
END_TEST

void add_gpu_compiler_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_kernel_compiles, 0, is_full_run() || is_hip() ? COUNT(architectures[0]) : 1);
}
