/* Lists of places that come in runs of consecutive ones: a triangle's, and those of combinations. */
#include "runs.h"

#include "creation.h"
#include "formula.h"

word repeated_positions(word counts) {
    int64_t total = item_of(op_sum(counts, NULL, 0, false, WICK_INT64)).integer;
    /* The position goes up by one wherever a run ends. */
    word steps = op_zeros(&(int64_t){total < INT64_MAX ? total + 1 : total}, 1, WICK_INT64, info_of(counts).device);
    op_scatter_inplace(steps, 0, op_cumsum(counts, 0, WICK_INT64), integer(1), true);
    return op_narrow(op_cumsum(steps, 0, WICK_INT64), 0, 0, total);
}

/* Run i counts from starts[i] up to ends[i]. Gives the number of each element's run, and the elements. */
static pair ranges(word starts, word ends) {
    word counts = op_sub(ends, starts), runs = repeated_positions(counts);
    word shifts = op_sub(ends, op_cumsum(counts, 0, WICK_INT64));
    return (pair){runs, op_add(positions(info_of(runs).numel, runs), op_index_select(shifts, 0, runs))};
}

static int64_t within(int64_t value, int64_t least, int64_t most) {
    return value < least ? least : value > most ? most : value;
}

static word triangle_places(const char *op, int64_t rows, int64_t columns, int64_t offset, bool is_upper,
                            wick_dtype dtype, wick_device device) {
    const int64_t most = INT64_MAX / 4;
    if (rows < 0 || columns < 0 || rows > most || columns > most) {
        fail("%s: there is no matrix of %lld by %lld", op, (long long)rows, (long long)columns);
        return 0;
    }
    offset = within(offset, -rows, columns);
    /* Rows that have no place in the triangle cost nothing. */
    int64_t first = is_upper ? 0 : within(-offset, 0, rows);
    int64_t end = !columns ? first : is_upper ? within(columns - offset, 0, rows) : rows;
    word each_row = op_arange(integer(first), integer(end), integer(1), WICK_INT64, device);
    word borders = op_clamp(op_add(each_row, integer(offset + !is_upper)), integer(0), integer(columns));
    word sides = op_full_like(borders, integer(is_upper ? columns : 0), WICK_INT64, device);
    pair places = is_upper ? ranges(borders, sides) : ranges(sides, borders);
    return cast(op_stack((word[]){op_add(places.first, integer(first)), places.second}, 2, 0), dtype);
}

#define TRIANGLE_PARAMETERS                                                                                            \
    (int64_t rows, int64_t columns, int64_t offset, int8_t scalar_type, int32_t device_type, int32_t device_index)

EXPORT(THSTensor_tril_indices, TRIANGLE_PARAMETERS,
       triangle_places("tril_indices", rows, columns, offset, false, DTYPE, DEVICE))
EXPORT(THSTensor_triu_indices, TRIANGLE_PARAMETERS,
       triangle_places("triu_indices", rows, columns, offset, true, DTYPE, DEVICE))

/* Each round copies the choices so far. */
enum { MOST_CHOSEN = 1024 };

/* The choices grow a column at a time, and only those that can be completed are made. */
word THSTensor_combinations(word x, int32_t chosen, flag may_repeat) {
    HOLD(x);
    wick_tensor_info info = info_of(x);
    if (chosen <= 0)
        return give(op_zeros(&(int64_t){chosen}, 1, info.dtype, info.device));
    if (chosen > MOST_CHOSEN)
        fail("combinations: at most %d elements can be chosen, not %d", MOST_CHOSEN, chosen);
    size_t mark = this_thread.owned_count;
    int64_t gap = !may_repeat, end = within(info.numel - gap * (chosen - 1), 0, info.numel);
    word choices = op_unsqueeze(positions(end, x), 1);
    for (int32_t column = 1; ok() && column < chosen; column++) {
        word starts = op_add(op_select(choices, 1, -1), integer(gap));
        pair next = ranges(starts, op_full_like(starts, integer(end + gap * column), WICK_INT64, info.device));
        choices = keep_only(
            mark, op_cat((word[]){op_index_select(choices, 0, next.first), op_unsqueeze(next.second, 1)}, 2, 1));
    }
    extents sizes = sizes_of(choices);
    return give(op_view(op_index_select(x, 0, op_flatten(choices, 0, -1)), sizes.at, sizes.count));
}
