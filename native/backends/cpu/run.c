/* Runs a plan over its tiles. */
#include <inttypes.h>

#include "backends/cpu/fetch.h"
#include "backends/cpu/indexing.h"
#include "backends/cpu/plan.h"
#include "backends/cpu/pool.h"
#include "backends/cpu/reduce.h"
#include "os/thread.h"

/* Where groups are few, each is cut into pieces that threads can share. The cuts depend on the tiling alone. */
enum { ENOUGH_UNITS = 64, LEAST_PIECE_ELEMENTS = 16384 };

_Static_assert(REDUCER_SCRATCH_BYTES + MOST_BUFFERS * MOST_BUFFER_BYTES <= POOL_SCRATCH_BYTES, "the scratch suffices");

/* A unit of work is one piece of one group. All first pieces come first, so that a thread's units lie together in
 * memory when the outermost dimension is reduced. */
typedef struct job {
    int64_t pieces, tiles_per_piece;
    char *partials; /* each unit's total, when there are several pieces */
    int64_t partial_bytes;
    os_spinlock fault_lock;
    index_fault fault;
    int64_t fault_unit;
    plan code;
} job;

/* One thread's state. */
typedef struct machine {
    const plan *code;
    tile at;
    int64_t held_rows, held_columns; /* the shape that the invariant values were worked out for */
    reducer totals;
    index_fault fault;
    char *slots[SLOT_COUNT];
} machine;

static void run_special(machine *m, const instruction *next, const void *const *args) {
    const tiled_array *array = &m->code->tiles.arrays[next->array];
    window area = next->is_uniform ? (window){1, 1, 0, 1} : tile_window(&m->at, array);
    char *elements = m->slots[next->array];
    void *result = m->slots[next->result];
    switch ((instruction_kind)next->kind) {
    case DO_LOAD:
        kernels.load[array->dtype](result, elements, &area);
        break;
    case DO_LOAD_ROWS:
        kernels.move(result, &(window){area.rows, 1, 1, 1}, elements, &(window){area.rows, 1, area.row_stride, 1}, 8);
        break;
    case DO_MOVE: {
        window source = next->uniform ? (window){area.rows, area.columns, 0, 0}
                                      : tile_window(&m->at, &m->code->tiles.arrays[next->args[0]]);
        kernels.move(elements, &area, next->uniform ? &m->code->filler : args[0], &source, dtype_size(array->dtype));
        break;
    }
    case DO_POSITION:
        tile_positions(result, m->at.offsets[next->array], &area);
        break;
    case DO_GATHER:
        tile_gather(result, elements, array->dtype, &area, (offsets){args[0], next->uniform & 1, next->is_by_row});
        break;
    case DO_BOUND:
        tile_bound(area.rows * area.columns, result, args, next->uniform, &m->fault);
        break;
    case DO_STORE:
        kernels.store[array->dtype](elements, args[0], &area);
        break;
    case DO_REDUCE:
        reducer_add_tile(&m->totals, &m->at, args[0]);
        break;
    case DO_SCATTER:
        tile_scatter(elements, array->dtype, &area, (offsets){args[1], next->uniform & 2, next->is_by_row}, args[0],
                     m->code->work->outputs[0].mode == OUTPUT_SCATTER_ADD);
        break;
    case DO_LOOP:
    case DO_CHAIN:
        break;
    }
}

static void run_tile(machine *m) {
    const plan *code = m->code;
    for (int i = 0; i < code->tiles.array_count; i++) {
        char *data = code->tiles.arrays[i].data;
        m->slots[i] = data ? data + m->at.offsets[i] : NULL;
    }
    int64_t count = m->at.rows * m->at.columns;
    bool holds_invariants = m->held_rows == m->at.rows && m->held_columns == m->at.columns;
    m->held_rows = m->at.rows;
    m->held_columns = m->at.columns;
    for (const instruction *next = code->instructions, *end = next + code->instruction_count; next < end; next++) {
        for (const stream *each = code->streams; each < code->streams + code->stream_count; each++)
            fetch_rows(m->slots[each->array], each->lead + (next - code->instructions) * code->fetched_bytes, 1,
                       code->fetched_bytes, 0, each->array >= code->work->input_count);
        if (next->is_invariant && holds_invariants)
            continue;
        const void *args[] = {m->slots[next->args[0]], m->slots[next->args[1]], m->slots[next->args[2]]};
        if (next->kind == DO_LOOP)
            next->loop(next->is_uniform ? 1 : count, m->slots[next->result], args, next->uniform);
        else if (next->kind == DO_CHAIN)
            kernels.chain(count, code->links + next->first_link, next->link_count, m->slots);
        else
            run_special(m, next, args);
    }
}

static void start_machine(machine *m, const plan *code, char *scratch) {
    const program *work = code->work;
    m->code = code;
    m->fault.occurred = false;
    m->held_rows = m->held_columns = 0;
    for (int i = 0; i < work->constant_count; i++)
        m->slots[FIRST_CONSTANT_SLOT + i] = (char *)&work->constants[i];
    for (int i = 0; i < code->buffer_count; i++)
        m->slots[FIRST_BUFFER_SLOT + i] = scratch + REDUCER_SCRATCH_BYTES + i * code->buffer_bytes;
}

static int64_t result_count(const machine *m) {
    window area = reduced_window(&m->code->tiles, &m->at, &m->code->tiles.arrays[m->code->work->input_count]);
    return area.rows * area.columns;
}

/* Writes the total of the group that the current tile is in. */
static void store_total(machine *m) {
    int array = m->code->work->input_count;
    const tiled_array *output = &m->code->tiles.arrays[array];
    window area = reduced_window(&m->code->tiles, &m->at, output);
    kernels.store[output->dtype](output->data + m->at.offsets[array], reducer_take(&m->totals, result_count(m)), &area);
}

/* Keeps the fault that one thread alone would have met first. */
static void report_fault(job *work, int64_t unit, index_fault fault) {
    os_spin_lock(&work->fault_lock);
    if (!work->fault.occurred || unit < work->fault_unit) {
        work->fault = fault;
        work->fault_unit = unit;
    }
    os_spin_unlock(&work->fault_lock);
}

static void run_units(void *context, int64_t begin, int64_t end, char *scratch) {
    job *work = context;
    const tiling *tiles = &work->code.tiles;
    bool reduces = is_reduction(work->code.work->outputs[0].mode);
    machine m;
    start_machine(&m, &work->code, scratch);
    if (reduces)
        reducer_init(&m.totals, tiles, &work->code.work->outputs[0], scratch);
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t first = work->partials ? unit / tiles->groups * work->tiles_per_piece : 0;
        if (work->partials || unit == begin)
            tile_seek(&m.at, tiles, unit % tiles->groups * tiles->tiles_per_group + first);
        else
            tile_advance(&m.at, tiles);
        run_tile(&m);
        for (int64_t left = least(work->tiles_per_piece, tiles->tiles_per_group - first); left > 1; left--) {
            tile_advance(&m.at, tiles);
            run_tile(&m);
        }
        if (!reduces)
            continue;
        if (work->partials) {
            int64_t count = result_count(&m);
            m.totals.copy(count, work->partials + unit * work->partial_bytes,
                          (const void *[]){reducer_take(&m.totals, count)}, 0);
        } else {
            store_total(&m);
        }
    }
    if (m.fault.occurred)
        report_fault(work, begin, m.fault);
}

static void combine_pieces(void *context, int64_t begin, int64_t end, char *scratch) {
    const job *work = context;
    const tiling *tiles = &work->code.tiles;
    machine m;
    m.code = &work->code;
    reducer_init(&m.totals, tiles, &work->code.work->outputs[0], scratch);
    for (int64_t group = begin; group < end; group++) {
        tile_seek(&m.at, tiles, group * tiles->tiles_per_group);
        for (int64_t piece = 0; piece < work->pieces; piece++)
            reducer_add_term(&m.totals, work->partials + (piece * tiles->groups + group) * work->partial_bytes,
                             result_count(&m));
        store_total(&m);
    }
}

static wick_error *run_in_pieces(job *work, int threads) {
    const tiling *tiles = &work->code.tiles;
    const tiled_array *output = &tiles->arrays[work->code.work->input_count];
    window area = reduced_window(tiles, &(tile){.rows = tiles->rows.length, .columns = tiles->columns.length}, output);
    int64_t units = work->pieces * tiles->groups;
    work->partial_bytes = area.rows * area.columns * dtype_size(output->dtype);
    block *loan;
    void *partials;
    wick_error *error = cpu_host->borrow(WICK_CPU, (size_t)(units * work->partial_bytes), &loan, &partials);
    if (error)
        return error;
    work->partials = partials;
    error = pool_run(threads, units, run_units, work);
    if (!error)
        error = pool_run(1, tiles->groups, combine_pieces, work);
    cpu_host->give_back(loan);
    return error;
}

static void cut_groups(job *work) {
    const tiling *tiles = &work->code.tiles;
    int64_t most = tiles->tiles_per_group * tiles->rows.length * tiles->columns.length / LEAST_PIECE_ELEMENTS;
    work->pieces = 1;
    work->tiles_per_piece = tiles->tiles_per_group;
    /* The points of a scatter's group may share an element, so they keep their order. */
    if (most < 2 || is_scatter(work->code.work->outputs[0].mode))
        return;
    work->tiles_per_piece = divide_up(tiles->tiles_per_group, least(most, divide_up(ENOUGH_UNITS, tiles->groups)));
    work->pieces = divide_up(tiles->tiles_per_group, work->tiles_per_piece);
}

wick_error *cpu_run(int device, const program *work) {
    (void)device;
    job whole;
    wick_error *error = plan_init(&whole.code, work);
    if (error)
        return error;
    whole.partials = NULL;
    whole.fault.occurred = false;
    atomic_init(&whole.fault_lock, false);
    cut_groups(&whole);
    int threads = pool_threads_for(whole.code.cycles);
    error = whole.pieces > 1 ? run_in_pieces(&whole, threads)
                             : pool_run(threads, whole.code.tiles.groups, run_units, &whole);
    if (error || !whole.fault.occurred)
        return error;
    return cpu_host->error(WICK_ERROR_INDEX, "index %" PRId64 " is out of bounds for size %" PRId64, whole.fault.index,
                           whole.fault.size);
}
