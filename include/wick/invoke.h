/** @file
 * The signature table, and calls by name, for hosts that cannot compile a stub for each export.
 */
#ifndef WICK_INVOKE_H
#define WICK_INVOKE_H

#include "base.h"

WICK_BEGIN

/** How a value is passed, and so which field of a `wick_value` holds it. */
typedef int32_t wick_kind;
enum {
    WICK_KIND_VOID = 0,      /**< No value. As what a pointer points to: untyped bytes. */
    WICK_KIND_BOOL = 1,      /**< In `integer`, 0 or 1. */
    WICK_KIND_INT32 = 2,     /**< In `integer`. */
    WICK_KIND_UINT32 = 3,    /**< In `integer`. */
    WICK_KIND_INT64 = 4,     /**< In `integer`. */
    WICK_KIND_UINT64 = 5,    /**< In `integer`, with the same bits. */
    WICK_KIND_DOUBLE = 6,    /**< In `real`. */
    WICK_KIND_HANDLE = 7,    /**< In `handle`. */
    WICK_KIND_TEXT = 8,      /**< In `pointer`: UTF-8 that ends with a zero byte. */
    WICK_KIND_POINTER = 9,   /**< In `pointer`: an array, a place for a result, or the host's own state. */
    WICK_KIND_CALLBACK = 10, /**< In `pointer`: a function's address. */
    WICK_KIND_ERROR = 11,    /**< In `pointer`: a `wick_error *`. */
    WICK_KIND_STRUCT = 12,   /**< Only ever what a pointer points to. */
    WICK_KIND_INDIRECT = 13, /**< In `pointer`: where a value of the parameter's own kind lies when its call begins. */
    WICK_KIND_LIST = 14      /**< For an array of handles. In `pointer`: `integer` values, each a handle or indirect. */
};

/** A parameter's annotations, combined with |. */
typedef uint32_t wick_parameter_flags;
enum {
    WICK_PARAMETER_OUT = 1,     /**< The callee writes through this pointer. */
    WICK_PARAMETER_OWNED = 2,   /**< The caller must release the handles written here. */
    WICK_PARAMETER_OPTIONAL = 4 /**< May be NULL, or the handle 0. */
};

/** One parameter of an export. */
typedef struct wick_parameter {
    const char *name;           /**< As in the header. */
    const char *type;           /**< The type's name without `const` and `*`, as in "wick_tensor". */
    wick_kind kind;             /**< The tag that its argument must have. */
    wick_kind element_kind;     /**< For `WICK_KIND_POINTER`, what it points to. */
    int32_t element_bytes;      /**< For `WICK_KIND_POINTER`, the size of one element; otherwise 0. */
    int32_t length_index;       /**< For an array, the position of the parameter that counts it; otherwise -1. */
    wick_parameter_flags flags; /**< Its annotations. */
} wick_parameter;

/** One export. All that it points to lives as long as the library. */
typedef struct wick_signature {
    const char *name;                 /**< The symbol, as in "wick_add". */
    const wick_parameter *parameters; /**< Its parameters in order; NULL if it has none. */
    int32_t parameter_count;          /**< How many parameters it has. */
    wick_kind result;                 /**< What it returns: `WICK_KIND_ERROR` if it can fail. */
} wick_signature;

/** An argument or a result, tagged with its kind. */
typedef struct wick_value {
    wick_kind kind;     /**< Which of the other fields counts. */
    int64_t integer;    /**< An integer or a truth value. */
    double real;        /**< A floating-point number. */
    wick_handle handle; /**< A handle. */
    void *pointer;      /**< An address. */
} wick_value;

/** Counts the exports. */
WICK_API int64_t wick_signature_count(void);

/** Describes an export by its position in the order of their names, from 0. */
WICK_API wick_error *wick_signature_at(int64_t index, WICK_OUT wick_signature *signature);

/** Describes an export by its name. */
WICK_API wick_error *wick_signature_find(const char *name, WICK_OUT wick_signature *signature);

/**
 * Calls an export by name, once the arguments' number, tags and integer ranges fit its signature. Otherwise it calls
 * nothing and writes through no argument. As in a direct call, a pointer must reach as many elements as its length
 * says.
 *
 * The error of an export that can fail becomes this call's own, and `result` is tagged `WICK_KIND_VOID`. What any other
 * export returns goes to `result`.
 */
WICK_API wick_error *wick_invoke(const char *name, WICK_COUNT(count) const wick_value *arguments, int64_t count,
                                 WICK_OUT WICK_OPTIONAL wick_value *result);

/**
 * Makes several calls in order, as `wick_invoke` would, in one crossing from the host. `names` has the exports' names
 * with spaces between, and `arguments` has those of the first call, then those of the second, and so on. A call takes
 * an earlier one's result as a `WICK_KIND_INDIRECT` argument that points to where that was written, or as such an entry
 * of a `WICK_KIND_LIST`. What an export that cannot fail returns is dropped.
 *
 * If any name or tag does not fit, nothing is called. If a call fails, the rest are not made, and every handle that the
 * batch has made is released and its place set to 0; other effects, as of in-place ops, stay. `failed` gets the
 * position of the call at fault, from 0, or -1. Only the last call may be `wick_dlpack_export` or itself a call by
 * name, as what those make could not be taken back.
 */
WICK_API wick_error *wick_invoke_batch(const char *names, WICK_COUNT(count) const wick_value *arguments, int64_t count,
                                       WICK_OUT WICK_OPTIONAL int64_t *failed);

WICK_END

#endif
