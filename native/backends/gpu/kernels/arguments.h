/* What the host and the kernels both see. It is part of every kernel's source, so it includes nothing. */
#ifndef WICK_BACKENDS_GPU_KERNELS_ARGUMENTS_H
#define WICK_BACKENDS_GPU_KERNELS_ARGUMENTS_H

enum {
    GPU_BLOCK = 256,           /* threads in a block, unless a kernel says otherwise */
    GPU_PACK_WIDTH = 4,        /* neighbours that a thread moves in one access */
    GPU_SPLIT_TILES = 1024,    /* the most tiles that a split reduction may have */
    GPU_MATMUL_TILE = 64,      /* a block computes a square of this side */
    GPU_ARGUMENT_BYTES = 4096, /* the most that a kernel's parameters may have */
    GPU_BATCH_BYTES = 3840     /* which leaves room for those that AMD's compiler adds */
};

/* The first bad index since the last report. */
typedef struct gpu_fault {
    unsigned is_claimed;
    long long index, size;
    const char *name; /* in the host's memory */
} gpu_fault;

/* A queue's lasting state. Its kernels share it, which is safe because they run one after another. */
typedef struct gpu_ledger {
    gpu_fault fault;
    unsigned arrivals[GPU_SPLIT_TILES]; /* for each tile, the blocks that have finished; 0 between kernels */
} gpu_ledger;

/* A dimension's size in packs. Below 2^31, n / size is n * multiplier >> shift. */
typedef struct gpu_extent {
    unsigned long long size;
    unsigned multiplier, shift;
} gpu_extent;

/* The start of a program's arguments. A pack is up to WIDTH neighbours along the densest dimension. */
typedef struct gpu_plan {
    unsigned long long kept, reduced; /* packs in the dimensions that are kept, and in those that are reduced */
    unsigned long long packed_size;   /* elements in the densest dimension */
    unsigned is_aligned;              /* each whole pack can move in one access */
    /* A team of 2^team_bits threads, each 2^spread_bits after the last, reduces to one result. */
    unsigned short team_bits, spread_bits;
    void *partials; /* for a reduction that is split over blocks */
    gpu_ledger *ledger;
    const char *name;
} gpu_plan;

typedef struct gpu_matrix {
    const void *data;
    long long batch_stride, outer_stride, inner_stride; /* the inner dimension is the one that is summed over */
} gpu_matrix;

typedef struct gpu_matmul_arguments {
    gpu_matrix a, b;
    const void *bias;
    void *c;
    long long m, n, k, row_tiles, column_tiles, tiles;
} gpu_matmul_arguments;

typedef struct gpu_random_arguments {
    void *data;
    unsigned long long count, draws, seed, counter;
    double reals[2];
    unsigned long long least, range; /* for integers; a Bernoulli draw is true if its 32 bits are below `range` */
    unsigned long long half_bits;    /* a permutation's indices have at most twice as many */
    const double *parameters[2];
    const void *origin; /* the seed and the counter instead, or null */
} gpu_random_arguments;

#endif
