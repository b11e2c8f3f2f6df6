/* Matrices with a structure: diagonals, triangles, blocks and powers. */
#include <stdlib.h>

#include "formula.h"

/* Matrices along two dimensions of the result, with the rows of `x` as a diagonal of theirs. */
static word with_diagonals(const char *op, word x, int64_t offset, int64_t row_dim, int64_t column_dim) {
    require_dims(op, x, 1, WICK_MAX_DIMS - 1);
    if (offset < -INT32_MAX || offset > INT32_MAX)
        fail("%s: the offset %lld is too large", op, (long long)offset);
    extents given = sizes_of(x), sizes = {.count = given.count + 1};
    int64_t rows = position_of(op, row_dim, sizes.count), columns = position_of(op, column_dim, sizes.count);
    for (int64_t d = 0, next = 0; ok() && d < sizes.count; d++)
        sizes.at[d] = d == rows || d == columns ? given.at[given.count - 1] + llabs(offset) : given.at[next++];
    wick_tensor_info info = info_of(x);
    word matrices = op_zeros(sizes.at, sizes.count, info.dtype, info.device);
    op_copy_inplace(op_diagonal(matrices, offset, rows, columns), x);
    return matrices;
}

EXPORT(THSTensor_diag_embed, (word x, int64_t offset, int64_t row_dim, int64_t column_dim),
       with_diagonals("diag_embed", hold(x), offset, row_dim, column_dim))
EXPORT(THSTensor_diagonal, (word x, int64_t offset, int64_t row_dim, int64_t column_dim),
       op_diagonal(x, offset, row_dim, column_dim))
EXPORT(THSTensor_diagflat, (word x, int64_t offset), with_diagonals("diagflat", op_flatten(x, 0, -1), offset, 0, 1))

word THSTensor_diag(word x, int64_t offset) {
    require_dims("diag", x, 1, 2);
    return give(info_of(x).ndim == 1 ? with_diagonals("diag", hold(x), offset, 0, 1)
                                     : op_clone(op_diagonal(x, offset, 0, 1)));
}

word THSTensor_trace(word x) {
    require_dims("trace", x, 2, 2);
    return give(op_sum(op_diagonal(x, 0, 0, 1), NULL, 0, false, WICK_DTYPE_AUTO));
}

#define TRIANGLE(name)                                                                                                 \
    DEFINE_BOTH(name, (word x, int64_t offset), (x, offset))                                                           \
    EXPORT(THSTensor_##name, (word x, int64_t offset, flag in_place),                                                  \
           in_place ? (HOLD(x), op_##name##_inplace(x, offset), x) : op_##name(x, offset))

TRIANGLE(tril)
TRIANGLE(triu)

word THSTensor_block_diag(word list, int32_t count) {
    word *blocks = hold_all(address_in(list), count);
    if (count < 1)
        return give(op_zeros((int64_t[]){1, 0}, 2, WICK_FLOAT32, WICK_CPU));
    int64_t shape[2] = {0};
    word model = 0; /* has the type that the blocks so far promote to */
    for (int32_t i = 0; blocks && ok() && i < count; i++) {
        require_dims("block_diag", blocks[i], 0, 2);
        while (ok() && info_of(blocks[i]).ndim < 2)
            blocks[i] = op_unsqueeze(blocks[i], 0);
        extents sizes = sizes_of(blocks[i]);
        shape[0] += sizes.at[0];
        shape[1] += sizes.at[1];
        if (info_of(blocks[i]).device != info_of(blocks[0]).device)
            fail("block_diag: the blocks lie on different devices");
        model = model ? cast(model, common_dtype(model, blocks[i])) : op_slice(blocks[i], 0, 0, 0, 1);
    }
    word matrix = op_zeros(shape, 2, info_of(model).dtype, info_of(model).device);
    for (int64_t i = 0, row = 0, column = 0; blocks && ok() && i < count; i++) {
        extents sizes = sizes_of(blocks[i]);
        op_copy_inplace(op_narrow(op_narrow(matrix, 0, row, sizes.at[0]), 1, column, sizes.at[1]), blocks[i]);
        row += sizes.at[0];
        column += sizes.at[1];
    }
    return give(matrix);
}

/* The first `count` powers of each element, from the 0th, along a new last dimension. */
static word powers(const char *op, word x, int64_t count, int64_t least_count) {
    if (count < least_count)
        fail("%s: expected at least %lld columns, but got %lld", op, (long long)least_count, (long long)count);
    word column = op_unsqueeze(is_floating(info_of(x).dtype) ? x : cast(x, WICK_INT64), -1);
    word ones = op_full_like(column, integer(1), WICK_DTYPE_AUTO, WICK_DEVICE_AUTO);
    if (count <= 1)
        return op_narrow(ones, -1, 0, count);
    extents sizes = sizes_of(column);
    if (ok())
        sizes.at[sizes.count - 1] = count - 1;
    return op_cat((word[]){ones, op_cumprod(op_expand(column, sizes.at, sizes.count), -1, WICK_DTYPE_AUTO)}, 2, -1);
}

word THSTensor_vander(word x, int64_t count, flag increasing) {
    require_dims("vander", x, 1, 1);
    word matrix = powers("vander", x, count, 0);
    return give(increasing ? matrix : op_flip(matrix, &(int64_t){1}, 1));
}

word THSLinalg_vander(word x, int64_t count) {
    wick_dtype dtype = info_of(x).dtype;
    if (dtype == WICK_BOOL || dtype == WICK_FLOAT16 || dtype == WICK_BFLOAT16)
        fail("vander: %s is not supported", dtype_name(dtype));
    return give(powers("vander", info_of(x).ndim ? x : op_unsqueeze(x, 0), count, 2));
}
