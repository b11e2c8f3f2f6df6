/* The special functions against values that mpmath worked out in 60 digits: special_tests cpu|cuda truths.txt */
#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../support/checks.h"
#include "../../support/runner.h"

/* In epsilons of the value plus its slack, which is what arguments that are off by one epsilon would change. */
static const double most_error[] = {[WICK_FLOAT32] = 2, [WICK_FLOAT64] = 8};

static wick_error *gelu_tanh_slope(wick_context context, wick_tensor x, wick_tensor *result) {
    wick_tensor y, total;
    must(wick_set_requires_grad(x, 1));
    must(wick_gelu(context, x, 1, &y));
    must(wick_sum(context, y, NULL, 0, 0, WICK_DTYPE_AUTO, &total));
    must(wick_backward(context, &total, NULL, 1, NULL, 0, 0));
    must(wick_release(total));
    must(wick_release(y));
    return wick_grad(x, result);
}

static wick_error *extremes_to_0(wick_context context, wick_tensor x, wick_tensor *result) {
    wick_number zero;
    must(wick_number_real(0, &zero));
    wick_error *error = wick_nan_to_num(context, x, zero, zero, zero, result);
    must(wick_release(zero));
    return error;
}

static wick_error *widest_huber(wick_context context, wick_tensor x, wick_tensor target, wick_tensor *result) {
    return wick_huber_loss(context, x, target, 1e300, WICK_REDUCTION_NONE, result);
}

// clang-format off
#define UNARY(name) {#name, wick_##name, NULL}
static const struct function {
    const char *name;
    wick_error *(*unary)(wick_context, wick_tensor, wick_tensor *);
    wick_error *(*binary)(wick_context, wick_tensor, wick_tensor, wick_tensor *);
} functions[] = {
    UNARY(lgamma), UNARY(digamma), UNARY(erfinv), UNARY(erfcx), UNARY(ndtr), UNARY(ndtri), UNARY(airy_ai),
    UNARY(i0), UNARY(i1), UNARY(i0e), UNARY(i1e), UNARY(bessel_j0), UNARY(bessel_j1), UNARY(bessel_y0), UNARY(bessel_y1),
    UNARY(bessel_k0), UNARY(bessel_k1), UNARY(scaled_bessel_k0), UNARY(scaled_bessel_k1),
    {"div_floor", NULL, wick_div_floor}, {"remainder", NULL, wick_remainder},
    {"gelu_tanh_slope", gelu_tanh_slope, NULL}, {"extremes_to_0", extremes_to_0, NULL}, {"widest_huber", NULL, widest_huber},
    {"zeta", NULL, wick_zeta}, {"igamma", NULL, wick_igamma}, {"igammac", NULL, wick_igammac}};
// clang-format on

static wick_device device;
static const char *truths;

/* Enough copies for a vector loop and its tail. */
enum { COPIES = 19 };

static wick_tensor copies_of(double value, wick_dtype dtype) {
    wick_number number;
    wick_tensor result;
    must(wick_number_real(value, &number));
    must(wick_full(0, &(int64_t){COPIES}, 1, number, dtype, device, &result));
    must(wick_release(number));
    return result;
}

static wick_error *call(const char *name, wick_tensor a, wick_tensor b, double order, wick_tensor *result) {
    for (size_t i = 0; i < LENGTH(functions); i++)
        if (strcmp(name, functions[i].name) == 0)
            return functions[i].unary ? functions[i].unary(0, a, result) : functions[i].binary(0, a, b, result);
    if (strcmp(name, "polygamma") == 0)
        return wick_polygamma(0, a, (int64_t)order, result);
    ck_assert_msg(strncmp(name, "polynomial", 10) == 0, "there is no function %s", name);
    return wick_orthogonal_polynomial(0, (wick_polynomial)strtol(name + 10, NULL, 10), a, b, result);
}

static double computed(const char *name, double a, double b, wick_dtype dtype) {
    wick_tensor made[] = {copies_of(a, dtype), copies_of(b, dtype), 0, 0};
    double results[COPIES];
    must(call(name, made[0], made[1], b, &made[2]));
    must(wick_to(0, made[2], WICK_FLOAT64, WICK_CPU, false, &made[3]));
    must(wick_read(made[3], results, sizeof results));
    for (int i = 0; i < 4; i++)
        must(wick_release(made[i]));
    ck_assert_msg(results[0] == results[COPIES - 1], "%s(%a, %a) depends on where it lies", name, a, b);
    return results[0];
}

START_TEST(values_are_true) {
    bool is_single = _i == WICK_FLOAT32;
    FILE *file = fopen(truths, "r");
    char line[256];
    ck_assert(file && fgets(line, sizeof line, file));
    int checked = 0, wrong = 0;
    while (fgets(line, sizeof line, file)) {
        char *rest = strchr(line, ' ');
        ck_assert(rest);
        *rest++ = 0;
        double a = strtod(rest, &rest), b = strtod(rest, &rest);
        long double value = strtold(rest, &rest), slack = strtold(rest, &rest);
        if (is_single && ((float)a != a || fabsl(value) > FLT_MAX))
            continue;
        long double scale = fabsl(value) + slack + (is_single ? FLT_MIN : DBL_MIN);
        double got = computed(line, a, b, _i);
        long double error = fabsl(got - value) / scale / (is_single ? FLT_EPSILON : DBL_EPSILON);
        checked++;
        if (!(error <= most_error[_i]) && ++wrong)
            (void)fprintf(stderr, "%s(%.17g, %.17g) is %.17g, not %.17Lg: off by %.1Lf\n", line, a, b, got, value,
                          error);
    }
    ck_assert_int_eq(fclose(file), 0);
    ck_assert_int_gt(checked, 0);
    ck_assert_int_eq(wrong, 0);
}
END_TEST

START_TEST(edges_are_exact_even_in_the_sign_of_zero) {
    static const struct edge {
        const char *name;
        double a, b, value;
    } edges[] = {{"ndtr", 0, 0, 0.5},
                 {"ndtr", -INFINITY, 0, 0},
                 {"ndtr", INFINITY, 0, 1},
                 {"ndtri", 0, 0, -INFINITY},
                 {"ndtri", 0.5, 0, 0},
                 {"ndtri", 1, 0, INFINITY},
                 {"i0", 0, 0, 1},
                 {"i0", -1e30, 0, INFINITY},
                 {"i0e", 0, 0, 1},
                 {"i0e", INFINITY, 0, 0},
                 {"i1", -0.0, 0, -0.0},
                 {"bessel_j0", 0, 0, 1},
                 {"bessel_y0", 0, 0, -INFINITY},
                 {"igammac", 2, 1e38, 0},
                 {"gelu_tanh_slope", 1e15, 0, 1},
                 {"extremes_to_0", -INFINITY, 0, 0},
                 {"widest_huber", 5, 1, 8},
                 {"div_floor", 0, -3, -0.0},
                 {"div_floor", -0.0, 3, -0.0},
                 {"div_floor", -1, -3, 0},
                 {"div_floor", -1, INFINITY, -1},
                 {"remainder", -4, 2, -0.0},
                 {"remainder", 1, -INFINITY, -INFINITY}};
    for (const struct edge *edge = edges; edge < edges + sizeof edges / sizeof *edges; edge++) {
        double got = computed(edge->name, edge->a, edge->b, _i);
        ck_assert_msg(got == edge->value && !signbit(got) == !signbit(edge->value), "%s(%g, %g) is %a", edge->name,
                      edge->a, edge->b, got);
    }
}
END_TEST

int main(int count, char **arguments) {
    if (count != 3)
        return 2;
    device = strcmp(arguments[1], "cuda") == 0 ? WICK_CUDA : WICK_CPU;
    truths = arguments[2];
    Suite *suite = suite_create("special");
    TCase *tests = tcase_create("truths");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, values_are_true, WICK_FLOAT32, WICK_FLOAT64 + 1);
    tcase_add_loop_test(tests, edges_are_exact_even_in_the_sign_of_zero, WICK_FLOAT32, WICK_FLOAT64 + 1);
    suite_add_tcase(suite, tests);
    return run_suites(srunner_create(suite));
}
