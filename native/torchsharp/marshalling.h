/* The C types of what .NET passes. */
#ifndef WICK_TORCHSHARP_MARSHALLING_H
#define WICK_TORCHSHARP_MARSHALLING_H

#include <stdint.h>

/* An IntPtr: a Wick handle for a tensor, a scalar or a generator, and otherwise an address. */
typedef uint64_t word;
/* A bool, of which only the low byte is defined. */
typedef uint8_t flag;
/* A string, or NULL. .NET frees one that is returned to it. */
typedef const char *text;
/* Makes a pinned managed array of 8-byte elements. To be called once in a call that succeeds, even for length 0. */
typedef void *(*array_allocator)(int64_t length);
/* Unpins a managed array. */
typedef void (*array_deleter)(void *data);

struct ArrayWithSize {
    const word *handles;
    int64_t count;
};

/* A custom autograd function. Both are NULL, or its address; `strong` only until it has been given up. */
struct NodeUnmanagedPtr {
    void *strong, *weak;
};

static inline void *address_in(word value) {
    return (void *)(uintptr_t)value;
}

#endif
