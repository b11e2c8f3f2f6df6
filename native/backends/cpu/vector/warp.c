/* Sampling on a grid: the neighbours of a block of points side by side, then a vector of channels at a time. */
#include <tgmath.h>

#include "backends/cpu/vector/reals.h"

enum { BLOCK = 32, MOST_CORNERS = 1 << SPATIAL_DIMS };

/* Bit d of a corner, counted from the top, chooses the later neighbour along dimension d. */
INLINE int side_of(int corner, int d, int ndim) {
    return corner >> (ndim - 1 - d) & 1;
}

#define ELEMENT f32
#define REAL float
#include "backends/cpu/vector/warp_blocks.h"
#define ELEMENT f64
#define REAL double
#include "backends/cpu/vector/warp_blocks.h"

void LEVELED(install_warp)(kernel_table *table) {
    table->routine.warp[LANE_F32] = warp_f32;
    table->routine.warp[LANE_F64] = warp_f64;
}
