/* Getting elements from and to the host's memory. */
#include "ops/host.h"

#include "core/handle.h"
#include "core/pool.h"
#include "fusion/small.h"
#include "ops/export.h"
#include "ops/routine.h"

static int64_t bytes_of(call *c, const layout *geometry, wick_dtype dtype) {
    return count_elements(c, geometry->ndim, geometry->shape) * dtype_size(dtype);
}

static bool require_bytes(call *c, const void *data, int64_t bytes, bool enough, const layout *geometry,
                          wick_dtype dtype) {
    int64_t needed = bytes_of(c, geometry, dtype);
    return REQUIRE(c, enough ? bytes >= needed : bytes == needed, WICK_ERROR_SHAPE,
                   "a %s tensor of shape %s takes %" PRId64 " bytes, not %" PRId64, dtype_name(dtype),
                   SHAPE_OF(geometry), needed, bytes) &&
           (!bytes || REQUIRE_POINTER(c, data));
}

static tensor *from_data(call *c, const void *data, const layout *geometry, wick_dtype dtype, device *home) {
    void *address;
    tensor *result = output_new(c, home, dtype, geometry->ndim, geometry->shape, &address);
    device_copy(c, home, address, NULL, data, (size_t)bytes_of(c, geometry, dtype));
    return result;
}

wick_error *wick_from_data(wick_context context, const void *data, int64_t bytes, const int64_t *shape, int64_t ndim,
                           wick_dtype dtype, wick_device id, wick_tensor *result) {
    CALL_BEGIN(c, context);
    layout geometry = layout_arg(c, shape, ndim);
    dtype = dtype_arg(c, dtype, WICK_FLOAT32);
    require_bytes(c, data, bytes, false, &geometry, dtype);
    return call_return(c, from_data(c, data, &geometry, dtype, device_arg(c, id)), result);
}

wick_error *return_wrapped(call *c, value *contents, const layout *geometry, wick_deleter deleter, void *state,
                           wick_tensor *result) {
    wick_error *error = call_return(c, tensor_of_value(c, retain(contents), geometry), result);
    if (contents && !error) {
        contents->deleter = deleter;
        contents->deleter_state = state;
    }
    release(contents);
    return error;
}

wick_error *wick_wrap(void *data, int64_t bytes, const int64_t *shape, int64_t ndim, wick_dtype dtype, wick_bool shared,
                      wick_deleter deleter, void *state, wick_tensor *result) {
    CALL_BEGIN(c, 0);
    layout geometry = layout_arg(c, shape, ndim);
    dtype = dtype_arg(c, dtype, WICK_FLOAT32);
    require_bytes(c, data, bytes, true, &geometry, dtype);
    device *host = device_arg(c, WICK_CPU);
    value *contents = value_new(c, host, dtype, count_elements(c, geometry.ndim, geometry.shape));
    if (contents && contents->size) {
        contents->data = data;
        contents->exposed = shared != 0;
    }
    return return_wrapped(c, contents, &geometry, deleter, state, result);
}

static void read_elements(call *c, tensor *x, void *data, int64_t bytes) {
    c->grad = false;
    layout geometry;
    read_layout(x, &geometry);
    if (require_bytes(c, data, bytes, false, &geometry, x->dtype))
        device_copy(c, NULL, data, x->home, materialize(c, contiguous(c, x)), (size_t)bytes);
}

__attribute__((noinline)) static wick_error *read_in_a_call(const char *name, wick_tensor handle, wick_dtype dtype,
                                                            void *data, int64_t bytes) {
    call frame, *c = call_begin(&frame, name, 0);
    tensor *x = TENSOR(handle);
    if (dtype != x->dtype && dtype != WICK_DTYPE_AUTO)
        fail(c, WICK_ERROR_DTYPE, "a %s tensor cannot be read as %s", dtype_name(x->dtype),
             dtype_name(dtype_arg(c, dtype, x->dtype)));
    if (!small_read(c, x, data, bytes))
        read_elements(c, x, data, bytes);
    return call_end(c);
}

wick_error *wick_read(wick_tensor handle, void *data, int64_t bytes) {
    return small_read_solo(handle, WICK_DTYPE_AUTO, data, bytes)
               ? NULL
               : read_in_a_call("read", handle, WICK_DTYPE_AUTO, data, bytes);
}

wick_error *wick_read_typed(wick_tensor handle, wick_dtype dtype, void *data, int64_t bytes) {
    return small_read_solo(handle, dtype, data, bytes) ? NULL
                                                       : read_in_a_call("read_typed", handle, dtype, data, bytes);
}

static void *address_in(const value *contents, const tensor *x) {
    return contents && x->numel ? value_data(contents) + x->offset * dtype_size(x->dtype) : NULL;
}

wick_error *wick_data_pointer(wick_tensor handle, void **address) {
    CALL_BEGIN(c, 0);
    const tensor *x = TENSOR(handle);
    if (REQUIRE_POINTER(c, address))
        *address = address_in(hold(c, expose(c, x, EXPOSE_FOR_GOOD)), x);
    return call_end(c);
}

typedef struct lease {
    object header;
    value *contents;
    struct lease *earlier; /* from before the handle was rebound */
} lease;

static void end_lease(void *memory) {
    for (lease *self = memory, *earlier; self; self = earlier && drop_reference(earlier) ? earlier : NULL) {
        earlier = self->earlier;
        if (self->contents)
            self->contents->exposed--;
        release(self->contents);
        pool_give(self, sizeof *self);
    }
}

wick_error *wick_borrow_data(wick_tensor handle, void **address) {
    static const object_class lease_class = {"lease", .destroy = end_lease};
    CALL_BEGIN(c, 0);
    const tensor *x = TENSOR(handle);
    lease *self = REQUIRE_POINTER(c, address) ? object_new(c, &lease_class, sizeof *self) : NULL;
    if (!self)
        return call_end(c);
    self->earlier = NULL;
    self->contents = expose(c, x, EXPOSE_LEASE);
    *address = address_in(self->contents, x);
    lease *previous = (lease *)handle_swap_companion(handle, retain(self));
    if (previous == self) {
        release(previous);
    } else if (previous && previous->contents == self->contents) {
        self->earlier = retain(previous->earlier);
        release(previous);
    } else {
        self->earlier = previous;
    }
    release(self);
    return call_end(c);
}

number item_of(call *c, tensor *x) {
    if (is_number(x))
        return x->constant;
    lane_value element = {0};
    if (REQUIRE(c, x->numel == 1, WICK_ERROR_SHAPE, "a tensor of shape %s cannot be read as one number", SHAPE_OF(x)) &&
        !small_read(c, x, &element, dtype_size(x->dtype)))
        device_copy(c, NULL, &element, x->home, materialize(c, x), (size_t)dtype_size(x->dtype));
    return number_load(&element, x->dtype);
}

static void tell(number item, wick_dtype *dtype, double *as_real, int64_t *as_integer) {
    *dtype = item.dtype;
    *as_real = item.real;
    *as_integer = item.integer;
}

wick_error *wick_item(wick_operand operand, wick_dtype *dtype, double *as_real, int64_t *as_integer) {
    number item;
    if (dtype && as_real && as_integer && small_item_solo(operand, &item)) {
        tell(item, dtype, as_real, as_integer);
        return NULL;
    }
    CALL_BEGIN(c, 0);
    item = item_of(c, OPERAND(operand));
    if (REQUIRE_POINTER(c, dtype) && REQUIRE_POINTER(c, as_real) && REQUIRE_POINTER(c, as_integer))
        tell(item, dtype, as_real, as_integer);
    return call_end(c);
}
