/* Products of vectors and matrices: `wick_matmul`, with each form's own rules for shapes. */
#include "autocast.h"
#include "formula.h"

DEFINE_OP(addcmul, (word x, word a, word b, word factor), (x, a, b, factor))
DEFINE_OP(einsum, (text equation, const word *operands, int64_t count), (equation, operands, count))

static word product_of(const char *op, word a, int64_t a_dims, word b, int64_t b_dims) {
    extents left = sizes_of(a);
    extents right = sizes_of(b);
    if (left.count != a_dims || right.count != b_dims)
        fail("%s: expected %lld and %lld dimensions, but got the shapes %s and %s", op, (long long)a_dims,
             (long long)b_dims, text_of(&left), text_of(&right));
    else if ((a_dims == 3 && left.at[0] != right.at[0]) || left.at[a_dims - 1] != right.at[b_dims == 3 ? 1 : 0])
        fail("%s: the shapes %s and %s cannot be multiplied", op, text_of(&left), text_of(&right));
    return op_matmul(a, b);
}

static word outer(word a, word b) {
    require_dims("outer", a, 1, 1);
    require_dims("outer", b, 1, 1);
    HOLD(b);
    return op_mul(op_unsqueeze(a, 1), b);
}

/* An integer tensor's factor loses its fraction. */
static word factor_for(wick_dtype dtype, float factor) {
    return is_floating(dtype) ? real(factor) : integer(item_of(real(factor)).integer);
}

static word scaled(word x, wick_dtype dtype, float factor) {
    return factor == 1 ? x : op_mul(x, factor_for(dtype, factor));
}

/* `x` in the shape of a product. With a beta of 0, not even a NaN in it counts. */
static word addend(word x, float beta, const extents *sizes) {
    extents own = sizes_of(x);
    x = are_equal(&own, sizes) ? x : op_expand(x, sizes->at, sizes->count);
    return beta == 0 ? op_masked_fill(x, op_full(NULL, 0, truth(true), WICK_BOOL, info_of(x).device), integer(0)) : x;
}

static word blend(const char *op, word x, float beta, word product, float alpha) {
    wick_tensor_info given = info_of(x), made = info_of(product);
    if (given.dtype != made.dtype) {
        x = as_product(x);
        require_one_dtype(op, x, product);
    }
    extents sizes = sizes_of(product);
    bool counts = beta != 0 || given.requires_grad || given.device != made.device;
    x = addend(x, counts ? beta : 1, &sizes);
    product = scaled(product, made.dtype, alpha);
    return counts ? op_add_scaled(product, x, factor_for(made.dtype, beta)) : product;
}

static word summed_batches(word a, word b) {
    int64_t dim = 0;
    word products = product_of("addbmm", a, 3, b, 3);
    return op_sum(products, &dim, 1, false, info_of(products).dtype);
}

EXPORT(THSTensor_matmul, (word a, word b), op_matmul(a, b))
EXPORT(THSNN_functional_linear, (word x, word weight, word bias), op_linear(x, weight, bias))
EXPORT(THSTensor_einsum, (text equation, word list, int32_t count), op_einsum(equation, address_in(list), count))
EXPORT(THSTensor_dot, (word a, word b), product_of("dot", a, 1, b, 1))
EXPORT(THSTensor_vdot, (word a, word b), product_of("vdot", a, 1, b, 1))
EXPORT(THSTensor_mv, (word a, word b), product_of("mv", a, 2, b, 1))
EXPORT(THSTensor_mm, (word a, word b), product_of("mm", a, 2, b, 2))
EXPORT(THSTensor_bmm, (word a, word b), product_of("bmm", a, 3, b, 3))
EXPORT(THSTensor_outer, (word a, word b), outer(a, b))

static word addmv(word x, word a, word b, float beta, float alpha) {
    word product = product_of("addmv", a, 2, b, 1);
    return blend("addmv", cast(x, info_of(product).dtype), beta, product, alpha);
}

/* It is elementwise, so it promotes, and takes its layout from `x`. */
static word addr(word x, word a, word b, float beta, float alpha) {
    require_dims("addr", a, 1, 1);
    require_dims("addr", b, 1, 1);
    extents sizes = {2, {sizes_of(a).at[0], sizes_of(b).at[0]}};
    a = cast(op_unsqueeze(a, 1), common_dtype(a, b));
    wick_dtype dtype = common_dtype(x, a);
    x = cast(x, dtype);
    require_floating("addr", x);
    word result = op_addcmul(scaled(addend(x, beta, &sizes), dtype, beta), a, b, real(alpha));
    return laid_out_as(addend(x, 1, &sizes), result);
}

/* These save nothing of `x` for backward, so the in-place form needs no copy of it. */
#define ADDING_PARAMETERS (word x, word a, word b, float beta, float alpha)
#define ADDING(name, formula)                                                                                          \
    EXPORT(THSTensor_##name, ADDING_PARAMETERS, (HOLD(x), HOLD(a), HOLD(b), formula))                                  \
    EXPORT_VOID(THSTensor_##name##_, ADDING_PARAMETERS, (HOLD(x), HOLD(a), HOLD(b), overwrite(#name "_", x, formula)))

EXPORT(THSTensor_addmv, ADDING_PARAMETERS, addmv(hold(x), a, b, beta, alpha))
EXPORT_VOID(THSTensor_addmv_, ADDING_PARAMETERS,
            (HOLD(x), require_one_dtype("addmv_", x, a), overwrite("addmv_", x, addmv(x, a, b, beta, alpha))))
ADDING(addmm, blend("addmm", x, beta, product_of("addmm", a, 2, b, 2), alpha))
ADDING(addbmm, blend("addbmm", x, beta, summed_batches(a, b), alpha))
ADDING(addr, addr(x, a, b, beta, alpha))

/* Over libtorch too, TorchSharp's baddbmm multiplies its first two tensors and adds the third. */
word THSTensor_baddbmm(word a, word b, word x, float beta, float alpha) {
    HOLD(x);
    return give(blend("baddbmm", x, beta, product_of("baddbmm", a, 3, b, 3), alpha));
}
