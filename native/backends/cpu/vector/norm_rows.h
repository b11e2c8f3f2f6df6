/* rows.c includes this file once for each ELEMENT. */
#define WEIGHED(value) (p->weight ? (value) * READ(p->weight) : (value))

/* Also stores them, where the problem has a place for that. */
INLINE void FOR_ELEMENT(find_moments)(const rows_problem *p, int64_t row, ELEMENT *mean, ELEMENT *scale) {
    const int64_t width = p->width;
    const ELEMENT *x = (const ELEMENT *)p->x + row * width;
    SUM(total, width, READ(x));
    const ELEMENT centre = *mean = total / (ELEMENT)width;
    SUM(squares, width, (READ(x) - centre) * (READ(x) - centre));
    *scale = 1 / (ELEMENT)sqrt(squares / (ELEMENT)width + (ELEMENT)p->epsilon);
    if (p->moments) {
        ((ELEMENT *)p->moments)[row] = centre;
        ((ELEMENT *)p->moments)[p->rows + row] = *scale;
    }
}

INLINE void FOR_ELEMENT(layer_norm)(const rows_problem *p, int64_t row) {
    const ELEMENT *x = (const ELEMENT *)p->x + row * p->width;
    ELEMENT *y = (ELEMENT *)p->y + row * p->width, mean, scale;
    FOR_ELEMENT(find_moments)(p, row, &mean, &scale);
    FOR_REALS(p->width, {
        REALS weighed = WEIGHED((READ(x) - mean) * scale);
        WRITE(y, p->bias ? weighed + READ(p->bias) : weighed);
    });
}

INLINE void FOR_ELEMENT(layer_norm_backward)(const rows_problem *p, int64_t row) {
    const int64_t width = p->width;
    const ELEMENT *x = (const ELEMENT *)p->x + row * width, *gradient = (const ELEMENT *)p->gradient + row * width;
    const ELEMENT *moments = p->moments, mean = moments[row], scale = moments[p->rows + row];
    if (p->weight_gradient)
        FOR_REALS(width, {
            WRITE(p->weight_gradient,
                  FOR_ELEMENT(multiply_add)(READ(gradient), (READ(x) - mean) * scale, READ(p->weight_gradient)));
            WRITE(p->bias_gradient, READ(p->bias_gradient) + READ(gradient));
        });
    if (!p->x_gradient)
        return;
    SUM(total, width, WEIGHED(READ(gradient)));
    SUM(moment, width, WEIGHED(READ(gradient)) * ((READ(x) - mean) * scale));
    const ELEMENT level = total / (ELEMENT)width, slope = moment * (scale / (ELEMENT)width);
    FOR_REALS(width, WRITE((ELEMENT *)p->x_gradient + row * width,
                           (WEIGHED(READ(gradient)) - level - (READ(x) - mean) * slope) * scale));
}

INLINE void FOR_ELEMENT(group_norm)(const rows_problem *p, int64_t row) {
    const int64_t places = p->width / p->members, first = row % p->groups * p->members;
    const ELEMENT *x = (const ELEMENT *)p->x + row * p->width, *weight = p->weight, *bias = p->bias;
    ELEMENT *y = (ELEMENT *)p->y + row * p->width, mean, scale;
    FOR_ELEMENT(find_moments)(p, row, &mean, &scale);
    for (int64_t channel = first; channel < first + p->members; channel++, x += places, y += places) {
        const ELEMENT gain = weight ? scale * weight[channel] : scale, shift = bias ? bias[channel] : 0;
        FOR_REALS(places, WRITE(y, (READ(x) - mean) * gain + shift));
    }
}

INLINE void FOR_ELEMENT(group_norm_backward)(const rows_problem *p, int64_t row) {
    const int64_t members = p->members, places = p->width / members;
    const ELEMENT *x = (const ELEMENT *)p->x + row * p->width;
    const ELEMENT *gradient = (const ELEMENT *)p->gradient + row * p->width;
    const ELEMENT *weight = p->weight ? (const ELEMENT *)p->weight + row % p->groups * members : NULL;
    const ELEMENT *moments = p->moments, mean = moments[row], scale = moments[p->rows + row];
    double total = 0, moment = 0;
    for (int64_t i = 0; i < members; i++) {
        SUM(own_total, places, READ(gradient + i * places));
        SUM(along, places, READ(gradient + i * places) * (READ(x + i * places) - mean));
        if (p->bias_gradient)
            ((ELEMENT *)p->bias_gradient)[row * members + i] = own_total;
        if (p->weight_gradient)
            ((ELEMENT *)p->weight_gradient)[row * members + i] = along * scale;
        total += own_total * (weight ? weight[i] : 1);
        moment += along * scale * (weight ? weight[i] : 1);
    }
    const ELEMENT level = (ELEMENT)(total / (double)p->width), slope = (ELEMENT)(moment * scale / (double)p->width);
    ELEMENT *result = (ELEMENT *)p->x_gradient + row * p->width;
    for (int64_t i = 0; i < members; i++, x += places, gradient += places, result += places) {
        const ELEMENT gain = weight ? weight[i] : 1;
        FOR_REALS(places, WRITE(result, (READ(gradient) * gain - level - (READ(x) - mean) * slope) * scale));
    }
}

static void FOR_ELEMENT(norm_rows)(const rows_problem *problem, int64_t begin, int64_t end) {
    const rows_problem p = *problem;
    for (int64_t row = begin; row < end; row++)
        if (p.function == ROW_GROUP_NORM && p.backward)
            FOR_ELEMENT(group_norm_backward)(&p, row);
        else if (p.function == ROW_GROUP_NORM)
            FOR_ELEMENT(group_norm)(&p, row);
        else if (p.backward)
            FOR_ELEMENT(layer_norm_backward)(&p, row);
        else
            FOR_ELEMENT(layer_norm)(&p, row);
}

#undef ELEMENT
