/* Matrix products: the cutting into panels, which is the same for every lane. */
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
    MANY_PANELS = 4
};
#define SCRATCH_FOR(size) (DEPTH * PANEL_BYTES + (DEPTH * (size) + 2 * WIDEST_VECTOR) * ROW_BLOCK)
_Static_assert(SCRATCH_FOR(8) <= GEMM_SCRATCH_BYTES && SCRATCH_FOR(4) <= GEMM_SCRATCH_BYTES / 2,
               "a panel and a block of a fit the scratch");

/* How a block finds the elements of a. The last two are indirect with a depth of 1. */
typedef enum block_form { FORM_PLAIN, FORM_INDIRECT, FORM_SHALLOW, FORM_BY_COLUMN } block_form;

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

/* Points the product at a block of a, which is first copied if many panels would otherwise each miss it in the cache.
 */
static void place_block(panel_product *p, const gemm *problem, int64_t row, int64_t column, int size, char *scratch) {
    const matrix_operand *a = &problem->a;
    p->a = (const char *)a->data + (row * a->row_stride + column * a->column_stride) * size;
    p->a_row_pitch = a->row_stride * size;
    p->a_column_pitch = a->column_stride * size;
    bool is_transposed = a->column_stride != 1;
    int64_t *pitch = is_transposed ? &p->a_column_pitch : &p->a_row_pitch;
    window part = {is_transposed ? p->depth : p->rows, is_transposed ? p->rows : p->depth, *pitch / size, 1};
    if (*pitch % (is_transposed ? CROWDING_PITCH : 8 * CROWDING_PITCH) || part.rows < 64 ||
        problem->n * size < MANY_PANELS * PANEL_BYTES)
        return;
    *pitch = (divide_up(part.columns * size, WIDEST_VECTOR) | 1) * WIDEST_VECTOR;
    kernels.move(scratch, &(window){part.rows, part.columns, *pitch / size, 1}, p->a, &part, size);
    p->a = scratch;
}

static void multiply_by_panels(const gemm *problem, char *scratch, int size, void (*multiply)(const panel_product *)) {
    const int64_t depth = panel_depth(problem, size);
    const int64_t rows = even_share(problem->m, ROW_BLOCK, 48);
    panel_product p = {.c_pitch = problem->c_stride * size};
    for (int64_t row = 0; row < problem->m; row += rows)
        for (int64_t inner = 0; inner < problem->k; inner += depth) {
            p.rows = least(problem->m - row, rows);
            p.depth = least(problem->k - inner, depth);
            place_block(&p, problem, row, inner, size, scratch + DEPTH * PANEL_BYTES);
            for (int64_t column = 0; column < problem->n; column += PANEL_BYTES / size) {
                p.bytes = least((problem->n - column) * size, PANEL_BYTES);
                p.c = (char *)problem->c + row * p.c_pitch + column * size;
                p.start = inner || problem->accumulates ? NULL
                          : problem->bias               ? (const char *)problem->bias + column * size
                                                        : zero_row;
                place_panel(&p, problem, inner, column, size, scratch);
                multiply(&p);
            }
        }
}

static bool suits_dots(const gemm *problem) {
    int64_t side = least(problem->m, problem->n);
    return problem->a.column_stride == 1 && problem->b.row_stride == 1 &&
           (side <= FEW_ROWS || (side <= MOST_DOT_SIDE && problem->k <= 4 * DEPTH)) && problem->k >= 8 * side + 8;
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
