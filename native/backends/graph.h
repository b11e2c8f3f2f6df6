/* Graphs: work that a GPU has done once, and can then do again, on the same memory, for the price of one call.
 *
 * Recording only takes notes, and the work runs as usual. So whatever happens on first use has happened, and no host
 * code runs, when `build` gives the same work to the driver's stream capture. One graph is recorded at a time. */
#ifndef WICK_BACKENDS_GRAPH_H
#define WICK_BACKENDS_GRAPH_H

#include <stdbool.h>
#include <stdint.h>

#include <wick/base.h>

struct feed_cell;
struct feed_post;

typedef struct graph_table {
    /* Starts to record what the calling thread gives to a queue. The next three are for that thread. */
    wick_error *(*begin)(int queue, void **graph);
    /* Leaves out the work until it is called again. */
    void (*pause)(void *graph, bool is_paused);
    /* Gives NULL, or the first thing done that a graph cannot repeat, as in "the step reads from the GPU". */
    const char *(*end)(void *graph);
    /* Each launch first advances these cells of backends/feed_cells.h, which are on the device. */
    wick_error *(*build)(void *graph, struct feed_cell *cells, int64_t count);

    /* On the queue that was recorded. Its bad indices are reported as any are. */
    wick_error *(*launch)(void *graph);
    /* Safe while it runs, and while the process exits. */
    void (*free)(void *graph);

    /* Writes all of the words or none, in a queue's order and without waiting. It is never recorded. */
    wick_error *(*post)(int queue, const struct feed_post *words);
} graph_table;

#endif
