/* A tensor's properties. */
#include "facts.h"
#include "ops.h"

static int32_t device_index(wick_device device) {
    return device == WICK_CPU ? -1 : device % WICK_DEVICES_PER_KIND;
}

static int64_t one_of(const char *op, lister *list, word x, int64_t dim) {
    int64_t entries[WICK_MAX_DIMS], count;
    if (!check(list(x, entries, WICK_MAX_DIMS, &count)))
        return 0;
    if (count == 0)
        fail("%s: dimension %lld was asked of a tensor with no dimensions", op, (long long)dim);
    dim = position_of(op, dim, count);
    return ok() ? entries[dim] : 0;
}

/* Whether a valid tensor has a feature that no tensor in Wick has. */
static bool never(word x) {
    info_of(x);
    return false;
}

/* An accessor asks at each element that it copies, so success leaves the thread's state alone. */
int64_t THSTensor_numel(word x) {
    wick_tensor_info info;
    if (check(wick_describe(x, &info)))
        return info.numel;
    finish();
    return 0;
}

EXPORT_VALUE(int64_t, THSTensor_ndimension, (word x), info_of(x).ndim)
EXPORT_VALUE(int64_t, THSTensor_element_size, (word x), element_size(info_of(x).dtype))
EXPORT_VALUE(int64_t, THSTensor_storage_offset, (word x), info_of(x).storage_offset)
EXPORT_VALUE(int8_t, THSTensor_type, (word x), dtype_to_torch(info_of(x).dtype))
EXPORT_VALUE(int32_t, THSTensor_device_type, (word x), info_of(x).device == WICK_CPU ? TORCH_CPU : TORCH_CUDA)
EXPORT_VALUE(int32_t, THSTensor_device_index, (word x), device_index(info_of(x).device))
EXPORT_VALUE(int64_t, THSTensor_size, (word x, int64_t dim), one_of("size", wick_shape, x, dim))
EXPORT_VALUE(int64_t, THSTensor_stride, (word x, int64_t dim), one_of("stride", wick_strides, x, dim))
EXPORT_VALUE(int64_t, THSTensor_sizes, (word x, array_allocator allocate), give_extents(wick_shape, x, allocate))
EXPORT_VALUE(flag, THSTensor_is_cpu, (word x), info_of(x).device == WICK_CPU)
EXPORT_VALUE(flag, THSTensor_is_nonzero, (word x), item_of(x).real != 0)
EXPORT_VALUE(flag, THSTensor_is_sparse, (word x), never(x))
EXPORT_VALUE(flag, THSTensor_has_names, (word x), never(x))
EXPORT_VALUE(int64_t, THSTensor_is_conj, (word x), never(x))
EXPORT_VALUE(int64_t, THSTensor_is_neg, (word x), never(x))

/* Each of these leaves a real, dense tensor as it is. */
EXPORT(THSTensor_alias, (word x), hold(x))
EXPORT(THSTensor_real, (word x), hold(x))
EXPORT(THSTensor_conj, (word x), hold(x))
EXPORT(THSTensor_conj_physical, (word x), hold(x))
EXPORT(THSTensor_resolve_conj, (word x), hold(x))
EXPORT(THSTensor_resolve_neg, (word x), hold(x))
EXPORT(THSTensor_to_dense, (word x), hold(x))
