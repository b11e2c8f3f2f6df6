/* The numbers that differ from one launch of a graph to the next. They live on the device, where the graph's first
 * kernel moves them on. This is kernel source too. */
#ifndef WICK_BACKENDS_FEED_CELLS_H
#define WICK_BACKENDS_FEED_CELLS_H

#ifndef DEVICE
#include <math.h>
#endif

typedef union feed_word {
    unsigned long long bits;
    double f64;
    float f32;
} feed_word;

enum { FEED_PACE, FEED_CORRECTION, FEED_DECAY, FEED_VALUES }; /* an optimizer's schedule for one step */
enum { FEED_BETA1, FEED_BETA2, FEED_WEIGHT_DECAY };           /* and what that follows from; SGD's betas are 0 */

enum {
    FEED_DRAW,       /* `given` and `count` are a generator's seed and counter, as a draw finds them */
    FEED_SEED,       /* likewise, and the first value is the seed that they give to attention's dropout */
    FEED_RATE,       /* `given` is an optimizer's rate, and the values are its settings */
    FEED_SCHEDULE32, /* `count` is that of a parameter's steps, and the values are the last one's schedule */
    FEED_SCHEDULE64
};

typedef struct feed_cell {
    feed_word given;
    unsigned long long count, stride; /* each launch adds the second to the first */
    unsigned kind, back;              /* a schedule's rate is so many cells before it */
    feed_word values[FEED_VALUES];
} feed_cell;

/* 1 - base^exponent. No two libraries' `pow` round alike, and it would lose digits in the subtraction. */
static inline double complement_of_power(double base, unsigned long long exponent) {
    double result = 0;
    for (double gap = 1 - base; exponent; exponent >>= 1, gap *= 2 - gap)
        if (exponent & 1)
            result += gap * (1 - result);
    return result;
}

/* Ordinary steps call this on the host. IEEE 754 fixes each of its roundings, so a GPU gives the same bits. */
static inline void derive_schedule(const feed_cell *rate, feed_cell *cell) {
    double schedule[FEED_VALUES];
    schedule[FEED_PACE] = -rate->given.f64 / complement_of_power(rate->values[FEED_BETA1].f64, cell->count);
    schedule[FEED_CORRECTION] = sqrt(complement_of_power(rate->values[FEED_BETA2].f64, cell->count));
    schedule[FEED_DECAY] = 1 - rate->given.f64 * rate->values[FEED_WEIGHT_DECAY].f64;
    for (int i = 0; i < FEED_VALUES; i++)
        if (cell->kind == FEED_SCHEDULE64)
            cell->values[i].f64 = schedule[i];
        else
            cell->values[i].f32 = (float)schedule[i];
}

/* Words that the host writes among a graph's cells. */
enum { FEED_MOST_POSTED = 64 };
typedef struct feed_post {
    feed_cell *cells;
    unsigned long long count;
    unsigned places[FEED_MOST_POSTED]; /* in words */
    unsigned long long words[FEED_MOST_POSTED];
} feed_post;

typedef struct feed_span {
    feed_cell *cells;
    unsigned long long count;
} feed_span;

#endif
