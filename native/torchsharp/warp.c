/* Sampling on grids, and images as columns of patches. */
#include "spatial.h"

#define WINDOWS const int64_t *kernel, const int64_t *stride, const int64_t *padding, const int64_t *dilation

DEFINE_OP(affine_grid, (word maps, const int64_t *sizes, int64_t ndim, bool align_corners),
          (maps, sizes, ndim, align_corners))
DEFINE_OP(patches, (word x, WINDOWS), (x, kernel, stride, padding, dilation, 2))
DEFINE_OP(fold, (word x, const int64_t *sizes, WINDOWS), (x, sizes, kernel, stride, padding, dilation, 2))

/* TorchSharp numbers the modes and the paddings as Wick does. */
EXPORT(THSNN_grid_sample, (word x, word grid, uint8_t mode, uint8_t outside, uint8_t corners),
       op_grid_sample(x, grid, mode, outside, corners == 1))

word THSNN_affine_grid(word maps, LIST(shape), flag align_corners) {
    const int64_t *sizes = address_in(shape);
    if (shape_count < 4 || sizes[0] < 1 || sizes[1] < 1 || sizes[0] != sizes_of(maps).at[0])
        fail("affine_grid: the size must be the batch of the maps, some channels, and 2 or 3 spatial sizes");
    return give(ok() ? op_affine_grid(maps, sizes + 2, shape_count - 2, align_corners) : 0);
}

static word without_integers(const char *op, word x) {
    if (info_of(x).dtype != WICK_BOOL)
        require_floating(op, x);
    return x;
}

#define PAIR(name) int64_t name##_y, int64_t name##_x
#define BOTH(name) ((const int64_t[]){name##_y, name##_x})

EXPORT(THSNN_unfold, (word x, PAIR(kernel), PAIR(stride), PAIR(padding), PAIR(dilation)),
       op_patches(without_integers("unfold", x), BOTH(kernel), BOTH(stride), BOTH(padding), BOTH(dilation)))
EXPORT(THSNN_fold, (word x, PAIR(size), PAIR(kernel), PAIR(stride), PAIR(padding), PAIR(dilation)),
       op_fold(without_integers("fold", x), BOTH(size), BOTH(kernel), BOTH(stride), BOTH(padding), BOTH(dilation)))
