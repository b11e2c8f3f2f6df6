/* The steps of a call by name, which a batch shares. */
#ifndef WICK_ABI_INVOKE_H
#define WICK_ABI_INVOKE_H

#include <stddef.h>

#include "abi/signatures.h"

/* NULL if no export has these `length` characters as its name. */
const abi_export *abi_find(const char *name, size_t length);

/* Checks one argument for each parameter. It reads no indirect value, as that may be yet to come. */
wick_error *abi_check(const wick_signature *signature, const wick_value *arguments);

/* These take checked arguments. */
wick_error *abi_call(const abi_export *entry, const wick_value *arguments, wick_value *result);
/* How many elements a pointer parameter reaches. */
int64_t abi_length(const wick_parameter *parameter, const wick_value *arguments);
void *abi_address(const wick_value *argument);

#endif
