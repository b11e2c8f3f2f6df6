/* The routines of backends/routines.h. Each is called with the device's context entered. */
#ifndef WICK_BACKENDS_GPU_ROUTINES_H
#define WICK_BACKENDS_GPU_ROUTINES_H

#include "backends/gpu/kernel.h"
#include "backends/gpu/source.h"

#include "backends/gpu/kernels/routine_arguments.h"

/* What each of their kernels starts with. */
#define GPU_ROUTINE_TEXTS gpu_text_routine_arguments, gpu_text_packs

wick_error *gpu_attend(gpu_queue *queue, const attention_problem *problem);
wick_error *gpu_convolve(gpu_queue *queue, const convolution_problem *problem, bool *declined);
wick_error *gpu_pool(gpu_queue *queue, const pooling_problem *problem);
wick_error *gpu_recur(gpu_queue *queue, const recurrence_problem *problem, bool *declined);
wick_error *gpu_rows(gpu_queue *queue, const rows_problem *problem, bool *declined);
wick_error *gpu_scan(gpu_queue *queue, const scan_problem *problem);
wick_error *gpu_search(gpu_queue *queue, const search_problem *problem);
wick_error *gpu_sort(gpu_queue *queue, const sort_problem *problem);

#endif
