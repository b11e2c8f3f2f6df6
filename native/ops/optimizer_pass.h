/* The optimizers' formulas: one step of one parameter. */
#ifndef WICK_OPS_OPTIMIZER_PASS_H
#define WICK_OPS_OPTIMIZER_PASS_H

#include "core/tensor.h"

enum { MAX_MOMENTS = 2 };

/* A parameter and its state. */
typedef struct trainee {
    tensor *weights; /* NULL where a parameter is listed again */
    tensor *moments[MAX_MOMENTS];
    int64_t steps;
} trainee;

typedef struct optimizer_settings {
    enum { METHOD_SGD, METHOD_ADAMW } method;
    double rate, weight_decay;
    double momentum; /* AdamW's beta1 */
    double beta2, epsilon;
    bool nesterov;
} optimizer_settings;

/* A moment's first value. Nothing else may come to share its storage. */
tensor *zero_moment(call *c, const tensor *weights);

/* Leaves the step among the device's pending updates, which the caller must run before it returns to the host, and
 * after it has released what this call holds, so that buffers can be overwritten. */
void record_step(call *c, const optimizer_settings *settings, trainee *self, tensor *gradient);

#endif
