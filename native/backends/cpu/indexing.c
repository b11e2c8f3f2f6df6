#include "backends/cpu/indexing.h"

#include <string.h>

#include "backends/cpu/tiling.h"

enum { SHORTEST_ADDED_ROW = 16 }; /* that is worth whole vectors */

static inline int64_t int64_at(const void *values, int64_t index) {
    int64_t value;
    memcpy(&value, (const char *)values + index * 8, 8);
    return value;
}

void tile_bound(int64_t count, int64_t *result, const void *const *args, unsigned uniform, index_fault *fault) {
    const void *indices = args[0], *sizes = args[1], *strides = args[2];
    if (uniform == 6 && int64_at(sizes, 0) > 0 &&
        kernels.lookup.scale_indices(count, result, indices, int64_at(sizes, 0), int64_at(strides, 0)))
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

static void gather_rows(char *dense, const char *array, const window *area, const void *row_offsets, int size) {
    if (area->column_stride == 1) {
        kernels.lookup.gather_rows(array, area, row_offsets, dense, size);
        return;
    }
    const window from = {1, area->columns, 0, area->column_stride}, to = {1, area->columns, 0, 1};
    size_t bytes = (size_t)(area->columns * size);
    for (int64_t i = 0; i < area->rows; i++, dense += bytes) {
        int64_t offset = int64_at(row_offsets, i);
        if (offset < 0)
            memset(dense, 0, bytes);
        else
            kernels.move(dense, &to, array + (offset + i * area->row_stride) * size, &from, size);
    }
}

void tile_gather(void *lanes, const char *array, wick_dtype dtype, const window *area, offsets where) {
    int size = dtype_size(dtype);
    int64_t count = area->rows * area->columns;
    char narrow[TILE_ELEMENTS * 2];
    if (!where.is_uniform) {
        if (where.is_by_row)
            gather_rows(size < 4 ? narrow : lanes, array, area, where.values, size);
        else
            kernels.lookup.gather[size]((char *)array, area, where.values, size < 4 ? narrow : lanes);
        if (size < 4)
            kernels.load[dtype](lanes, narrow, &(window){1, count, count, 1});
    } else if (int64_at(where.values, 0) >= 0) {
        kernels.load[dtype](lanes, array + int64_at(where.values, 0) * size, area);
    } else {
        memset(lanes, 0, (size_t)(count * lane_size(lane_of(dtype))));
    }
}

/* Adds to a window that has no offsets of its own. */
static void add_to_window(char *array, lane type, const window *area, char *lanes) {
    static const int64_t no_offsets[TILE_ELEMENTS];
    bool has_rows = area->column_stride == 1 && (area->rows == 1 || area->columns >= SHORTEST_ADDED_ROW);
    (has_rows ? kernels.lookup.add_rows : kernels.lookup.scatter_add)[type](array, area, no_offsets, lanes);
}

void tile_scatter(char *array, wick_dtype dtype, const window *area, offsets where, const void *lanes, bool adds) {
    int size = dtype_size(dtype);
    if (where.is_by_row && adds && area->column_stride == 1) {
        kernels.lookup.add_rows[lane_of(dtype)](array, area, where.values, (char *)lanes);
        return;
    }
    if (where.is_by_row) {
        const window row = {1, area->columns, 0, area->column_stride};
        for (int64_t i = 0; i < area->rows; i++)
            tile_scatter(array + i * area->row_stride * size, dtype, &row,
                         (offsets){(const char *)where.values + i * 8, true, false},
                         (const char *)lanes + i * area->columns * lane_size(lane_of(dtype)), adds);
        return;
    }
    if (where.is_uniform) {
        int64_t offset = int64_at(where.values, 0);
        if (offset >= 0 && adds)
            add_to_window(array + offset * size, lane_of(dtype), area, (char *)lanes);
        else if (offset >= 0)
            kernels.store[dtype](array + offset * size, lanes, area);
        return;
    }
    char narrow[TILE_ELEMENTS * 2];
    int64_t count = area->rows * area->columns;
    if (size < 4)
        kernels.store[dtype](narrow, lanes, &(window){1, count, count, 1});
    lookup_kernel write = adds ? kernels.lookup.scatter_add[lane_of(dtype)] : kernels.lookup.scatter[size];
    write(array, area, where.values, size < 4 ? narrow : (char *)lanes);
}
