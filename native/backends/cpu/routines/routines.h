/* The CPU's entries of the table of routines, and what they share. */
#ifndef WICK_CPU_ROUTINES_ROUTINES_H
#define WICK_CPU_ROUTINES_ROUTINES_H

#include "backends/cpu/kernels.h"
#include "backends/cpu/sharing.h"
#include "backends/cpu/widening.h"

wick_error *cpu_convolve(int device, const convolution_problem *problem, bool *declined);
wick_error *cpu_pool(int device, const pooling_problem *problem);
wick_error *cpu_warp(int device, const warp_problem *problem);
wick_error *cpu_remap(int device, const remap_problem *problem);
wick_error *cpu_rows(int device, const rows_problem *problem, bool *declined);
wick_error *cpu_columns(int device, const columns_problem *problem);
wick_error *cpu_attend(int device, const attention_problem *problem);
wick_error *cpu_recur(int device, const recurrence_problem *problem, bool *declined);
wick_error *cpu_sort(int device, const sort_problem *problem);
wick_error *cpu_scan(int device, const scan_problem *problem);
wick_error *cpu_search(int device, const search_problem *problem);
bool cpu_step(const step_problem *problem);
wick_error *cpu_look_up(int device, lookup_problem *problem, bool *declined);
int64_t cpu_find(const uint8_t *flags, int64_t count, int64_t *places, int64_t room);

static inline int64_t volume_of(const int64_t sizes[SPATIAL_DIMS]) {
    return sizes[0] * sizes[1] * sizes[2];
}

#endif
