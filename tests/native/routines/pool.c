/* Pooling, forward and backward. */
#include <math.h>

#include "suite.h"

/* As `input_seen`, for adaptive windows too. */
static int64_t member_of(const pooling_problem *p, int64_t output, int64_t tap) {
    const windows *geometry = &p->geometry;
    if (!p->is_adaptive)
        return input_seen(geometry, output, tap);
    int64_t place = 0, pitch = 1;
    for (int d = SPATIAL_DIMS - 1; d >= 0; d--) {
        int64_t size = geometry->input[d], count = geometry->output[d];
        int64_t at = output % count * size / count + tap % geometry->kernel[d];
        if (at * count >= (output % count + 1) * size)
            return -1;
        place += at * pitch;
        pitch *= size;
        output /= count;
        tap /= geometry->kernel[d];
    }
    return place;
}

static double divisor_of(const pooling_problem *p, int64_t output) {
    pooling_problem counted = *p;
    for (int d = 0; d < SPATIAL_DIMS && p->counts_padding && !p->is_adaptive; d++) {
        counted.geometry.input[d] += 2 * p->geometry.padding[d];
        counted.geometry.padding[d] = 0;
    }
    int64_t count = 0;
    for (int64_t tap = 0; tap < volume_of(p->geometry.kernel); tap++)
        count += member_of(&counted, output, tap) >= 0;
    return (double)(p->divisor ? p->divisor : count);
}

static void check_means(pooling_problem p) {
    const int64_t inputs = volume_of(p.geometry.input), outputs = volume_of(p.geometry.output);
    const int64_t planes = p.geometry.batch * p.channels;
    array from = random_array(p.dtype, planes * (p.backward ? outputs : inputs), 1);
    array to = make_array(p.dtype, planes * (p.backward ? inputs : outputs));
    for (int64_t place = 0; place < p.geometry.batch * outputs; place++) {
        double divisor = divisor_of(&p, place % outputs);
        for (int64_t tap = 0; tap < volume_of(p.geometry.kernel); tap++) {
            int64_t seen = member_of(&p, place % outputs, tap);
            for (int64_t c = 0; seen >= 0 && c < p.channels; c++) {
                int64_t input = (place / outputs * inputs + seen) * p.channels + c, output = place * p.channels + c;
                to.values[p.backward ? input : output] += from.values[p.backward ? output : input] / divisor;
            }
        }
    }
    p.input = p.backward ? to.data : from.data;
    p.output = p.backward ? from.data : to.data;
    expect_success(tested->routine.pool(0, &p));
    expect_values(to, p.backward ? "gradient" : "means", 1);
}

static void choose_kind(pooling_problem *p) {
    p->is_adaptive = choose(3) == 0;
    p->averages = choose(2);
    p->counts_padding = choose(2);
    p->divisor = p->is_adaptive ? 0 : ONE_OF(0, 0, 0, 5, -3);
    windows *geometry = &p->geometry;
    for (int d = 0; d < SPATIAL_DIMS && (p->is_adaptive || p->averages); d++) {
        geometry->dilation[d] = 1;
        geometry->padding[d] %= geometry->kernel[d];
        int64_t last = (geometry->output[d] - 1) * geometry->stride[d] - geometry->padding[d];
        if (p->is_adaptive)
            geometry->kernel[d] = geometry->input[d] / geometry->output[d] + 2;
        else if (geometry->input[d] <= last)
            geometry->input[d] = last + 1;
    }
}

static void find_greatest(const pooling_problem *p, const double *input, double *output, double *choices) {
    const windows *geometry = &p->geometry;
    int64_t outputs = volume_of(geometry->output), channels = p->channels;
    for (int64_t i = 0; i < geometry->batch * outputs * channels; i++) {
        output[i] = -INFINITY;
        choices[i] = -1;
    }
    for (int64_t place = 0; place < geometry->batch * outputs; place++, output += channels, choices += channels)
        for (int64_t tap = 0; tap < volume_of(geometry->kernel); tap++) {
            int64_t seen = member_of(p, place % outputs, tap);
            for (int64_t c = 0; seen >= 0 && c < channels; c++) {
                double x = input[(place / outputs * volume_of(geometry->input) + seen) * channels + c];
                if (choices[c] < 0 || x > output[c] || (isnan(x) && !isnan(output[c]))) {
                    output[c] = x;
                    choices[c] = (double)seen;
                }
            }
        }
}

bool check_pool(wick_dtype dtype) {
    pooling_problem p = {.dtype = dtype, .channels = choose_size()};
    FIT(work_limit / 200, &p.channels);
    p.geometry = choose_windows(work_limit / 16 / p.channels);
    if (tested->routine.has_all_pools)
        choose_kind(&p);
    describe_case("%ld channels, adaptive %d, %s", p.channels, p.is_adaptive, windows_text(&p.geometry));
    if (p.averages) {
        check_means(p);
        p.backward = true;
        check_means(p);
        return true;
    }
    int64_t image_inputs = volume_of(p.geometry.input) * p.channels;
    int64_t image_outputs = volume_of(p.geometry.output) * p.channels;
    array input = make_array(dtype, p.geometry.batch * image_inputs);
    for (int64_t i = 0; i < input.count; i++)
        input.values[i] = choose(8) ? (double)choose(9) - 6 : choose(4) ? -INFINITY : NAN;
    upload(input);
    array output = make_array(dtype, p.geometry.batch * image_outputs), choices = make_array(WICK_INT32, output.count);
    find_greatest(&p, input.values, output.values, choices.values);
    p.input = input.data;
    p.output = output.data;
    p.choices = choose(4) ? choices.data : NULL;
    expect_success(tested->routine.pool(0, &p));
    expect_values(output, "output", EXACTLY);
    if (!p.choices)
        return true;
    expect_values(choices, "choices", EXACTLY);

    array gradient = random_array(dtype, output.count, 1), result = make_array(dtype, input.count);
    for (int64_t i = 0; i < output.count; i++)
        if (choices.values[i] >= 0)
            result
                .values[i / image_outputs * image_inputs + (int64_t)choices.values[i] * p.channels + i % p.channels] +=
                gradient.values[i];
    p.backward = true;
    p.input = result.data;
    p.output = gradient.data;
    expect_success(tested->routine.pool(0, &p));
    expect_values(result, "gradient", 1);
    return true;
}
