/** @file
 * Conventions, handles and errors.
 *
 * A fallible export returns a `wick_error *`, NULL on success, and writes its results through its last parameters.
 * After a failure, handle results are 0 and the library stays usable. Semantics are PyTorch's: a negative dimension
 * counts from the end, operands broadcast and promote, and views alias.
 */
#ifndef WICK_BASE_H
#define WICK_BASE_H

#include <stdint.h>

#ifdef __cplusplus
#define WICK_BEGIN extern "C" {
#define WICK_END }
#else
#define WICK_BEGIN
#define WICK_END
#endif

#ifndef WICK_API
#define WICK_API __attribute__((visibility("default")))
#endif

/* Annotations for readers and for the binding generator. */
#ifndef WICK_OUT
#define WICK_OUT           /* The callee writes through this pointer. */
#define WICK_OWNED         /* The caller must release the handle written here. */
#define WICK_OPTIONAL      /* May be NULL, or the handle 0. */
#define WICK_COUNT(length) /* Points to `length` elements; may be NULL when that is 0. */
#endif

WICK_BEGIN

enum {
    WICK_ABI_VERSION = 1, /**< Changes only when an existing export does. */
    WICK_MAX_DIMS = 16    /**< The most dimensions that a tensor may have. */
};

/** 0 is false, anything else true. */
typedef uint8_t wick_bool;

/** A checked reference to an object. 0 is no object. A released or invented handle gives an error. */
typedef uint64_t wick_handle;
/** A handle to a tensor. */
typedef wick_handle wick_tensor;
/** A handle to a number. Like a Python number in PyTorch, it has no device and promotes weakly. */
typedef wick_handle wick_number;
/** A `wick_tensor` or a `wick_number`. */
typedef wick_handle wick_operand;
/** A handle to the modes that ops run under. 0 stands for the defaults: gradients on, the CPU. */
typedef wick_handle wick_context;
/** A handle to a random number generator. */
typedef wick_handle wick_generator;

/** An element type. */
typedef int32_t wick_dtype;
enum {
    WICK_DTYPE_AUTO = -1, /**< The op chooses, as PyTorch does when no dtype is given. */
    WICK_BOOL = 0,
    WICK_UINT8 = 1,
    WICK_INT8 = 2,
    WICK_INT16 = 3,
    WICK_INT32 = 4,
    WICK_INT64 = 5,
    WICK_FLOAT16 = 6,
    WICK_BFLOAT16 = 7,
    WICK_FLOAT32 = 8,
    WICK_FLOAT64 = 9
};

/** A device: the constant of its kind plus its index, as in `WICK_CUDA + 1`. */
typedef int32_t wick_device;
enum {
    WICK_DEVICE_AUTO = -1, /**< The input's device, or the context's where there is no input. */
    WICK_CPU = 0,
    WICK_CUDA = 256,
    WICK_HIP = 512,
    WICK_DEVICES_PER_KIND = 256
};

/** What went wrong. */
typedef int32_t wick_status;
enum {
    WICK_OK = 0,
    WICK_ERROR_ARGUMENT = 1,    /**< A null pointer, or a value out of range. */
    WICK_ERROR_HANDLE = 2,      /**< A released, invented or wrong-kind handle. */
    WICK_ERROR_SHAPE = 3,       /**< Shapes or dimensions that do not fit. */
    WICK_ERROR_DTYPE = 4,       /**< An element type that the op does not take. */
    WICK_ERROR_DEVICE = 5,      /**< Tensors on different devices, or no such device. */
    WICK_ERROR_INDEX = 6,       /**< An index or a class label out of range. */
    WICK_ERROR_AUTOGRAD = 7,    /**< A gradient that cannot be computed. */
    WICK_ERROR_MEMORY = 8,      /**< Out of host or device memory. */
    WICK_ERROR_UNAVAILABLE = 9, /**< A driver or library is missing; the message says which. */
    WICK_ERROR_BACKEND = 10,    /**< A driver or library reported a failure. */
    WICK_ERROR_LIMIT = 11,      /**< Past one of Wick's stated limits. */
    WICK_ERROR_CALLBACK = 12,   /**< A host's callback failed. */
    WICK_ERROR_FILE = 13,       /**< A file cannot be opened, read or written. */
    WICK_ERROR_FORMAT = 14,     /**< A file does not hold what its format demands. */
    WICK_ERROR_GROUP = 15,      /**< The processes of a group disagree, or one has stopped answering. */
    WICK_ERROR_CAPTURE = 16     /**< A step does what a graph cannot repeat. */
};

/** A failure. The caller frees it with `wick_error_free`. */
typedef struct wick_error wick_error;

/** The error's code, or `WICK_OK` for NULL. */
WICK_API wick_status wick_error_code(WICK_OPTIONAL const wick_error *error);

/** The error's message in UTF-8, naming the op and the offending values. It lives as long as the error. */
WICK_API const char *wick_error_message(WICK_OPTIONAL const wick_error *error);

/** Makes an error with the code `WICK_ERROR_CALLBACK`, for a callback to return. It never gives NULL. */
WICK_API wick_error *wick_error_new(WICK_OPTIONAL const char *message);

/** Frees an error. */
WICK_API void wick_error_free(WICK_OPTIONAL wick_error *error);

/** Wick's version, as in "1.2.3". */
WICK_API const char *wick_version(void);

/** The `WICK_ABI_VERSION` that the library was built with. */
WICK_API int32_t wick_abi_version(void);

/** Gives up a handle of any kind, from any thread. A call that is using the object keeps it alive. 0 is ignored. */
WICK_API wick_error *wick_release(WICK_OPTIONAL wick_handle handle);

/** Makes a second handle to the same object. */
WICK_API wick_error *wick_retain(wick_handle handle, WICK_OUT WICK_OWNED wick_handle *result);

/** Counts the handles that have not been released, for finding leaks. */
WICK_API int64_t wick_live_handles(void);

/** Makes a tensor's handle refer to another tensor. Its other handles do not change. For hosts that reshape in place.
 */
WICK_API wick_error *wick_rebind(wick_tensor handle, wick_tensor target);

WICK_END

#endif
