/* Cutting a tensor into views. */
#include "formula.h"

/* A dimension being cut, and the pieces so far. */
typedef struct cutting {
    word x;
    int64_t dim, length;
    word *pieces;
    int64_t count;
} cutting;

static cutting start_cutting(const char *op, word x, int64_t dim) {
    require_dims(op, x, 1, WICK_MAX_DIMS);
    extents sizes = sizes_of(x);
    dim = position_of(op, dim, sizes.count);
    return (cutting){.x = hold(x), .dim = dim, .length = sizes.at[dim]};
}

static void expect_pieces(cutting *cut, int64_t count) {
    cut->pieces = scratch(count, sizeof *cut->pieces);
}

static void add_piece(cutting *cut, int64_t start, int64_t end) {
    if (cut->pieces)
        cut->pieces[cut->count++] = op_slice(cut->x, cut->dim, start, end, 1);
}

static int64_t divide_up(int64_t a, int64_t b) {
    return a / b + (a % b != 0);
}

static void give_even_pieces(cutting *cut, array_allocator allocate, int64_t count, int64_t size) {
    expect_pieces(cut, count);
    for (int64_t i = 0; ok() && i < count; i++)
        add_piece(cut, i * size, i == count - 1 ? cut->length : (i + 1) * size);
    give_list(allocate, cut->pieces, cut->count);
}

void THSTensor_split_with_size(word x, array_allocator allocate, int64_t size, int64_t dim) {
    cutting cut = start_cutting("split", x, dim);
    if (size < 0 || (size == 0 && cut.length != 0))
        fail("split: a length of %lld cannot be cut into pieces of %lld", (long long)cut.length, (long long)size);
    give_even_pieces(&cut, allocate, size > 0 && cut.length > 0 ? divide_up(cut.length, size) : 1, size);
}

word THSTensor_chunk(word x, array_allocator allocate, int64_t chunks, int64_t dim) {
    cutting cut = start_cutting("chunk", x, dim);
    if (chunks < 1)
        fail("chunk: the number of chunks must be positive, but is %lld", (long long)chunks);
    int64_t size = chunks > 0 ? divide_up(cut.length, chunks) : 0;
    give_even_pieces(&cut, allocate, size ? divide_up(cut.length, size) : chunks, size);
    return 0; /* TorchSharp declares a result, and ignores it. */
}

void THSTensor_split_with_sizes(word x, array_allocator allocate, word sizes, int32_t count, int64_t dim) {
    word *pieces = scratch(count, sizeof *pieces);
    if (ready() && check(wick_split(this_thread.context, x, address_in(sizes), count, dim, pieces)))
        for (int32_t i = 0; i < count; i++)
            pieces[i] = own(pieces[i]);
    give_list(allocate, pieces, count);
}

void THSTensor_unbind(word x, array_allocator allocate, int64_t dim) {
    cutting cut = start_cutting("unbind", x, dim);
    expect_pieces(&cut, cut.length);
    for (int64_t i = 0; cut.pieces && i < cut.length; i++)
        cut.pieces[cut.count++] = op_select(cut.x, cut.dim, i);
    give_list(allocate, cut.pieces, cut.count);
}

static void give_sections(const char *op, word x, array_allocator allocate, int64_t count, int64_t dim,
                          bool all_equal) {
    cutting cut = start_cutting(op, x, dim);
    if (count < 1 || (all_equal && cut.length % count != 0))
        fail("%s: a length of %lld cannot be cut into %lld sections", op, (long long)cut.length, (long long)count);
    expect_pieces(&cut, count);
    for (int64_t i = 0, start = 0; ok() && i < count; i++) {
        int64_t end = start + cut.length / count + (i < cut.length % count);
        add_piece(&cut, start, end);
        start = end;
    }
    give_list(allocate, cut.pieces, cut.count);
}

static void give_between(const char *op, word x, array_allocator allocate, const int64_t *cuts, int64_t count,
                         int64_t dim) {
    cutting cut = start_cutting(op, x, dim);
    expect_pieces(&cut, count + 1);
    for (int64_t i = 0; ok() && i <= count; i++)
        add_piece(&cut, i ? cuts[i - 1] : 0, i < count ? cuts[i] : cut.length);
    give_list(allocate, cut.pieces, cut.count);
}

void THSTensor_tensor_split_with_size(word x, array_allocator allocate, int64_t count, int64_t dim) {
    give_sections("tensor_split", x, allocate, count, dim, false);
}

void THSTensor_tensor_split_with_sizes(word x, array_allocator allocate, word cuts, int32_t count, int64_t dim) {
    give_between("tensor_split", x, allocate, address_in(cuts), count, dim);
}

void THSTensor_tensor_split_with_tensor_sizes(word x, array_allocator allocate, word cuts, int64_t dim) {
    HOLD(x);
    require_dims("tensor_split", cuts, 0, 1);
    wick_tensor_info info = info_of(cuts);
    if (!info.ndim) {
        give_sections("tensor_split", x, allocate, item_of(cuts).integer, dim, false);
        return;
    }
    int64_t *places = scratch(info.numel, sizeof *places);
    if (ok())
        check(wick_read(cuts, places, info.numel * (int64_t)sizeof *places));
    give_between("tensor_split", x, allocate, places, info.numel, dim);
}

#define SPLIT_ALONG(name, least_dims, dim)                                                                             \
    void THSTensor_##name##_with_size(word x, array_allocator allocate, int64_t count) {                               \
        require_dims(#name, x, least_dims, WICK_MAX_DIMS);                                                             \
        give_sections(#name, x, allocate, count, dim, true);                                                           \
    }                                                                                                                  \
    void THSTensor_##name##_with_sizes(word x, array_allocator allocate, word cuts, int32_t count) {                   \
        require_dims(#name, x, least_dims, WICK_MAX_DIMS);                                                             \
        give_between(#name, x, allocate, address_in(cuts), count, dim);                                                \
    }

SPLIT_ALONG(hsplit, 1, info_of(x).ndim > 1)
SPLIT_ALONG(vsplit, 2, 0)
SPLIT_ALONG(dsplit, 3, 2)
