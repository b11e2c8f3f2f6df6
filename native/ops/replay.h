/* Step replay: from a step that has just run to a graph, and back to the step's effects.
 *
 * The captured run is an ordinary one, of which core/capture.h and backends/graph.h take notes. So a step that turns
 * out not to be repeatable has lost nothing. */
#ifndef WICK_OPS_REPLAY_H
#define WICK_OPS_REPLAY_H

#include "core/capture.h"
#include "core/generator.h"

/* replay_capture.c */

/* The run before the captured one, in which a step sets itself up. NULL as for `start_capture`. */
capture *start_rehearsal(call *c, device *home);
void finish_rehearsal(tensor *const *results, int64_t count);

/* Whether the step has used only tensors that its rehearsal used or made. If not, the host is likely to give it new
 * ones each time, which a replay would never see. */
bool is_as_rehearsed(capture *self, const capture *rehearsal);

/* Starts to capture the calling thread's work. NULL if the call fails, or another capture is under way. */
capture *start_capture(call *c, device *home);

/* Ends it, and frees it unless it can be replayed: then `*refusal` says why not. The results, some of which may be
 * NULL, have storages that nothing else refers to. A call that has failed has no refusal. */
capture *finish_capture(call *c, capture *self, tensor *const *results, int64_t count, wick_error **refusal);

void capture_free(capture *self);

/* replay_launch.c */

typedef enum fit {
    FITS,
    DIFFERS,    /* for now: the modes, the gradients or their watchers are not as the step found them */
    IS_OUTDATED /* for good: the step can no longer be using the same tensors */
} fit;

fit fit_of(call *c, const capture *self);

/* Has all the effects of the step, or fails with none. */
void launch_capture(call *c, capture *self);

/* replay_random.c, for a thread that is capturing. The generator is locked. */

/* Before a draw, and after it if that has given the state an `origin`. */
void begin_draw(generator *from, const device *home);
void end_draw(generator *from);

/* For a seed that `fresh_seed` gives, and then for where a kernel finds that seed's successors: NULL if it has none. */
void note_seed(generator *from, const device *home, uint64_t seed);
const uint64_t *place_of_seed(uint64_t seed);

#endif
