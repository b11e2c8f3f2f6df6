/* Reads and writes at offsets. Where the places turn out to be consecutive, several elements move at once. */
#include "backends/cpu/vector/vector.h"

enum { RUN = WIDEST_VECTOR / sizeof(int64_t) };

static bool scale_indices(int64_t count, int64_t *result, const void *indices, int64_t size, int64_t stride) {
    uint64_t signs = 0;
    INDEPENDENT for (int64_t i = 0; i < count; i++) {
        uint64_t index = ((const u64 *)indices)[i];
        signs |= index | ((uint64_t)size - 1 - index);
        result[i] = (int64_t)(index * (uint64_t)stride);
    }
    return signs >> 63 == 0;
}

INLINE bool is_all_zero(u64_vector value) {
#if VECTOR_BYTES == 64
    return !_mm512_test_epi64_mask((__m512i)value, (__m512i)value);
#elif VECTOR_BYTES == 32
    return _mm256_testz_si256((__m256i)value, (__m256i)value);
#else
    return !(value[0] | value[1]);
#endif
}

/* Whether the next RUN offsets are not negative, and each is `rise`, 0 or 1, above the one before. */
INLINE bool is_run(const u64 *offsets, uint64_t rise) {
    static const uint64_t slopes[2][RUN] = {{0}, {0, 1, 2, 3, 4, 5, 6, 7}};
    if (offsets[RUN - 1] - offsets[0] != rise * (RUN - 1) || (offsets[0] | offsets[RUN - 1]) >> 63)
        return false;
    u64_vector differences = {0};
    UNROLLED for (int64_t i = 0; i < RUN; i += WIDTH(u64)) differences |=
        ((u64_vector)load(offsets + i) - (u64_vector)load(slopes[rise] + i)) ^ offsets[0];
    return is_all_zero(differences);
}

/* Acts on `count` consecutive elements of an array, and on as many dense ones. */
typedef void (*action)(char *elements, char *dense, int64_t count, int size);

INLINE void read_elements(char *elements, char *dense, int64_t count, int size) {
    memcpy(dense, elements, (size_t)(count * size));
}

INLINE void write_elements(char *elements, char *dense, int64_t count, int size) {
    memcpy(elements, dense, (size_t)(count * size));
}

INLINE void act_at(char *row, int64_t offset, char *dense, int size, action act) {
    if (__builtin_expect(offset >= 0, 1))
        act(row + offset * size, dense, 1, size);
    else if (act == read_elements)
        memset(dense, 0, (size_t)size);
}

INLINE void for_row(char *row, int64_t columns, int64_t stride, const i64 *offsets, char *dense, int size, action act) {
    int64_t i = 0;
    for (; stride <= 1 && i + RUN <= columns; i += RUN)
        if (is_run((const u64 *)offsets + i, !stride))
            act(row + (offsets[i] + i * stride) * size, dense + i * size, RUN, size);
        else
            UNROLLED for (int64_t k = 0; k < RUN; k++)
                act_at(row + (i + k) * stride * size, offsets[i + k], dense + (i + k) * size, size, act);
    for (; i < columns; i++)
        act_at(row + i * stride * size, offsets[i], dense + i * size, size, act);
}

INLINE void for_window(char *array, window area, const i64 *offsets, char *dense, int size, action act) {
    if (!area.row_stride && !area.column_stride)
        area = (window){.rows = 1, .columns = area.rows * area.columns};
    for (int64_t i = 0; i < area.rows; i++, offsets += area.columns, dense += area.columns * size)
        if (area.column_stride)
            for_row(array + i * area.row_stride * size, area.columns, area.column_stride, offsets, dense, size, act);
        else
            for_row(array + i * area.row_stride * size, area.columns, 0, offsets, dense, size, act);
}

#define DEFINE_LOOKUP(name, size, act)                                                                                 \
    static void name(void *array, const window *area, const void *offsets, void *dense) {                              \
        for_window(array, *area, offsets, dense, size, act);                                                           \
    }

/* A constant size turns each copy into one instruction. */
#define DEFINE_COPIES(size)                                                                                            \
    DEFINE_LOOKUP(gather_##size, size, read_elements) DEFINE_LOOKUP(scatter_##size, size, write_elements)
DEFINE_COPIES(1)
DEFINE_COPIES(2)
DEFINE_COPIES(4)
DEFINE_COPIES(8)

#define DEFINE_ADD(type)                                                                                               \
    INLINE void add_##type(char *elements, char *dense, int64_t count, int size) {                                     \
        (void)size;                                                                                                    \
        INDEPENDENT for (int64_t i = 0; i < count; i++)((type *)elements)[i] += ((const type *)dense)[i];              \
    }                                                                                                                  \
    DEFINE_LOOKUP(scatter_add_##type, sizeof(type), add_##type)
DEFINE_ADD(u32)
DEFINE_ADD(u64)
DEFINE_ADD(f32)
DEFINE_ADD(f64)

void LEVELED(install_lookups)(kernel_table *table) {
    table->lookup = (lookup_kernels){scale_indices,
                                     {[1] = gather_1, [2] = gather_2, [4] = gather_4, [8] = gather_8},
                                     {[1] = scatter_1, [2] = scatter_2, [4] = scatter_4, [8] = scatter_8},
                                     {[LANE_I32] = scatter_add_u32,
                                      [LANE_I64] = scatter_add_u64,
                                      [LANE_F32] = scatter_add_f32,
                                      [LANE_F64] = scatter_add_f64}};
}
