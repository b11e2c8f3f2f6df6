/* What the op suite cannot ask of attention: its memory, and its derivatives under dropout. */
#include "support.h"

START_TEST(attention_never_holds_the_scores) {
    const int64_t length = device == WICK_CPU ? 2048 : 512;
    wick_tensor x = variable(noise(LIST(1, 1, length, 8)));
    backward(total(OP(attention, x, x, x, 0, true, NAN, 0.1, 0)));
    ck_assert(isfinite(item(total(gradient(x)))));
    ck_assert_int_lt(statistic("allocated_bytes.all.peak"), length * length);
}
END_TEST

/* A recorded pass must drop the weights that the routine did. Its own derivative is held against differences. */
START_TEST(attention_with_dropout_has_a_second_derivative) {
    wick_tensor inputs[3], found[2][3], direction = OP(to, noise(LIST(2, 3, 7, 4)), WICK_FLOAT64, device, false);
    for (int i = 0; i < 3; i++)
        inputs[i] = variable(OP(to, noise(LIST(2, 3, 7, 4)), WICK_FLOAT64, device, false));
    wick_tensor slopes[3];
    for (int shift = 2; shift >= 0; shift--) {
        wick_tensor query = OP(add, inputs[0], OP(mul, direction, number((shift - 1) * 1e-5)));
        must(wick_manual_seed(5));
        wick_tensor loss = total(OP(sin, OP(attention, query, inputs[1], inputs[2], 0, true, NAN, 0.4, 0)));
        for (int records = 0; records < 2; records++) {
            must(wick_gradients(0, &loss, NULL, 1, inputs, 3, records ? 3 : WICK_RETAIN_GRAPH, found[records]));
            for (int i = 0; i < 3; i++)
                kept(found[records][i]);
        }
        for (int i = 0; i < 3; i++)
            ck_assert_double_le(distance(found[0][i], found[1][i]), 1e-12);
        slopes[shift] = shift == 1 ? total(OP(mul, found[1][0], direction)) : found[0][1];
    }
    ck_assert_double_le(distance(OP(gradients, &slopes[1], NULL, 1, &inputs[1], 1, 0),
                                 OP(div, OP(sub, slopes[2], slopes[0]), number(2e-5))),
                        1e-8);
}
END_TEST

Suite *attention_suite(void) {
    return suite_of("attention", (const TTest *[]){attention_never_holds_the_scores,
                                                   attention_with_dropout_has_a_second_derivative, NULL});
}
