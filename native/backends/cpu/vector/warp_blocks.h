/* warp.c includes this file once for each ELEMENT, which aligned is REAL. */

/* The two neighbours of each point along one dimension. */
typedef struct FOR_ELEMENT(sides) {
    int32_t first[BLOCK];      /* the place of the earlier */
    uint32_t exists[2][BLOCK]; /* all ones, or zero */
    REAL shares[2][BLOCK];
    REAL slopes[BLOCK]; /* of the later share, by the grid's coordinate */
} FOR_ELEMENT(sides);
#define SIDES FOR_ELEMENT(sides)

typedef struct FOR_ELEMENT(corner) {
    uint32_t places[BLOCK], exists[BLOCK]; /* the place is 0 where there is none */
    REAL weights[BLOCK];
} FOR_ELEMENT(corner);
#define CORNER FOR_ELEMENT(corner)

/* The steps are those of the formula in ops/warp.c, so both take the same samples. */
INLINE void FOR_ELEMENT(place_points)(const warp_problem *p, int64_t size, REAL *places, REAL *slopes) {
    const REAL low = p->aligns_corners ? 0 : -0.5F, span = (REAL)(size - p->aligns_corners), last = (REAL)(size - 1);
    for (int i = 0; i < BLOCK; i++) {
        places[i] = (places[i] + 1) * (span / 2) + low;
        slopes[i] = span / 2;
    }
    for (int i = 0; i < BLOCK && p->outside == WICK_PAD_REFLECT && span > 0; i++) {
        REAL distance = fabs(places[i] - low), rest = distance - trunc(distance / (2 * span)) * (2 * span);
        slopes[i] = (places[i] < low) == (rest <= span) ? -slopes[i] : slopes[i];
        places[i] = (rest <= span ? rest : 2 * span - rest) + low;
    }
    for (int i = 0; i < BLOCK && p->outside != WICK_PAD_CONSTANT; i++) {
        slopes[i] = (places[i] > 0) & (places[i] < last) ? slopes[i] : 0;
        places[i] = last <= places[i] ? last : places[i] > 0 ? places[i] : 0;
    }
}

INLINE void FOR_ELEMENT(find_sides)(const warp_problem *p, const REAL *grid, int64_t count, int d, int ndim,
                                    SIDES *found) {
    const int32_t size = (int32_t)p->sizes[d];
    REAL places[BLOCK] = {0}, wholes[BLOCK];
    for (int64_t i = 0; i < count; i++)
        places[i] = grid[i * ndim + ndim - 1 - d];
    FOR_ELEMENT(place_points)(p, size, places, found->slopes);
    if (p->blends)
        for (int i = 0; i < BLOCK; i++)
            wholes[i] = floor(places[i]);
    else
        for (int i = 0; i < BLOCK; i++)
            wholes[i] = nearbyint(places[i]);
    for (int i = 0; i < BLOCK; i++) {
        REAL fraction = places[i] - wholes[i];
        int32_t first = (int32_t)((wholes[i] >= -1) & (wholes[i] < (REAL)size) ? wholes[i] : -2);
        found->first[i] = first;
        found->exists[0][i] = -(uint32_t)((uint32_t)first < (uint32_t)size);
        found->exists[1][i] = -(uint32_t)((uint32_t)first + 1 < (uint32_t)size);
        found->shares[0][i] = 1 - fraction;
        found->shares[1][i] = fraction;
    }
}

/* As in PyTorch, a point that is not finite gives NaN in an image, and 0 in a volume. */
INLINE REAL FOR_ELEMENT(counted)(REAL weight, uint32_t exists, int ndim) {
    return ndim == 2 || exists ? weight : 0;
}

INLINE void FOR_ELEMENT(find_corner)(const warp_problem *p, const SIDES *along, int corner, int ndim, CORNER *found) {
    for (int i = 0; i < BLOCK; i++) {
        uint32_t place = 0, exists = ~0U;
        REAL weight = 1;
        UNROLLED for (int d = 0; d < ndim; d++) {
            int side = side_of(corner, d, ndim);
            place = place * (uint32_t)p->sizes[d] + (uint32_t)along[d].first[i] + (uint32_t)side;
            exists &= along[d].exists[side][i];
            weight *= along[d].shares[side][i];
        }
        found->places[i] = place & exists;
        found->exists[i] = exists;
        found->weights[i] = FOR_ELEMENT(counted)(weight, exists, ndim);
    }
}

/* Zeros for a neighbour that does not exist. */
#define NEIGHBOUR(corner) (REALS)((words)READ(image + (corner).places[i] * channels) & (corner).exists[i])

INLINE REALS FOR_ELEMENT(blended)(const REAL *image, int64_t channels, const CORNER *corners, int corner_count,
                                  int64_t i, int64_t at, int64_t lanes) {
    if (corner_count == 1)
        return NEIGHBOUR(corners[0]);
    REALS sum = NEIGHBOUR(corners[0]) * corners[0].weights[i];
    UNROLLED for (int k = 1; k < corner_count; k++) sum += NEIGHBOUR(corners[k]) * corners[k].weights[i];
    return sum;
}

INLINE void FOR_ELEMENT(spread)(REAL *image, int64_t channels, const CORNER *corners, int corner_count, int64_t i,
                                const REAL *gradient) {
    for (int k = 0; k < corner_count; k++) {
        REAL *total = image + corners[k].places[i] * channels, weight = corner_count == 1 ? 1 : corners[k].weights[i];
        if (corners[k].exists[i])
            FOR_REALS(channels, WRITE(total, READ(total) + READ(gradient) * weight));
    }
}

/* Adds some channels' part of the gradient of each of a point's places. */
INLINE void FOR_ELEMENT(add_tilts)(const REAL *image, int64_t channels, const SIDES *along, const CORNER *corners,
                                   int ndim, int64_t i, REALS gradient, int64_t at, int64_t lanes, REALS *tilts) {
    UNROLLED for (int k = 0; k < 1 << ndim; k++) {
        REALS pull = NEIGHBOUR(corners[k]) * gradient;
        UNROLLED for (int d = 0; d < ndim; d++) {
            REAL rate = side_of(k, d, ndim) ? 1 : -1;
            UNROLLED for (int other = 0; other < ndim; other++) rate *=
                other == d ? 1 : along[other].shares[side_of(k, other, ndim)][i];
            tilts[d] += pull * FOR_ELEMENT(counted)(rate, corners[k].exists[i], ndim);
        }
    }
}

/* `count` points of one image, from `first`, which counts those of all images. */
INLINE void FOR_ELEMENT(warp_block)(const warp_problem *p, int64_t first, int64_t count, int ndim, int corner_count) {
    const int64_t channels = p->channels, start = first / p->points * p->places * channels;
    const REAL *image = p->input ? (const REAL *)p->input + start : NULL;
    SIDES along[SPATIAL_DIMS];
    CORNER corners[MOST_CORNERS];
    for (int d = 0; d < ndim; d++)
        FOR_ELEMENT(find_sides)(p, (const REAL *)p->grid + first * ndim, count, d, ndim, &along[d]);
    for (int k = 0; k < corner_count; k++)
        FOR_ELEMENT(find_corner)(p, along, k, ndim, &corners[k]);
    REAL *output = (REAL *)p->output + first * channels;
    for (int64_t i = 0; i < count && !p->backward; i++)
        FOR_REALS(channels, WRITE(output + i * channels,
                                  FOR_ELEMENT(blended)(image, channels, corners, corner_count, i, at, lanes)));
    for (int64_t i = 0; i < count && p->input_gradient; i++) {
        REAL *totals = (REAL *)p->input_gradient + start;
        FOR_ELEMENT(spread)(totals, channels, corners, corner_count, i, output + i * channels);
    }
    for (int64_t i = 0; i < count && p->grid_gradient && corner_count > 1; i++) {
        REALS tilts[SPATIAL_DIMS] = {{0}};
        FOR_REALS(channels, FOR_ELEMENT(add_tilts)(image, channels, along, corners, ndim, i,
                                                   READ(output + i * channels), at, lanes, tilts));
        UNROLLED for (int d = 0; d < ndim; d++)((REAL *)p->grid_gradient)[(first + i) * ndim + ndim - 1 - d] =
            LANE_SUM(tilts[d]) * along[d].slopes[i];
    }
}

static void FOR_ELEMENT(warp)(const warp_problem *problem, int64_t begin, int64_t end) {
    const warp_problem p = *problem;
    for (int64_t count; begin < end; begin += count) {
        count = least(least(BLOCK, end - begin), p.points - begin % p.points);
        if (!p.blends && p.ndim == 2)
            FOR_ELEMENT(warp_block)(&p, begin, count, 2, 1);
        else if (!p.blends)
            FOR_ELEMENT(warp_block)(&p, begin, count, 3, 1);
        else if (p.ndim == 2)
            FOR_ELEMENT(warp_block)(&p, begin, count, 2, 4);
        else
            FOR_ELEMENT(warp_block)(&p, begin, count, 3, 8);
    }
}

#undef ELEMENT
#undef REAL
