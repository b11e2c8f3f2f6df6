/** @file
 * Regular exports of shapes and names that Wick may yet have. `./dev lint` checks the Go that is generated from them.
 */
#ifndef WICK_AWKWARD_H
#define WICK_AWKWARD_H

#include "base.h"

WICK_BEGIN

/** A handle to a new kind of object. */
typedef wick_handle wick_gadget;

/** Its name, and those of its constants, are taken in Go. */
typedef int32_t wick_span;
enum { WICK_ALL = 0, WICK_SPAN_EVERY = 0, WICK_3D = 1, WICK_TRUE = 2 };

/** Makes a gadget. */
WICK_API wick_error *wick_gadget_new(WICK_OPTIONAL const char *type, int32_t range, wick_span func, uint32_t len,
                                     WICK_OUT WICK_OWNED wick_gadget *result);

/** Takes the name of a method that each object has. */
WICK_API wick_error *wick_gadget_close(wick_gadget c);

/** Takes the name of another. */
WICK_API wick_error *wick_gadget_err(WICK_OPTIONAL wick_context context, wick_gadget s, wick_handle raw,
                                     WICK_OUT WICK_OWNED wick_gadget *r);

/**
 * Has a comment that ``gofmt'' would like to rewrite:
 *
 * A Heading
 *
 *   - and a list
 */
WICK_API wick_error *wick_keep(WICK_OPTIONAL wick_context context, WICK_COUNT(count) const wick_operand *operands,
                               WICK_OPTIONAL WICK_COUNT(count) const wick_number *numbers, int64_t count,
                               WICK_OUT WICK_OWNED WICK_COUNT(count) wick_operand *results,
                               WICK_OUT WICK_COUNT(count) int64_t *sizes, WICK_OUT wick_bool *err,
                               WICK_OUT WICK_OWNED wick_number *number, WICK_OUT WICK_OPTIONAL wick_span *map,
                               WICK_OUT WICK_OPTIONAL const char **string);

/** Takes arrays of each kind. */
WICK_API wick_error *wick_gather_arrays(WICK_OPTIONAL WICK_COUNT(n) const wick_bool *begin,
                                        WICK_OPTIONAL WICK_COUNT(n) const int32_t *end,
                                        WICK_OPTIONAL WICK_COUNT(n) const wick_dtype *dtypes, int64_t n,
                                        WICK_COUNT(m) const wick_gadget *gadgets, int64_t m,
                                        WICK_OUT WICK_COUNT(n) int32_t *var);

/** Takes contexts elsewhere than first, and gives one. */
WICK_API wick_error *wick_merge_modes(uint64_t seed, wick_context other, WICK_OUT WICK_OWNED wick_context *result);

/** Sets a new mode. */
WICK_API wick_error *wick_context_set_gadget(wick_context context, WICK_OPTIONAL wick_gadget gadget);

/** Takes and gives nothing. */
WICK_API wick_error *wick_collect(void);

WICK_END

#endif
