/* Remainders, integer quotients, nextafter and frexp are exact, by their vector formulas as by their portable loops. */
#include <math.h>

#include "support.h"

enum { COUNT_IN_BATCH = 77, BATCHES = 600 };

/* Each batch keeps to one ratio of sizes, since one rare argument sends its neighbours to the portable loop too. */
static double choose_real(int power) {
    return ldexp((double)(choose(1 << 26) - (1 << 25)) + choose(1 << 26) * 0x1p-26, power);
}

START_TEST(real_results_are_those_of_libm) {
    lane type = _i ? LANE_F64 : LANE_F32;
    wick_dtype dtype = dtype_of_lane(type);
    seed_choices((uint64_t)_i);
    for (int batch = 0; batch < BATCHES; batch++) {
        double a[COUNT_IN_BATCH], b[COUNT_IN_BATCH], rests[COUNT_IN_BATCH], nexts[COUNT_IN_BATCH];
        int power = batch % 5 ? -25 : _i ? -1090 : -165, gap = batch % 58 - 3;
        for (int i = 0; i < COUNT_IN_BATCH; i++) {
            double divisor = lane_number(type, lane_from(type, choose_real(power)));
            write_element(b, dtype, i, lane_from(type, divisor));
            write_element(a, dtype, i, lane_from(type, i % 3 ? choose_real(power + gap) : divisor * (choose(9) - 4)));
        }
        cpu->loops[OP_MOD][type](COUNT_IN_BATCH, rests, (const void *[]){a, b}, 0);
        cpu->loops[OP_NEXTAFTER][type](COUNT_IN_BATCH, nexts, (const void *[]){a, b}, 0);
        for (int i = 0; i < COUNT_IN_BATCH; i++) {
            double x = lane_number(type, read_element(a, dtype, i)), y = lane_number(type, read_element(b, dtype, i));
            double next = _i ? nextafter(x, y) : nextafterf((float)x, (float)y);
            if (y != 0 && read_element(rests, dtype, i).i64 != lane_from(type, fmod(x, y)).i64)
                ck_abort_msg("fmod(%a, %a) is wrong in lane %d", x, y, type);
            if (read_element(nexts, dtype, i).i64 != lane_from(type, next).i64)
                ck_abort_msg("nextafter(%a, %a) is wrong in lane %d", x, y, type);
        }
    }
}
END_TEST

START_TEST(the_parts_of_reals_are_those_of_libm) {
    lane type = _i ? LANE_F64 : LANE_F32;
    wick_dtype dtype = dtype_of_lane(type);
    seed_choices((uint64_t)_i);
    for (int power = _i ? -1110 : -180; power < (_i ? 1010 : 110); power++) {
        double a[COUNT_IN_BATCH], mantissas[COUNT_IN_BATCH], exponents[COUNT_IN_BATCH];
        for (int i = 0; i < COUNT_IN_BATCH; i++)
            write_element(a, dtype, i, lane_from(type, choose_real(power) * (i % 7 != 0)));
        cpu->loops[OP_MANTISSA][type](COUNT_IN_BATCH, mantissas, (const void *[]){a}, 0);
        cpu->loops[OP_EXPONENT][type](COUNT_IN_BATCH, exponents, (const void *[]){a}, 0);
        for (int i = 0; i < COUNT_IN_BATCH; i++) {
            int exponent;
            double x = lane_number(type, read_element(a, dtype, i)), mantissa = frexp(x, &exponent);
            if (!isnan(x) && (read_element(mantissas, dtype, i).i64 != lane_from(type, mantissa).i64 ||
                              lane_number(type, read_element(exponents, dtype, i)) != (isinf(x) ? 0 : exponent)))
                ck_abort_msg("frexp(%a) is wrong in lane %d", x, type);
        }
    }
}
END_TEST

static int64_t choose_integer(int bits) {
    int64_t size = ((int64_t)choose(1 << 30) << 30 | choose(1 << 30)) >> (60 - bits);
    return choose(2) ? size : -size;
}

START_TEST(integer_results_are_those_of_c) {
    seed_choices(2);
    for (int batch = 0; batch < BATCHES; batch++) {
        int64_t a[COUNT_IN_BATCH], b[COUNT_IN_BATCH], quotients[COUNT_IN_BATCH], rests[COUNT_IN_BATCH];
        for (int i = 0; i < COUNT_IN_BATCH; i++) {
            b[i] = choose_integer(1 + choose(60)) | 1;
            a[i] = choose_integer(1 + batch % 60);
            /* Beside a multiple, the quotient is nearest to a whole number. */
            a[i] = i % 2 ? a[i] : a[i] / b[i] * b[i] + choose(3) - 1;
        }
        cpu->loops[OP_DIV][LANE_I64](COUNT_IN_BATCH, quotients, (const void *[]){a, b}, 0);
        cpu->loops[OP_MOD][LANE_I64](COUNT_IN_BATCH, rests, (const void *[]){a, b}, 0);
        for (int i = 0; i < COUNT_IN_BATCH; i++)
            if (quotients[i] != a[i] / b[i] || rests[i] != a[i] % b[i])
                ck_abort_msg("%lld over %lld is wrong", (long long)a[i], (long long)b[i]);
    }
}
END_TEST

void add_division_tests(TCase *tests) {
    tcase_add_loop_test(tests, real_results_are_those_of_libm, 0, 2);
    tcase_add_loop_test(tests, the_parts_of_reals_are_those_of_libm, 0, 2);
    tcase_add_test(tests, integer_results_are_those_of_c);
}
