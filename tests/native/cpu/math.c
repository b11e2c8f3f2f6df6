/* The math primitives, against libm's long double functions. */
#include <float.h>
#include <math.h>

#include "support.h"
#include "ulps.h"

enum { SAMPLES = 20011 };

#ifdef WICK_SLEEF
#define MOST_ULPS 1.5
#else
#define MOST_ULPS 5 /* what glibc states for the least accurate of these functions */
#endif

static const struct function {
    const char *name;
    opcode op;
    long double (*unary)(long double);
    long double (*binary)(long double, long double);
} functions[] = {
#define REFERENCE_1(function) function, NULL
#define REFERENCE_2(function) NULL, function
#define X(name, arity, function) {#function, OP_##name, REFERENCE_##arity(function##l)},
    LIBRARY_PRIMITIVES(X)
#undef X
};

static double choose_argument(lane type) {
    static const double edges[] = {0,    1,     2,     0.5,   INFINITY, NAN,     88.6,
                                   89.2, 103.5, 709.5, 710.2, FLT_MAX,  FLT_MIN, 1e-45};
    double sign = choose(2) ? 1 : -1, fraction = 1 + (double)choose(1 << 30) * 0x1p-30;
    int64_t reach = choose(4) ? 7 : type == LANE_F32 ? FLT_MAX_EXP : DBL_MAX_EXP;
    return sign * (choose(20) ? ldexp(fraction, (int)(choose(2 * reach) - reach)) : edges[choose(COUNT(edges))]);
}

START_TEST(results_are_accurate_and_the_same_wherever_they_lie) {
    const struct function *function = &functions[_i / 2];
    lane type = _i % 2 ? LANE_F64 : LANE_F32;
    wick_dtype dtype = dtype_of_lane(type);
    static double a[SAMPLES], b[SAMPLES], results[SAMPLES];
    seed_choices((uint64_t)_i);
    for (int i = 0; i < SAMPLES; i++) {
        write_element(a, dtype, i, lane_from(type, choose_argument(type)));
        write_element(b, dtype, i, lane_from(type, choose_argument(type)));
    }
    primitive_loop loop = cpu->loops[function->op][type];
    loop(SAMPLES, results, (const void *[]){a, b}, 0);
    for (int i = 0; i < SAMPLES; i++) {
        lane_value first = read_element(a, dtype, i), second = read_element(b, dtype, i), alone = {0};
        double x = lane_number(type, first), y = lane_number(type, second);
        double result = lane_number(type, read_element(results, dtype, i));
        long double exact = function->unary ? function->unary(x) : function->binary(x, y);
        double error = ulp_error(result, exact, type == LANE_F32 ? FLT_MANT_DIG : DBL_MANT_DIG);
        if (error > MOST_ULPS)
            ck_abort_msg("%s(%a, %a) in lane %d is %a, off by %g ULP", function->name, x, y, type, result, error);
        loop(1, &alone, (const void *[]){&first, &second}, (unsigned)choose(4));
        if (!isnan(result) && alone.i64 != read_element(results, dtype, i).i64)
            ck_abort_msg("%s(%a, %a) in lane %d depends on its neighbours", function->name, x, y, type);
    }
}
END_TEST

/* These loops have one way for usual arguments, and another for the rest. */
static const opcode two_way_ops[] = {OP_POLYNOMIAL, OP_NDTRI, OP_BESSEL_J0, OP_BESSEL_J1, OP_BESSEL_Y0, OP_BESSEL_Y1};

START_TEST(special_results_do_not_depend_on_their_neighbours) {
    enum { LENGTH = 300, FAMILIES = 12 };
    lane type = _i % 2 ? LANE_F64 : LANE_F32;
    wick_dtype dtype = dtype_of_lane(type);
    primitive_loop loop = cpu->loops[two_way_ops[_i / 2]][type];
    seed_choices((uint64_t)_i);
    for (int round = 0; round < FAMILIES; round++) {
        double a[LENGTH], b[LENGTH], results[LENGTH];
        lane_value family = lane_from(type, round);
        for (int i = 0; i < LENGTH; i++) {
            write_element(a, dtype, i, lane_from(type, choose_argument(type)));
            write_element(b, dtype, i, lane_from(type, i ? (double)choose(38) / 2 - 2 : 40));
        }
        loop(LENGTH, results, (const void *[]){a, b, &family}, 4);
        for (int i = 0; i < LENGTH; i++) {
            lane_value first = read_element(a, dtype, i), second = read_element(b, dtype, i), alone = {0};
            lane_value among = read_element(results, dtype, i);
            loop(1, &alone, (const void *[]){&first, &second, &family}, 4 | (unsigned)choose(4));
            if (alone.i64 != among.i64 && !(isnan(lane_number(type, alone)) && isnan(lane_number(type, among))))
                ck_abort_msg("primitive %d of %a and %a differs", two_way_ops[_i / 2], lane_number(type, first),
                             lane_number(type, second));
        }
    }
}
END_TEST

void add_math_tests(TCase *tests) {
    tcase_add_loop_test(tests, results_are_accurate_and_the_same_wherever_they_lie, 0, 2 * COUNT(functions));
    tcase_add_loop_test(tests, special_results_do_not_depend_on_their_neighbours, 0, 2 * COUNT(two_way_ops));
}
