/* Copies with the elements reversed, rotated or repeated. */
#include "formula.h"
#include "runs.h"

EXPORT(THSTensor_flip, (word x, word dims, int32_t count), op_flip(x, address_in(dims), count))
EXPORT(THSTensor_flipud, (word x), (require_dims("flipud", x, 1, WICK_MAX_DIMS), op_flip(x, &(int64_t){0}, 1)))
EXPORT(THSTensor_fliplr, (word x), (require_dims("fliplr", x, 2, WICK_MAX_DIMS), op_flip(x, &(int64_t){1}, 1)))

word THSTensor_rot90(word x, int64_t turns, int64_t from, int64_t to) {
    require_dims("rot90", x, 2, WICK_MAX_DIMS);
    int64_t dims[] = {position_of("rot90", from, info_of(x).ndim), position_of("rot90", to, info_of(x).ndim)};
    if (dims[0] == dims[1])
        fail("rot90: a rotation needs two dimensions, but both are %lld", (long long)dims[0]);
    turns = (turns % 4 + 4) % 4;
    if (turns % 2)
        return give(op_transpose(op_flip(x, &dims[turns == 1], 1), from, to));
    return give(turns ? op_flip(x, dims, 2) : op_contiguous(op_clone(x)));
}

word THSTensor_roll(word x, word shift_list, int32_t count, word dim_list, int64_t dim_count) {
    HOLD(x);
    const int64_t *shifts = address_in(shift_list);
    const int64_t *dims = address_in(dim_list);
    if (count == 1 && dim_count == 0) {
        extents sizes = sizes_of(x);
        return give(op_view(op_roll(op_flatten(x, 0, -1), shifts[0], 0), sizes.at, sizes.count));
    }
    if (count == 0 || count != dim_count)
        fail("roll: there are %d shifts for %lld dimensions", count, (long long)dim_count);
    for (int32_t i = 0; ok() && i < count; i++)
        x = op_roll(x, shifts[i], dims[i]);
    return give(x);
}

DEFINE_OP(repeat, (word x, const int64_t *times, int64_t count), (x, times, count))
DEFINE_OP(repeat_interleave, (word x, int64_t times, int64_t dim), (x, times, dim))

EXPORT(THSTensor_tile, (word x, word times, int32_t count), op_repeat(x, address_in(times), count))
EXPORT(THSTensor_repeat, (word x, word times, int32_t count),
       (require_dims("repeat", x, 0, count), op_repeat(x, address_in(times), count)))

/* TorchSharp's "no dimension" and "no expected length". */
#define ABSENT INT64_MIN

static word give_of_length(word result, int64_t dim, int64_t expected) {
    int64_t length = sizes_of(result).at[dim];
    if (expected != ABSENT && expected != length)
        fail("repeat_interleave: the output size is %lld, not %lld", (long long)length, (long long)expected);
    return give(result);
}

word THSTensor_repeat_interleave_int64(word x, int64_t times, int64_t dim, int64_t expected_length) {
    if (dim == ABSENT)
        x = op_flatten(x, 0, -1);
    dim = dim == ABSENT ? 0 : position_of("repeat_interleave", dim, info_of(x).ndim);
    return give_of_length(op_repeat_interleave(x, times, dim), dim, expected_length);
}

word THSTensor_repeat_interleave(word x, word counts, int64_t dim, int64_t expected_length) {
    HOLD(counts);
    x = dim == ABSENT ? op_flatten(x, 0, -1) : hold(x);
    extents sizes = sizes_of(x);
    dim = dim == ABSENT ? 0 : position_of("repeat_interleave", dim, sizes.count);
    require_dims("repeat_interleave", x, 1, WICK_MAX_DIMS);
    wick_dtype dtype = info_of(counts).dtype;
    if ((dtype != WICK_INT64 && dtype != WICK_INT32) || is_any(op_lt(counts, integer(0))))
        fail("repeat_interleave: the counts must be int64 or int32, and not negative");
    word index = repeated_positions(op_expand(counts, &sizes.at[dim], 1));
    return give_of_length(op_index_select(x, dim, index), dim, expected_length);
}
