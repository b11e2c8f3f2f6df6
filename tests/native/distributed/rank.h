/* One process of a launch. It takes the steps that its arguments name, and exits with 1 if a check fails. */
#ifndef WICK_TESTS_DISTRIBUTED_RANK_H
#define WICK_TESTS_DISTRIBUTED_RANK_H

#include <stdbool.h>
#include <stddef.h>

#include "../../support/ops.h"

extern wick_group group;
extern int32_t rank, size;
extern wick_device device;

void check_at(bool holds, const char *claim, int line);
#define CHECK(claim) check_at(claim, __FILE__ ": " #claim, __LINE__)
void must(wick_error *error);

/* Checks that there is an error, of a code and with a text in its message. */
void refused(wick_error *error, wick_status code, const char *text);

/* A rank releases only what it has a reason to. */
static inline wick_handle kept(wick_handle handle) {
    return handle;
}

wick_number number(double value);
wick_tensor filled(const int64_t *shape, int64_t ndim, double value);
wick_tensor gradient(wick_tensor x);
double distance(wick_tensor a, wick_tensor b);

/* How often the simulated GPU's function has been called. */
int64_t simulated_calls(const char *function);

void collectives(void), training(void), resuming(void), two_models(void), checkpointing(void), overlap(void),
    moving(void), freeing(void);
void capturing_collectives(void), replicating_after_a_capture(void);
void disagreements(void), dying(void), hanging(void), hanging_last(void), leaving_early(void), failing_backward(void),
    failing_network(void);

#endif
