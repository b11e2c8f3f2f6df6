/* columns.c includes this file once for each ELEMENT. */

/* A block's squares are summed about its own mean, and then joined to those of the `earlier` rows. */
INLINE void FOR_ELEMENT(add_moments)(const ELEMENT *x, int64_t rows, int64_t width, int64_t earlier, double *sums,
                                     int64_t at, int64_t lanes) {
    SUM_DOWN(total, READ(x + first));
    const REALS mean = total / (ELEMENT)rows;
    SUM_DOWN(square, (READ(x + first) - mean) * (READ(x + first) - mean));
    const double weight = joining_weight(earlier, rows);
    INDEPENDENT for (int64_t i = 0; i < lanes; i++) {
        double distance = earlier ? mean[i] - sums[at + i] / (double)earlier : 0;
        sums[at + i] += total[i];
        sums[width + at + i] += square[i] + weight * distance * distance;
    }
}

INLINE void FOR_ELEMENT(add_gradients)(const ELEMENT *x, const ELEMENT *gradient, int64_t rows, int64_t width,
                                       REALS mean, double *sums, int64_t at, int64_t lanes) {
    SUM_DOWN(total, READ(gradient + first));
    SUM_DOWN(along, READ(gradient + first) * (READ(x + first) - mean));
    INDEPENDENT for (int64_t i = 0; i < lanes; i++) {
        sums[at + i] += total[i];
        sums[width + at + i] += along[i];
    }
}

static void FOR_ELEMENT(sum_columns)(const columns_problem *p, int64_t begin, int64_t end, double *sums) {
    const int64_t width = p->width, own = begin / p->rows * width;
    const ELEMENT *x = p->x, *gradient = p->gradient, *mean = p->mean;
    for (int64_t row = begin; row < end; row += BLOCK_ROWS) {
        const int64_t rows = least(BLOCK_ROWS, end - row), first = row * width;
        if (p->function == COLUMN_MOMENTS)
            FOR_REALS(width, FOR_ELEMENT(add_moments)(x + first, rows, width, row - begin, sums, at, lanes));
        else
            FOR_REALS(width, FOR_ELEMENT(add_gradients)(x + first, gradient + first, rows, width, READ(mean + own),
                                                        sums, at, lanes));
    }
}

static void FOR_ELEMENT(blend_columns)(const columns_problem *p, int64_t begin, int64_t end) {
    const int64_t width = p->width, own = begin / p->rows * width;
    const ELEMENT *x = p->x, *gradient = p->gradient, *mean = p->mean, *gain = p->gain, *shift = p->shift,
                  *tilt = p->tilt;
    ELEMENT *result = p->x_gradient;
    for (int64_t first = begin * width; first < end * width; first += width)
        FOR_REALS(width, WRITE(result + first, READ(gradient + first) * READ(gain + own) - READ(shift + own) -
                                                   (READ(x + first) - READ(mean + own)) * READ(tilt + own)));
}

#undef ELEMENT
