/* Linear algebra that needs no decomposition: products, powers, norms and distances. */
#include <string.h>

#include "formula.h"

DEFINE_OP(multi_dot, (const word *matrices, int64_t count), (matrices, count))
DEFINE_OP(matrix_power, (word x, int64_t exponent), (x, exponent))
DEFINE_OP(matrix_exp, (word x), (x))
DEFINE_OP(matrix_norm, (word x, double order, int64_t rows, int64_t columns, bool keep),
          (x, order, rows, columns, keep))
DEFINE_OP(nuclear_norm, (word x, int64_t rows, int64_t columns, bool keep), (x, rows, columns, keep))
DEFINE_OP(cdist, (word a, word b, double p, bool by_product), (a, b, p, by_product))

EXPORT(THSLinalg_multi_dot, (word list, int32_t count), op_multi_dot(address_in(list), count))
EXPORT(THSLinalg_matrix_power, (word x, int64_t exponent), op_matrix_power(x, exponent))
EXPORT(THSTensor_matrix_exp, (word x), op_matrix_exp(x))

word THSLinalg_tensordot(word a, word b, word a_dims, int32_t count, word b_dims, int32_t b_count) {
    if (count != b_count)
        fail("tensordot: there are %d dimensions of one tensor, but %d of the other", count, b_count);
    return give(op_tensordot(a, b, address_in(a_dims), address_in(b_dims), count));
}

word THSTensor_inner(word a, word b) {
    extents left = sizes_of(a), right = sizes_of(b);
    if (!left.count || !right.count)
        return give(op_mul(a, b));
    if (left.at[left.count - 1] != right.at[right.count - 1])
        fail("inner: the shapes %s and %s differ in their last size", text_of(&left), text_of(&right));
    return give(op_tensordot(a, b, &(int64_t){-1}, &(int64_t){-1}, 1));
}

word THSLinalg_vecdot(word a, word b, int64_t dim, word out) {
    HOLD(out);
    require_floating("vecdot", a);
    require_one_dtype("vecdot", a, b);
    if (info_of(a).ndim == 1 && info_of(b).ndim == 1)
        require_one_shape("vecdot", a, b);
    word products = op_sum(op_mul(a, b), &dim, 1, false, WICK_DTYPE_AUTO);
    if (out) {
        require_one_dtype("vecdot", out, products);
        overwrite("vecdot", out, products);
    }
    return give(out ? out : products);
}

static word cross(word a, word b, int64_t dim) {
    HOLD(a), HOLD(b);
    extents left = sizes_of(a), right = sizes_of(b);
    dim = position_of("cross", dim, left.count);
    require_one_dtype("cross", a, b);
    if (!left.count || left.count != right.count || left.at[dim] != 3 || right.at[dim] != 3)
        fail("cross: the shapes %s and %s are not both of vectors of 3 along dimension %lld", text_of(&left),
             text_of(&right), (long long)dim);
    word u[3], v[3], parts[3];
    for (int i = 0; i < 3; i++)
        u[i] = op_select(a, dim, i), v[i] = op_select(b, dim, i);
    for (int i = 0; i < 3; i++) {
        int next = (i + 1) % 3, last = (i + 2) % 3;
        parts[i] = op_sub(op_mul(u[next], v[last]), op_mul(u[last], v[next]));
    }
    return op_stack(parts, 3, dim);
}

EXPORT(THSLinalg_cross, (word a, word b, int64_t dim), cross(a, b, dim))
/* TorchSharp passes this one a number for `b`, which is refused. */
EXPORT(THSTensor_cross, (word a, word b, int64_t dim), cross(a, b, dim))

/* Each dimension of the result is one of a's, with one of b's inside it. */
word THSTensor_kron(word a, word b) {
    HOLD(b);
    extents left = sizes_of(a), right = sizes_of(b), outer = {0}, inner = {0}, sizes = {0};
    for (int64_t back = left.count > right.count ? left.count : right.count; back > 0; back--) {
        int64_t first = back <= left.count ? left.at[left.count - back] : 1;
        int64_t second = back <= right.count ? right.at[right.count - back] : 1, size;
        if (__builtin_mul_overflow(first, second, &size))
            fail("kron: the product of the shapes %s and %s is too large", text_of(&left), text_of(&right));
        append("kron", &sizes, size);
        append("kron", &outer, first), append("kron", &outer, 1);
        append("kron", &inner, 1), append("kron", &inner, second);
    }
    word spread = op_reshape(op_contiguous(a), outer.at, outer.count);
    return give(op_reshape(op_mul(spread, op_reshape(op_contiguous(b), inner.at, inner.count)), sizes.at, sizes.count));
}

/* As in libtorch, a product is used by default for more rows than this. */
enum { FEW_ROWS = 25, PRODUCT_IF_MANY = 0, PRODUCT_ALWAYS = 1, PRODUCT_NEVER = 2 };

static bool has_many_rows(word x) {
    extents sizes = sizes_of(x);
    return sizes.count > 1 && sizes.at[sizes.count - 2] > FEW_ROWS;
}

word THSTensor_cdist(word a, word b, double p, int64_t mode) {
    if (mode < PRODUCT_IF_MANY || mode > PRODUCT_NEVER)
        fail("cdist: there is no compute mode %lld", (long long)mode);
    return give(op_cdist(
        a, b, p, mode == PRODUCT_ALWAYS || (mode == PRODUCT_IF_MANY && (has_many_rows(a) || has_many_rows(b)))));
}

/* The order is "fro" or "nuc" if it has a `name`. */
static word matrix_norm(word x, text name, double order, const int64_t *dims, int32_t count, bool keep) {
    require_dims("matrix_norm", x, 2, WICK_MAX_DIMS);
    if (count != 2)
        fail("matrix_norm: expected two dimensions, but got %d", count);
    else if (!name)
        return op_matrix_norm(x, order, dims[0], dims[1], keep);
    else if (strcmp(name, "fro") == 0)
        return op_norm(x, dims, 2, keep, 2);
    else if (strcmp(name, "nuc") == 0)
        return op_nuclear_norm(x, dims[0], dims[1], keep);
    else
        fail("matrix_norm: there is no order \"%s\"", name);
    return 0;
}

/* Of matrices or of vectors, by the number of `dims`. With none, that is the number of x's own. */
static word norm(word x, text name, double order, const int64_t *dims, int32_t count, bool keep) {
    static const int64_t both[] = {0, 1};
    if (!dims) {
        require_dims("norm", x, 1, 2);
        count = (int32_t)info_of(x).ndim;
        dims = both;
    }
    return count == 1 && !name ? op_norm(x, dims, 1, keep, order) : matrix_norm(x, name, order, dims, count, keep);
}

#define DIMS_PARAMETERS word dims, int32_t count, flag keep
#define OVER_DIMS address_in(dims), count, keep

EXPORT(THSLinalg_matrix_norm, (word x, word order, DIMS_PARAMETERS),
       matrix_norm(x, NULL, item_of(order).real, OVER_DIMS))
EXPORT(THSLinalg_matrix_norm_fronuc, (word x, uint8_t is_nuclear, DIMS_PARAMETERS),
       matrix_norm(x, is_nuclear ? "nuc" : "fro", 0, OVER_DIMS))
EXPORT(THSLinalg_norm_str, (word x, text order, DIMS_PARAMETERS), norm(x, order ? order : "", 0, OVER_DIMS))
EXPORT(THSLinalg_norm_float, (word x, double order, DIMS_PARAMETERS), norm(x, NULL, order, OVER_DIMS))
EXPORT(THSLinalg_norm_int, (word x, int32_t order, DIMS_PARAMETERS), norm(x, NULL, order, OVER_DIMS))

word THSLinalg_norm_opt(word x, DIMS_PARAMETERS) {
    if (count > 2)
        fail("norm: expected one or two dimensions, but got %d", count);
    return give(op_norm(x, OVER_DIMS, 2));
}
