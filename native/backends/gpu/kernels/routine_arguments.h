/* The parameters of the routines' kernels. In a kernel's source this follows arguments.h. The meaning of a field that
 * has no comment is in routines.h. */
#ifndef WICK_BACKENDS_GPU_KERNELS_ROUTINE_ARGUMENTS_H
#define WICK_BACKENDS_GPU_KERNELS_ROUTINE_ARGUMENTS_H

enum {
    GPU_SORT_RUN = 2048,         /* the most keys that a block sorts */
    GPU_SCAN_ITEMS = 8,          /* neighbours that a thread scans by itself */
    GPU_NORM_COLUMNS = 32,       /* in a tile of a layer norm's weight gradient */
    GPU_TILE_PADDING = 16,       /* bytes after each row of attention's tiles, which spread them over the banks */
    GPU_RECURRENCE_BLOCK = 512,  /* the most threads */
    GPU_RECURRENCE_HELD = 64 * 4 /* bytes of weights, once widened, that each keeps in registers */
};

/* The starts of a row's sorted runs, each of which stands for `length` keys. */
typedef struct gpu_runs {
    void *codes;
    unsigned *places;
    unsigned long long length, kept, count; /* `kept` entries apart, `count` in a row */
} gpu_runs;

typedef struct gpu_sort_arguments {
    const void *keys;
    long long *places; /* NULL until the last pass */
    gpu_runs from, to;
    unsigned long long rows, width, pitch; /* the entries of a row's runs, in all */
    unsigned descending, span;             /* keys that a block takes at once: whole runs */
} gpu_sort_arguments;

typedef struct gpu_scan_arguments {
    const void *x;
    void *y;      /* NULL in the pass that only finds the totals */
    void *totals; /* [line][segment] */
    unsigned long long lines, length, inner, segment_length;
    unsigned team_bits, spread_bits; /* as in gpu_plan */
} gpu_scan_arguments;

typedef struct gpu_search_arguments {
    const void *sorted, *values;
    long long *places;
    unsigned long long rows, width, count, right;
} gpu_search_arguments;

typedef struct gpu_window_axis {
    gpu_extent written, stride; /* the first is the size of the output, or going backward of the input */
    long long input, output, kernel, padding, dilation;
} gpu_window_axis;

typedef struct gpu_pool_arguments {
    void *input, *output;
    int *choices;
    gpu_window_axis axes[3];
    gpu_extent packs; /* of channels */
    unsigned long long channels, count, is_aligned;
} gpu_pool_arguments;

typedef struct gpu_rows_arguments {
    void *x, *y, *gradient, *x_gradient;
    const void *weight, *bias;
    void *moments, *weight_gradient, *bias_gradient, *partials;
    gpu_ledger *ledger;
    double epsilon;
    long long rows;
    int width, is_aligned;
    unsigned team_bits;     /* 2^team_bits neighbouring threads share a row */
    unsigned tiles, splits; /* the first tiles * splits blocks sum the weight's and the bias's gradients */
} gpu_rows_arguments;

typedef struct gpu_heads {
    void *data;
    long long batch_stride, head_stride, row_stride, column_stride;
} gpu_heads;

typedef struct gpu_attention_arguments {
    gpu_heads query, key, value, mask, output, output_gradient, query_gradient, key_gradient, value_gradient;
    void *log_sums;
    void *expectations; /* like `log_sums`; left by an earlier launch for the keys' blocks, or NULL */
    double scale, kept_scale;
    unsigned long long seed;
    const void *seed_place;
    unsigned threshold, heads, all_heads;
    unsigned chunks;    /* pieces of a row, each as wide as a tile, that blocks share out */
    unsigned key_tiles; /* going backward, these come first in the grid, and tiles of queries after */
    int queries, keys, key_width, value_width, is_causal, is_aligned;
} gpu_attention_arguments;

/* Each step multiplies vectors by a matrix. A thread takes one pack of its columns, and a `span` of its rows. */
typedef struct gpu_recurrence_arguments {
    const void *matrix; /* `depth` rows of `packs` packs */
    const void *bias, *first_hidden, *first_cell, *input_gates, *hidden_gradient, *last_cell_gradient;
    void *hidden, *cell, *workspace, *input_gate_gradient, *hidden_gate_gradient;
    void *first_hidden_gradient, *first_cell_gradient;
    long long steps, batch;
    int width, reversed, depth, packs, slices, span;
    int resident; /* how many of a span's rows are in registers or shared memory */
} gpu_recurrence_arguments;

#endif
