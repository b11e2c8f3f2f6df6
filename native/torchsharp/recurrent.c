/* The modules RNN, GRU and LSTM, and their cells. */
#include <math.h>
#include <stdio.h>

#include "module.h"
#include "packed.h"

static const struct {
    const char *name;
    int64_t gates;
} cells[] = {[WICK_CELL_TANH] = {"RNN", 1},
             [WICK_CELL_RELU] = {"RNN", 1},
             [WICK_CELL_GRU] = {"GRU", 3},
             [WICK_CELL_LSTM] = {"LSTM", 4}};

typedef struct recurrent_options {
    wick_cell cell;
    int64_t features, width, layers, directions;
    bool has_bias, is_batch_first;
    double dropout;
} recurrent_options;

typedef struct weights {
    word input, hidden, input_bias, hidden_bias;
} weights;

/* Only an LSTM has a cell. */
typedef struct state {
    word hidden, cell;
} state;

static void add_weights(module *self, const recurrent_options *options, int64_t features, const char *suffix) {
    int64_t rows = cells[options->cell].gates * options->width;
    double bound = 1 / sqrt((double)options->width);
    op_uniform_inplace(add_parameter(self, "weight_ih", suffix, SHAPE(rows, features)), -bound, bound, 0);
    op_uniform_inplace(add_parameter(self, "weight_hh", suffix, SHAPE(rows, options->width)), -bound, bound, 0);
    if (!options->has_bias)
        return;
    op_uniform_inplace(add_parameter(self, "bias_ih", suffix, SHAPE(rows)), -bound, bound, 0);
    op_uniform_inplace(add_parameter(self, "bias_hh", suffix, SHAPE(rows)), -bound, bound, 0);
}

static weights take_weights(cursor *from, const recurrent_options *options) {
    weights taken;
    taken.input = take(from);
    taken.hidden = take(from);
    taken.input_bias = take_if(options->has_bias, from);
    taken.hidden_bias = take_if(options->has_bias, from);
    return taken;
}

static word give_recurrent(recurrent_options options, bool is_cell, word *boxed) {
    const char *op = cells[options.cell].name;
    require_size(op, "the input size", options.features, 0);
    require_size(op, "the hidden size", options.width, 1);
    require_size(op, "the number of layers", options.layers, 1);
    require_probability(op, options.dropout);
    char name[PARAMETER_NAME_CAPACITY];
    (void)snprintf(name, sizeof name, "torch::nn::%s%sImpl", op, is_cell ? "Cell" : "");
    module *self = new_module(name, &options, sizeof options);
    for (int64_t layer = 0; ok() && layer < options.layers; layer++) {
        for (int64_t direction = 0; direction < options.directions; direction++) {
            (void)snprintf(name, sizeof name, "_l%lld%s", (long long)layer, direction ? "_reverse" : "");
            add_weights(self, &options, layer ? options.directions * options.width : options.features,
                        is_cell ? "" : name);
        }
    }
    return give_module(self, boxed);
}

DEFINE_PAIR_OP(recurrent, (wick_cell cell, word x, state first, weights with, bool reversed),
               (cell, x, first.hidden, first.cell, with.input, with.hidden, with.input_bias, with.hidden_bias,
                reversed))

/* One direction of one layer over [steps, batch, features]. `now` goes from the first state to the last. */
static word run_steps(wick_cell cell, word x, state *now, weights with, bool reversed) {
    pair ran = op_recurrent(cell, x, *now, with, reversed);
    *now = (state){op_select(ran.first, 0, reversed ? 0 : -1), ran.second};
    return ran.first;
}

static word first_rows(word x, int64_t count) {
    return x ? op_narrow(x, 0, 0, count) : 0;
}

static word with_first_rows(word x, word rows) {
    return x ? op_cat((word[]){rows, op_slice(x, 0, sizes_of(rows).at[0], INT64_MAX, 1)}, 2, 0) : 0;
}

/* The same over packed rows. Each stretch of steps with one batch size runs as a whole. */
static word run_packed(wick_cell cell, const packed *packing, word x, state *now, weights with, bool reversed) {
    word *outputs = scratch(packing->steps, sizeof *outputs);
    int64_t count = 0;
    for (int64_t done = 0, row = 0; outputs && ok() && done < packing->steps; count++) {
        const int64_t *sizes = &packing->batch_sizes[reversed ? packing->steps - 1 - done : done];
        int64_t steps = 1;
        while (done + steps < packing->steps && sizes[reversed ? -steps : steps] == *sizes)
            steps++;
        int64_t rows = steps * *sizes;
        word stretch = op_reshape(op_narrow(x, 0, reversed ? -(row + rows) : row, rows), SHAPE(steps, *sizes, -1));
        state active = {first_rows(now->hidden, *sizes), first_rows(now->cell, *sizes)};
        outputs[reversed ? packing->steps - 1 - count : count] =
            op_flatten(run_steps(cell, stretch, &active, with, reversed), 0, 1);
        *now = (state){with_first_rows(now->hidden, active.hidden), with_first_rows(now->cell, active.cell)};
        done += steps;
        row += rows;
    }
    return ok() ? op_cat(outputs + (reversed ? packing->steps - count : 0), count, 0) : 0;
}

static void require_state(const recurrent_options *options, word given, int64_t batch) {
    extents expected = {3, {options->layers * options->directions, batch, options->width}};
    extents sizes = sizes_of(given);
    if (!are_equal(&sizes, &expected))
        fail("%s: expected a state of shape %s, but got %s", cells[options->cell].name, text_of(&expected),
             text_of(&sizes));
}

/* All the layers. `all` goes from their first states to their last. `packing` may be NULL. */
static word run_layers(const module *self, const packed *packing, word x, state *all) {
    const recurrent_options *options = self->options;
    bool has_cell = options->cell == WICK_CELL_LSTM;
    int64_t batch = packing ? packing->batch_sizes[0] : sizes_of(x).at[1];
    require_state(options, all->hidden, batch);
    if (has_cell)
        require_state(options, all->cell, batch);
    int64_t count = options->layers * options->directions;
    word *last = scratch(2 * count, sizeof *last);
    cursor from = {self->parameters};
    word outputs[2] = {0};
    for (int64_t i = 0; last && ok() && i < count; i++) {
        bool reversed = i % options->directions;
        state now = {op_select(all->hidden, 0, i), has_cell ? op_select(all->cell, 0, i) : 0};
        weights with = take_weights(&from, options);
        outputs[reversed] = packing ? run_packed(options->cell, packing, x, &now, with, reversed)
                                    : run_steps(options->cell, x, &now, with, reversed);
        last[i] = now.hidden;
        last[count + i] = now.cell;
        if ((i + 1) % options->directions)
            continue;
        x = reversed ? op_cat(outputs, 2, -1) : outputs[0];
        if (self->is_training && options->dropout > 0 && i + 1 < count)
            x = op_dropout(x, options->dropout);
    }
    if (last)
        *all = (state){op_stack(last, count, 0), has_cell ? op_stack(last + count, count, 0) : 0};
    return x;
}

static word forward(word handle, word x, state *all) {
    const module *self = module_at(handle);
    if (!self)
        return 0;
    const recurrent_options *options = self->options;
    HOLD(x), HOLD(all->hidden), HOLD(all->cell);
    require_dims(cells[options->cell].name, x, 3, 3);
    if (!options->is_batch_first)
        return run_layers(self, NULL, x, all);
    return op_transpose(run_layers(self, NULL, op_transpose(x, 0, 1), all), 0, 1);
}

static state reordered(state all, word order) {
    if (!order)
        return all;
    return (state){op_index_select(all.hidden, 1, order), all.cell ? op_index_select(all.cell, 1, order) : 0};
}

/* Ends the call. `hidden` and `cell` get the last states. */
static word give_forward(word handle, word x, state all, word *hidden, word *cell) {
    word output = forward(handle, x, &all);
    word results[] = {output, all.hidden, all.cell};
    give_all(results, 3);
    *hidden = results[1];
    *cell = results[2];
    return results[0];
}

static word give_packed_forward(word handle, word input, state all, word *hidden, word *cell) {
    const module *self = module_at(handle);
    const packed *packing = packed_at(input);
    word output = 0;
    if (self && packing) {
        all = reordered((state){hold(all.hidden), hold(all.cell)}, packing->sorted_indices);
        word data = run_layers(self, packing, packing->data, &all);
        all = reordered(all, packing->unsorted_indices);
        output = repacked(packing, data);
    }
    *hidden = give_pair(all.hidden, all.cell, cell);
    return output;
}

/* One step, with or without a batch. Ends the call. */
static word give_step(word handle, word x, state now, word *cell) {
    const module *self = module_at(handle);
    if (!self)
        return give_pair(0, 0, cell);
    const recurrent_options *options = self->options;
    HOLD(x), HOLD(now.hidden), HOLD(now.cell);
    require_dims(cells[options->cell].name, x, 1, 2);
    bool is_single = info_of(x).ndim == 1;
    if (is_single) {
        x = op_unsqueeze(x, 0);
        now = (state){now.hidden ? op_unsqueeze(now.hidden, 0) : 0, now.cell ? op_unsqueeze(now.cell, 0) : 0};
    }
    run_steps(options->cell, op_unsqueeze(x, 0), &now, take_weights(&(cursor){self->parameters}, options), false);
    if (is_single)
        now = (state){op_select(now.hidden, 0, 0), now.cell ? op_select(now.cell, 0, 0) : 0};
    return give_pair(now.hidden, now.cell, cell);
}

#define SIZES int64_t features, int64_t width
#define LAYER_PARAMETERS flag has_bias, flag is_batch_first, double dropout, flag is_bidirectional, word *boxed
#define LAYERS_OF(cell)                                                                                                \
    give_recurrent((recurrent_options){cell, features, width, layers, is_bidirectional ? 2 : 1, has_bias,              \
                                       is_batch_first, dropout},                                                       \
                   false, boxed)
#define CELL_OF(cell) give_recurrent((recurrent_options){cell, features, width, 1, 1, has_bias, false, 0}, true, boxed)
#define PLAIN_CELL (nonlinearity == 0 ? WICK_CELL_RELU : WICK_CELL_TANH)

word THSNN_RNN_ctor(SIZES, int64_t layers, int64_t nonlinearity, LAYER_PARAMETERS) {
    return LAYERS_OF(PLAIN_CELL);
}

word THSNN_GRU_ctor(SIZES, int64_t layers, LAYER_PARAMETERS) {
    return LAYERS_OF(WICK_CELL_GRU);
}

word THSNN_LSTM_ctor(SIZES, int64_t layers, LAYER_PARAMETERS) {
    return LAYERS_OF(WICK_CELL_LSTM);
}

word THSNN_RNNCell_ctor(SIZES, int64_t nonlinearity, flag has_bias, word *boxed) {
    return CELL_OF(PLAIN_CELL);
}

word THSNN_GRUCell_ctor(SIZES, flag has_bias, word *boxed) {
    return CELL_OF(WICK_CELL_GRU);
}

word THSNN_LSTMCell_ctor(SIZES, flag has_bias, word *boxed) {
    return CELL_OF(WICK_CELL_LSTM);
}

/* Weights need no particular layout, so there is nothing to flatten. */
#define EXPORT_RECURRENT(class, state_parameters, first, results, cell_result, last_cell)                              \
    word THSNN_##class##_forward(word handle, word x, UNPACK state_parameters, UNPACK results) {                       \
        return give_forward(handle, x, (state){UNPACK first}, last_hidden, last_cell);                                 \
    }                                                                                                                  \
    word THSNN_##class##_forward_with_packed_input(word handle, word x, UNPACK state_parameters, UNPACK results) {     \
        return give_packed_forward(handle, x, (state){UNPACK first}, last_hidden, last_cell);                          \
    }                                                                                                                  \
    word THSNN_##class##Cell_forward(word handle, word x, UNPACK state_parameters UNPACK cell_result) {                \
        return give_step(handle, x, (state){UNPACK first}, last_cell);                                                 \
    }                                                                                                                  \
    EXPORT_VOID(THSNN_##class##_flatten_parameters, (word handle), module_at(handle))                                  \
    EXPORT_PARAMETER(class##Cell, weight_ih)                                                                           \
    EXPORT_PARAMETER(class##Cell, weight_hh)                                                                           \
    EXPORT_PARAMETER(class##Cell, bias_ih)                                                                             \
    EXPORT_PARAMETER(class##Cell, bias_hh)

EXPORT_RECURRENT(RNN, (word hidden), (hidden, 0), (word * last_hidden), (), &(word){0})
EXPORT_RECURRENT(GRU, (word hidden), (hidden, 0), (word * last_hidden), (), &(word){0})
EXPORT_RECURRENT(LSTM, (word hidden, word cell), (hidden, cell), (word * last_hidden, word *last_cell),
                 (, word *last_cell), last_cell)

/* `index` counts each direction of each layer. */
static word give_layer_parameter(word handle, const char *kind, int64_t index) {
    const module *self = module_at(handle);
    if (!self)
        return give(0);
    const recurrent_options *options = self->options;
    if (index < 0 || index >= options->layers * options->directions)
        fail("RNN: there is no %s number %lld", kind, (long long)index);
    char name[PARAMETER_NAME_CAPACITY];
    (void)snprintf(name, sizeof name, "%s_l%lld%s", kind, (long long)(index / options->directions),
                   index % options->directions ? "_reverse" : "");
    return give_parameter(handle, name);
}

#define EXPORT_LAYER_PARAMETER(name)                                                                                   \
    word THSNN_RNN_##name(word handle, int64_t index) {                                                                \
        return give_layer_parameter(handle, #name, index);                                                             \
    }

EXPORT_LAYER_PARAMETER(weight_ih)
EXPORT_LAYER_PARAMETER(weight_hh)
EXPORT_LAYER_PARAMETER(bias_ih)
EXPORT_LAYER_PARAMETER(bias_hh)
