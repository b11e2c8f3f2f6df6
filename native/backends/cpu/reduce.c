#include "backends/cpu/reduce.h"

enum { DIGIT_BITS = 4, DIGIT_MASK = (1 << DIGIT_BITS) - 1 };

void reducer_init(reducer *self, const tiling *tiles, const program_output *output, char *scratch) {
    static const opcode combiners[] = {
        [OUTPUT_SUM] = OP_ADD, [OUTPUT_PRODUCT] = OP_MUL, [OUTPUT_MAX] = OP_MAXIMUM, [OUTPUT_MIN] = OP_MINIMUM};
    lane type = lane_of(output->array.dtype);
    *self = (reducer){.tiles = tiles,
                      .combine = kernels.primitives[combiners[output->mode]][type],
                      .copy = kernels.convert[type][type],
                      .fold = kernels.fold[output->mode][type],
                      .fold_down = kernels.fold_down[output->mode][type],
                      .size = lane_size(type),
                      .pitch = (int64_t)TILE_ELEMENTS * lane_size(type)};
    self->scratch = scratch;
}

/* The scratch starts with room for the term that is being made. */
static char *level_of(const reducer *self, int level) {
    return self->scratch + (level + 1) * self->pitch;
}

static void combine(const reducer *self, int64_t width, void *result, const void *a, const void *b) {
    self->combine(width, result, (const void *[]){a, b}, 0);
}

void reducer_add_term(reducer *self, const void *term, int64_t width) {
    int64_t digits = self->terms++;
    for (int level = 0;; level++, digits >>= DIGIT_BITS) {
        char *total = level_of(self, level);
        if (digits & DIGIT_MASK)
            combine(self, width, total, total, term);
        else
            self->copy(width, total, &term, 0);
        if ((digits & DIGIT_MASK) != DIGIT_MASK)
            return;
        term = total;
    }
}

/* Combines the rows into one: where they are many, pairwise, by laying the second half on the first until one is left.
 */
static const void *fold_columns(const reducer *self, const char *lanes, int64_t rows, int64_t columns) {
    if (rows > 1 && rows <= MOST_FOLDED_ROWS) {
        self->fold_down(self->scratch, lanes, rows, columns);
        return self->scratch;
    }
    for (int64_t pitch = columns * self->size; rows > 1; rows -= rows / 2) {
        int64_t half = rows / 2;
        combine(self, half * columns, self->scratch, lanes, lanes + (rows - half) * pitch);
        if (rows % 2 && lanes != self->scratch)
            self->copy(columns, self->scratch + half * pitch, (const void *[]){lanes + half * pitch}, 0);
        lanes = self->scratch;
    }
    return lanes;
}

void reducer_add_tile(reducer *self, const tile *at, const void *lanes) {
    bool rows_reduced = self->tiles->rows.is_reduced;
    if (self->tiles->columns.is_reduced) {
        int64_t width = rows_reduced ? 1 : at->rows;
        self->fold(self->scratch, lanes, width, rows_reduced ? at->rows * at->columns : at->columns);
        reducer_add_term(self, self->scratch, width);
    } else if (rows_reduced) {
        reducer_add_term(self, fold_columns(self, lanes, at->rows, at->columns), at->columns);
    } else {
        reducer_add_term(self, lanes, at->rows * at->columns);
    }
}

const void *reducer_take(reducer *self, int64_t width) {
    int below = -1;
    for (int level = 0; self->terms; level++, self->terms >>= DIGIT_BITS) {
        if (!(self->terms & DIGIT_MASK))
            continue;
        if (below >= 0)
            combine(self, width, level_of(self, level), level_of(self, level), level_of(self, below));
        below = level;
    }
    return level_of(self, below);
}
