/* A small op gives what the general way gives, whatever its operands are like. */
#include <string.h>

#include "solo.h"

enum { KINDS = 13, EMPTY = 10, MOST_BYTES = 12 * 6 * 2 * 8 };

typedef wick_error *(*binary_op)(wick_context, wick_operand, wick_operand, wick_tensor *);

/* Integers from 1 to 9, which all dtypes hold. */
static wick_tensor digits(const int64_t *shape, int64_t ndim, wick_dtype dtype) {
    wick_tensor x = OP(add, OP(mul, noise(shape, ndim), number(4)), number(5.5));
    x = OP(to, OP(to, x, WICK_INT32, device, false), dtype, device, false);
    void *address;
    wick_tensor lender;
    must(wick_retain(x, &lender));
    must(wick_borrow_data(lender, &address)); /* stores it */
    must(wick_release(lender));
    return x;
}

static wick_tensor unaligned(wick_dtype dtype) {
    static _Alignas(8) char memory[MOST_BYTES + 1];
    int64_t size;
    wick_tensor x;
    must(wick_dtype_size(dtype, &size));
    must(wick_read(digits(LIST(1, 6), dtype), memory + 1, 6 * size));
    must(wick_wrap(memory + 1, 6 * size, LIST(1, 6), dtype, true, NULL, NULL, &x));
    return kept(x);
}

static void make_operands(wick_dtype dtype, wick_operand operands[KINDS]) {
    wick_tensor square = digits(LIST(6, 6), dtype);
    const wick_operand all[KINDS] = {digits(LIST(1, 6), dtype),
                                     OP(narrow, square, 0, 4, 1),
                                     OP(transpose, digits(LIST(6, 1), dtype), 0, 1),
                                     OP(transpose, square, 0, 1),
                                     OP(transpose, digits(LIST(6, 6), WICK_FLOAT16), 0, 1),
                                     OP(lt, digits(LIST(1, 6), dtype), number(5)),
                                     digits(LIST(6), dtype),
                                     digits(LIST(1, 6), WICK_INT32),
                                     OP(select, digits(LIST(6), dtype), 0, 3),
                                     OP(full, LIST(1, 6), number(3), dtype, device),
                                     OP(zeros, LIST(0, 1, 6), dtype, device),
                                     unaligned(dtype),
                                     number(7)};
    memcpy(operands, all, sizeof all);
}

typedef struct outcome {
    int64_t dtype, ndim, shape[3], strides[3];
    char bytes[MOST_BYTES];
} outcome;

static outcome outcome_of(binary_op op, wick_operand a, wick_operand b, wick_fusion mode) {
    outcome result = {0};
    wick_tensor x;
    wick_tensor_info info;
    int64_t size;
    must(wick_set_fusion(mode));
    must(op(0, a, b, &x));
    must(wick_describe(x, &info));
    result.dtype = info.dtype;
    must(wick_dtype_size(info.dtype, &size));
    must(wick_shape(x, result.shape, 3, &result.ndim));
    must(wick_strides(x, result.strides, 3, &result.ndim));
    must(wick_read(x, result.bytes, info.numel * size));
    must(wick_release(x));
    return result;
}

/* Releases what has served to make a result. */
static wick_error *after(wick_error *error, wick_handle temporary) {
    must(wick_release(temporary));
    return error;
}

static wick_error *lesser(wick_context context, wick_operand a, wick_operand b, wick_tensor *result) {
    wick_tensor is_less;
    must(wick_lt(context, a, b, &is_less));
    return after(wick_where(context, is_less, a, b, result), is_less);
}

/* Writes b, converted, to every other column of a transposed tensor. */
static wick_error *written(wick_context context, wick_operand a, wick_operand b, wick_tensor *result) {
    wick_tensor whole, swapped, part;
    wick_dtype dtype;
    must(wick_result_type(a, a, &dtype));
    must(wick_zeros(context, LIST(12, 6, 2), dtype, device, &whole));
    must(wick_transpose(context, whole, 0, 2, &swapped));
    must(wick_slice(context, swapped, 2, 1, 12, 2, &part));
    must(wick_copy_inplace(context, part, b));
    *result = whole;
    return after(after(NULL, part), swapped);
}

static wick_error *row_sums(wick_context context, wick_operand a, wick_operand b, wick_tensor *result) {
    wick_tensor quotient;
    must(wick_div(context, a, b, &quotient));
    return after(wick_sum(context, quotient, LIST(-1), false, WICK_DTYPE_AUTO, result), quotient);
}

static void compare_all_pairs(void) {
    static const wick_dtype dtypes[] = {WICK_INT8, WICK_INT32, WICK_INT64, WICK_BFLOAT16, WICK_FLOAT32, WICK_FLOAT64};
    static const binary_op ops[] = {wick_add,         wick_div, wick_maximum, wick_gt,
                                    wick_logical_xor, lesser,   written,      row_sums};
    for (size_t d = 0; d < LENGTH(dtypes); d++) {
        wick_operand operands[KINDS];
        make_operands(dtypes[d], operands);
        for (size_t op = 0; op < LENGTH(ops); op++)
            for (int pair = 0; pair < KINDS * KINDS - 1; pair++) {
                wick_operand a = operands[pair / KINDS], b = operands[pair % KINDS];
                if (ops[op] == written && pair % KINDS == EMPTY)
                    continue;
                outcome small = outcome_of(ops[op], a, b, WICK_FUSION_ON);
                outcome general = outcome_of(ops[op], a, b, WICK_FUSION_ALWAYS);
                if (memcmp(&small, &general, sizeof small) != 0)
                    ck_abort_msg("dtype %d, op %zu, operands %d and %d", dtypes[d], op, pair / KINDS, pair % KINDS);
            }
        forget(0);
    }
}

START_TEST(small_ops_agree_with_recipes) {
    if (_i)
        become_soloist();
    compare_all_pairs();
}
END_TEST

Suite *small_suite(void) {
    Suite *suite = suite_create("small");
    TCase *cases = tcase_create("small");
    tcase_set_timeout(cases, 60);
    tcase_add_loop_test(cases, small_ops_agree_with_recipes, 0, 2);
    suite_add_tcase(suite, cases);
    return suite;
}
