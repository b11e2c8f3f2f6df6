/* Matrix products of small whole numbers, which every order of summation gets exactly right. */
#include <dlfcn.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

enum { SEEDS_PER_DTYPE = 40 };

typedef struct matrices {
    matrix_operand operand;
    char *memory;
    int8_t *numbers;
} matrices;

static matrices choose_matrices(wick_dtype dtype, int64_t batch, int64_t rows, int64_t columns, bool may_transpose) {
    bool transposed = may_transpose && choose(2);
    int64_t pitch = (transposed ? rows : columns) + ONE_OF(0, 0, 3), span = pitch * (transposed ? columns : rows);
    int64_t batch_stride = choose(3) ? span : 0, count = batch_stride * (batch - 1) + span, shift = choose(8) == 0;
    matrices result = {{NULL, batch_stride, transposed ? 1 : pitch, transposed ? pitch : 1},
                       allocate(count * dtype_size(dtype) + shift),
                       allocate(count)};
    result.operand.data = result.memory + shift;
    for (int64_t i = 0; i < count; i++) {
        result.numbers[i] = (int8_t)(choose(7) - 3);
        write_element(result.memory + shift, dtype, i, lane_from(lane_of(dtype), result.numbers[i]));
    }
    return result;
}

static int number_at(const matrices *source, int64_t matrix, int64_t row, int64_t column) {
    const matrix_operand *layout = &source->operand;
    return source->numbers[matrix * layout->batch_stride + row * layout->row_stride + column * layout->column_stride];
}

/* Checks every `sampling`-th element. */
static void check_product(wick_dtype dtype, int64_t batch, int64_t m, int64_t n, int64_t k, int64_t sampling) {
    matrices operands[3];
    operands[0] = choose_matrices(dtype, batch, m, k, true);
    operands[1] = choose_matrices(dtype, batch, k, n, true);
    operands[2] = choose_matrices(dtype, 1, 1, n, false);
    int64_t count = batch * m * n;
    matmul_problem problem = {dtype,
                              false,
                              batch,
                              m,
                              n,
                              k,
                              operands[0].operand,
                              operands[1].operand,
                              choose(2) ? operands[2].operand.data : NULL,
                              allocate(count * dtype_size(dtype))};
    memset(problem.c, 0xFF, (size_t)(count * dtype_size(dtype)));
    expect_success(cpu->matmul(0, &problem));
    lane type = lane_of(dtype);
    for (int64_t i = count - 1; i >= 0; i -= sampling) {
        int64_t matrix = i / n / m, row = i / n % m, column = i % n,
                total = problem.bias ? operands[2].numbers[column] : 0;
        for (int64_t inner = 0; inner < k; inner++)
            total += number_at(&operands[0], matrix, row, inner) * number_at(&operands[1], matrix, inner, column);
        double got = lane_number(type, read_element(problem.c, dtype, i));
        if (got != lane_number(type, narrowed(dtype, lane_from(type, (double)total))))
            ck_abort_msg("%d of %d x %d x %d: element %d is %g, not %d", (int)batch, (int)m, (int)n, (int)k, (int)i,
                         got, (int)total);
    }
    free(problem.c);
    for (int i = 0; i < COUNT(operands); i++) {
        free(operands[i].memory);
        free(operands[i].numbers);
    }
}

START_TEST(products_of_any_shape_and_layout_are_exact) {
    for (int seed = 0; seed < SEEDS_PER_DTYPE * (_i == WICK_FLOAT32 ? 8 : 1); seed++) {
        seed_choices((uint64_t)seed * 16 + (uint64_t)_i);
        int64_t sizes[3], room = 500000;
        for (int i = 0; i < 3; i++) {
            int64_t size = choose(2) ? 1 + choose(20) : ONE_OF(1, 1, 16, 32, 50, 64, 65, 100, 128, 257, 400, 600);
            room /= sizes[(i + seed) % 3] = size < room ? size : room;
        }
        cpu->threads(ONE_OF(1, 2, 3, 4, 6));
        check_product(_i, room > 9 ? ONE_OF(1, 2, 3, 9) : 1, sizes[0], sizes[1], sizes[2], 1);
    }
}
END_TEST

/* One thread's share goes to oneDNN only while it is large. */
START_TEST(large_products_are_exact) {
    seed_choices((uint64_t)_i);
    cpu->threads(_i == 0 ? 1 : 3);
    for (int i = 0; i < (_i == 0 ? 4 : 2); i++) {
        int64_t m = 800 + choose(200), n = (_i == 0 ? 700 : 150) + choose(100), k = 520 + choose(100);
        check_product(_i < 2 ? WICK_FLOAT32 : WICK_FLOAT64, 1, m, n, k, 211);
    }
#ifdef ONEDNN
    ck_assert_int_eq(dlopen(ONEDNN, RTLD_NOW | RTLD_NOLOAD) != NULL, _i == 0);
#endif
}
END_TEST

START_TEST(products_with_rows_a_power_of_two_apart_are_exact) {
    seed_choices((uint64_t)_i);
    cpu->threads(1);
    check_product(_i % 4 ? WICK_FLOAT32 : WICK_FLOAT64, 1, ONE_OF(128, 512), 260, _i % 2 ? 1024 : 300, 97);
}
END_TEST

/* Threads share the sum, and a narrow b is widened in several pieces. */
START_TEST(deep_products_are_exact) {
    for (int seed = 0; seed < 10; seed++) {
        seed_choices((uint64_t)seed * 16 + (uint64_t)_i);
        cpu->threads(ONE_OF(2, 3, 5));
        int64_t m = ONE_OF(1, 7, 20, 40), n = ONE_OF(3, 33, 70);
        check_product(_i, 1, m, n, 4500 + choose(100), 5);
    }
}
END_TEST

/* Against a large transposed b, it is the transpose of the result that is worked out. */
START_TEST(products_of_a_batch_and_a_weight_are_exact) {
    for (int seed = 0; seed < 4; seed++) {
        seed_choices((uint64_t)seed * 16 + (uint64_t)_i);
        cpu->threads(ONE_OF(1, 2));
        int64_t m = ONE_OF(15, 32, 61, 128), n = 380 + choose(120);
        check_product(_i, 1, m, n, 300, 101);
    }
}
END_TEST

/* Several tiles and pieces in each direction, with even and odd depths. */
START_TEST(large_narrow_products_are_exact) {
    static const int64_t sizes[][3] = {{150, 270, 530}, {577, 260, 33}, {32, 600, 1030}, {3, 4200, 40}, {8, 9, 8300}};
    seed_choices((uint64_t)_i);
    cpu->threads(ONE_OF(1, 1, 2));
    for (int i = 0; i < COUNT(sizes); i++)
        check_product(_i % 4 ? WICK_BFLOAT16 : WICK_FLOAT16, 1, sizes[i][0], sizes[i][1], sizes[i][2] + _i % 2, 89);
}
END_TEST

/* The last element of a product of square matrices that are full of x and of y, but for a's last element. */
static double bfloat16_corner(int64_t side, double x, double y, double last) {
    int64_t count = side * side;
    uint16_t *a = allocate(3 * count * 2), *b = a + count, *c = b + count;
    for (int64_t i = 0; i < 2 * count; i++)
        write_element(a, WICK_BFLOAT16, i, lane_from(LANE_F32, i >= count ? y : i + 1 < count ? x : last));
    expect_success(cpu->matmul(
        0, &(matmul_problem){WICK_BFLOAT16, false, 1, side, side, side, {a, 0, side, 1}, {b, 0, side, 1}, NULL, c}));
    double corner = lane_number(LANE_F32, read_element(c, WICK_BFLOAT16, count - 1));
    free(a);
    return corner;
}

START_TEST(bfloat16_products_keep_infinities_and_small_ones_keep_subnormals) {
    ck_assert(bfloat16_corner(32, 1, 2, INFINITY) == INFINITY);
    ck_assert(bfloat16_corner(33, 1, 2, -INFINITY) == -INFINITY);
    ck_assert(bfloat16_corner(16, 0x1p-130, 0x1p100, 0x1p-130) == 0x1p-26);
    ck_assert(bfloat16_corner(16, 0x1p-70, 0x1p-63, 0x1p-70) == 0x1p-129);
}
END_TEST

void add_matmul_tests(TCase *tests) {
    tcase_add_loop_test(tests, deep_products_are_exact, WICK_INT64, WICK_FLOAT64 + 1);
    tcase_add_loop_test(tests, products_of_any_shape_and_layout_are_exact, WICK_UINT8, WICK_FLOAT64 + 1);
    tcase_add_loop_test(tests, products_of_a_batch_and_a_weight_are_exact, WICK_INT32, WICK_FLOAT64 + 1);
    tcase_add_loop_test(tests, large_narrow_products_are_exact, 0, 8);
    tcase_add_test(tests, bfloat16_products_keep_infinities_and_small_ones_keep_subnormals);
    tcase_add_loop_test(tests, large_products_are_exact, 0, 3);
    tcase_add_loop_test(tests, products_with_rows_a_power_of_two_apart_are_exact, 0, 12);
}
