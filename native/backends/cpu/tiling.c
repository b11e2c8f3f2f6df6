#include "backends/cpu/tiling.h"

enum {
    LONG_ROW = 256,         /* from here on, a tile of one row beats expanding broadcast values over several */
    LONG_INDEXED_ROW = 128, /* the same where an index may be constant along the row, which makes a gather a copy */
    MANY_ROWS = 32,
    TRANSPOSED_COLUMNS = 32,
    SMALL_TILE = 64,
    NARROW_TILE = 16,    /* with fewer columns, other dimensions may make a better tile */
    BARE_TILE = 16384,   /* the elements of a tile that is never copied to a buffer */
    WIDENED_TILE = 4096, /* and of one that is copied to just one */
    WORTH_A_SEARCH = 2048
};

/* The program's space without its needless dimensions. It has at least two. */
typedef struct space {
    int ndim;
    int64_t shape[WICK_MAX_DIMS];
    int64_t strides[WICK_MAX_DIMS][MOST_ARRAYS];
} space;

static const program_array *array_of(const program *work, int array) {
    return array < work->input_count ? &work->inputs[array] : &work->outputs[array - work->input_count].array;
}

static void simplify(space *simple, const program *work, int arrays) {
    int ndim = 0;
    for (int d = 0; d < work->ndim; d++) {
        if (work->shape[d] == 1)
            continue;
        bool merges = ndim > 0;
        for (int i = 0; merges && i < arrays; i++)
            merges = simple->strides[ndim - 1][i] == array_of(work, i)->strides[d] * work->shape[d];
        if (!merges)
            simple->shape[ndim++] = 1;
        simple->shape[ndim - 1] *= work->shape[d];
        for (int i = 0; i < arrays; i++)
            simple->strides[ndim - 1][i] = array_of(work, i)->strides[d];
    }
    for (; ndim < 2; ndim++) {
        simple->shape[1] = ndim ? simple->shape[0] : 1;
        simple->shape[0] = 1;
        for (int i = 0; i < arrays; i++) {
            simple->strides[1][i] = ndim ? simple->strides[0][i] : 0;
            simple->strides[0][i] = 0;
        }
    }
    simple->ndim = ndim;
}

/* The dimension along which some array is dense though it is not along the last, or -1. */
static int transposed_dimension(const space *simple, int arrays) {
    for (int i = 0; i < arrays; i++)
        for (int d = 0; simple->strides[simple->ndim - 1][i] > 1 && d < simple->ndim - 1; d++)
            if (simple->strides[d][i] == 1)
                return d;
    return -1;
}

static bool is_indexed(const program *work) {
    for (int i = 0; i < work->step_count; i++)
        if (work->steps[i].op == OP_GATHER)
            return true;
    return is_scatter(work->outputs[0].mode);
}

/* Whether tiles of several rows would copy nothing: each array is dense across rows, or the same in all tiles. */
static bool are_rows_free(const space *simple, int arrays) {
    for (int i = 0; simple->ndim == 2 && i < arrays; i++)
        if (simple->strides[0][i] != 0 && (simple->strides[0][i] != simple->shape[1] || simple->strides[1][i] != 1))
            return false;
    return simple->ndim == 2 && simple->shape[0] >= MANY_ROWS;
}

/* If the program only reduces the rows or the columns of dense matrices, a tile needs one buffer at most, and can be
 * larger. Then how many rows it may have, and else 0. */
static int64_t bare_rows(const space *simple, const program *work) {
    const int64_t *along = simple->strides[simple->ndim - 1], *across = simple->strides[simple->ndim - 2];
    int64_t inner = simple->shape[simple->ndim - 1], rows = simple->shape[simple->ndim - 2];
    if (work->step_count != 1 || work->steps->op != OP_LOAD || work->input_count != 1 || work->output_count != 1 ||
        !is_reduction(work->outputs->mode) || inner > TILE_ELEMENTS || along[0] != 1 || across[0] != inner ||
        !along[1] == !across[1])
        return 0;
    int64_t most = is_lane_dtype(work->inputs->dtype) ? BARE_TILE : WIDENED_TILE;
    rows = least(least(rows, most / inner), along[1] ? MOST_FOLDED_ROWS : TILE_ELEMENTS);
    return rows * inner > TILE_ELEMENTS ? rows : 0;
}

/* Sets the lengths of a tile's sides, and returns the dimension that its rows are taken from. */
static int shape_tile(tiling *tiles, const space *simple, const program *work) {
    if ((tiles->rows.length = bare_rows(simple, work))) {
        tiles->columns.length = simple->shape[simple->ndim - 1];
        return simple->ndim - 2;
    }
    int64_t inner = simple->shape[simple->ndim - 1], rows;
    int row_dimension = transposed_dimension(simple, tiles->array_count);
    if (row_dimension >= 0) {
        rows = TILE_ELEMENTS / least(inner, TRANSPOSED_COLUMNS);
    } else {
        row_dimension = (int)greatest(simple->ndim - 2, 0);
        for (int d = row_dimension - 1; d >= 0 && simple->shape[row_dimension] * inner < SMALL_TILE; d--)
            if (simple->shape[d] > simple->shape[row_dimension])
                row_dimension = d;
        bool is_long = inner >= LONG_ROW && (inner > TILE_ELEMENTS || !are_rows_free(simple, tiles->array_count));
        rows = is_long || (inner >= LONG_INDEXED_ROW && is_indexed(work)) ? 1 : TILE_ELEMENTS / inner;
        if (is_move(work)) {
            tiles->columns.length = least(inner, BARE_TILE);
            tiles->rows.length = least(simple->shape[row_dimension], BARE_TILE / tiles->columns.length);
            return row_dimension;
        }
    }
    tiles->rows.length = least(rows, simple->shape[row_dimension]);
    tiles->columns.length = least(inner, TILE_ELEMENTS / tiles->rows.length);
    return row_dimension;
}

/* Roughly, the cycles for each element of a tile that spans these two dimensions. */
static double cost_of_tile(const space *simple, const program *work, int row, int column) {
    enum { PER_TILE = 120, PER_STEP = 20, PER_ROW = 4, PER_FOLD = 12, NEAR = 16 };
    double columns = (double)least(simple->shape[column], TILE_ELEMENTS);
    double rows = (double)least(simple->shape[row], TILE_ELEMENTS / (int64_t)columns);
    double cost = (PER_TILE + PER_STEP * work->step_count) / (rows * columns);
    for (int i = 0; i < work->input_count + work->output_count; i++) {
        int64_t along = simple->strides[column][i], across = simple->strides[row][i];
        if (i == work->input_count && is_reduction(work->outputs->mode))
            cost += !along && across ? PER_FOLD / columns : 0;
        else if (along <= 1)
            cost += across == along * simple->shape[column] ? 0 : PER_ROW / columns;
        else
            cost += PER_ROW / columns + (across == 1 && rows > 4 && columns > 4 ? 0.5 : along < NEAR ? 1 : 2);
    }
    return cost;
}

/* Where the last dimensions are short, as a window's are, a tile of others may be better though it is not dense. */
static void reshape_tile(tiling *tiles, const space *simple, const program *work, int *row, int *column) {
    int64_t elements = 1;
    for (int d = 0; d < simple->ndim; d++)
        elements *= simple->shape[d];
    /* Which of two writes to one element wins follows from the order of the points. */
    if (elements < WORTH_A_SEARCH || work->outputs->mode == OUTPUT_SCATTER || simple->ndim == 2 ||
        (simple->shape[*column] >= NARROW_TILE &&
         tiles->rows.length * tiles->columns.length >= 4 * (int64_t)SMALL_TILE))
        return;
    double best = 0.8 * cost_of_tile(simple, work, *row, *column);
    for (int along = simple->ndim - 1; along >= 0; along--)
        for (int across = simple->ndim - 1; across >= 0; across--) {
            double cost = across == along ? best : cost_of_tile(simple, work, across, along);
            if (cost >= best)
                continue;
            best = cost;
            *row = across;
            *column = along;
            tiles->columns.length = least(simple->shape[along], TILE_ELEMENTS);
            tiles->rows.length = least(simple->shape[across], TILE_ELEMENTS / tiles->columns.length);
        }
}

/* `side` is NULL for a dimension that tiles do not span. */
static void add_axis(tiling *tiles, const space *simple, int dimension, tile_side *side, bool is_reduced) {
    int64_t size = simple->shape[dimension], length = side ? side->length : 1;
    axis *added = &tiles->axes[tiles->axis_count];
    added->tiles = size == length ? 1 : divide_up(size, length);
    for (int i = 0; i < tiles->array_count; i++) {
        const tiled_array *array = &tiles->arrays[i];
        added->steps[i] = simple->strides[dimension][i] * length * (array->data ? dtype_size(array->dtype) : 1);
    }
    if (side)
        *side = (tile_side){length, size - (added->tiles - 1) * length, tiles->axis_count, is_reduced};
    *(is_reduced ? &tiles->tiles_per_group : &tiles->groups) *= added->tiles;
    tiles->axis_count++;
}

/* False only if each dimension that moves through the array steps over all that the denser ones span. */
static bool may_overlap(const space *simple, int array) {
    for (int d = 0; d < simple->ndim; d++) {
        int64_t stride = simple->strides[d][array], span = 0;
        for (int k = 0; k < simple->ndim; k++)
            if (k != d && simple->strides[k][array] <= stride)
                span += (simple->shape[k] - 1) * simple->strides[k][array];
        if (stride && stride <= span)
            return true;
    }
    return false;
}

void tiling_init(tiling *tiles, const program *work) {
    space simple;
    tiles->array_count = work->input_count + work->output_count;
    if (work->input_count < 0 || work->input_count >= tiles->array_count || tiles->array_count > MOST_ARRAYS)
        __builtin_unreachable(); /* a program has an output, which the analyzer cannot see */
    simplify(&simple, work, tiles->array_count);
    int row = shape_tile(tiles, &simple, work), column = simple.ndim - 1;
    reshape_tile(tiles, &simple, work, &row, &column);
    for (int i = 0; i < tiles->array_count; i++) {
        const program_array *array = array_of(work, i);
        tiles->arrays[i] = (tiled_array){array->data, array->dtype, simple.strides[row][i], simple.strides[column][i]};
    }
    for (int i = 0; i < work->step_count; i++)
        if (work->steps[i].op == OP_POSITION)
            tiles->arrays[work->steps[i].source].data = NULL;
    tiles->axis_count = 0;
    tiles->groups = tiles->tiles_per_group = 1;
    bool combines = work->outputs[0].mode != OUTPUT_STORE;
    bool is_one_group = is_scatter(work->outputs[0].mode) && may_overlap(&simple, work->input_count);
    for (int reduced = 0; reduced <= (int)combines; reduced++)
        for (int d = 0; d < simple.ndim; d++)
            if ((is_one_group || (combines && simple.strides[d][work->input_count] == 0)) == reduced)
                add_axis(tiles, &simple, d, d == row ? &tiles->rows : d == column ? &tiles->columns : NULL, reduced);
}

bool tiling_is_dense(const tiling *tiles, int array) {
    const tiled_array *layout = &tiles->arrays[array];
    const tile_side *columns = &tiles->columns;
    return (columns->length == 1 || layout->column_stride == 1) &&
           (tiles->rows.length == 1 ||
            (layout->row_stride == columns->length && columns->last_length == columns->length));
}

bool tiling_is_uniform(const tiling *tiles, int array) {
    const tiled_array *layout = &tiles->arrays[array];
    return layout->column_stride == 0 && (tiles->rows.length == 1 || layout->row_stride == 0);
}

bool tiling_is_invariant(const tiling *tiles, int array) {
    for (int d = 0; d < tiles->axis_count; d++)
        if (tiles->axes[d].tiles > 1 && tiles->axes[d].steps[array] != 0)
            return false;
    return true;
}

static int64_t length_at(const tile *at, const tiling *tiles, const tile_side *side) {
    return at->position[side->axis] + 1 == tiles->axes[side->axis].tiles ? side->last_length : side->length;
}

static void measure(tile *at, const tiling *tiles) {
    at->rows = length_at(at, tiles, &tiles->rows);
    at->columns = length_at(at, tiles, &tiles->columns);
}

static void move(tile *at, const tiling *tiles, int along, int64_t distance) {
    at->position[along] += distance;
    for (int i = 0; i < tiles->array_count; i++)
        at->offsets[i] += tiles->axes[along].steps[i] * distance;
}

void tile_seek(tile *at, const tiling *tiles, int64_t index) {
    *at = (tile){0};
    for (int d = tiles->axis_count - 1; index > 0; d--) {
        move(at, tiles, d, index % tiles->axes[d].tiles);
        index /= tiles->axes[d].tiles;
    }
    measure(at, tiles);
}

void tile_advance(tile *at, const tiling *tiles) {
    int d = tiles->axis_count - 1;
    for (; d >= 0 && at->position[d] + 1 == tiles->axes[d].tiles; d--)
        if (at->position[d])
            move(at, tiles, d, -at->position[d]);
    if (d >= 0)
        move(at, tiles, d, 1);
    measure(at, tiles);
}
