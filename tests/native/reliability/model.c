#include "model.h"

enum { CHANNELS = 2, WIDTH = 4, CLASSES = 3, MOST_PIXELS = 1 << 15, MOST_LABELS = 64 };

/* Longer than the room that a JSON parser starts with. */
static const char *const names[PARAMETERS] = {
    "encoder.convolution.weight", "encoder.convolution.bias", "projection", "norm.weight", "head.weight", "head.bias"};

/* The stage's first error. As in a host's code, nothing runs after it. */
static wick_error *failure;

#define DO(call) (void)(failure || (failure = (call)))
#define TRY(name, ...) TRY_INTO(__COUNTER__, name, __VA_ARGS__)
#define TRY_INTO(id, ...) TRY_NUMBERED(id, __VA_ARGS__)
#define TRY_NUMBERED(id, name, ...)                                                                                    \
    __extension__({                                                                                                    \
        wick_handle result_##id = 0;                                                                                   \
        wick_error *error_##id = wick_##name(__VA_ARGS__, &result_##id);                                               \
        if (failure)                                                                                                   \
            wick_error_free(error_##id);                                                                               \
        else                                                                                                           \
            failure = error_##id;                                                                                      \
        kept(result_##id);                                                                                             \
    })

static wick_tensor waves(const int64_t *shape, int64_t ndim) {
    static float elements[MOST_PIXELS];
    for (int i = elements[1] != 0 ? MOST_PIXELS : 0; i < MOST_PIXELS; i++)
        elements[i] = sinf((float)(i * i % 1009));
    int64_t bytes = sizeof(float);
    for (int64_t d = 0; d < ndim; d++)
        bytes *= shape[d];
    return TRY(from_data, 0, elements + ndim, bytes, shape, ndim, WICK_FLOAT32, device);
}

static wick_error *halve(void *state, wick_context context, wick_tensor g, wick_tensor *replacement) {
    (void)state;
    wick_number half;
    wick_error *error = wick_number_real(0.5, &half);
    error = error ? error : wick_mul(context, g, half, replacement);
    must(wick_release(half));
    return error;
}

static void count_down(void *count) {
    --*(int *)count;
}

model model_new(void) {
    model self = {.batch = 2, .side = 4};
    wick_tensor part;
    /* A part of a storage is updated in another way than a whole one, and so is a parameter with a deferred gradient.
     */
    must(wick_detach(OP(narrow, waves(LIST(CLASSES, WIDTH + 1)), 1, 1, WIDTH), &part));
    const wick_tensor firsts[] = {waves(LIST(WIDTH, CHANNELS, 3, 3)),
                                  waves(LIST(WIDTH)),
                                  waves(LIST(WIDTH, WIDTH)),
                                  waves(LIST(WIDTH)),
                                  kept(part),
                                  waves(LIST(CLASSES))};
    must(failure);
    must(wick_dictionary_new(&self.named));
    must(wick_dictionary_put_text(self.named, "description", "a model that is made to fail"));
    for (int i = 0; i < PARAMETERS; i++) {
        must(wick_retain(variable(firsts[i]), &self.parameters[i]));
        must(wick_dictionary_put(self.named, names[i], firsts[i]));
    }
    must(wick_add_hook(firsts[PROJECTION], halve, NULL, NULL, &(int64_t){0}));
    /* With the usual epsilon, a first step would follow the gradients' signs alone. */
    must(wick_adamw_new(self.parameters, PARAMETERS, 0.01, 0.9, 0.999, 0.5, 0.01, &self.optimizer));
    forget(0);
    return self;
}

void model_free(model *self) {
    for (int i = 0; i < PARAMETERS; i++)
        kept(self->parameters[i]);
    kept(self->named);
    kept(self->optimizer);
    forget(0);
    if (self->live_hooks)
        ck_abort_msg("%d deleters of hooks have not run", self->live_hooks);
}

static void find_gradients(model *self) {
    static const int64_t labels[MOST_LABELS] = {2, 0, 1}, ones[] = {1, 1};
    const wick_tensor *p = self->parameters;
    DO(wick_optimizer_zero_grad(self->optimizer));
    wick_tensor x = waves(LIST(self->batch, CHANNELS, self->side, self->side));
    x = TRY(relu, 0, TRY(conv, 0, x, p[FILTERS], p[FILTER_BIAS], (int64_t[]){2, 2}, ones, ones, 2, 1));
    x = TRY(transpose, 0, TRY(reshape, 0, x, LIST(self->batch, WIDTH, -1)), 1, 2);
    wick_tensor query = TRY(linear, 0, x, p[PROJECTION], 0);
    x = TRY(add, 0, x, TRY(attention, 0, query, x, x, 0, true, NAN, 0, 0));
    DO(wick_add_hook(x, halve, count_down, &self->live_hooks, &(int64_t){0}));
    self->live_hooks += !failure;
    x = TRY(mean, 0, TRY(layer_norm, 0, x, LIST(WIDTH), p[GAIN], 0, 1e-5), LIST(1), false, WICK_DTYPE_AUTO);
    wick_tensor target = TRY(from_data, 0, labels, 8 * self->batch, &self->batch, 1, WICK_INT64, device);
    wick_tensor loss =
        TRY(cross_entropy, 0, TRY(linear, 0, x, p[HEAD], p[HEAD_BIAS]), target, 0, WICK_REDUCTION_MEAN, -100, 0);
    DO(wick_backward(0, &loss, NULL, 1, NULL, 0, 0));
    DO(wick_read(loss, &(float){0}, sizeof(float)));
}

static void load(const model *self) {
    const char *key, *text;
    wick_dictionary saved = TRY(safetensors_load, 0, "checkpoint", device);
    DO(wick_dictionary_text(saved, 0, &key, &text));
    if (!failure && (strcmp(key, "description") != 0 || strcmp(text, "a model that is made to fail") != 0))
        ck_abort_msg("the metadata has become %s: %s", key, text);
    DO(wick_dictionary_restore(self->named, saved));
}

wick_error *run_stage(model *self, stage which) {
    if (which == STAGE_GRADIENTS)
        find_gradients(self);
    else if (which == STAGE_UPDATE)
        DO(wick_optimizer_step(0, self->optimizer));
    else if (which == STAGE_SAVE)
        DO(wick_safetensors_save(self->named, "checkpoint"));
    else
        load(self);
    forget(0);
    wick_error *error = failure;
    failure = NULL;
    return error;
}

static void read_into(void *elements, wick_tensor x) {
    wick_tensor_info info = info_of(x);
    must(wick_read(x, elements, info.numel * (info.dtype == WICK_INT64 ? 8 : 4)));
}

snapshot take_snapshot(const model *self) {
    snapshot taken = {0};
    wick_dictionary state;
    must(wick_optimizer_state(self->optimizer, &state));
    read_into(taken.steps, got(kept(state), "steps"));
    for (int i = 0; i < PARAMETERS; i++) {
        read_into(taken.parameters[i].weights, self->parameters[i]);
        for (int k = 0; k < 2; k++) {
            char name[32];
            (void)snprintf(name, sizeof name, "%d.exp_avg%s", i, k ? "_sq" : "");
            read_into(taken.parameters[i].moments[k], got(state, name));
        }
    }
    forget(0);
    return taken;
}
