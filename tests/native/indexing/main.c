/* Usage: indexing_tests [cuda] */
#include "../../support/runner.h"
#include "indexing.h"

wick_tensor in_dtype(wick_tensor x, wick_dtype dtype) {
    return OP(to, x, dtype, WICK_DEVICE_AUTO, false);
}

wick_tensor integers(int64_t end, wick_dtype dtype, const int64_t *shape, int64_t ndim) {
    wick_tensor fractions = OP(abs, noise(shape, ndim));
    return in_dtype(in_dtype(OP(mul, fractions, number((double)end - 0.01)), WICK_INT64), dtype);
}

double *elements_of(wick_tensor x) {
    void *address;
    must(wick_data_pointer(OP(contiguous, OP(to, x, WICK_FLOAT64, WICK_CPU, true)), &address));
    return address;
}

void expect_elements(wick_tensor x, const double *expected, int64_t count) {
    wick_tensor_info info;
    must(wick_describe(x, &info));
    ck_assert_int_eq(info.numel, count);
    const double *actual = elements_of(x);
    for (int64_t i = 0; i < count; i++)
        if (actual[i] != expected[i])
            ck_abort_msg("element %lld is %g, not %g", (long long)i, actual[i], expected[i]);
}

int main(int argc, char **argv) {
    (void)argv;
    device = argc > 1 ? WICK_CUDA : WICK_CPU;
    SRunner *runner = srunner_create(narrow_suite());
    if (device == WICK_CPU) {
        srunner_add_suite(runner, lookups_suite());
        srunner_add_suite(runner, masks_suite());
    }
    return run_suites(runner);
}
