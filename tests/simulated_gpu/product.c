#include "product.h"

#include <stdlib.h>

static int64_t place(const sim_matrix *matrix, int64_t batch, int64_t row, int64_t column) {
    return batch * matrix->batch_stride + row * matrix->row_stride + column * matrix->column_stride;
}

/* `a` is a packed copy of the first operand, which lets the inner loop be vectorised. */
static void multiply_column(const sim_product *p, const double *a, double *restrict sums, int64_t batch, int64_t j) {
    for (int64_t i = 0; i < p->m; i++)
        sums[i] = 0;
    for (int64_t l = 0; l < p->k; l++) {
        double factor = sim_load(p->type, p->is_tf32, p->b.data, place(&p->b, batch, l, j));
        for (int64_t i = 0; i < p->m; i++)
            sums[i] += a[l * p->m + i] * factor;
    }
    for (int64_t i = 0; i < p->m; i++) {
        int64_t at = place(&p->d, batch, i, j);
        double earlier = p->beta != 0 ? p->beta * sim_load(p->type, false, p->d.data, at) : 0;
        sim_store(p->type, p->d.data, at,
                  p->alpha * sums[i] + earlier + (p->bias ? sim_load(p->type, false, p->bias, i) : 0));
    }
}

static bool multiply(const sim_product *product) {
    int64_t m = product->m, k = product->k;
    double *a = calloc((size_t)(m * (k + 1)), sizeof *a);
    if (!a)
        return false;
    for (int64_t batch = 0; batch < product->batch; batch++) {
        for (int64_t l = 0; l < k; l++)
            for (int64_t i = 0; i < m; i++)
                a[l * m + i] =
                    sim_load(product->type, product->is_tf32, product->a.data, place(&product->a, batch, i, l));
        for (int64_t j = 0; j < product->n; j++)
            multiply_column(product, a, a + m * k, batch, j);
    }
    free(a);
    return true;
}

static bool find_operands(CUcontext context, const sim_product_call *call, sim_product *product) {
    sim_matrix *matrices[] = {&product->a, &product->b, &product->d};
    const int64_t sizes[][2] = {{product->m, product->k}, {product->k, product->n}, {product->m, product->n}};
    for (int i = 0; i < 3; i++) {
        size_t count = (size_t)place(matrices[i], product->batch - 1, sizes[i][0] - 1, sizes[i][1] - 1) + 1;
        matrices[i]->data =
            sim_operand(context, call->matrices[i], count * sim_type_size(product->type), call->alignments[i], i == 2);
        if (!matrices[i]->data)
            return false;
    }
    size_t bias_size = (size_t)product->m * sim_type_size(product->type);
    return !call->bias || (product->bias = sim_operand(context, call->bias, bias_size, call->bias_alignment, false));
}

static CUresult run_product(CUcontext context, const void *details) {
    const sim_product_call *call = details;
    sim_product product = call->product;
    bool succeeded = sim_spoil(context, call->workspace, call->workspace_size, call->workspace_alignment) &&
                     find_operands(context, call, &product) && (!sim_begin_launch() || multiply(&product));
    return succeeded ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

bool sim_multiply(CUcontext context, CUstream stream, const sim_product_call *call) {
    return sim_submit(context, stream, run_product, call, sizeof *call) == CUDA_SUCCESS;
}
