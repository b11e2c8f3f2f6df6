/* Reading and writing by subscript. */
#include "formula.h"

DEFINE_OP(one_hot, (word labels, int64_t classes), (labels, classes))

/* TorchSharp folds a subscript's kind into its start: these codes above INT64_MIN, then the starts of slices, centred
 * on SLICE_ORIGIN, and from FIRST_POSITION on, plain positions. */
enum { CODE_NULL, CODE_FALSE, CODE_TRUE, CODE_ELLIPSIS, CODE_NONE, CODE_TENSOR, CODE_OPEN_SLICE };
#define SLICE_ORIGIN (INT64_MIN / 2)
#define FIRST_POSITION (INT64_MIN / 4 + 1)

/* Four parallel arrays. `ends` and `steps` may be NULL. */
typedef struct encoded {
    const int64_t *starts, *ends, *steps;
    const word *tensors;
    int32_t count;
} encoded;

enum { MOST_SUBSCRIPTS = 2 * WICK_MAX_DIMS + 1 };

typedef struct subscripts {
    wick_subscript at[MOST_SUBSCRIPTS];
    int64_t count;
} subscripts;

static int64_t or_default(const int64_t *values, int32_t i, int64_t fallback) {
    return values && values[i] != INT64_MIN ? values[i] : fallback;
}

static wick_subscript decode_one(const encoded *source, int32_t i) {
    int64_t start = source->starts[i];
    if (start >= FIRST_POSITION)
        return (wick_subscript){.kind = WICK_SUBSCRIPT_INTEGER, .start = start};
    int64_t code = start - INT64_MIN;
    if (code == CODE_FALSE || code == CODE_TRUE)
        return (wick_subscript){.kind = WICK_SUBSCRIPT_TENSOR,
                                .tensor = op_full(NULL, 0, truth(code == CODE_TRUE), WICK_BOOL, WICK_CPU)};
    if (code == CODE_ELLIPSIS)
        return (wick_subscript){.kind = WICK_SUBSCRIPT_ELLIPSIS};
    if (code == CODE_TENSOR)
        return (wick_subscript){.kind = WICK_SUBSCRIPT_TENSOR, .tensor = hold(source->tensors[i])};
    if (code < CODE_OPEN_SLICE)
        return (wick_subscript){.kind = WICK_SUBSCRIPT_NEW_AXIS};
    return (wick_subscript){.kind = WICK_SUBSCRIPT_SLICE,
                            .start = code == CODE_OPEN_SLICE ? 0 : start - SLICE_ORIGIN,
                            .end = or_default(source->ends, i, INT64_MAX),
                            .step = or_default(source->steps, i, 1)};
}

static void add(subscripts *list, wick_subscript subscript) {
    if (list->count < MOST_SUBSCRIPTS)
        list->at[list->count++] = subscript;
    else
        fail("index: there are more than %d subscripts", MOST_SUBSCRIPTS);
}

static void decode(const encoded *source, subscripts *list) {
    list->count = 0;
    for (int32_t i = 0; ok() && i < source->count; i++)
        add(list, decode_one(source, i));
}

static word read_subscripted(word x, const encoded *source) {
    subscripts list;
    HOLD(x);
    decode(source, &list);
    return op_index(x, list.at, list.count);
}

static void write_subscripted(word x, const encoded *source, word value, bool accumulate) {
    subscripts list;
    HOLD(x), HOLD(value);
    decode(source, &list);
    op_index_put_inplace(x, list.at, list.count, value, accumulate);
}

#define SUBSCRIPTS word x, word starts, word ends, word steps, word tensors, int32_t count
#define SOURCE (&(encoded){address_in(starts), address_in(ends), address_in(steps), address_in(tensors), count})

EXPORT(THSTensor_index, (SUBSCRIPTS), read_subscripted(x, SOURCE))
EXPORT_VOID(THSTensor_index_put_, (SUBSCRIPTS, word value, flag accumulate),
            write_subscripted(x, SOURCE, value, accumulate))
EXPORT_VOID(THSTensor_index_put_scalar_, (SUBSCRIPTS, word value), write_subscripted(x, SOURCE, value, false))

static word at_positions(word x, const int64_t *indices, int64_t count) {
    wick_subscript list[WICK_MAX_DIMS];
    for (int64_t i = 0; i < count; i++)
        list[i] = (wick_subscript){.kind = WICK_SUBSCRIPT_INTEGER, .start = indices[i]};
    return op_index(x, list, count);
}

#define BY_POSITIONS(count, parameters, ...)                                                                           \
    EXPORT(THSTensor_get##count, (word x, UNPACK parameters), at_positions(x, (int64_t[]){__VA_ARGS__}, count))        \
    EXPORT_VOID(THSTensor_set##count, (word x, UNPACK parameters, word value),                                         \
                (HOLD(value), op_copy_inplace(at_positions(x, (int64_t[]){__VA_ARGS__}, count), value)))

BY_POSITIONS(1, (int64_t i), i)
BY_POSITIONS(2, (int64_t i, int64_t j), i, j)
BY_POSITIONS(3, (int64_t i, int64_t j, int64_t k), i, j, k)
BY_POSITIONS(4, (int64_t i, int64_t j, int64_t k, int64_t l), i, j, k, l)
BY_POSITIONS(5, (int64_t i, int64_t j, int64_t k, int64_t l, int64_t m), i, j, k, l, m)
BY_POSITIONS(6, (int64_t i, int64_t j, int64_t k, int64_t l, int64_t m, int64_t n), i, j, k, l, m, n)

EXPORT(THSTensor_index_select, (word x, int64_t dim, word index), op_index_select(x, dim, index))
EXPORT(THSTensor_gather, (word x, int64_t dim, word index), op_gather(x, dim, index))
EXPORT(THSNN_one_hot, (word labels, int64_t classes), op_one_hot(labels, classes))

word THSTensor_take(word x, word index) {
    HOLD(index);
    wick_tensor_info info = info_of(index);
    if (info.dtype != WICK_INT64)
        fail("take: the index must be int64, but is %s", dtype_name(info.dtype));
    word taken = op_index(op_flatten(x, 0, -1), BY_TENSOR(index), 1);
    /* A single position gives a view. */
    return give(!info.ndim ? op_clone(taken) : info.is_contiguous ? taken : op_contiguous(taken));
}
