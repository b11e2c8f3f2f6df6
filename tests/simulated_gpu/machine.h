/* What a compiled kernel sees of the simulator. It is part of every kernel's source, so it includes nothing. */
#ifndef WICK_SIMULATED_GPU_MACHINE_H
#define WICK_SIMULATED_GPU_MACHINE_H

typedef struct sim_index {
    unsigned x, y, z;
} sim_index;

/* The bytes of a module's static shared memory. */
typedef struct sim_range {
    char *start, *end;
} sim_range;

typedef struct sim_machine {
    sim_index thread, block, block_size, grid_size;
    char *shared; /* the block's dynamic shared memory */
    int is_misaligned, is_faulty;
    void (*barrier)(void), (*sync_warp)(void);
    unsigned long long (*shuffle_xor)(unsigned long long value, unsigned distance);
    void (*load_matrices)(unsigned address, int transposes, unsigned *pieces);
    void (*multiply_matrices)(int is_bfloat16, const unsigned *operands, float *sums);
    float (*widen_half)(unsigned short);
    unsigned short (*narrow_half)(float), (*narrow_bfloat16)(float);
    void (*touch)(const void *bytes, unsigned long size, int is_write);
} sim_machine;

#endif
