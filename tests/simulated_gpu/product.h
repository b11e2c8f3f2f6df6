/* The arithmetic of the simulated cuBLASLt and hipBLAS. */
#ifndef WICK_SIMULATED_GPU_PRODUCT_H
#define WICK_SIMULATED_GPU_PRODUCT_H

#include "elements.h"
#include "sim.h"

/* In the host's memory. Strides are in elements. */
typedef struct sim_matrix {
    void *data;
    int64_t batch_stride, row_stride, column_stride;
} sim_matrix;

/* d = alpha a b + beta d + bias, with a m by k, b k by n, and the bias added to each column. */
typedef struct sim_product {
    cudaDataType type;
    bool is_tf32;
    int64_t batch, m, n, k;
    double alpha, beta;
    sim_matrix a, b, d;
    const void *bias;
} sim_product;

/* Where a product's operands are on the device, and how they must be aligned. Its own pointers are not yet set. */
typedef struct sim_product_call {
    sim_product product;
    const void *matrices[3], *bias;
    uint64_t alignments[3], bias_alignment;
    void *workspace;
    size_t workspace_size;
    uint64_t workspace_alignment;
} sim_product_call;

/* Gives a product to a stream. False if an operand is not valid, or if out of memory. */
bool sim_multiply(CUcontext context, CUstream stream, const sim_product_call *call);

#endif
