/* THSTensor_data. Wick defers nothing on memory whose address the program may still use, so it pays to know when that
 * ends. The proofs rest on TorchSharp 0.107.0, the only version that the package accepts. */
#include "facts.h"
#include "host.h"

/* Walking the stack costs about as much as an optimizer's unfused update of this many elements. */
enum { ELEMENTS_WORTH_A_STACK_WALK = 1 << 10 };

/* An accessor, from `data<T>()` or `item<T>()`, asks for the strides just before the address, and throws once its
 * tensor is disposed. All that give out the bytes themselves ask instead whether the tensor is contiguous. */
static _Thread_local word last_strided;

int64_t THSTensor_strides(word x, array_allocator allocate) {
    int64_t count = give_extents(wick_strides, x, allocate);
    finish();
    last_strided = x;
    return count;
}

flag THSTensor_is_contiguous(word x) {
    bool is_contiguous = info_of(x).is_contiguous;
    finish();
    last_strided = 0;
    return is_contiguous;
}

word THSTensor_data(word x) {
    void *address = NULL;
    word lease = 0;
    if (last_strided == x)
        check(wick_borrow_data(x, &address));
    else if (info_of(x).numel < ELEMENTS_WORTH_A_STACK_WALK || !is_streaming_bytes())
        check(wick_data_pointer(x, &address));
    else if (check(wick_retain(x, &lease)))
        check(wick_borrow_data(lease, &address));
    finish();
    last_strided = 0;
    /* Saving or loading is over by this thread's next call, whose end releases the lease. */
    own(lease);
    return (word)address;
}
