/* Seeded programs of views, writes, convolutions and reads. A run that takes the address of every tensor shares no
 * value, defers nothing and keeps no private layout, so it is the reference for the other ways of running. */
#include "support.h"

enum { POOL = 6, STEPS = 40, DIMS = 4, STREAMS = 3 };

typedef struct program {
    unsigned short state[3];
    bool takes_addresses;
    wick_tensor pool[POOL]; /* all have DIMS sizes, each a power of two */
    wick_context contexts[STREAMS];
    double readings;
} program;

typedef struct outcome {
    double readings, loss, slope;
} outcome;

typedef struct sizes {
    int64_t of[DIMS], count;
} sizes;

static const int64_t ones[] = {1, 1}, zeros[] = {0, 0};

static int64_t below(program *self, int64_t bound) {
    return nrand48(self->state) % bound;
}

static sizes sizes_of(wick_tensor x) {
    sizes found;
    int64_t ndim;
    must(wick_shape(x, found.of, DIMS, &ndim));
    found.count = found.of[0] * found.of[1] * found.of[2] * found.of[3];
    return found;
}

static wick_tensor fine_noise(const int64_t *shape, int64_t ndim) {
    return OP(to, noise(shape, ndim), WICK_FLOAT64, WICK_DEVICE_AUTO, false);
}

static wick_tensor any(program *self) {
    return self->pool[below(self, POOL)];
}

static wick_context any_stream(program *self) {
    return self->contexts[below(self, STREAMS)];
}

static void admit(program *self, wick_tensor x, int64_t slot) {
    void *address;
    wick_tensor replaced = self->pool[slot];
    if (self->takes_addresses)
        must(wick_data_pointer(x, &address));
    must(wick_retain(x, &self->pool[slot]));
    must(wick_release(replaced));
}

/* Something that broadcasts to x, and often overlaps it. */
static wick_tensor partner(program *self, wick_tensor x) {
    wick_tensor y = any(self);
    sizes wanted = sizes_of(x), found = sizes_of(y);
    if (found.count < wanted.count)
        return OP(mean, y, NULL, 0, false, WICK_DTYPE_AUTO);
    if (found.count > wanted.count)
        y = OP(narrow, OP(flatten, y, 0, -1), 0, below(self, found.count - wanted.count), wanted.count);
    return OP(reshape, y, wanted.of, DIMS);
}

static wick_tensor any_view(program *self, wick_tensor x) {
    int64_t dim = below(self, DIMS), size = sizes_of(x).of[dim], shape[DIMS] = {1, 1, 1, 1};
    switch (below(self, 5)) {
    case 0:
        return OP(transpose, x, dim, below(self, DIMS));
    case 1:
        return OP(permute, x, LIST(0, 2, 3, 1));
    case 2:
        return OP(narrow, x, dim, below(self, size / 2 + 1), (size + 1) / 2);
    case 3:
        return OP(slice, x, dim, size > 1, size, 2);
    }
    for (int64_t count = sizes_of(x).count; count > 1; count /= 2)
        shape[below(self, DIMS)] *= 2;
    return OP(reshape, x, shape, DIMS);
}

/* What a derivative saves is cloned, since later steps may overwrite the original. */
static wick_tensor any_result(program *self, wick_tensor x) {
    sizes shape = sizes_of(x);
    wick_tensor other = partner(self, x), result;
    wick_context context = any_stream(self);
    switch (below(self, 8)) {
    case 0:
        must(wick_add(context, x, other, &result));
        return kept(result);
    case 1:
        must(wick_mul(context, OP(sin, OP(clone, other)), OP(clone, x), &result));
        return kept(result);
    case 2:
        return OP(clone, x);
    case 3:
        return OP(contiguous, x);
    case 4:
        must(wick_max_pool(context, x, ones, ones, zeros, ones, 2, false, &result, NULL));
        return kept(result);
    case 5:
        return OP(conv, x, fine_noise(LIST(shape.of[1], 1, 3, 1)), 0, ones, (int64_t[]){1, 0}, ones, 2, shape.of[1]);
    case 6:
        x = OP(transpose, OP(flatten, x, 2, 3), 1, 2);
        return OP(unsqueeze, OP(avg_pool, x, ones, ones, zeros, 1, false, true, 0), 2);
    }
    return OP(full, shape.of, DIMS, number(0.5), WICK_FLOAT64, device);
}

static void any_write(program *self, wick_tensor x) {
    wick_tensor other = partner(self, x);
    wick_context context = any_stream(self);
    int64_t rows = sizes_of(x).of[0];
    wick_subscript backwards = {WICK_SUBSCRIPT_TENSOR, .tensor = OP(arange, number((double)rows - 1), number(-1),
                                                                    number(-1), WICK_INT64, device)};
    switch (below(self, 6)) {
    case 0:
        must(wick_copy_inplace(context, x, other));
        break;
    case 1:
        must(wick_add_scaled_inplace(context, x, other, number(-0.5)));
        break;
    case 2:
        must(wick_mul_inplace(context, x, OP(cos, OP(clone, other))));
        break;
    case 3:
        must(wick_tanh_inplace(context, x));
        break;
    case 4:
        must(wick_index_put_inplace(context, x, &backwards, 1, other, below(self, 2)));
        break;
    default:
        must(wick_copy_inplace(context, OP(select, x, 3, 0), number(0.25)));
    }
}

static wick_tensor weighted_total(wick_tensor x) {
    return total(OP(mul, x, fine_noise(sizes_of(x).of, DIMS)));
}

static void any_step(program *self) {
    wick_tensor x = any(self);
    int64_t kind = below(self, 16);
    void *address;
    if (kind < 9) {
        x = kind < 4 ? any_view(self, x) : any_result(self, x);
        admit(self, x, below(self, POOL));
    } else if (kind < 14) {
        any_write(self, kind == 9 ? any_view(self, x) : x);
    } else if (kind == 14) {
        self->readings += item(weighted_total(x));
    } else if (below(self, 2)) {
        must(wick_borrow_data(OP(view, OP(narrow, x, 0, 0, 0), LIST(0)), &address));
    } else {
        must(wick_device_synchronize(device));
    }
    /* Temporaries sometimes linger, as they do under a garbage collector. */
    if (below(self, 3))
        forget(0);
}

/* The start is moved by `shift` in a seeded direction, along which the slope is taken if there is no shift. */
static outcome run(unsigned short seed, bool takes_addresses, double shift, wick_backward_flags flags) {
    program self = {.state = {seed, 7, 8}, .takes_addresses = takes_addresses};
    for (wick_stream stream = 1; stream < STREAMS && device != WICK_CPU; stream++) {
        must(wick_context_new(&self.contexts[stream]));
        must(wick_context_set_stream(self.contexts[stream], device, stream));
    }
    must(wick_manual_seed(seed));
    const int64_t shape[] = {2, 4, 4, seed % 4 ? 4 : 64};
    wick_tensor direction, start;
    must(wick_retain(fine_noise(shape, DIMS), &direction));
    must(wick_add_scaled(0, fine_noise(shape, DIMS), direction, number(shift), &start));
    variable(start);
    for (int slot = 0; slot < POOL; slot++)
        admit(&self, slot % 2 ? fine_noise(shape, DIMS) : OP(clone, start), slot);
    for (int i = 0; i < STEPS; i++)
        any_step(&self);

    wick_tensor loss = total(kept(start));
    for (int slot = 0; slot < POOL; slot++)
        loss = OP(add, loss, weighted_total(kept(self.pool[slot])));
    outcome result = {self.readings, item(loss), 0};
    kept(direction);
    if (!shift) {
        must(wick_backward(any_stream(&self), &loss, NULL, 1, NULL, 0, flags));
        result.slope = item(total(OP(mul, gradient(start), direction)));
    }
    for (int stream = 0; stream < STREAMS; stream++)
        kept(self.contexts[stream]);
    forget(0);
    return result;
}

static void expect_near(double found, double expected, double tolerance, const char *what, int seed) {
    if (!(fabs(found - expected) <= tolerance * (1 + fabs(expected))))
        ck_abort_msg("with the seed %d, %s is %.12g, not %.12g", seed, what, found, expected);
}

START_TEST(every_way_of_running_agrees) {
    const double shift = 1e-6;
    /* Each new program costs a GPU a compilation. */
    unsigned short seeds = (device == WICK_CPU ? 60 : 1) * (is_full_run() ? 16 : 1);
    for (unsigned short seed = 0; seed < seeds; seed++) {
        must(wick_set_fusion(WICK_FUSION_OFF));
        outcome expected = run(seed, true, 0, 0);
        for (wick_fusion mode = WICK_FUSION_OFF; mode <= WICK_FUSION_ALWAYS; mode++) {
            must(wick_set_fusion(mode));
            outcome found = run(seed, false, 0, (seed + mode) % 4 ? 0 : WICK_CREATE_GRAPH);
            expect_near(found.readings, expected.readings, 1e-10, "what was read", seed);
            expect_near(found.loss, expected.loss, 1e-10, "the loss", seed);
            expect_near(found.slope, expected.slope, 1e-10, "the slope", seed);
        }
        double rise = run(seed, false, shift, 0).loss - run(seed, false, -shift, 0).loss;
        expect_near(expected.slope, rise / (2 * shift), 1e-5, "the reference's slope", seed);
    }
}
END_TEST

Suite *aliasing_suite(void) {
    return suite_of("aliasing", (const TTest *[]){every_way_of_running_agrees, NULL});
}
