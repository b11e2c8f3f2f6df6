/* Convolutions: the choice of pass, and the two passes that read the weight. */
#include "backends/cpu/routines/convolution.h"
#include "backends/cpu/fetch.h"

enum {
    PANEL_ROWS = 1152, /* a panel this deep stays in the second-level cache */
    CACHED_BYTES = 256 << 10,
    LEAST_ROUND_PLACES = 512,
    SUMMED_CHANNELS = 16,
    PACK_AS_PLACES = 24 /* packing a panel costs about as much as using it at this many places */
};

/* A unit of work is one panel, for one part of every class. */
typedef struct job {
    const convolution *c;
    int64_t parts, chunk;
    int64_t rounds; /* a thread cuts its parts again, so that a cut stays in the cache while the panels pass */
} job;

/* Where the weights lie for a panel and some source channels: a row for each of the filters that have any. */
static lookahead weights_of(const convolution *c, channel_panel panel, int64_t channel, int64_t channels) {
    const char *weight = c->problem->weight;
    int64_t taps = c->taps * c->size;
    if (c->problem->pass == CONVOLVE_OUTPUT || c->is_depthwise)
        return (lookahead){weight + (panel.first * c->group_sources + channel) * taps, panel.columns, channels * taps,
                           c->group_sources * taps, 0};
    int64_t first = (panel.first_source + channel - panel.group) * c->group_targets + panel.first;
    return (lookahead){weight + first * taps, channels, panel.columns * taps, c->group_targets * taps, 0};
}

static void pack_weights(const convolution *c, channel_panel panel, lookahead from, char *to) {
    int64_t taps = c->taps, size = c->size;
    if (c->problem->pass == CONVOLVE_OUTPUT || c->is_depthwise)
        kernels.pack_panel(to, from.data, &(window){from.bytes / size, from.rows, 1, from.pitch / size}, c->size);
    else if (taps == 1)
        kernels.pack_panel(to, from.data, &(window){from.rows, panel.columns, from.pitch / size, 1}, c->size);
    else
        for (int64_t i = 0; i < from.rows; i++) {
            fetch_rows(from.data, (i + 2) * from.pitch, 1, from.bytes, 0, false);
            kernels.pack_panel(to + i * taps * panel.pitch, from.data + i * from.pitch,
                               &(window){taps, panel.columns, 1, taps}, c->size);
        }
}

/* Does the cuts from `begin` up to `end`. */
static void convolve_panel(const job *work, channel_panel panel, int64_t begin, int64_t end, convolution_room *room) {
    const convolution *c = work->c;
    const int64_t cuts = work->parts * work->rounds;
    const char *bias = c->problem->pass == CONVOLVE_OUTPUT ? c->problem->bias : NULL;
    lookahead next;
    panel_product product = {.b = room->panel,
                             .start = bias ? bias + panel.first * c->size : zero_row,
                             .c = c->target + panel.first * c->size,
                             .a_column_pitch = c->size,
                             .b_pitch = c->taps * panel.pitch,
                             .bytes = panel.columns * c->size,
                             .next = &next,
                             .row_list = room->targets,
                             .segments = room->taps};
    for (int64_t channel = 0; channel < c->group_sources; channel += work->chunk, product.start = NULL) {
        product.a = c->source + (panel.first_source + channel) * c->size;
        product.depth = least(work->chunk, c->group_sources - channel);
        pack_weights(c, panel, weights_of(c, panel, channel, product.depth), room->panel);
        int64_t left = c->group_sources - channel - product.depth;
        next = left ? weights_of(c, panel, channel + work->chunk, least(work->chunk, left)) : (lookahead){0};
        for (int64_t index = 0; index < c->classes.count; index++) {
            window_class members = class_at(&c->classes, index);
            product.segment_count = list_taps(&members, (offset_pair){c->pitches.a, panel.pitch}, room->taps);
            int64_t first = members.targets * begin / cuts, last = members.targets * end / cuts;
            for (; first < last && (product.segment_count || product.start); first += LISTED_TARGETS) {
                product.rows = least(LISTED_TARGETS, last - first);
                list_targets(&members, first, product.rows, c->pitches, room->targets);
                c->multiply(&product);
            }
        }
    }
}

static void convolve_units(void *context, int64_t begin, int64_t end, char *scratch) {
    const job *work = context;
    int64_t panels = work->c->panels;
    /* All the parts of a panel that fall to this thread share one packing. */
    for (int64_t round = 0; round < work->rounds; round++)
        for (int64_t unit = begin; unit < least(end, begin + panels); unit++) {
            int64_t count = divide_up(end - unit, panels), first = unit / panels * work->rounds + round * count;
            convolve_panel(work, panel_at(work->c, unit % panels), first, first + count, (convolution_room *)scratch);
        }
}

static int64_t count_rounds(const convolution *c, int64_t parts) {
    int64_t places = c->places / parts, bytes = places * (c->pitches.a + c->pitches.other);
    return c->panels == 1 ? 1 : greatest(least(bytes / CACHED_BYTES, places / LEAST_ROUND_PLACES), 1);
}

/* Threads that share out places each pack every panel, but find their data where the ops before left it. */
static int64_t count_parts(const convolution *c) {
    int64_t best = c->threads;
    double least_cost = 0;
    for (int64_t parts = c->threads; parts >= 1; parts--) {
        double cost =
            (double)divide_up(parts * c->panels, c->threads) * ((double)c->places / (double)parts + PACK_AS_PLACES);
        if (parts == c->threads || cost < 0.97 * least_cost) {
            best = parts;
            least_cost = cost;
        }
    }
    return best;
}

/* A forward pass sums all taps of 16 channels, and then adds up those sums. That is libtorch's order with AVX-512, so
 * the two round alike. It matters because one ReLU that tips the other way soon sets two training runs apart. */
static int64_t count_chunk(const convolution *c) {
    bool in_blocks = c->problem->pass == CONVOLVE_OUTPUT && c->taps > 1;
    return in_blocks ? least(SUMMED_CHANNELS, channels_at_once(c, PANEL_ROWS)) : channels_at_once(c, PANEL_ROWS);
}

static void describe(convolution *c, const convolution_problem *p) {
    const gemm_kernel *kernel = &kernels.gemm[lane_of(p->dtype)];
    bool is_backward = p->pass == CONVOLVE_INPUT;
    int64_t sources = is_backward ? p->output_channels : p->input_channels;
    int64_t targets = is_backward ? p->input_channels : p->output_channels;
    c->problem = p;
    c->is_depthwise = p->groups > 1 && sources == p->groups && targets == p->groups;
    c->multiply = c->is_depthwise ? kernel->indirect_by_column : kernel->indirect;
    c->size = dtype_size(p->dtype);
    c->source = is_backward ? p->output : p->input;
    c->target = is_backward ? p->input : p->output;
    c->pitches = (offset_pair){sources * c->size, targets * c->size};
    c->taps = volume_of(p->geometry.kernel);
    c->group_sources = sources / p->groups;
    c->group_targets = c->is_depthwise ? targets : targets / p->groups;
    c->places = p->geometry.batch * volume_of(p->geometry.output);
    /* Panels of even widths, as a narrow one is slow. */
    c->group_panels = divide_up(c->group_targets, kernel->columns);
    c->panel_columns = round_up(divide_up(c->group_targets, c->group_panels), kernels.vector_bytes / c->size);
    c->panels = c->group_panels * (targets / c->group_targets);
    double vectors = (double)(c->panels * c->panel_columns * c->size) / kernels.vector_bytes;
    c->threads =
        pool_threads_for((double)(c->places + PACK_AS_PLACES) * (double)(c->taps * c->group_sources + 4) * vectors / 2);
}

static wick_error *convolve_lanes(const convolution_problem *p) {
    convolution c;
    describe(&c, p);
    wick_error *error = classes_init(&c.classes, &p->geometry, p->pass == CONVOLVE_INPUT);
    if (error)
        return error;
    if (p->pass == CONVOLVE_WEIGHT) {
        error = convolve_weight(&c);
    } else {
        job work = {&c, count_parts(&c), count_chunk(&c), 1};
        work.rounds = count_rounds(&c, work.parts);
        error = pool_run(c.threads, work.parts * c.panels, convolve_units, &work);
    }
    cpu_host->give_back(c.classes.loan);
    return error;
}

wick_error *cpu_convolve(int device, const convolution_problem *problem, bool *declined) {
    (void)device;
    convolution_problem p = *problem;
    const windows *geometry = &p.geometry;
    *declined = volume_of(geometry->kernel) > MOST_TAPS;
    if (*declined)
        return NULL;
    widening wide;
    widening_begin(&wide, &p.dtype);
    p.input = widen_dense(&wide, p.input, p.pass == CONVOLVE_INPUT,
                          geometry->batch * volume_of(geometry->input) * p.input_channels);
    p.output = widen_dense(&wide, p.output, p.pass == CONVOLVE_OUTPUT,
                           geometry->batch * volume_of(geometry->output) * p.output_channels);
    p.weight = widen_dense(&wide, p.weight, p.pass == CONVOLVE_WEIGHT,
                           p.output_channels * (p.input_channels / p.groups) * volume_of(geometry->kernel));
    p.bias = widen_dense(&wide, p.bias, false, p.output_channels);
    if (!wide.error)
        wide.error = convolve_lanes(&p);
    return widening_end(&wide);
}
