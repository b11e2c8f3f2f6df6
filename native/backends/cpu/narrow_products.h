/* Products of elements that are narrower than a lane. */
#ifndef WICK_CPU_NARROW_PRODUCTS_H
#define WICK_CPU_NARROW_PRODUCTS_H

#include "backends/cpu/products.h"

typedef struct narrow_form {
    wick_dtype dtype, c_dtype; /* c has the operands' dtype, or that of their lane */
    bool in_pairs;             /* bfloat16 is to be multiplied in pairs, and not widened */
} narrow_form;

/* `scratch` is the whole of a thread's. */
void multiply_narrow(const gemm *p, narrow_form form, char *scratch);

#endif
