/* The values to try for each type of parameter. */
#ifndef WICK_TESTS_ABI_SAMPLES_H
#define WICK_TESTS_ABI_SAMPLES_H

#include <stdbool.h>
#include <stddef.h>

#include <wick/wick.h>

enum { ARRAY_LENGTH = 32, MAX_SAMPLES = 64 };

typedef enum grade {
    USUAL,     /* Some exports accept it. */
    RARE,      /* A few accept it and nothing usual. */
    EXTREME,   /* An error or a result will do. */
    OVERSIZED, /* As EXTREME, but a length that the array does not have: only ever tried alone. */
    ABSENT,    /* NULL or the handle 0: an error, unless the parameter is optional. */
    INVALID    /* Always an error. */
} grade;

typedef struct sample {
    const char *label;
    grade grade;
    int64_t integer; /* Also the index that a subscript holds. */
    double real;
    const char *text;
    void *pointer; /* What a pointer parameter gets, if not a buffer of the samples above. */
    wick_handle (*make)(const struct sample *); /* Makes the handle anew for each call. */
    int32_t variant;                            /* A tensor's dtype, or a subscript's kind. */
    int64_t ndim;                               /* A tensor's rank; `integer` is its size along each dimension. */
} sample;

typedef struct sample_list {
    const sample *items[MAX_SAMPLES];
    size_t count;
} sample_list;

/* An input array's samples are those of its elements, and NULL. */
sample_list samples_for(const wick_signature *signature, int32_t position);

bool needs_gpu(const wick_signature *signature);

extern const sample null_sample;

#endif
