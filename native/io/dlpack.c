/* Lending and borrowing memory through DLPack. The protocol orders streams when a loan begins, but not when it ends, so
 * each deleter here waits for the work that could otherwise meet the memory's next user. */
#include <dlpack/dlpack.h>
#include <stdlib.h>

#include "ops/export.h"
#include "ops/host.h"

enum { NO_STREAM = -1, LOWEST_ADDRESS = 4096 };

/* Indexed by wick_dtype. */
static const uint8_t type_codes[] = {kDLBool, kDLUInt,  kDLInt,    kDLInt,   kDLInt,
                                     kDLInt,  kDLFloat, kDLBfloat, kDLFloat, kDLFloat};

/* The first row of a kind is the one that exports use. */
static const struct kind_row {
    wick_device kind;
    DLDeviceType type;
    int64_t default_stream, last_special_stream;
} kinds[] = {{WICK_CPU, kDLCPU, NO_STREAM, NO_STREAM},
             {WICK_CUDA, kDLCUDA, 1, 2},
             {WICK_HIP, kDLROCM, 0, 0},
             {WICK_CPU, kDLCUDAHost, NO_STREAM, NO_STREAM},
             {WICK_CPU, kDLROCMHost, NO_STREAM, NO_STREAM},
             {WICK_CUDA, kDLCUDAManaged, 1, 2}};

static const struct kind_row *kind_of(const device *home) {
    const struct kind_row *row = kinds;
    while (row->kind != home->id - home->index)
        row++;
    return row;
}

/* The protocol's number for the stream that the call's work goes to. */
static int64_t stream_number(call *c, const device *home) {
    void *stream = NULL;
    if (failed(c) ||
        (home->table->extras && !succeeds(c, home->table->extras->driver_stream(queue_of(c, home), &stream))))
        return NO_STREAM;
    return stream ? (int64_t)(uintptr_t)stream : kind_of(home)->default_stream;
}

wick_error *wick_dlpack_stream(wick_context context, wick_device id, int64_t *stream) {
    CALL_BEGIN(c, context);
    if (REQUIRE_POINTER(c, stream))
        *stream = stream_number(c, device_arg(c, id));
    return call_end(c);
}

void wick_dlpack_delete(void *managed) {
    DLManagedTensorVersioned *self = managed;
    if (self && self->deleter)
        self->deleter(self);
}

typedef struct loan {
    DLManagedTensorVersioned managed;
    value *contents;
    bool is_on_other_stream;
    int64_t sizes[]; /* the shape, and then the strides */
} loan;

static void end_loan(DLManagedTensorVersioned *managed) {
    loan *self = managed->manager_ctx;
    call frame, *c = call_begin(&frame, "dlpack_delete", 0);
    if (!failed(c)) {
        const device *home = self->contents->home;
        /* The consumer's stream may be gone by now, so nothing can be made to wait for it alone. */
        if (self->is_on_other_stream)
            home->table->extras->drain(home->index, true);
        self->contents->exposed--;
        release(self->contents);
    }
    free(self);
    wick_error_free(call_end(c));
}

/* Makes the consumer's stream wait for the call's, and tells whether the two differ. */
static bool order_consumer(call *c, const device *home, int64_t stream) {
    if (failed(c) || !home->table->extras)
        return false;
    const struct kind_row *row = kind_of(home);
    stream = stream ? stream : row->default_stream;
    if (!REQUIRE(c, stream >= LOWEST_ADDRESS || (stream >= NO_STREAM && stream <= row->last_special_stream),
                 WICK_ERROR_ARGUMENT, "%" PRId64 " is not a stream of %s, as DLPack numbers them", stream,
                 home->label) ||
        stream == stream_number(c, home))
        return false;
    void *consumer = stream == row->default_stream ? NULL : (void *)(uintptr_t)stream;
    if (stream != NO_STREAM)
        succeeds(c, home->table->extras->order_foreign(consumer, queue_of(c, home)));
    return true;
}

static DLManagedTensorVersioned *lend(call *c, const tensor *x, int64_t stream) {
    value *contents = expose(c, x, EXPOSE_LEASE);
    bool is_on_other_stream = order_consumer(c, x->home, stream);
    loan *self = malloc(sizeof *self + 2 * (size_t)x->ndim * sizeof(int64_t));
    if (!REQUIRE(c, self, WICK_ERROR_MEMORY, "out of host memory")) {
        if (contents)
            contents->exposed--;
        release(contents);
        free(self);
        return NULL;
    }
    int size = dtype_size(x->dtype);
    /* The offset goes into the address, as PyTorch does it, since some consumers overlook `byte_offset`. */
    DLTensor view = {.data = x->numel ? value_data(contents) + x->offset * size : NULL,
                     .device = {kind_of(x->home)->type, x->home->index},
                     .ndim = x->ndim,
                     .dtype = {type_codes[x->dtype], (uint8_t)(8 * size), 1},
                     .shape = self->sizes,
                     .strides = self->sizes + x->ndim};
    for (int d = 0; d < x->ndim; d++) {
        view.shape[d] = x->shape[d];
        view.strides[d] = x->strides[d];
    }
    self->managed = (DLManagedTensorVersioned){{DLPACK_MAJOR_VERSION, DLPACK_MINOR_VERSION}, self, end_loan, 0, view};
    self->contents = contents;
    self->is_on_other_stream = is_on_other_stream;
    return &self->managed;
}

wick_error *wick_dlpack_export(wick_context context, wick_tensor handle, int64_t consumer_stream, void **managed) {
    CALL_BEGIN(c, context);
    const tensor *x = TENSOR(handle);
    if (managed)
        *managed = NULL;
    if (REQUIRE_POINTER(c, managed))
        *managed = lend(c, x, consumer_stream);
    return call_end(c);
}

static wick_dtype dtype_of(call *c, DLDataType type) {
    for (wick_dtype dtype = WICK_BOOL; dtype <= WICK_FLOAT64; dtype++)
        if (type.code == type_codes[dtype] && type.bits == 8 * dtype_size(dtype) && type.lanes == 1)
            return dtype;
    fail(c, WICK_ERROR_DTYPE, "Wick has no type for DLPack's code %d with %d bits and %d lanes", type.code, type.bits,
         type.lanes);
    return WICK_UINT8;
}

static device *device_of(call *c, DLDevice place) {
    for (const struct kind_row *row = kinds; row < kinds + sizeof kinds / sizeof *kinds; row++) {
        int index = row->kind == WICK_CPU ? 0 : place.device_id;
        if (row->type == place.device_type && index >= 0 && index < WICK_DEVICES_PER_KIND)
            return device_arg(c, row->kind + index);
    }
    fail(c, WICK_ERROR_DEVICE, "Wick cannot use device %d of DLPack's type %d", place.device_id,
         (int)place.device_type);
    return &no_device;
}

/* Gives a row-major layout the producer's strides, and counts the elements that it then reaches over. */
static int64_t adopt_strides(call *c, layout *geometry, const int64_t *strides) {
    int64_t numel = count_elements(c, geometry->ndim, geometry->shape), reach = 1;
    if (!numel || !strides)
        return numel;
    for (int d = 0; d < geometry->ndim && !failed(c); d++) {
        int64_t steps = geometry->shape[d] - 1, stride = strides[d];
        if (!steps && (stride < 0 || stride > MAX_ELEMENTS))
            continue;
        if (REQUIRE(c, stride >= 0, WICK_ERROR_ARGUMENT,
                    "dimension %d has the negative stride %" PRId64 "; have the producer make a contiguous copy", d,
                    stride) &&
            REQUIRE(c, !steps || stride <= (MAX_ELEMENTS - reach) / steps, WICK_ERROR_LIMIT,
                    "the strides reach over more than %" PRId64 " elements", MAX_ELEMENTS)) {
            geometry->strides[d] = stride;
            reach += steps * stride;
        }
    }
    return reach;
}

/* A value over a producer's memory, or NULL if the call fails. The caller owns it. */
static value *borrow(call *c, const DLManagedTensorVersioned *managed, layout *geometry) {
    if (!REQUIRE_POINTER(c, managed) ||
        !REQUIRE(c, managed->version.major == DLPACK_MAJOR_VERSION, WICK_ERROR_ARGUMENT,
                 "expected a DLManagedTensorVersioned of version %d, but this one says %u.%u", DLPACK_MAJOR_VERSION,
                 managed->version.major, managed->version.minor))
        return NULL;
    const DLTensor *view = &managed->dl_tensor;
    wick_dtype dtype = dtype_of(c, view->dtype);
    device *home = device_of(c, view->device);
    *geometry = layout_arg(c, view->shape, view->ndim);
    int64_t reach = adopt_strides(c, geometry, view->strides);
    if (!REQUIRE(c, !reach || view->data, WICK_ERROR_ARGUMENT, "a tensor of shape %s has no data",
                 SHAPE_OF(geometry)) ||
        !REQUIRE(
            c, !reach || home->table->is_host || ((uintptr_t)view->data + view->byte_offset) % dtype_size(dtype) == 0,
            WICK_ERROR_ARGUMENT, "%s cannot read %s elements that are not aligned", home->label, dtype_name(dtype)))
        return NULL;
    value *contents = value_new(c, home, dtype, reach);
    if (contents && reach) {
        contents->data = (char *)view->data + view->byte_offset;
        contents->exposed = 1;
        contents->is_read_only = (managed->flags & DLPACK_FLAG_BITMASK_READ_ONLY) != 0;
    }
    return contents;
}

wick_error *wick_dlpack_import(wick_context context, void *managed, wick_tensor *result) {
    CALL_BEGIN(c, context);
    layout geometry = {0};
    value *contents = borrow(c, managed, &geometry);
    return return_wrapped(c, contents, &geometry, wick_dlpack_delete, managed, result);
}
