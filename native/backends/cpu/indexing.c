#include "backends/cpu/indexing.h"

#include <string.h>

#include "backends/cpu/tiling.h"

static inline int64_t int64_at(const void *values, int64_t index) {
    int64_t value;
    memcpy(&value, (const char *)values + index * 8, 8);
    return value;
}

void tile_positions(int64_t *result, int64_t first, const window *area) {
    const window shape = *area;
    for (int64_t row = 0; row < shape.rows; row++)
        for (int64_t column = 0; column < shape.columns; column++)
            *result++ = first + row * shape.row_stride + column * shape.column_stride;
}

void tile_bound(int64_t count, int64_t *result, const void *const *args, unsigned uniform, index_fault *fault) {
    const void *indices = args[0], *sizes = args[1], *strides = args[2];
    if (uniform == 6 && int64_at(sizes, 0) > 0 &&
        kernels.scale_indices(count, result, indices, int64_at(sizes, 0), int64_at(strides, 0)))
        return;
    for (int64_t i = 0; i < count; i++) {
        int64_t index = int64_at(indices, uniform & 1 ? 0 : i), size = int64_at(sizes, uniform & 2 ? 0 : i);
        if (index >= 0 && index < size) {
            result[i] = (int64_t)((uint64_t)index * (uint64_t)int64_at(strides, uniform & 4 ? 0 : i));
            continue;
        }
        result[i] = OFFSET_NOWHERE;
        if (!fault->occurred)
            *fault = (index_fault){true, index, size};
    }
}

typedef void (*element_action)(char *element, char *dense, int size);

static inline void read_element(char *element, char *dense, int size) {
    memcpy(dense, element, (size_t)size);
}

/* `column_stride` and `offset_stride` are constants where that matters. */
static inline __attribute__((always_inline)) void for_each_in_row(char *row, int64_t columns, int64_t column_stride,
                                                                  const void *row_offsets, int64_t offset_stride,
                                                                  char *dense, int size, element_action act) {
#pragma GCC unroll 4
    for (int64_t i = 0; i < columns; i++) {
        int64_t offset = int64_at(row_offsets, i * offset_stride);
        if (__builtin_expect(offset >= 0, 1))
            act(row + (offset + i * column_stride) * size, dense + i * size, size);
        else if (act == read_element)
            memset(dense + i * size, 0, (size_t)size);
    }
}

/* Acts on each element that has an offset, and on its place among dense elements of the same size. */
static inline __attribute__((always_inline)) void for_each_indexed(char *array, window area, offsets where, char *dense,
                                                                   int size, element_action act) {
    if (!area.row_stride && !area.column_stride)
        area = (window){.rows = 1, .columns = area.rows * area.columns};
    for (int64_t row = 0; row < area.rows; row++, dense += area.columns * size) {
        char *first = array + row * area.row_stride * size;
        const char *row_offsets = (const char *)where.values + (where.is_uniform ? 0 : row * area.columns * 8);
        if (!area.column_stride && !where.is_uniform)
            for_each_in_row(first, area.columns, 0, row_offsets, 1, dense, size, act);
        else
            for_each_in_row(first, area.columns, area.column_stride, row_offsets, !where.is_uniform, dense, size, act);
    }
}

static inline __attribute__((always_inline)) void copy_indexed(char *array, window area, offsets where, char *dense,
                                                               int size, element_action copy) {
    /* A constant size turns each copy into one instruction. */
    if (size == 1)
        for_each_indexed(array, area, where, dense, 1, copy);
    else if (size == 2)
        for_each_indexed(array, area, where, dense, 2, copy);
    else if (size == 4)
        for_each_indexed(array, area, where, dense, 4, copy);
    else
        for_each_indexed(array, area, where, dense, 8, copy);
}

static inline void write_element(char *element, char *dense, int size) {
    memcpy(element, dense, (size_t)size);
}

#define DEFINE_ADD(type)                                                                                               \
    static inline void add_##type(char *element, char *dense, int size) {                                              \
        type total, term;                                                                                              \
        memcpy(&total, element, (size_t)size);                                                                         \
        memcpy(&term, dense, (size_t)size);                                                                            \
        total += term;                                                                                                 \
        memcpy(element, &total, (size_t)size);                                                                         \
    }
DEFINE_ADD(uint32_t)
DEFINE_ADD(uint64_t)
DEFINE_ADD(float)
DEFINE_ADD(double)

void tile_gather(void *lanes, const char *array, wick_dtype dtype, const window *area, offsets where) {
    int size = dtype_size(dtype);
    if (where.is_uniform && int64_at(where.values, 0) >= 0) {
        kernels.load[dtype](lanes, array + int64_at(where.values, 0) * size, area);
        return;
    }
    char narrow[TILE_ELEMENTS * 2], *dense = size < 4 ? narrow : lanes;
    int64_t count = area->rows * area->columns;
    copy_indexed((char *)array, *area, where, dense, size, read_element);
    if (size < 4)
        kernels.load[dtype](lanes, narrow, &(window){1, count, count, 1});
}

static void scatter_add(char *array, lane type, const window *area, offsets where, char *lanes) {
    if (where.is_uniform && (area->rows == 1 || area->columns >= 16) && area->column_stride == 1 &&
        int64_at(where.values, 0) >= 0) {
        for (int64_t i = 0; i < area->rows; i++) {
            char *row = array + (int64_at(where.values, 0) + i * area->row_stride) * lane_size(type);
            kernels.primitives[OP_ADD][type](area->columns, row,
                                             (const void *[]){row, lanes + i * area->columns * lane_size(type)}, 0);
        }
    } else if (type == LANE_F32) {
        for_each_indexed(array, *area, where, lanes, 4, add_float);
    } else if (type == LANE_F64) {
        for_each_indexed(array, *area, where, lanes, 8, add_double);
    } else if (type == LANE_I32) {
        for_each_indexed(array, *area, where, lanes, 4, add_uint32_t);
    } else {
        for_each_indexed(array, *area, where, lanes, 8, add_uint64_t);
    }
}

void tile_scatter(char *array, wick_dtype dtype, const window *area, offsets where, const void *lanes, bool adds) {
    int size = dtype_size(dtype);
    if (adds) {
        scatter_add(array, lane_of(dtype), area, where, (char *)lanes);
        return;
    }
    if (where.is_uniform && int64_at(where.values, 0) >= 0) {
        kernels.store[dtype](array + int64_at(where.values, 0) * size, lanes, area);
        return;
    }
    char narrow[TILE_ELEMENTS * 2];
    int64_t count = area->rows * area->columns;
    if (size < 4)
        kernels.store[dtype](narrow, lanes, &(window){1, count, count, 1});
    copy_indexed(array, *area, where, size < 4 ? narrow : (char *)lanes, size, write_element);
}
