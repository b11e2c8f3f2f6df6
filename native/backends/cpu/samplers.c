/* Runs the samplers of backends/special on the twister. */
#include <math.h>

#include "backends/cpu/twister.h"

/* The words are tempered a whole state at a time, and `used` counts them off as they are taken. */
typedef struct random_source {
    twister *from;
    uint32_t tempered[TWISTER_WORDS];
} random_source;

static inline uint32_t next_word(random_source *source) {
    twister *from = source->from;
    if (from->used >= TWISTER_WORDS) {
        twister_draw(from, source->tempered, TWISTER_WORDS);
        from->used = 0;
    }
    return source->tempered[from->used++];
}

static inline double next_fraction(random_source *source) {
    uint32_t high = next_word(source), low = next_word(source);
    return fraction_of((uint32_t[]){high, low});
}

static double next_normal(random_source *source) {
    twister *from = source->from;
    from->has_spare_normal = !from->has_spare_normal;
    if (!from->has_spare_normal)
        return from->spare_normal;
    double angle = 2 * M_PI * next_fraction(source), radius = sqrt(-2 * log1p(-next_fraction(source)));
    from->spare_normal = radius * sin(angle);
    return radius * cos(angle);
}

#include "backends/special/samplers.h"

void sample_singly(twister *from, distribution kind, const double *const *parameters, double *results, int64_t count) {
    random_source source;
    source.from = from;
    kernels.temper(source.tempered, from->words, TWISTER_WORDS);
    for (int64_t i = 0; i < count; i++)
        results[i] = kind == DISTRIBUTION_POISSON    ? sample_poisson(&source, parameters[0][i])
                     : kind == DISTRIBUTION_GAMMA    ? sample_gamma(&source, parameters[0][i])
                     : kind == DISTRIBUTION_BINOMIAL ? sample_binomial(&source, parameters[0][i], parameters[1][i])
                                                     : next_normal(&source);
}
