/* Routines: the ops that are too slow, or too large, as compositions of programs and matmuls.
 *
 * No size is 0, arrays are aligned to their elements, and outputs overlap nothing and start out undefined. The 16-bit
 * reals accumulate in float32. Below, "wide" means of the dtype of the problem's lane. The same problem always gives
 * the same bits. */
#ifndef WICK_BACKENDS_ROUTINES_H
#define WICK_BACKENDS_ROUTINES_H

#include <wick/spatial.h>

#include "backends/program.h"

enum { SPATIAL_DIMS = 3 };

/* Windows sliding over a batch of volumes; fewer dimensions have leading sizes of 1. Along each, output o sees the
 * inputs o * stride - padding + k * dilation for k below `kernel`, of which any may lie outside. */
typedef struct windows {
    int64_t batch;
    int64_t input[SPATIAL_DIMS], output[SPATIAL_DIMS];
    int64_t kernel[SPATIAL_DIMS], stride[SPATIAL_DIMS], padding[SPATIAL_DIMS], dilation[SPATIAL_DIMS];
} windows;

/* Which of a convolution's three arrays is written. The other two are read, and gradients stand in for values. */
typedef enum convolution_pass { CONVOLVE_OUTPUT, CONVOLVE_INPUT, CONVOLVE_WEIGHT } convolution_pass;

typedef struct convolution_problem {
    convolution_pass pass;
    wick_dtype dtype;
    bool allow_tf32;
    windows geometry;
    int64_t groups, input_channels, output_channels;
    void *input, *output; /* dense, channels last: [batch][depth][height][width][channel] */
    void *weight;         /* dense: [output channel][input channel of its group][depth][height][width] */
    const void *bias;     /* per output channel, or NULL; for CONVOLVE_OUTPUT only */
} convolution_problem;

/* Max pooling of any real dtype, on dense arrays with channels last. NaN is greatest, and the first of equals wins. A
 * window with no input gives minus infinity and the choice -1. Backward reads `output` as a gradient, with `choices`,
 * and writes all of `input`. */
typedef struct pooling_problem {
    bool backward;
    wick_dtype dtype;
    windows geometry;
    int64_t channels;
    void *input, *output;
    int32_t *choices; /* per output: the row-major place of its input in the volume; forward, it may be NULL */
    /* The rest is only for a back end that `has_all_pools`. */
    bool is_adaptive; /* output o sees the inputs from o * input / output up to (o + 1) * input / output, rounded out */
    bool averages;    /* means, with no choices; the windows have no dilation, and each sees some input */
    bool counts_padding;
    int64_t divisor; /* of each sum; 0 for the size of its window */
} pooling_problem;

/* As `wick_grid_sample`, on dense arrays of any real dtype with channels last. Backward reads `output` as a gradient,
 * and writes all of each other gradient that is not NULL; the grid has one only if the sampling `blends`, and only that
 * reads `input`. */
typedef struct warp_problem {
    bool backward;
    wick_dtype dtype;
    int ndim; /* 2 or 3 */
    bool blends, aligns_corners;
    wick_padding outside;
    int64_t batch, channels, points, sizes[SPATIAL_DIMS];
    int64_t places;           /* the product of the first `ndim` sizes, below 2^31 */
    const void *input, *grid; /* [batch][places][channels] and [batch][points][ndim] */
    void *output;             /* [batch][points][channels] */
    void *input_gradient, *grid_gradient;
} warp_problem;

enum { REMAP_ROW_BYTES = 1 << 14 };

/* to[b][i][j][k] = from[b][places[0][i]][places[1][j]][places[2][k]], for dense arrays with elements of 4 or 8 bytes.
 * A row of `to` has at most REMAP_ROW_BYTES. */
typedef struct remap_problem {
    int64_t element_size, batch, from_sizes[SPATIAL_DIMS], to_sizes[SPATIAL_DIMS];
    const int64_t *places[SPATIAL_DIMS]; /* all in range; but for the last, NULL leaves a dimension as it is */
    const void *from;
    void *to;
} remap_problem;

typedef enum row_function { ROW_SOFTMAX, ROW_LOG_SOFTMAX, ROW_LAYER_NORM, ROW_GROUP_NORM } row_function;

/* A function of each row of a dense matrix of any real dtype. Forward, `x` gives `y`. Backward, `gradient` gives
 * `x_gradient`, with `y` for a softmax, and with `x`, `weight` and `moments` for a norm. */
typedef struct rows_problem {
    row_function function;
    bool backward;
    wick_dtype dtype;
    int64_t rows, width;
    void *x, *y, *gradient, *x_gradient;
    /* The rest is a norm's. */
    double epsilon;
    const void *weight, *bias;             /* a row each, or NULL */
    void *moments;                         /* wide, [2][rows]: the means, then 1 / sqrt(variance + epsilon) */
    void *weight_gradient, *bias_gradient; /* a wide row each, or NULL */
    /* A group norm's row r is `members` runs of one length, and run m has the weight and bias r % groups * members + m.
     * Their gradients are [rows][members], so not yet summed over the batch. */
    int64_t groups, members;
} rows_problem;

typedef enum column_function {
    COLUMN_MOMENTS, /* the results are the means and variances of x */
    COLUMN_SUMS,    /* the results are the sums of gradient, and of gradient * (x - mean) */
    COLUMN_GRADIENT /* x_gradient = gradient * gain - shift - (x - mean) * tilt */
} column_function;

/* One pass of a norm whose statistics run down the columns of dense matrices, as they do with channels last. */
typedef struct columns_problem {
    column_function function;
    wick_dtype dtype; /* float32 or float64 */
    int64_t batch, rows, width;
    const void *x, *gradient; /* [batch][rows][width], as is the next */
    void *x_gradient;
    const void *mean, *gain, *shift, *tilt; /* [batch][width], as is each of the next */
    void *results[2];
} columns_problem;

/* [batch][head][row][column], with strides in elements. Only a mask's column stride is ever other than 1. */
typedef struct head_array {
    void *data;
    int64_t batch_stride, head_stride, row_stride, column_stride;
} head_array;

/* output = dropout(softmax(scale * query key^T + mask)) value, of any real dtype, in memory that does not grow with
 * queries * keys. A row whose scores are all minus infinity gives zeros, and gets zero gradients. */
typedef struct attention_problem {
    bool backward;
    wick_dtype dtype;
    int64_t batch, heads, queries, keys, key_width, value_width;
    double scale;
    bool is_causal;        /* query i sees the keys up to i */
    wick_dtype mask_dtype; /* `dtype`, or bool, where false stands for minus infinity */
    double dropout;        /* below 1; see attention_dropout.h */
    uint64_t seed;
    const uint64_t *seed_place;         /* on a GPU: where to read it instead, or NULL */
    head_array query, key, value, mask; /* any stride may be 0, and `mask.data` NULL */
    head_array output;                  /* written forward, read backward, as is the next */
    void *log_sums;                     /* wide, dense [batch][head][query]: each softmax's log denominator */
    head_array output_gradient, query_gradient, key_gradient, value_gradient;
} attention_problem;

typedef enum cell_kind { CELL_TANH, CELL_RELU, CELL_GRU, CELL_LSTM } cell_kind;

static inline int gate_count(cell_kind kind) {
    return kind == CELL_LSTM ? 4 : kind == CELL_GRU ? 3 : 1;
}

/* The part of a recurrent layer that must go step by step, with PyTorch's cells and order of gates. Arrays are dense,
 * and a row of gates has gate_count * width elements. */
typedef struct recurrence_problem {
    cell_kind kind;
    bool backward;
    bool reversed; /* from the last step to the first */
    wick_dtype dtype;
    int64_t steps, batch, width;
    const void *weight;             /* [gates][width], for the hidden state */
    const void *bias;               /* a GRU's row of gates for the hidden state, or NULL */
    const void *first_hidden;       /* [batch][width] */
    const void *first_cell;         /* likewise, an LSTM's */
    const void *input_gates;        /* [steps][batch][gates], the input's share; forward only */
    void *hidden, *cell;            /* [steps][batch][width]; written forward, read backward, as is the next */
    void *workspace;                /* wide, [steps][batch][4 * width], the back end's own; NULL if no backward */
    const void *hidden_gradient;    /* [steps][batch][width], from outside the recurrence */
    const void *last_cell_gradient; /* [batch][width], or NULL */
    void *input_gate_gradient;      /* as `input_gates` */
    void *hidden_gate_gradient;     /* likewise, of the hidden state's share; only a GRU's differs and is written */
    void *first_hidden_gradient, *first_cell_gradient;
} recurrence_problem;

/* For each row of a dense matrix with a lane's dtype, the places of its first `count` elements in sorted order. The
 * sort is stable in either direction, NaN is greatest, and the two zeros are equal. */
typedef struct sort_problem {
    wick_dtype dtype;
    bool descending;
    int64_t rows, width, count;
    const void *keys;
    int64_t *places;      /* [rows][count] */
    bool needs_only_last; /* of each row of places; the others may stay undefined */
} sort_problem;

/* Running sums, products or extremes along the middle dimension of a dense array with a lane's dtype. */
typedef struct scan_problem {
    output_mode mode; /* a reduction's; the extremes keep NaN */
    wick_dtype dtype;
    int64_t outer, length, inner;
    const void *x;
    void *y;
    bool is_logarithmic; /* for a sum of reals: both arrays hold logarithms */
} scan_problem;

/* For each value, how many elements of its row of `sorted` are less, or with `right`, no greater. All go before a NaN.
 * The arrays are dense, and of a lane's dtype. */
typedef struct search_problem {
    wick_dtype dtype;
    bool right;
    int64_t rows, width, count;
    const void *sorted; /* [rows][width] */
    const void *values; /* [rows][count], as is the next */
    int64_t *places;
} search_problem;

/* One dimension of a lookup's space, with each array's stride along it. The table's may be negative. */
typedef struct lookup_axis {
    int64_t size, table, indices, values;
} lookup_axis;

/* At each point of a space, an int64 index picks the element that lies index * `stride` beyond the point's own in the
 * table. No array needs any alignment. */
typedef struct lookup_problem {
    output_mode mode; /* OUTPUT_STORE reads to `values`; a scatter writes or adds them, in row-major order */
    wick_dtype dtype; /* for an add, a lane's */
    bool may_overlap; /* a scatter's points may meet even if they differ along an axis that moves through the table */
    int ndim;
    int64_t size, stride;
    char *table;  /* NULL only checks the indices, with OUTPUT_STORE */
    char *values; /* NULL scatters `constant` */
    const char *indices;
    lane_value constant;
    lookup_axis axes[WICK_MAX_DIMS];
} lookup_problem;

enum { STEP_ELEMENTS = 1024 };

struct extent {
    int64_t size, stride;
};

typedef struct step_input {
    const char *data; /* with any alignment */
    wick_dtype dtype, used_as;
    int loop_count;             /* 0 if it is consecutive or uniform, as positions and a gather's table never are */
    const struct extent *loops; /* the innermost first */
} step_input;

/* What a program of one step would give, with the conversions around it, for up to STEP_ELEMENTS dense results.
 * OP_GATHER takes its table first. OP_LOAD is a copy, which goes where the loops of a second input say if it has one.
 */
typedef struct step_problem {
    opcode op;
    output_mode mode; /* OUTPUT_STORE; or such a copy reduces its innermost loop, to consecutive results */
    wick_dtype dtype;
    int arity;
    unsigned uniform; /* as for a primitive_loop */
    int64_t count;
    void *result;
    step_input inputs[3];
} step_problem;

/* A routine that has `declined` may set it and do nothing, as when a library is absent or would be slower; the op is
 * then composed from others. An entry is NULL only if its routine would always decline. */
typedef struct routines {
    wick_error *(*convolve)(int queue, const convolution_problem *problem, bool *declined);
    wick_error *(*pool)(int queue, const pooling_problem *problem);
    wick_error *(*rows)(int queue, const rows_problem *problem, bool *declined);
    wick_error *(*attend)(int queue, const attention_problem *problem);
    /* Never declines a backward pass whose forward pass it ran. */
    wick_error *(*recur)(int queue, const recurrence_problem *problem, bool *declined);
    wick_error *(*sort)(int queue, const sort_problem *problem);
    wick_error *(*scan)(int queue, const scan_problem *problem);
    wick_error *(*search)(int queue, const search_problem *problem);
    /* Only for the host. False where the program would fail. */
    bool (*step)(const step_problem *problem);
    /* Only for the host. Declines, with part of the work done, at an index that is not from 0 up to `size`. It may
     * rearrange the problem's axes. */
    wick_error *(*look_up)(int queue, lookup_problem *problem, bool *declined);
    /* Only for the host. Counts the flags that are not 0, and lists their places if there is `room` for all. */
    int64_t (*find)(const uint8_t *flags, int64_t count, int64_t *places, int64_t room);
    wick_error *(*warp)(int queue, const warp_problem *problem);
    wick_error *(*columns)(int queue, const columns_problem *problem);
    wick_error *(*remap)(int queue, const remap_problem *problem);
    bool has_all_pools, has_group_norm;
} routines;

#endif
