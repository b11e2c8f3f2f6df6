/* Matrix products: the cutting into panels, which is the same for every lane. */
#include "backends/cpu/fetch.h"
#include "backends/cpu/vector/vector.h"

/* A block of c, ROWS by VECTORS, stays in registers while a panel of b passes from the cache. */
enum {
    ROWS = VECTOR_BYTES == 16 ? 4 : 6,
    NARROW_ROWS = 8, /* when a row is one vector; fewer would wait on their own sums */
    VECTORS = VECTOR_BYTES == 64 ? 4 : 2,
    PANEL_BYTES = VECTORS * VECTOR_BYTES,
    DEPTH = 256,     /* the most rows in a panel */
    ROW_BLOCK = 384, /* rows of a that stay in the second-level cache while the panels pass */
    FEW_ROWS = 16,   /* up to this many rows, copying b costs more than it saves */
    STREAM_BYTES = 1024,
    STREAM_DEPTH = 16,
    /* A block of dot products. It needs no transposed copy of b, but ends with sums across its vectors. */
    DOT_ROWS = VECTOR_BYTES == 64 ? 4 : 3,
    DOT_COLUMNS = 4,
    FETCHED_COLUMNS = 4 * DOT_COLUMNS,
    MOST_DOT_SIDE = 48,
    CROWDING_PITCH = 512, /* rows that are a multiple of this apart share a few sets of the caches */
    MANY_PANELS = 4,
    FETCHED_LINES = 4,
    LEAST_FETCHED_DEPTH = 64,
    LEAST_TURNED_ROWS = 13,
    TRANSPOSE_AS_ROWS = 12, /* transposing a matrix costs about as much as multiplying this many rows by it */
    FIRST_CACHE_BYTES = 30 << 10,
    LEAST_FETCHED_BYTES = 96 << 10 /* anything smaller is likely to be in the cache */
};
#define SCRATCH_FOR(size) (DEPTH * PANEL_BYTES + (DEPTH * (size) + 2 * WIDEST_VECTOR) * ROW_BLOCK)
_Static_assert(SCRATCH_FOR(8) <= GEMM_SCRATCH_BYTES && SCRATCH_FOR(4) <= GEMM_SCRATCH_BYTES / 2,
               "a panel and a block of a fit the scratch");

/* How a block finds the elements of a. The last two are indirect with a depth of 1. */
typedef enum block_form { FORM_PLAIN, FORM_INDIRECT, FORM_SHALLOW, FORM_BY_COLUMN } block_form;

/* Into the second-level cache. It may lie outside the array. */
INLINE void fetch_line(const char *array, int64_t offset) {
    __builtin_prefetch((const void *)((uintptr_t)array + (uintptr_t)offset), 0, 2);
}

/* Takes the line in which each stretch ends: the one in which it begins has come with the stretch before. */
INLINE void fetch_some(lookahead *next) {
    UNROLLED for (int twice = 0; twice < 2; twice++) {
        if (next->rows <= 0)
            return;
        UNROLLED for (int i = 1; i <= FETCHED_LINES; i++) fetch_line(next->data, next->done + i * CACHE_LINE - 1);
        next->done += FETCHED_LINES * CACHE_LINE;
        if (next->done >= next->bytes) {
            next->done = 0;
            next->data += --next->rows ? next->pitch : 0;
        }
    }
}

/* The part of b for the panel after the one that begins at `row` and ends at `column`. */
static lookahead next_panel(const gemm *problem, int64_t row, int64_t depth, int64_t column, int size) {
    const matrix_operand *b = &problem->b;
    if (column >= problem->n) {
        column = 0;
        row += depth;
    }
    if (row >= problem->k || problem->is_packed || problem->m <= FEW_ROWS ||
        problem->n * problem->k * size < LEAST_FETCHED_BYTES)
        return (lookahead){0};
    const char *first = (const char *)b->data + (row * b->row_stride + column * b->column_stride) * size;
    int64_t rows = least(depth, problem->k - row), columns = least(PANEL_BYTES / size, problem->n - column);
    return b->column_stride == 1 ? (lookahead){first, rows, columns * size, b->row_stride * size, 0}
                                 : (lookahead){first, columns, rows * size, b->column_stride * size, 0};
}

/* Points the product at a part of b, which is first copied to `scratch` unless it is as well read where it lies. */
static void place_panel(panel_product *p, const gemm *problem, int64_t row, int64_t column, int size, char *scratch) {
    const matrix_operand *b = &problem->b;
    p->b = (const char *)b->data + (row * b->row_stride + column * b->column_stride) * size;
    p->b_pitch = b->row_stride * size;
    if (problem->is_packed ||
        (b->column_stride == 1 && p->bytes % VECTOR_BYTES == 0 && (p->rows <= FEW_ROWS || p->b_pitch == p->bytes)))
        return;
    kernels.pack_panel(scratch, p->b, &(window){p->depth, p->bytes / size, b->row_stride, b->column_stride}, size);
    p->b_pitch = round_up(p->bytes, VECTOR_BYTES);
    p->b = scratch;
}

/* Each panel costs a pass over c, so panels are deep. But a large b that one block of rows uses is best read along its
 * rows, a few at a time, as the processor then fetches it ahead. */
static int64_t panel_depth(const gemm *problem, int size) {
    bool streams = problem->m <= ROWS && problem->b.column_stride == 1 && problem->n * size >= STREAM_BYTES;
    return even_share(problem->k, streams ? STREAM_DEPTH : DEPTH, 16);
}

/* A pitch, in elements, with which rows spread over all the sets of a cache. */
static int64_t spreading_pitch(int64_t columns, int size) {
    return (divide_up(columns * size, CACHE_LINE) | 1) * CACHE_LINE / size;
}

/* Points the product at a block of a. A transposed one is copied if many panels would each miss it in the cache. */
static void place_block(panel_product *p, const gemm *problem, int64_t row, int64_t column, int size, char *scratch) {
    const matrix_operand *a = &problem->a;
    p->a = (const char *)a->data + (row * a->row_stride + column * a->column_stride) * size;
    p->a_row_pitch = a->row_stride * size;
    p->a_column_pitch = a->column_stride * size;
    if (p->a_column_pitch % CROWDING_PITCH || p->depth < 64 || problem->n * size < MANY_PANELS * PANEL_BYTES)
        return;
    int64_t pitch = spreading_pitch(p->rows, size);
    kernels.move(scratch, &(window){p->depth, p->rows, pitch, 1}, p->a,
                 &(window){p->depth, p->rows, a->column_stride, 1}, size);
    p->a = scratch;
    p->a_column_pitch = pitch * size;
}

static void multiply_by_panels(const gemm *problem, char *scratch, int size, void (*multiply)(const panel_product *)) {
    const int64_t depth = panel_depth(problem, size);
    const int64_t rows = even_share(problem->m, ROW_BLOCK, 48);
    lookahead next;
    panel_product p = {.c_pitch = problem->c_stride * size,
                       .next = &next,
                       .fetches_rows = problem->k >= LEAST_FETCHED_DEPTH &&
                                       problem->m * (problem->k + problem->n) * size >= LEAST_FETCHED_BYTES};
    for (int64_t row = 0; row < problem->m; row += rows)
        for (int64_t inner = 0; inner < problem->k; inner += depth) {
            p.rows = least(problem->m - row, rows);
            p.depth = least(problem->k - inner, depth);
            place_block(&p, problem, row, inner, size, scratch + DEPTH * PANEL_BYTES);
            for (int64_t column = 0; column < problem->n; column += p.bytes / size) {
                /* Panels of even widths, as a narrow one is slow. */
                p.bytes = even_share((problem->n - column) * size, PANEL_BYTES, VECTOR_BYTES);
                p.c = (char *)problem->c + row * p.c_pitch + column * size;
                p.start = inner || problem->accumulates ? NULL
                          : problem->bias               ? (const char *)problem->bias + column * size
                                                        : zero_row;
                place_panel(&p, problem, inner, column, size, scratch);
                next = next_panel(problem, inner, depth, column + p.bytes / size, size);
                multiply(&p);
            }
        }
}

static bool suits_dots(const gemm *problem) {
    int64_t side = least(problem->m, problem->n);
    return problem->a.column_stride == 1 && problem->b.row_stride == 1 &&
           (side <= FEW_ROWS || (side <= MOST_DOT_SIDE && problem->k <= 4 * DEPTH)) && problem->k >= 8 * side + 8;
}

/* Whether it is less work to transpose a and c than b, as it is for a batch against a weight stored as [n][k]. Dot
 * products transpose nothing, and are better still while a stays in the first-level cache. */
static bool suits_turning(const gemm *problem, int size) {
    int64_t m = problem->m, n = problem->n, k = problem->k, width = VECTOR_BYTES / size;
    if (problem->b.column_stride == 1 || m < LEAST_TURNED_ROWS || m > DEPTH || n * k * size < LEAST_FETCHED_BYTES ||
        (suits_dots(problem) && m * k * size < FIRST_CACHE_BYTES))
        return false;
    double upright = (double)(m * round_up(n, width) + TRANSPOSE_AS_ROWS * n) * (double)k;
    double turned = (double)(n * round_up(m, width) + TRANSPOSE_AS_ROWS * m * divide_up(n, ROW_BLOCK)) * (double)k;
    return turned + (double)(TRANSPOSE_AS_ROWS * m * n) < upright;
}

/* Works out the transpose of c, a block at a time. The panels then come from a, and b is read where it lies. */
static void multiply_turned(const gemm *problem, char *scratch, int size, void (*multiply)(const panel_product *)) {
    const int64_t most = even_share(problem->n, ROW_BLOCK, 48);
    gemm turned = {.n = problem->m,
                   .k = problem->k,
                   .a = transposed(problem->b),
                   .b = transposed(problem->a),
                   .c = scratch + DEPTH * PANEL_BYTES, /* free, as that a is never copied */
                   .c_stride = spreading_pitch(problem->m, size),
                   .accumulates = problem->accumulates || problem->bias};
    for (int64_t column = 0; column < problem->n; column += most) {
        turned.m = least(most, problem->n - column);
        turned.a.data = (const char *)problem->b.data + column * turned.a.row_stride * size;
        char *c = (char *)problem->c + column * size;
        window in_block = {turned.m, turned.n, turned.c_stride, 1}, in_c = {turned.m, turned.n, 1, problem->c_stride};
        if (problem->accumulates)
            kernels.move(turned.c, &in_block, c, &in_c, size);
        else if (problem->bias)
            kernels.move(turned.c, &in_block, (const char *)problem->bias + column * size,
                         &(window){turned.m, turned.n, 1, 0}, size);
        multiply_by_panels(&turned, scratch, size, multiply);
        kernels.move(c, &in_c, turned.c, &in_block, size);
    }
}

#define ELEMENT u32
#include "backends/cpu/vector/gemm_blocks.h"
#define ELEMENT u64
#include "backends/cpu/vector/gemm_blocks.h"
#define ELEMENT f32
#include "backends/cpu/vector/gemm_blocks.h"
#define ELEMENT f64
#include "backends/cpu/vector/gemm_blocks.h"

#ifdef LEVEL_avx512
/* To all but its multiplication, a pair of bfloat16 is one float32. */
typedef f32 pair;
typedef f32_vector pair_vector;

/* In assembly, since the intrinsic would need a level of its own. */
INLINE pair_vector multiply_add_pair(pair_vector a, pair_vector b, pair_vector sums) {
    __asm__("vdpbf16ps %2, %1, %0" : "+v"(sums) : "v"(a), "v"(b));
    return sums;
}

#define ELEMENT pair
#include "backends/cpu/vector/gemm_blocks.h"

INLINE words load_zero_extended(const u16 *from, int64_t count) {
    return (words)_mm512_cvtepu16_epi32(_mm256_maskz_loadu_epi16((__mmask16)((1U << count) - 1), from));
}

static void pair_rows(void *pairs, const void *array, const window *from) {
    const window area = *from;
    u32 *to = pairs;
    for (int64_t row = 0; row < area.rows; row += 2, to += area.columns) {
        const u16 *even = (const u16 *)array + row * area.row_stride;
        bool has_odd = row + 1 < area.rows;
        FOR_VECTORS(area.columns, WIDTH(u32), {
            words odd = has_odd ? load_zero_extended(even + area.row_stride + at, lanes) : (words){0};
            store(to + at, load_zero_extended(even + at, lanes) | odd << 16);
        });
    }
}

static void pair_columns(void *pairs, const void *array, const window *from) {
    const window area = *from;
    u16 *to = pairs;
    for (int64_t row = 0; row < area.rows; row++, to += round_up(area.columns, 2)) {
        const u16 *line = (const u16 *)array + row * area.row_stride;
        FOR_VECTORS(area.columns, WIDTH(u16),
                    store(to + at, (words)_mm512_maskz_loadu_epi16((__mmask32)((1ULL << lanes) - 1), line + at)));
    }
}
#endif

#define DEFINE_INDIRECT(type)                                                                                          \
    static void indirect_##type(const panel_product *p) {                                                              \
        if (p->depth == 1)                                                                                             \
            multiply_in_form_##type(p, FORM_SHALLOW);                                                                  \
        else                                                                                                           \
            multiply_in_form_##type(p, FORM_INDIRECT);                                                                 \
    }                                                                                                                  \
    static void by_column_##type(const panel_product *p) {                                                             \
        multiply_in_form_##type(p, FORM_BY_COLUMN);                                                                    \
    }
DEFINE_INDIRECT(f32)
DEFINE_INDIRECT(f64)

void LEVELED(install_gemm)(kernel_table *table) {
    table->gemm[LANE_I32] = (gemm_kernel){multiply_u32, NULL, NULL, ROWS, PANEL_BYTES / 4};
    table->gemm[LANE_I64] = (gemm_kernel){multiply_u64, NULL, NULL, ROWS, PANEL_BYTES / 8};
    table->gemm[LANE_F32] = (gemm_kernel){multiply_f32, indirect_f32, by_column_f32, ROWS, PANEL_BYTES / 4};
    table->gemm[LANE_F64] = (gemm_kernel){multiply_f64, indirect_f64, by_column_f64, ROWS, PANEL_BYTES / 8};
#ifdef LEVEL_avx512
    /* On AMD's cores the instruction is as fast as one multiply-add. It is not known to pay on Intel's. */
    if (__builtin_cpu_supports("avx512bf16") && __builtin_cpu_is("amd"))
        table->pairs = (pair_kernels){{multiply_pair, NULL, NULL, ROWS, PANEL_BYTES / 4}, pair_rows, pair_columns};
#endif
}
