/* Recurrent layers. The input's share of all gates is one product; the rest goes step by step, and gives the "states":
 * the hidden state at each step, followed for an LSTM by its last cell state. */
#include "ops/backward.h"
#include "ops/export.h"
#include "ops/routine.h"

/* The inputs of a node. Only the first five have gradients. */
enum { GATES, FIRST_HIDDEN, WEIGHT, FIRST_CELL, BIAS, CELLS, WORKSPACE, STATES };
enum { READS_ALL = READS(STATES + 1) - READS(GATES) };

typedef struct layer {
    cell_kind kind;
    bool reversed;
    tensor *inputs[CELLS]; /* only an LSTM has a cell, and only a GRU a bias */
} layer;

static tensor *gate(call *c, tensor *gates, int index, int64_t width) {
    return sliced(c, gates, 1, index * width, width, 1);
}

/* The next hidden state; an LSTM's `*cell` is updated too. */
static tensor *next_state(call *c, const layer *self, tensor *given, tensor *hidden, tensor **cell) {
    int64_t width = hidden->shape[1];
    tensor *own = wide(c, linear(c, hidden, self->inputs[WEIGHT], self->inputs[BIAS]));
    given = wide(c, given);
    if (self->kind == CELL_GRU) {
        tensor *reset = sigmoid(c, add(c, gate(c, given, 0, width), gate(c, own, 0, width)));
        tensor *keep = sigmoid(c, add(c, gate(c, given, 1, width), gate(c, own, 1, width)));
        tensor *fresh = apply(c, OP_TANH, add(c, gate(c, given, 2, width), mul(c, reset, gate(c, own, 2, width))));
        return add(c, fresh, mul(c, keep, sub(c, hidden, fresh)));
    }
    tensor *gates = add(c, given, own);
    if (self->kind != CELL_LSTM)
        return self->kind == CELL_RELU ? relu(c, gates) : apply(c, OP_TANH, gates);
    *cell = add(c, mul(c, sigmoid(c, gate(c, gates, 1, width)), *cell),
                mul(c, sigmoid(c, gate(c, gates, 0, width)), apply(c, OP_TANH, gate(c, gates, 2, width))));
    return mul(c, sigmoid(c, gate(c, gates, 3, width)), apply(c, OP_TANH, *cell));
}

static tensor *by_formula(call *c, const layer *self) {
    tensor *gates = self->inputs[GATES], *hidden = self->inputs[FIRST_HIDDEN], *cell = self->inputs[FIRST_CELL];
    int64_t steps = gates->shape[0];
    tensor **states = call_array(c, steps + 1, sizeof(tensor *));
    for (int64_t i = 0; i < steps && !failed(c); i++) {
        int64_t t = self->reversed ? steps - 1 - i : i;
        hidden = cast(c, next_state(c, self, selected(c, gates, 0, t), hidden, &cell), gates->dtype);
        states[t] = unsqueezed(c, hidden, 0);
    }
    if (cell && !failed(c))
        states[steps++] = unsqueezed(c, cast(c, cell, gates->dtype), 0);
    return joined(c, states, steps, 0);
}

static recurrence_problem problem_of(call *c, const layer *self) {
    const tensor *gates = self->inputs[GATES];
    return (recurrence_problem){
        .kind = self->kind,
        .reversed = self->reversed,
        .dtype = gates->dtype,
        .steps = gates->shape[0],
        .batch = gates->shape[1],
        .width = self->inputs[WEIGHT]->shape[1],
        .weight = dense_address(c, self->inputs[WEIGHT]),
        .bias = dense_address(c, self->inputs[BIAS]),
        .first_hidden = dense_address(c, self->inputs[FIRST_HIDDEN]),
        .first_cell = dense_address(c, self->inputs[FIRST_CELL]),
    };
}

/* The sum over all steps of the gates' gradient times the hidden state that the step began with. */
static tensor *weight_gradient(call *c, const layer *self, tensor *gates, tensor *states) {
    int64_t steps = gates->shape[0];
    tensor *later = flattened(c, sliced(c, gates, 0, !self->reversed, steps - 1, 1), 0, 1),
           *first = self->inputs[FIRST_HIDDEN];
    tensor *sum =
        matmul(c, transposed(c, later, 0, 1), flattened(c, sliced(c, states, 0, self->reversed, steps - 1, 1), 0, 1));
    return is_all_zeros(first)
               ? sum
               : add(c, sum, matmul(c, transposed(c, selected(c, gates, 0, self->reversed ? -1 : 0), 0, 1), first));
}

/* The parameters are the kind of cell, the direction, and whether there is a bias. */
static void derive_all(call *c, node *n, tensor *g, const bool *needed, tensor **gradients) {
    layer self = {(cell_kind)n->parameters[0].integer, n->parameters[1].integer, {0}};
    bool is_lstm = self.kind == CELL_LSTM;
    for (int i = 0; i < CELLS; i++)
        if (i < FIRST_CELL || (i == FIRST_CELL ? is_lstm : n->parameters[2].integer))
            self.inputs[i] = c->grad ? fresh_input(c, n, i) : saved_input(c, n, i);
    if (c->grad) {
        derive_through(c, by_formula(c, &self), g, self.inputs, CELLS, needed, gradients);
        return;
    }
    recurrence_problem problem = problem_of(c, &self);
    tensor *states = saved_input(c, n, STATES);
    problem.backward = true;
    problem.hidden = dense_address(c, states);
    problem.workspace = dense_address(c, saved_input(c, n, WORKSPACE));
    problem.hidden_gradient = dense_address(c, g);
    tensor *own = gradients[GATES] = output_like(c, self.inputs[GATES], &problem.input_gate_gradient);
    if (self.kind == CELL_GRU)
        own = output_like(c, own, &problem.hidden_gate_gradient);
    gradients[FIRST_HIDDEN] = output_like(c, self.inputs[FIRST_HIDDEN], &problem.first_hidden_gradient);
    if (is_lstm) {
        problem.cell = dense_address(c, saved_input(c, n, CELLS));
        problem.last_cell_gradient = dense_address(c, selected(c, g, 0, -1));
        gradients[FIRST_CELL] = output_like(c, self.inputs[FIRST_CELL], &problem.first_cell_gradient);
    }
    bool declined = false;
    (void)TRY_ROUTINE(c, g->home, recur, &problem, declined);
    gradients[WEIGHT] = needed[WEIGHT] ? weight_gradient(c, &self, own, states) : NULL;
    gradients[BIAS] = own;
}

/* NULL if the back end declines. */
static tensor *by_routine(call *c, const layer *self) {
    static const rule recurrent_rule = {"recurrent", .reads = {READS_ALL, READS_ALL, READS_ALL, READS_ALL, READS_ALL},
                                        .derive_all = derive_all};
    tensor *const *inputs = self->inputs, *gates = inputs[GATES], *cells = NULL, *workspace = NULL;
    bool is_lstm = self->kind == CELL_LSTM, declined = false;
    recurrence_problem problem = problem_of(c, self);
    problem.input_gates = dense_address(c, gates);
    tensor *states = output_new(c, gates->home, gates->dtype,
                                SIZES(problem.steps + is_lstm, problem.batch, problem.width), &problem.hidden);
    if (is_lstm)
        cells =
            output_new(c, gates->home, gates->dtype, SIZES(problem.steps, problem.batch, problem.width), &problem.cell);
    for (int i = 0; i < CELLS && c->grad && !workspace; i++)
        if (inputs[i] && is_tracked(inputs[i]))
            workspace = output_new(c, gates->home, working(gates->dtype),
                                   SIZES(problem.steps, problem.batch, 4 * problem.width), &problem.workspace);
    if (!TRY_ROUTINE(c, gates->home, recur, &problem, declined))
        return NULL;
    if (is_lstm)
        write_into(c, UNRECORDED(c, selected(c, states, 0, -1)), selected(c, cells, 0, self->reversed ? 0 : -1));
    /* It saves a copy, which costs nothing unless the program goes on to change the result in place. */
    node *n = RECORD(c, &recurrent_rule, states, 3, gates, inputs[FIRST_HIDDEN], inputs[WEIGHT], inputs[FIRST_CELL],
                     inputs[BIAS], cells, workspace, cloned(c, states));
    if (n) {
        n->parameters[0].integer = self->kind;
        n->parameters[1].integer = self->reversed;
        n->parameters[2].integer = inputs[BIAS] != NULL;
    }
    return states;
}

static tensor *part_arg(call *c, wick_tensor handle, const tensor *x, const char *name, int ndim,
                        const int64_t *shape) {
    tensor *part = lowered(c, OPTIONAL(handle));
    if (part && require_shape(c, part, name, ndim, shape) && require_same_dtype(c, x, part))
        require_same_device(c, x, part);
    return part;
}

static tensor *state_arg(call *c, wick_tensor handle, const tensor *x, const char *name, int64_t width) {
    const int64_t shape[] = {x->shape[1], width};
    return handle ? part_arg(c, handle, x, name, 2, shape) : filled(c, &(signature){x->home, x->dtype, 2, shape}, 0);
}

wick_error *wick_recurrent(wick_context context, wick_cell cell, wick_tensor input, wick_tensor first_hidden,
                           wick_tensor first_cell, wick_tensor input_weight, wick_tensor hidden_weight,
                           wick_tensor input_bias, wick_tensor hidden_bias, wick_bool reversed, wick_tensor *hidden,
                           wick_tensor *last_cell) {
    CALL_BEGIN(c, context);
    tensor *x = LOWERED(input);
    const tensor *square_weight = TENSOR(hidden_weight);
    TENSOR(input_weight);
    if (!REQUIRE(c, cell >= WICK_CELL_TANH && cell <= WICK_CELL_LSTM, WICK_ERROR_ARGUMENT, "%d is not a kind of cell",
                 cell) ||
        !require_real(c, x) ||
        !REQUIRE(c, cell == WICK_CELL_LSTM || !first_cell, WICK_ERROR_ARGUMENT, "only an LSTM has a cell state") ||
        !REQUIRE(c, x->ndim == 3 && x->shape[0] && square_weight->ndim == 2, WICK_ERROR_SHAPE,
                 "expected an input of shape [steps > 0, batch, features] and a matrix, but got %s and %s", SHAPE_OF(x),
                 SHAPE_OF(square_weight)))
        return call_return_pair(c, NULL, NULL, hidden, last_cell);

    layer self = {(cell_kind)cell, reversed, {0}};
    int64_t width = square_weight->shape[1], gates = gate_count(self.kind) * width, steps = x->shape[0];
    self.inputs[WEIGHT] = part_arg(c, hidden_weight, x, "hidden weight", SIZES(gates, width));
    self.inputs[FIRST_HIDDEN] = state_arg(c, first_hidden, x, "first hidden state", width);
    self.inputs[FIRST_CELL] = cell == WICK_CELL_LSTM ? state_arg(c, first_cell, x, "first cell state", width) : NULL;
    tensor *bias = part_arg(c, input_bias, x, "input bias", 1, &gates),
           *other = part_arg(c, hidden_bias, x, "hidden bias", 1, &gates);
    if (cell == WICK_CELL_GRU)
        self.inputs[BIAS] = other;
    else if (other)
        bias = bias ? add(c, bias, other) : other;
    self.inputs[GATES] = linear(c, x, part_arg(c, input_weight, x, "input weight", SIZES(gates, x->shape[2])), bias);

    tensor *states = self.inputs[GATES]->numel ? by_routine(c, &self) : NULL;
    states = states ? states : by_formula(c, &self);
    tensor *outputs = cell == WICK_CELL_LSTM ? sliced(c, states, 0, 0, steps, 1) : states;
    /* The two results must not share a storage, as they would then share a version. */
    tensor *last = cell == WICK_CELL_LSTM ? cloned(c, selected(c, states, 0, steps)) : NULL;
    return call_return_pair(c, outputs, last, hidden, last_cell);
}
