/* Exports that Wick has no single op for. */
#ifndef WICK_TORCHSHARP_FORMULA_H
#define WICK_TORCHSHARP_FORMULA_H

#include "facts.h"
#include "ops.h"

/* Fails the call unless a tensor is of a floating-point type, or unless two are of one type, or of one shape. */
void require_floating(const char *op, word x);
void require_one_dtype(const char *op, word a, word b);
void require_one_shape(const char *op, word a, word b);

/* Fails the call unless `p` is from 0 to 1. */
void require_probability(const char *op, double p);

/* Holds a tensor that must be of a floating-point type. A 16-bit one becomes float32, so that it is rounded once. */
word widened(const char *op, word x);

/* Holds a tensor, as float32 if it is not of a floating-point type. */
word as_floating(word x);

/* `result` in the layout that an elementwise op would take from `x`, which is of the same shape. */
word laid_out_as(word x, word result);

/* As `op_masked_fill`, but in the layout of `x`. */
word filled_where(word x, word mask, word value);

/* Stores the result of an in-place op, if its kind fits. */
void overwrite(const char *op, word self, word result);

/* Expands the tensors, in their array, to one shape. */
void broadcast_all(const char *op, word *tensors, int64_t count);

/* The norms of the differences of rows, each shifted by `epsilon`. */
word distances(word a, word b, double p, double epsilon, bool keep);

/* 0 to `count` - 1, on the device of `x`. */
word positions(int64_t count, word x);

/* Defines THSTensor_TORCH_NAME and THSTensor_TORCH_NAME_ from the two forms of one op. */
#define EXPORT_BOTH(torch_name, name, parameters, arguments)                                                           \
    EXPORT(THSTensor_##torch_name, parameters, op_##name arguments)                                                    \
    EXPORT_VOID(THSTensor_##torch_name##_, parameters, op_##name##_inplace arguments)

/* Defines THSTensor_NAME and THSTensor_NAME_ from a formula in `x`, after `hold_others` has held the other arguments.
 * The in-place form works on a copy, because backward may need the old elements. */
#define EXPORT_FORMULA(name, parameters, hold_others, formula)                                                         \
    word THSTensor_##name parameters {                                                                                 \
        x = hold(x);                                                                                                   \
        hold_others;                                                                                                   \
        return give(formula);                                                                                          \
    }                                                                                                                  \
    void THSTensor_##name##_ parameters {                                                                              \
        word self = hold(x);                                                                                           \
        hold_others;                                                                                                   \
        x = op_clone(self);                                                                                            \
        overwrite(#name "_", self, formula);                                                                           \
        finish();                                                                                                      \
    }
#define HOLD(argument) ((argument) = hold(argument))
#define NO_OTHERS (void)0

#endif
