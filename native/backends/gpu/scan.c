/* Launches kernels/scan.cu: once, or twice if lines are so few and long that blocks must share them. */
#include "backends/gpu/routines.h"
#include "backends/gpu/teams.h"

enum { LEAST_STRETCHES = 4 }; /* in a segment, below which a second launch costs more than it gains */

wick_error *gpu_scan(gpu_queue *queue, const scan_problem *problem) {
    static const gpu_family family = {"wick_scan", gpu_write_variant,
                                      .macros = {"IS_PRODUCT", "IS_MAX", "IS_MIN", "IS_LOGARITHMIC"},
                                      .texts = {GPU_ROUTINE_TEXTS, gpu_text_scan}};
    gpu_scan_arguments arguments = {.x = problem->x,
                                    .lines = (uint64_t)(problem->outer * problem->inner),
                                    .length = (uint64_t)problem->length,
                                    .inner = (uint64_t)problem->inner};
    gpu_teams teams = gpu_plan_teams(queue->traits, arguments.lines, gpu_divide_up(arguments.length, GPU_SCAN_ITEMS),
                                     problem->inner == 1, LEAST_STRETCHES);
    if (teams.tiles > INT32_MAX)
        return gpu_too_many("lines to scan", arguments.lines);
    uint64_t stretch = (uint64_t)GPU_SCAN_ITEMS << teams.bits;
    arguments.team_bits = teams.bits;
    arguments.spread_bits = teams.spread_bits;
    arguments.segment_length = gpu_divide_up(arguments.length, teams.splits * stretch) * stretch;

    gpu_variant variant = {problem->dtype,
                           {problem->mode == OUTPUT_PRODUCT, problem->mode == OUTPUT_MAX, problem->mode == OUTPUT_MIN,
                            problem->is_logarithmic}};
    gpu_grid grid = {(uint32_t)teams.tiles, (uint32_t)gpu_divide_up(arguments.length, arguments.segment_length),
                     GPU_BLOCK, 0};
    block *loan = NULL;
    wick_error *error = NULL;
    if (grid.y > 1) {
        GPU_TRY(gpu_borrow(queue, arguments.lines * grid.y * sizeof(lane_value), &loan, &arguments.totals));
        error = gpu_launch(queue, &family, variant, grid, &arguments, sizeof arguments);
    }
    arguments.y = problem->y;
    return gpu_give_back(loan, error ? error : gpu_launch(queue, &family, variant, grid, &arguments, sizeof arguments));
}
