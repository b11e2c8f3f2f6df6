/* The pieces that kernel source is made of. It is written with integers and fixed names only, so neither the locale
 * nor a user's text can reach it. */
#ifndef WICK_BACKENDS_GPU_SOURCE_H
#define WICK_BACKENDS_GPU_SOURCE_H

#include <stdio.h>

#include "backends/program.h"

/* The files in kernels/. */
extern const char gpu_text_arguments[], gpu_text_prelude[], gpu_text_program[], gpu_text_elementwise[],
    gpu_text_batch[], gpu_text_arrival[], gpu_text_reduce[], gpu_text_random[], gpu_text_matmul[],
    gpu_text_feed_cells[], gpu_text_feed[];
extern const char gpu_text_routine_arguments[], gpu_text_packs[], gpu_text_runs[], gpu_text_sort[], gpu_text_merge[],
    gpu_text_scan[], gpu_text_search[], gpu_text_pool[], gpu_text_rows[], gpu_text_softmax[], gpu_text_layer_norm[],
    gpu_text_attention_dropout[], gpu_text_tiles[], gpu_text_attention[], gpu_text_attend_forward[],
    gpu_text_attend_backward[], gpu_text_recurrence[], gpu_text_recur_forward[], gpu_text_recur_backward[];

/* A failure stays with the stream, to be checked once at the end. */
#define gpu_write(...) ((void)fprintf(__VA_ARGS__))

/* How a dtype is stored, and the functions that take it to its lane and back: "" where a cast will do. */
typedef struct gpu_element {
    const char *type, *widen, *narrow;
} gpu_element;

const gpu_element *gpu_element_of(wick_dtype dtype);
const char *gpu_lane_type(lane type);

static inline bool gpu_is_real(lane type) {
    return type == LANE_F32 || type == LANE_F64;
}

/* Writes a header whose inline functions the host shares, and which are therefore not marked for a device. */
void gpu_write_host_text(FILE *out, const char *text);

/* Defines Element, Value, Unsigned (as wide as a Value), IS_REAL, WIDEN, NARROW and MATH for a kernel of one dtype. */
void gpu_write_element_types(FILE *out, wick_dtype dtype);

/* NULL for an opcode that is not a primitive. */
const char *gpu_primitive_name(opcode op);

/* The name of the special function that a primitive calls, or NULL. */
const char *gpu_special_function_of(opcode op);

/* Defines the named special functions and all that they call. A kernel may ask once. */
void gpu_write_special_functions(FILE *out, const char *const *names, int name_count);

/* Defines a primitive as a function with a name such as ADD_f32. */
void gpu_write_primitive(FILE *out, opcode op, lane type);

#endif
