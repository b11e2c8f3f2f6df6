/* Optimizers: what their state, their formulas and their steps share. */
#ifndef WICK_OPS_OPTIMIZER_H
#define WICK_OPS_OPTIMIZER_H

#include "backends/feed_cells.h"
#include "core/tensor.h"

enum { MAX_MOMENTS = 2 };

/* A parameter and its state. */
typedef struct trainee {
    tensor *weights; /* NULL where a parameter is listed again */
    tensor *moments[MAX_MOMENTS];
    int64_t steps;
    bool is_stepped; /* during the present step, which lasts until it succeeds or is abandoned */
} trainee;

typedef struct optimizer_settings {
    enum { METHOD_SGD, METHOD_ADAMW } method;
    double rate, weight_decay;
    double momentum; /* AdamW's beta1 */
    double beta2, epsilon;
    bool nesterov;
} optimizer_settings;

typedef struct optimizer {
    object header;
    os_mutex lock; /* guards the rate and the state */
    optimizer_settings settings;
    program *batch; /* from malloc, once a step has needed it */
    int64_t count;
    trainee trainees[];
} optimizer;

/* optimizer_formula.c */

/* The inputs of a formula. Its outputs are the next values of all but the first, in the same order. */
enum { GRADIENT_INPUT, WEIGHTS_INPUT, FIRST_MOMENT_INPUT, MAX_FORMULA_INPUTS = FIRST_MOMENT_INPUT + MAX_MOMENTS };

/* What a parameter's next step follows from, and the numbers of its formula that change from one step to the next. */
feed_cell rate_cell(const optimizer_settings *settings);
feed_cell schedule_cell(const optimizer_settings *settings, const trainee *subject);

/* Writes a parameter's next step as a program that may run in place: all of it but the name, the space and the arrays.
 * It reads its schedule from the device, if it is told `where`. */
void write_formula(program *work, const optimizer_settings *settings, const trainee *subject, const feed_cell *where);

/* optimizer_replay.c */

/* Whether a parameter's state must stay where it is, for a graph that is or will be. */
bool is_in_a_graph(const trainee *subject);

/* Writes all of such a parameter's program. The call holds its arrays. */
void write_fixed_formula(call *c, program *work, optimizer *self, trainee *subject, tensor *const *inputs);

/* optimizer_step.c */

/* A moment's first value. Nothing else may come to share its storage. */
tensor *zero_moment(call *c, const tensor *weights);

/* For these two, the caller has the lock. After a failure, each parameter and its state are as before the step or as
 * after it, and the next step takes it up again unless `end_step` comes first. */
void take_step(call *c, optimizer *self);
void end_step(optimizer *self);

#endif
