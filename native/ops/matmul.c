/* Matrix products. */
#include "boot/settings.h"
#include "ops/export.h"
#include "ops/routine.h"

/* Whether the last two dimensions lie as BLAS wants, with the last one innermost or else the one before it. */
static bool lies_by(const tensor *x, int inner, int outer) {
    int64_t size = x->shape[inner];
    return (size == 1 || x->strides[inner] == 1) && (x->shape[outer] == 1 || x->strides[outer] >= size);
}

static bool is_row_major(const tensor *x) {
    return lies_by(x, x->ndim - 1, x->ndim - 2);
}

static bool is_column_major(const tensor *x) {
    return !is_row_major(x) && lies_by(x, x->ndim - 2, x->ndim - 1);
}

static matrix_operand operand_of(call *c, tensor *x) {
    x = is_row_major(x) || is_column_major(x) ? x : contiguous(c, x);
    matrix_operand operand = {.data = address_of(c, &x)};
    if (failed(c))
        return operand;
    int rows = x->ndim - 2, columns = x->ndim - 1;
    bool by_rows = is_row_major(x);
    int inner = by_rows ? columns : rows, outer = by_rows ? rows : columns;
    int64_t leading = x->shape[outer] == 1 ? x->shape[inner] : x->strides[outer];
    operand.batch_stride = rows && x->shape[0] > 1 ? x->strides[0] : 0;
    operand.row_stride = by_rows ? leading : 1;
    operand.column_stride = by_rows ? 1 : leading;
    return operand;
}

static tensor *multiply(call *c, tensor *a, tensor *b, tensor *bias) {
    if (failed(c))
        return &placeholder;
    int last = a->ndim - 1;
    matmul_problem problem = {a->dtype,
                              tf32_allowed & WICK_TF32_MATMUL,
                              .batch = last == 2 ? a->shape[0] : 1,
                              .m = a->shape[last - 1],
                              .n = b->shape[last],
                              .k = a->shape[last]};
    int64_t sizes[] = {problem.batch, problem.m, problem.n}, *shape = sizes + 3 - a->ndim;
    if (!a->numel || !b->numel) {
        layout geometry = layout_arg(c, shape, a->ndim);
        return copy_as(c, bias ? bias : real(c, 0), a->home, a->dtype, &geometry);
    }
    /* First, so that a result that is too large is refused before any operand is copied. */
    tensor *result = output_new(c, a->home, a->dtype, a->ndim, shape, &problem.c);
    problem.a = operand_of(c, a);
    problem.b = operand_of(c, b);
    problem.bias = dense_address(c, bias);
    if (!failed(c))
        succeeds(c, CALL_BACKEND(c, a->home, matmul, "matmul", &problem));
    return result;
}

static tensor *product(call *c, tensor *a, tensor *b, tensor *bias);

/* A gradient is computed in its operand's layout, so that a weight's needs no transposing copy. */
DERIVATIVE(matmul, READS(1), READS(0)) {
    if (input == 2)
        return g;
    tensor *other = saved_input(c, n, 1 - input);
    if (n->parameters[input].integer)
        return swapped(c, input ? product(c, swapped(c, g), other, NULL) : product(c, other, swapped(c, g), NULL));
    return input ? product(c, swapped(c, other), g, NULL) : product(c, g, swapped(c, other), NULL);
}

/* Of two matrices, or two equally long batches of them. */
static tensor *product(call *c, tensor *a, tensor *b, tensor *bias) {
    tensor *result = UNRECORDED(c, multiply(c, a, b, bias));
    node *n = RECORD(c, &matmul_rule, result, 2, a, b, bias);
    if (n) {
        n->parameters[0].integer = is_column_major(a);
        n->parameters[1].integer = is_column_major(b);
    }
    return result;
}

/* The shape of x's batch of matrices. */
static tensor batch_of(const tensor *x) {
    return (tensor){.ndim = x->ndim > 2 ? x->ndim - 2 : 0, .shape = x->shape};
}

static tensor *as_batch(call *c, tensor *x, layout batch) {
    int64_t rows = x->shape[x->ndim - 2], columns = x->shape[x->ndim - 1],
            count = count_elements(c, batch.ndim, batch.shape);
    insert_dim(c, &batch, batch.ndim, rows, 0);
    insert_dim(c, &batch, batch.ndim, columns, 0);
    return reshaped(c, expanded(c, x, batch.ndim, batch.shape), SIZES(count, rows, columns));
}

/* `bias` is NULL unless b is a matrix. */
static tensor *general_product(call *c, tensor *a, tensor *b, tensor *bias) {
    if (!REQUIRE(c, a->ndim && b->ndim && a->shape[a->ndim - 1] == b->shape[b->ndim > 1 ? b->ndim - 2 : 0],
                 WICK_ERROR_SHAPE, "the shapes %s and %s cannot be multiplied", SHAPE_OF(a), SHAPE_OF(b)) ||
        !require_same_dtype(c, a, b) || !require_not_bool(c, a) || !require_same_device(c, a, b))
        return &placeholder;
    if (a->ndim == 2 && b->ndim == 2)
        return product(c, a, b, bias);

    layout shape = {0};
    tensor left_batch = batch_of(a), right_batch = batch_of(b);
    broadcast_with(c, &shape, &left_batch);
    broadcast_with(c, &shape, &right_batch);
    tensor *left = a->ndim > 1 ? a : unsqueezed(c, a, 0), *right = b->ndim > 1 ? b : unsqueezed(c, b, 1);
    if (failed(c))
        return &placeholder;
    /* With one matrix on the right, all the rows on the left make a single product. */
    tensor *result = right->ndim == 2 ? product(c, flattened(c, left, 0, left->ndim - 2), right, bias)
                                      : product(c, as_batch(c, left, shape), as_batch(c, right, shape), NULL);
    if (a->ndim > 1)
        insert_dim(c, &shape, shape.ndim, a->shape[a->ndim - 2], 0);
    if (b->ndim > 1)
        insert_dim(c, &shape, shape.ndim, b->shape[b->ndim - 1], 0);
    return reshaped(c, result, shape.ndim, shape.shape);
}

tensor *matmul(call *c, tensor *a, tensor *b) {
    return general_product(c, a, b, NULL);
}

tensor *linear(call *c, tensor *x, tensor *weight, tensor *bias) {
    if (!REQUIRE(
            c, x->ndim && weight->ndim && weight->ndim <= 2 && x->shape[x->ndim - 1] == weight->shape[weight->ndim - 1],
            WICK_ERROR_SHAPE, "an input of shape %s does not fit a weight of shape %s", SHAPE_OF(x),
            SHAPE_OF(weight)) ||
        (bias && !(require_same_dtype(c, x, bias) && require_same_device(c, x, bias))))
        return &placeholder;
    bool is_row = bias && weight->ndim == 2 && has_shape(bias, 1, weight->shape);
    tensor *result = general_product(c, x, weight->ndim == 2 ? swapped(c, weight) : weight, is_row ? bias : NULL);
    if (!bias || is_row ||
        !REQUIRE(c, broadcasts_to(bias, result->ndim, result->shape), WICK_ERROR_SHAPE,
                 "a bias of shape %s does not fit a result of shape %s", SHAPE_OF(bias), SHAPE_OF(result)))
        return result;
    return add(c, result, bias);
}

EXPORT(matmul, (wick_tensor a, wick_tensor b), matmul(c, LOWERED(a), LOWERED(b)))
EXPORT(linear, (wick_tensor x, wick_tensor weight, wick_tensor bias),
       linear(c, LOWERED(x), LOWERED(weight), lowered(c, OPTIONAL(bias))))
