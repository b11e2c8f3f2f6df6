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

INLINE void copy_row(char *to, const char *from, int64_t bytes) {
    if (bytes < VECTOR_BYTES) {
        memcpy(to, from, (size_t)bytes);
        return;
    }
    for (int64_t at = 0; at < bytes - VECTOR_BYTES; at += VECTOR_BYTES) {
        words part = load(from + at);
        KEEP_VECTOR(part); /* or the loop becomes a call of memcpy */
        store(to + at, part);
    }
    store(to + bytes - VECTOR_BYTES, load(from + bytes - VECTOR_BYTES));
}

static void gather_rows(const void *array, const window *area, const void *offsets, void *dense, int size) {
    const int64_t rows = area->rows, row_stride = area->row_stride, bytes = area->columns * size;
    for (int64_t i = 0; i < rows; i++) {
        int64_t offset = ((const i64 *)offsets)[i];
        if (offset < 0)
            memset((char *)dense + i * bytes, 0, (size_t)bytes);
        else
            copy_row((char *)dense + i * bytes, (const char *)array + (offset + i * row_stride) * size, bytes);
    }
}

#define DEFINE_ROW_ADD(type)                                                                                           \
    static void add_rows_##type(void *array, const window *area, const void *offsets, void *dense) {                   \
        const window shape = *area;                                                                                    \
        for (int64_t i = 0; i < shape.rows; i++) {                                                                     \
            int64_t offset = ((const i64 *)offsets)[i];                                                                \
            if (offset < 0)                                                                                            \
                continue;                                                                                              \
            char *row = (char *)((type *)array + offset + i * shape.row_stride);                                       \
            const char *terms = (const char *)((const type *)dense + i * shape.columns);                               \
            FOR_VECTORS(shape.columns * (int64_t)sizeof(type), VECTOR_BYTES,                                           \
                        store_up_to(row + at,                                                                          \
                                    (words)((type##_vector)load_up_to(row + at, lanes) +                               \
                                            (type##_vector)load_up_to(terms + at, lanes)),                             \
                                    lanes));                                                                           \
        }                                                                                                              \
    }

#define DEFINE_ADD(type)                                                                                               \
    DEFINE_ROW_ADD(type)                                                                                               \
    INLINE void add_##type(char *elements, char *dense, int64_t count, int size) {                                     \
        (void)size;                                                                                                    \
        INDEPENDENT for (int64_t i = 0; i < count; i++)((type *)elements)[i] += ((const type *)dense)[i];              \
    }                                                                                                                  \
    DEFINE_LOOKUP(scatter_add_##type, sizeof(type), add_##type)
DEFINE_ADD(u32)
DEFINE_ADD(u64)
DEFINE_ADD(f32)
DEFINE_ADD(f64)

static void positions(int64_t *result, int64_t first, const window *area) {
    const window shape = *area;
    for (int64_t row = 0; row < shape.rows; row++, result += shape.columns)
        for (int64_t column = 0; column < shape.columns; column++)
            result[column] = first + row * shape.row_stride + column * shape.column_stride;
}

#define BY_SIZE(name) {[1] = name##_1, [2] = name##_2, [4] = name##_4, [8] = name##_8}
#define BY_LANE(name)                                                                                                  \
    {[LANE_I32] = name##_u32, [LANE_I64] = name##_u64, [LANE_F32] = name##_f32, [LANE_F64] = name##_f64}

void LEVELED(install_lookups)(kernel_table *table) {
    table->lookup = (lookup_kernels){scale_indices, BY_SIZE(gather),   BY_SIZE(scatter), BY_LANE(scatter_add),
                                     gather_rows,   BY_LANE(add_rows), positions};
}
