/* The bilinear layer. */
#include "formula.h"

word THSNN_functional_bilinear(word a, word b, word weight, word bias) {
    HOLD(a), HOLD(b), HOLD(weight), HOLD(bias);
    require_dims("bilinear", weight, 3, 3);
    require_dims("bilinear", a, 1, WICK_MAX_DIMS - 1);
    require_one_dtype("bilinear", a, b);
    extents form = sizes_of(weight), first = sizes_of(a), second = sizes_of(b), expected = first;
    if (ok())
        expected.at[expected.count - 1] = form.at[2];
    if (ok() && (!are_equal(&second, &expected) || (bias && sizes_of(bias).at[0] != form.at[0])))
        fail("bilinear: inputs of shapes %s and %s, or the bias, do not fit a weight of shape %s", text_of(&first),
             text_of(&second), text_of(&form));
    word halfway = op_linear(a, op_flatten(op_transpose(weight, 1, 2), 0, 1), 0);
    if (ok())
        expected.at[expected.count - 1] = form.at[0];
    append("bilinear", &expected, form.at[2]);
    word sums = op_select(op_matmul(op_view(halfway, expected.at, expected.count), op_unsqueeze(b, -1)), -1, 0);
    return give(bias ? op_add(sums, bias) : op_clone(sums));
}
