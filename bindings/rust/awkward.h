/** @file
 * Regular exports that are hard to spell in Rust. `./dev lint` generates the crates with these, and analyses the
 * result.
 */
#include "base.h"

/** A <b>handle</b> of a new kind, as at http://localhost/a_b. */
typedef wick_handle wick_cursor;

/** Named as a type of Rust's. */
typedef int32_t wick_result;
enum { WICK_RESULT_SELF = 0, WICK_RESULT_2D = 1, WICK_RESULT_SAME = 1, WICK_RESULT_LESS = -1 };

/** Has one flag. */
typedef uint32_t wick_cursor_flags;
enum { WICK_CURSOR_MOVE = 1 };

/** An integer with a name. */
typedef int64_t wick_offset;

/**
 * Takes x[i][j], a*b*c, _this_, a lone ` and \n.
 *
 * - A list
 * that goes on,
 *
 *     indented(code);
 *
 * 1. a number
 *
 * > a quotation
 *
 * # a heading
 *
 * ```
 * a fence
 * ```
 */
WICK_API wick_error *wick_cursor_new(int64_t type, double fn, wick_result match, wick_cursor_flags in, wick_offset N,
                                     WICK_OUT WICK_OWNED wick_cursor *ref);

/** Is named as a keyword, and takes `wick_cursor_new`'s result as `self`. */
WICK_API wick_error *wick_cursor_move(wick_cursor cursor, wick_cursor self, WICK_OPTIONAL wick_cursor other,
                                      wick_handle any, WICK_OPTIONAL wick_number number, WICK_OPTIONAL const char *path,
                                      WICK_OPTIONAL const char *given);

/** Is named as a method that is written by hand. */
WICK_API wick_error *wick_numel(wick_tensor x, WICK_OUT uint64_t *count);

/** Takes arrays of every kind. */
WICK_API wick_error *wick_cursor_arrays(WICK_COUNT(n) const wick_bool *bools, WICK_COUNT(n) const wick_dtype *dtypes,
                                        WICK_COUNT(n) const wick_device *devices, WICK_COUNT(n) const wick_offset *ends,
                                        WICK_COUNT(n) const wick_cursor *cursors,
                                        WICK_COUNT(n) const wick_number *sizes,
                                        WICK_OPTIONAL WICK_COUNT(n) const wick_operand *operands, int64_t n,
                                        WICK_OPTIONAL WICK_COUNT(m) const wick_result *choices, int64_t m,
                                        WICK_OUT WICK_COUNT(n) double *reals,
                                        WICK_OUT WICK_COUNT(m) const char **texts);

/** Gives results of every kind. */
WICK_API wick_error *wick_cursor_results(WICK_OUT wick_bool *abi, WICK_OUT wick_result *sys, WICK_OUT wick_offset *end,
                                         WICK_OUT wick_device *kind, WICK_OUT wick_cursor_flags *given,
                                         WICK_OUT WICK_OWNED wick_number *number, WICK_OUT WICK_OWNED wick_operand *any,
                                         WICK_OPTIONAL WICK_OUT const char **text);
