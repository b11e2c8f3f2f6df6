/* Cases in which libraries of this kind have given wrong values, or crashed. */
#include <sys/mman.h>

#include "faults.h"
#include "reliability.h"

START_TEST(a_view_is_read_and_saved_as_its_own_elements) {
    wick_tensor columns = OP(narrow, OP(view, counted(12, WICK_INT32), LIST(3, 4)), 1, 1, 2);
    int32_t read[6];
    must(wick_read(columns, read, sizeof read));
    ck_assert_mem_eq(read, ((int32_t[]){1, 2, 5, 6, 9, 10}), sizeof read);
    must(wick_safetensors_save(DICTIONARY({"x", columns}), "columns"));
    expect_same(got(loaded("columns"), "x"), OP(view, TENSOR_OF(WICK_INT32, 1, 2, 5, 6, 9, 10), LIST(3, 2)));
}
END_TEST

START_TEST(an_empty_product_is_zeros_and_has_gradients) {
    wick_tensor a = variable(OP(zeros, LIST(2, 0), WICK_FLOAT32, device));
    wick_tensor b = variable(OP(zeros, LIST(0, 3), WICK_FLOAT32, device)), product = OP(matmul, a, b);
    expect_same(product, OP(zeros, LIST(2, 3), WICK_FLOAT32, device));
    backward(total(product));
    expect_same(gradient(a), a);
    expect_same(gradient(b), b);
}
END_TEST

START_TEST(a_fraction_promotes_integers) {
    expect_same(OP(add, counted(3, WICK_INT64), number(0.5)), TENSOR_OF(WICK_FLOAT32, 0.5, 1.5, 2.5));
}
END_TEST

typedef wick_error *(*division)(wick_context, wick_operand, wick_operand, wick_tensor *);

static void divide_awkwardly(division divide, bool is_quotient, wick_dtype dtype, int64_t size) {
    double least = dtype == WICK_INT64 ? -0x1p63 : -0x1p31;
    wick_tensor a = OP(repeat, TENSOR_OF(dtype, least), &size, 1), result;
    must(divide(0, a, OP(repeat, TENSOR_OF(dtype, -1), &size, 1), &result));
    expect_same(kept(result), is_quotient ? a : OP(zeros, &size, 1, dtype, device));
    wick_error *error = divide(0, a, counted(size, dtype), &result);
    if (device == WICK_CPU) {
        EXPECT_ERROR(error, WICK_ERROR_ARGUMENT, "divided by 0");
    } else { /* as in PyTorch, that one element is unspecified */
        must(error);
        expect_same(OP(narrow, kept(result), 0, 1, 1), TENSOR_OF(dtype, is_quotient ? least : 0));
    }
    forget(0);
}

START_TEST(no_integer_division_traps) {
    const division divisions[] = {wick_div_trunc, wick_div_floor, wick_fmod, wick_remainder};
    for (int i = 0; i < 4; i++) {
        divide_awkwardly(divisions[i], i < 2, WICK_INT64, 4);
        if (device == WICK_CPU)
            divide_awkwardly(divisions[i], i < 2, WICK_INT64, 2000);
        if (device == WICK_CPU || !i)
            divide_awkwardly(divisions[i], i < 2, WICK_INT32, 4);
    }
    ck_assert_double_eq(item(OP(div, TENSOR_OF(WICK_INT64, 1), TENSOR_OF(WICK_INT64, 0))), INFINITY);
}
END_TEST

START_TEST(the_gradients_of_a_repeated_index_add_up) {
    wick_tensor x = variable(OP(zeros, LIST(3, 1), WICK_FLOAT32, device)), index = TENSOR_OF(WICK_INT64, 2, 0, 2, 2);
    wick_subscript subscript = {WICK_SUBSCRIPT_TENSOR, .tensor = index};
    wick_tensor seed = OP(view, TENSOR_OF(WICK_FLOAT32, 1, 2, 4, 8), LIST(4, 1));
    const wick_tensor lookups[] = {OP(embedding, x, index, -1, false), OP(index_select, x, 0, index),
                                   OP(gather, x, 0, OP(view, index, LIST(4, 1))), OP(index, x, &subscript, 1)};
    for (size_t i = 0; i < LENGTH(lookups); i++) {
        must(wick_set_grad(x, 0));
        must(wick_backward(0, &lookups[i], &seed, 1, NULL, 0, 0));
        EXPECT_ELEMENTS(gradient(x), 2, 0, 13);
    }
}
END_TEST

enum { WIDTH = 1024, ROWS = (1 << 22) + 2 }; /* past 2^32 elements, where unsigned positions wrap too */

static void expect_last_rows(wick_tensor x) {
    wick_tensor rows = TENSOR_OF(WICK_INT64, ROWS - 1, ROWS - 2), flat = OP(view, x, LIST(-1));
    wick_subscript subscripts[] = {{WICK_SUBSCRIPT_TENSOR, .tensor = rows}, {WICK_SUBSCRIPT_INTEGER, .start = -1}};
    EXPECT_ELEMENTS(OP(select, OP(index_select, x, 0, rows), 1, -1), 9, 7);
    EXPECT_ELEMENTS(OP(index, x, subscripts, 2), 9, 7);
    EXPECT_ELEMENTS(OP(gather, flat, 0, TENSOR_OF(WICK_INT64, (double)ROWS * WIDTH - 1)), 9);
    ck_assert_double_eq(item(total(OP(narrow, x, 0, ROWS - 2, 2))), 16);
    must(wick_index_put_inplace(0, x, subscripts, 2, number(3), false));
    EXPECT_ELEMENTS(OP(slice, flat, 0, -WIDTH - 1, INT64_MAX, WIDTH), 3, 3);
}

START_TEST(positions_may_pass_32_bits) {
    wick_tensor row = counted(WIDTH, WICK_INT16), x;
    wick_tensor last = OP(index_select, OP(expand, row, LIST(ROWS, WIDTH)), 0, TENSOR_OF(WICK_INT64, ROWS - 1));
    expect_same(OP(view, last, LIST(WIDTH)), row);
    if (device != WICK_CPU && !is_full_run())
        return;
    /* Pages that are never written take no memory. */
    const int64_t bytes = (int64_t)ROWS * WIDTH;
    uint8_t *data = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    ck_assert_ptr_ne(data, MAP_FAILED);
    must(wick_device_set_memory_limit(WICK_CPU, 64 << 20));
    data[bytes - WIDTH - 1] = 7;
    data[bytes - 1] = 9;
    must(wick_wrap(data, bytes, LIST(ROWS, WIDTH), WICK_UINT8, true, NULL, NULL, &x));
    expect_last_rows(OP(to, kept(x), WICK_UINT8, device, false));
    if (device == WICK_CPU && is_full_run()) {
        must(wick_device_set_memory_limit(WICK_CPU, 0));
        ck_assert_double_eq(item(total(x)), 6);
        ck_assert_double_eq(item(OP(argmax, x, NULL, 0, false)), (double)(bytes - WIDTH - 1));
    }
}
END_TEST

static void *fill_and_free_a_table(void *sum) {
    int64_t side = device == WICK_CPU || is_full_run() ? 512 : 24;
    wick_tensor x, table;
    must(wick_retain(variable(OP(select, TENSOR_OF(WICK_FLOAT32, 2), 0, 0)), &x));
    must(wick_zeros(0, LIST(side, side), WICK_FLOAT32, device, &table));
    for (int64_t i = 0; i < side * side; i++) {
        wick_subscript place[] = {{WICK_SUBSCRIPT_INTEGER, .start = i / side},
                                  {WICK_SUBSCRIPT_INTEGER, .start = i % side}};
        must(wick_index_put_inplace(0, table, place, 2, x, false));
    }
    *(double *)sum = item(total(kept(table))) / (double)(side * side);
    kept(x);
    forget(0);
    return NULL;
}

START_TEST(a_table_of_tracked_elements_is_freed_on_a_small_stack) {
    int64_t before = read_heap_use().blocks;
    ck_assert_double_eq(on_a_small_stack(fill_and_free_a_table), 2);
    /* What the process sets up once is left: fewer blocks than there were elements, even on a GPU. */
    ck_assert_int_lt(read_heap_use().blocks - before, 200);
}
END_TEST

/* One of each kind of loop and routine. `x` is [2, 4, 4, 32]. */
static wick_tensor compute(int which, wick_tensor x) {
    const int64_t ones[] = {1, 1}, twos[] = {2, 2}, zeros[] = {0, 0};
    wick_tensor row = OP(narrow, OP(view, x, LIST(-1)), 0, 0, 32), values, indices;
    switch (which) {
    case 0:
        return OP(exp, OP(mul, x, x));
    case 1:
        return OP(add, row, row);
    case 2:
        return OP(sum, x, LIST(0, 3), false, WICK_DTYPE_AUTO);
    case 3:
        return OP(linear, x, OP(view, x, LIST(32, 32)), row);
    case 4:
        return OP(conv, x, OP(view, x, LIST(256, 4, 1, 1)), 0, ones, zeros, ones, 2, 1);
    case 5:
        return OP(softmax, x, -1, WICK_DTYPE_AUTO);
    case 6:
        return OP(layer_norm, x, LIST(32), row, row, 1e-5);
    case 7:
        return OP(attention, x, x, x, 0, false, NAN, 0, 0);
    case 8:
        return OP(cumsum, x, 3, WICK_DTYPE_AUTO);
    case 9:
        return OP(index_select, x, 1, TENSOR_OF(WICK_INT64, 3, 1));
    case 10:
        return OP(contiguous, OP(transpose, x, 1, 3));
    case 11:
        must(wick_sort(0, x, 3, false, &values, &indices));
        break;
    default:
        must(wick_max_pool(0, x, twos, twos, zeros, ones, 2, false, &values, &indices));
    }
    kept(indices);
    return kept(values);
}

START_TEST(any_op_takes_memory_that_is_not_aligned) {
    static _Alignas(64) char bytes[1 + 1024 * sizeof(double)];
    const wick_dtype dtypes[] = {WICK_FLOAT32, WICK_FLOAT64, WICK_BFLOAT16};
    for (size_t i = 0; i < LENGTH(dtypes); i++) {
        int64_t size;
        must(wick_dtype_size(dtypes[i], &size));
        wick_tensor aligned = OP(to, OP(to, noise(LIST(2, 4, 4, 32)), WICK_FLOAT32, WICK_CPU, false), dtypes[i],
                                 WICK_CPU, false),
                    x;
        must(wick_read(aligned, bytes + 1, 1024 * size));
        must(wick_wrap(bytes + 1, 1024 * size, LIST(2, 4, 4, 32), dtypes[i], true, NULL, NULL, &x));
        expect_same(OP(to, kept(x), dtypes[i], device, true), aligned);
        expect_same(OP(to, OP(transpose, x, 0, 3), dtypes[i], device, true), OP(transpose, aligned, 0, 3));
        for (int which = 0; which <= 12 && device == WICK_CPU; which++)
            expect_same(compute(which, x), compute(which, aligned));
        wick_tensor doubled = OP(add, aligned, aligned);
        must(wick_add_inplace(0, x, aligned));
        expect_same(x, doubled);
        forget(0);
    }
}
END_TEST

Suite *values_suite(void) {
    return suite_of("values",
                    (const TTest *[]){a_view_is_read_and_saved_as_its_own_elements,
                                      an_empty_product_is_zeros_and_has_gradients, a_fraction_promotes_integers,
                                      no_integer_division_traps, the_gradients_of_a_repeated_index_add_up,
                                      positions_may_pass_32_bits, a_table_of_tracked_elements_is_freed_on_a_small_stack,
                                      any_op_takes_memory_that_is_not_aligned, NULL});
}
