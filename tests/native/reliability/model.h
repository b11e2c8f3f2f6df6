/* A small model whose training step can fail anywhere, and be taken up again. */
#ifndef WICK_TESTS_RELIABILITY_MODEL_H
#define WICK_TESTS_RELIABILITY_MODEL_H

#include "reliability.h"

enum { FILTERS, FILTER_BIAS, PROJECTION, GAIN, HEAD, HEAD_BIAS, PARAMETERS, MOST_ELEMENTS = 72 };

typedef enum stage { STAGE_GRADIENTS, STAGE_UPDATE, STAGE_SAVE, STAGE_LOAD, STAGES } stage;

/* All that decides the next step. */
typedef struct snapshot {
    struct {
        float weights[MOST_ELEMENTS], moments[2][MOST_ELEMENTS];
    } parameters[PARAMETERS];
    int64_t steps[PARAMETERS];
} snapshot;

typedef struct model {
    wick_tensor parameters[PARAMETERS];
    wick_dictionary named;
    wick_optimizer optimizer;
    int64_t batch, side; /* of the images */
    int live_hooks;
} model;

/* Always with the same weights. */
model model_new(void);
void model_free(model *self);

/* One stage of a step. After an error, it may be run again. */
wick_error *run_stage(model *self, stage which);

snapshot take_snapshot(const model *self);

#endif
