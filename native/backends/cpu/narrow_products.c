/* Pieces of the operands become 32-bit lanes, and tiles of the result are narrowed, while they are in the cache. */
#include "backends/cpu/narrow_products.h"

#include "backends/cpu/kernels.h"
#include "backends/cpu/pool.h"

/* In lanes. */
enum {
    TILE_ROWS = 288,
    SIDE = 256,
    FEW_ROWS = 128,
    THIN_ROWS = 8,
    LONG_LINE = 4096,
    B_PIECE = 32768,
    SLACK = WIDEST_VECTOR / 4
};

typedef struct room {
    char kernel[GEMM_SCRATCH_BYTES / 2];
    uint32_t a[TILE_ROWS * SIDE + SLACK], b[B_PIECE + SLACK], bias[LONG_LINE + SLACK], tile[TILE_ROWS * SIDE];
} room;
_Static_assert(sizeof(room) <= POOL_SCRATCH_BYTES, "the scratch suffices");

/* The rows and columns of a tile of c, and the depth and columns of a piece of b. */
typedef struct cuts {
    int64_t rows, columns, depth, width;
} cuts;

/* Here and below, the sum runs along the rows of `x`. */
static bool lies_in_pairs(const matrix_operand *x, int64_t depth) {
    return x->column_stride == 1 && x->row_stride % 2 == 0 && depth % 2 == 0;
}

static int64_t count_lanes(narrow_form form, int64_t depth) {
    return form.in_pairs ? divide_up(depth, 2) : depth;
}

/* The lanes for a part of `x`, which are made in `lanes` unless it already is that. They are transposed if it is. */
static matrix_operand piece_of(narrow_form form, matrix_operand x, int64_t row, int64_t rows, int64_t inner,
                               int64_t depth, void *lanes) {
    const char *first = (const char *)x.data + (row * x.row_stride + inner * x.column_stride) * dtype_size(form.dtype);
    load_kernel widen = kernels.load[form.dtype];
    if (x.column_stride != 1) {
        (form.in_pairs ? kernels.pairs.pair_rows : widen)(lanes, first, &(window){depth, rows, x.column_stride, 1});
        return (matrix_operand){lanes, 0, 1, rows};
    }
    if (form.in_pairs && lies_in_pairs(&x, depth))
        return (matrix_operand){first, 0, x.row_stride / 2, 1};
    (form.in_pairs ? kernels.pairs.pair_columns : widen)(lanes, first, &(window){rows, depth, x.row_stride, 1});
    return (matrix_operand){lanes, 0, count_lanes(form, depth), 1};
}

static cuts choose_cuts(const gemm *p, narrow_form form, const gemm_kernel *kernel) {
    matrix_operand b = transposed(p->b);
    bool is_b_along_sum = b.column_stride == 1;
    cuts each = {p->m, LONG_LINE, SIDE, kernel->columns};
    if (p->m > THIN_ROWS) {
        each.rows = even_share(p->m, TILE_ROWS, kernel->rows);
        each.columns = least(TILE_ROWS * SIDE / each.rows / SIDE * SIDE, LONG_LINE);
    }
    /* With few rows, fetching b is much of the work, and goes faster in long lines. */
    if (p->m <= FEW_ROWS) {
        int64_t line = least(is_b_along_sum ? count_lanes(form, p->k) : p->n, p->m <= THIN_ROWS ? LONG_LINE : 2 * SIDE);
        int64_t lines = p->m <= THIN_ROWS ? round_up(LONG_LINE / line, 4) : B_PIECE / round_up(line, 64) / 64 * 64;
        each.depth = is_b_along_sum ? line : lines;
        each.width = is_b_along_sum ? lines : line;
    }
    each.depth = even_share(p->k, form.in_pairs ? 2 * each.depth : each.depth, 4);
    if (form.in_pairs && lies_in_pairs(&b, p->k)) {
        each.width = each.columns;
        each.depth = lies_in_pairs(&p->a, p->k) ? p->k : each.depth;
    }
    return each;
}

void multiply_narrow(const gemm *p, narrow_form form, char *scratch) {
    const gemm_kernel *kernel = form.in_pairs ? &kernels.pairs.gemm : &kernels.gemm[lane_of(form.dtype)];
    const cuts each = choose_cuts(p, form, kernel);
    room *lanes = (room *)scratch;
    gemm piece = {0};
    for (int64_t row = 0; row < p->m; row += each.rows)
        for (int64_t column = 0; column < p->n; column += each.columns) {
            piece.m = least(each.rows, p->m - row);
            int64_t columns = piece.c_stride = least(each.columns, p->n - column);
            if (p->bias)
                kernels.load[form.dtype](lanes->bias, (const char *)p->bias + column * dtype_size(form.dtype),
                                         &(window){1, columns, columns, 1});
            for (int64_t inner = 0; inner < p->k; inner += each.depth) {
                int64_t depth = least(each.depth, p->k - inner);
                piece.k = count_lanes(form, depth);
                piece.accumulates = inner > 0;
                if (column == 0 || depth < p->k)
                    piece.a = piece_of(form, p->a, row, piece.m, inner, depth, lanes->a);
                for (int64_t done = 0; done < columns; done += each.width) {
                    piece.n = least(each.width, columns - done);
                    piece.b =
                        transposed(piece_of(form, transposed(p->b), column + done, piece.n, inner, depth, lanes->b));
                    piece.bias = p->bias ? lanes->bias + done : NULL;
                    piece.c = lanes->tile + done;
                    kernel->multiply(&piece, lanes->kernel);
                }
            }
            kernels.store[form.c_dtype]((char *)p->c + (row * p->c_stride + column) * dtype_size(form.c_dtype),
                                        lanes->tile, &(window){piece.m, columns, p->c_stride, 1});
        }
}
