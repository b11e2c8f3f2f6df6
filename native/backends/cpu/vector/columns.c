/* A norm's passes down the columns of a matrix. */
#include "backends/cpu/vector/reals.h"

/* So many rows are summed in their own type, and are still in the cache for a second look. */
enum { BLOCK_ROWS = 64, CHAINS = 4 };

/* Defines `total`, the sum of `term` over the block's rows, each of which starts at element `first`. */
#define SUM_DOWN(total, term)                                                                                          \
    REALS total##s[CHAINS] = {{0}};                                                                                    \
    int64_t total##_row = 0;                                                                                           \
    for (; total##_row + CHAINS <= rows; total##_row += CHAINS)                                                        \
        UNROLLED for (int64_t chain = 0; chain < CHAINS; chain++) {                                                    \
            const int64_t first = (total##_row + chain) * width;                                                       \
            total##s[chain] += term;                                                                                   \
        }                                                                                                              \
    for (int64_t first = total##_row * width; first < rows * width; first += width)                                    \
        total##s[0] += term;                                                                                           \
    const REALS total = (total##s[0] + total##s[1]) + (total##s[2] + total##s[3])

#define ELEMENT f32
#include "backends/cpu/vector/column_blocks.h"
#define ELEMENT f64
#include "backends/cpu/vector/column_blocks.h"

void LEVELED(install_columns)(kernel_table *table) {
    table->routine.sum_columns[LANE_F32] = sum_columns_f32;
    table->routine.sum_columns[LANE_F64] = sum_columns_f64;
    table->routine.blend_columns[LANE_F32] = blend_columns_f32;
    table->routine.blend_columns[LANE_F64] = blend_columns_f64;
}
