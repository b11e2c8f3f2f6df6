/* A program translated, for one tiling, into the instructions that are run on each tile. */
#ifndef WICK_CPU_PLAN_H
#define WICK_CPU_PLAN_H

#include "backends/cpu/tiling.h"

enum {
    MOST_BUFFERS = PROGRAM_MAX_STEPS + 2,
    MOST_BUFFER_BYTES = TILE_ELEMENTS * 8 + WIDEST_VECTOR,
    MOST_INSTRUCTIONS = PROGRAM_MAX_STEPS + 2 * PROGRAM_MAX_OUTPUTS + 1
};

/* A slot holds the address of a value: an array's part of the tile, a constant, or a buffer in the scratch. */
enum {
    FIRST_CONSTANT_SLOT = MOST_ARRAYS,
    FIRST_BUFFER_SLOT = FIRST_CONSTANT_SLOT + PROGRAM_MAX_CONSTANTS,
    SLOT_COUNT = FIRST_BUFFER_SLOT + MOST_BUFFERS
};

typedef enum instruction_kind {
    DO_LOOP,
    DO_CHAIN,
    DO_LOAD,
    DO_LOAD_ROWS, /* one element for each row, along which the array is constant */
    DO_MOVE,      /* from the array or the constant in args[0], with no conversion */
    DO_POSITION,
    DO_GATHER,
    DO_BOUND,
    DO_STORE,
    DO_REDUCE,
    DO_SCATTER /* args are the value and the offset */
} instruction_kind;

typedef struct instruction {
    primitive_loop loop;
    uint8_t kind;
    uint8_t array;
    uint8_t result, args[3];        /* slots */
    uint8_t uniform;                /* bit k: args[k] is one element that stands for the whole tile */
    bool is_uniform;                /* and so is the result */
    bool is_by_row;                 /* a gather or scatter has one offset for each row */
    bool is_invariant;              /* it gives the same for every tile of one shape, in a buffer of its own */
    uint8_t link, arity;            /* of a loop that a chain could do instead; else LINK_NONE */
    uint8_t first_link, link_count; /* of a chain */
} instruction;

/* A dense array, of which a tile that lies `lead` bytes on is fetched while the present one is worked on. */
typedef struct stream {
    uint8_t array;
    int64_t lead;
} stream;

typedef struct plan {
    const program *work;
    int instruction_count, buffer_count, link_count;
    int64_t buffer_bytes;
    double cycles;                   /* a rough cost of the whole, on one thread */
    int stream_count, fetched_bytes; /* of each stream, before each instruction */
    stream streams[MOST_ARRAYS];
    lane_value filler; /* the element that DO_MOVE repeats */
    tiling tiles;
    instruction instructions[MOST_INSTRUCTIONS];
    chain_link links[MOST_LINKS];
} plan;

/* Fails if a step has a lane that its primitive does not take. */
wick_error *plan_init(plan *code, const program *work);

/* chain.c */
link_kind link_for(const step *current);
void form_chains(plan *code);

#endif
