/* Work that the processes of a group do together. */
#ifndef WICK_BACKENDS_COLLECTIVE_H
#define WICK_BACKENDS_COLLECTIVE_H

#include <wick/distributed.h>

typedef enum collective_kind { BROADCAST, ALL_REDUCE, ALL_GATHER, REDUCE_SCATTER } collective_kind;

/* On contiguous arrays. The first two kinds work in place, on `output`. Those that combine take a lane's own dtype, and
 * never WICK_COMBINE_MEAN. */
typedef struct collective_problem {
    collective_kind kind;
    wick_dtype dtype;
    int element_bytes;
    int64_t count; /* of the smaller array */
    wick_combination how;
    int root;
    const void *input;
    void *output;
} collective_problem;

/* What the ranks of a ring find each other by. */
typedef struct ring_name {
    char bytes[128];
} ring_name;

/* A ring joins one device of each process. Each function but `open` needs that one to have succeeded. */
typedef struct ring_table {
    wick_error *(*open)(void);
    wick_error *(*name)(int device, ring_name *name);
    /* Returns once all ranks have called it. */
    wick_error *(*join)(int device, const ring_name *name, int rank, int size, void **ring);
    wick_error *(*start)(int queue, void *ring, const collective_problem *problem);
    /* Reports a failure of the network or of another rank, after which started work would never end. */
    wick_error *(*check)(void *ring);
    /* Ends that work, and the ring. */
    void (*abort)(int device, void *ring);
} ring_table;

#endif
