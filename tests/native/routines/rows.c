/* Softmaxes and norms, forward and backward. */
#include <math.h>

#include "suite.h"

typedef struct operands {
    array x, y, gradient, x_gradient, weight, bias, moments, weight_gradient, bias_gradient;
} operands;

static void softmax(const rows_problem *p, const operands *a, int64_t row) {
    const double *x = a->x.values + row * p->width;
    double greatest = -INFINITY, total = 0;
    for (int64_t i = 0; i < p->width; i++)
        greatest = fmax(greatest, x[i]);
    for (int64_t i = 0; i < p->width; i++)
        total += exp(x[i] - greatest);
    for (int64_t i = 0; i < p->width; i++)
        a->y.values[row * p->width + i] =
            p->function == ROW_SOFTMAX ? exp(x[i] - greatest) / total : x[i] - greatest - log(total);
}

static void softmax_backward(const rows_problem *p, const operands *a, int64_t row) {
    const double *y = a->y.values + row * p->width, *gradient = a->gradient.values + row * p->width;
    double total = 0;
    for (int64_t i = 0; i < p->width; i++)
        total += p->function == ROW_SOFTMAX ? gradient[i] * y[i] : gradient[i];
    for (int64_t i = 0; i < p->width; i++)
        a->x_gradient.values[row * p->width + i] =
            p->function == ROW_SOFTMAX ? y[i] * (gradient[i] - total) : gradient[i] - exp(y[i]) * total;
}

static bool is_norm(const rows_problem *p) {
    return p->function == ROW_LAYER_NORM || p->function == ROW_GROUP_NORM;
}

/* Where the gradients of an element's weight and bias go. */
static int64_t slot_of(const rows_problem *p, int64_t row, int64_t i) {
    return p->function == ROW_GROUP_NORM ? row * p->members + i / (p->width / p->members) : i;
}

static double parameter_at(const rows_problem *p, array parameter, int64_t row, int64_t i, double otherwise) {
    return parameter.data ? parameter.values[slot_of(p, row, i) % parameter.count] : otherwise;
}

static void normalise(const rows_problem *p, const operands *a, int64_t row) {
    const double *x = a->x.values + row * p->width;
    double total = 0, squares = 0, width = (double)p->width;
    for (int64_t i = 0; i < p->width; i++)
        total += x[i];
    double mean = a->moments.values[row] = total / width;
    for (int64_t i = 0; i < p->width; i++)
        squares += (x[i] - mean) * (x[i] - mean);
    double scale = a->moments.values[p->rows + row] = 1 / sqrt(squares / width + p->epsilon);
    for (int64_t i = 0; i < p->width; i++)
        a->y.values[row * p->width + i] =
            (x[i] - mean) * scale * parameter_at(p, a->weight, row, i, 1) + parameter_at(p, a->bias, row, i, 0);
}

static void normalise_backward(const rows_problem *p, const operands *a, int64_t row) {
    const double *x = a->x.values + row * p->width, *gradient = a->gradient.values + row * p->width;
    double mean = a->moments.values[row], scale = a->moments.values[p->rows + row], total = 0, moment = 0;
    for (int64_t i = 0; i < p->width; i++) {
        total += gradient[i] * parameter_at(p, a->weight, row, i, 1);
        moment += gradient[i] * parameter_at(p, a->weight, row, i, 1) * (x[i] - mean) * scale;
        a->weight_gradient.values[slot_of(p, row, i)] += gradient[i] * (x[i] - mean) * scale;
        a->bias_gradient.values[slot_of(p, row, i)] += gradient[i];
    }
    for (int64_t i = 0; i < p->width; i++)
        a->x_gradient.values[row * p->width + i] =
            scale * (gradient[i] * parameter_at(p, a->weight, row, i, 1) -
                     (total + moment * (x[i] - mean) * scale) / (double)p->width);
}

/* Rows lie far from zero, where a naive exponential overflows and a variance from raw squares cancels. */
static array choose_rows(const rows_problem *p, double offset) {
    array x = random_array(p->dtype, p->rows * p->width, 4);
    bool is_masked = !is_norm(p) && choose(2);
    for (int64_t i = 0; i < x.count; i++)
        x.values[i] = is_masked && choose(4) == 0 ? -INFINITY : x.values[i] + offset;
    if (!is_norm(p) && choose(4) == 0)
        x.values[choose(x.count)] = NAN;
    upload(x);
    return x;
}

static bool run(rows_problem p, const operands *a,
                void (*reference)(const rows_problem *, const operands *, int64_t row)) {
    for (int64_t row = 0; row < p.rows; row++)
        reference(&p, a, row);
    bool declined = false;
    expect_success(tested->routine.rows(0, &p, &declined));
    return !declined;
}

static void check_backward(rows_problem p, operands a) {
    a.gradient = random_array(p.dtype, a.x.count, 1);
    a.x_gradient = make_array(p.dtype, a.x.count);
    p.backward = true;
    p.gradient = a.gradient.data;
    p.x_gradient = a.x_gradient.data;
    if (is_norm(&p)) {
        int64_t slots = slot_of(&p, p.rows - 1, p.width - 1) + 1;
        a.weight_gradient = make_array(wide_dtype(p.dtype), slots);
        a.bias_gradient = make_array(wide_dtype(p.dtype), slots);
        p.weight_gradient = choose(4) ? a.weight_gradient.data : NULL;
        p.bias_gradient = choose(4) ? a.bias_gradient.data : NULL;
        p.y = NULL;
    } else {
        p.x = NULL;
    }
    if (!run(p, &a, is_norm(&p) ? normalise_backward : softmax_backward))
        return;
    expect_values(a.x_gradient, "x_gradient", 1);
    double terms = (double)(p.function == ROW_GROUP_NORM ? p.width : p.rows);
    if (p.weight_gradient)
        expect_values(a.weight_gradient, "weight_gradient", sqrt(terms));
    if (p.bias_gradient)
        expect_values(a.bias_gradient, "bias_gradient", sqrt(terms));
}

bool check_rows(wick_dtype dtype) {
    if (!tested->routine.rows)
        return false;
    rows_problem p = {.function = ONE_OF(ROW_SOFTMAX, ROW_LOG_SOFTMAX, ROW_LAYER_NORM, ROW_LAYER_NORM), .dtype = dtype};
    p.rows = choose_size();
    p.width = choose_size();
    p.width *= ONE_OF(1, 1, 1, 9);
    FIT(work_limit / 8, &p.rows, &p.width);
    int64_t parameters = p.width;
    if (p.function == ROW_LAYER_NORM && tested->routine.has_group_norm && choose(2)) {
        p.function = ROW_GROUP_NORM;
        p.groups = ONE_OF(1, 2, 3);
        p.members = ONE_OF(1, 2, 5);
        p.rows += -p.rows % p.groups + p.groups;
        p.width += -p.width % p.members + p.members;
        parameters = p.groups * p.members;
    }
    describe_case("function %d of %ld x %ld", p.function, p.rows, p.width);
    operands a = {.x = choose_rows(&p, choose(2) ? 0 : is_norm(&p) ? 30 : 800)};
    a.y = make_array(dtype, a.x.count);
    if (is_norm(&p)) {
        p.epsilon = 0.25;
        a.weight = optional_array(dtype, parameters, 2);
        a.bias = optional_array(dtype, parameters, 2);
        a.moments = make_array(wide_dtype(dtype), 2 * p.rows);
    }
    p.x = a.x.data;
    p.y = a.y.data;
    p.weight = a.weight.data;
    p.bias = a.bias.data;
    p.moments = a.moments.data;
    if (!run(p, &a, is_norm(&p) ? normalise : softmax))
        return false;
    expect_values(a.y, "y", is_norm(&p) || p.function == ROW_LOG_SOFTMAX ? 2 : 0);
    if (is_norm(&p))
        expect_values(a.moments, "moments", 1);
    check_backward(p, a);
    return true;
}
