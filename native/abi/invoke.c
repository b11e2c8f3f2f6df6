/* Looks exports up in the signature table and calls them through libffi. */
#include "abi/invoke.h"

#include "boot/boot.h"
#include "core/error.h"

#include <ffi.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Every kind that an argument or a result can have, with the values that `integer` may hold for it. */
static const struct {
    const char *name;
    ffi_type *type;
    bool narrow;
    int64_t least, greatest;
} kinds[] = {
    [WICK_KIND_VOID] = {.name = "void", .type = &ffi_type_void},
    [WICK_KIND_BOOL] = {"bool", &ffi_type_uint8, true, 0, 1},
    [WICK_KIND_INT32] = {"int32", &ffi_type_sint32, true, INT32_MIN, INT32_MAX},
    [WICK_KIND_UINT32] = {"uint32", &ffi_type_uint32, true, 0, UINT32_MAX},
    [WICK_KIND_INT64] = {.name = "int64", .type = &ffi_type_sint64},
    [WICK_KIND_UINT64] = {.name = "uint64", .type = &ffi_type_uint64},
    [WICK_KIND_DOUBLE] = {.name = "double", .type = &ffi_type_double},
    [WICK_KIND_HANDLE] = {.name = "handle", .type = &ffi_type_uint64},
    [WICK_KIND_TEXT] = {.name = "text", .type = &ffi_type_pointer},
    [WICK_KIND_POINTER] = {.name = "pointer", .type = &ffi_type_pointer},
    [WICK_KIND_CALLBACK] = {.name = "callback", .type = &ffi_type_pointer},
    [WICK_KIND_ERROR] = {.name = "error", .type = &ffi_type_pointer},
    [WICK_KIND_INDIRECT] = {.name = "indirect"},
    [WICK_KIND_LIST] = {.name = "list"},
};

/* A value as C passes it. libffi widens a returned integer to `ffi_arg`. */
typedef union native_value {
    uint8_t truth;
    uint32_t word;
    int64_t integer;
    double real;
    wick_handle handle;
    void *pointer;
    ffi_arg widened;
} native_value;

static native_value to_native(const wick_value *value) {
    switch (value->kind) {
    case WICK_KIND_BOOL:
        return (native_value){.truth = (uint8_t)value->integer};
    case WICK_KIND_INT32:
    case WICK_KIND_UINT32:
        return (native_value){.word = (uint32_t)value->integer};
    case WICK_KIND_INT64:
    case WICK_KIND_UINT64:
        return (native_value){.integer = value->integer};
    case WICK_KIND_DOUBLE:
        return (native_value){.real = value->real};
    case WICK_KIND_HANDLE:
        return (native_value){.handle = value->handle};
    default:
        return (native_value){.pointer = value->pointer};
    }
}

/* The generator lets an export that cannot fail return nothing, a signed integer or text. */
static wick_value from_native(wick_kind kind, native_value returned) {
    switch (kind) {
    case WICK_KIND_INT32:
        return (wick_value){.kind = kind, .integer = (int32_t)returned.widened};
    case WICK_KIND_INT64:
        return (wick_value){.kind = kind, .integer = returned.integer};
    case WICK_KIND_TEXT:
        return (wick_value){.kind = kind, .pointer = returned.pointer};
    default:
        return (wick_value){.kind = WICK_KIND_VOID};
    }
}

typedef struct word {
    const char *text;
    size_t length;
} word;

static int compare_name(const void *key, const void *entry) {
    const word *wanted = key;
    const char *name = ((const abi_export *)entry)->signature.name;
    int order = strncmp(wanted->text, name, wanted->length);
    return order ? order : -(name[wanted->length] != '\0');
}

const abi_export *abi_find(const char *name, size_t length) {
    return bsearch(&(word){name, length}, abi_exports, (size_t)abi_export_count, sizeof *abi_exports, compare_name);
}

static const abi_export *find_export(const char *name) {
    return name ? abi_find(name, strlen(name)) : NULL;
}

static wick_error *no_such_export(const char *op, const char *name) {
    if (!name)
        return error_new(WICK_ERROR_ARGUMENT, "%s: the name is NULL", op);
    return error_new(WICK_ERROR_ARGUMENT, "%s: no export is named \"%s\"", op, name);
}

static wick_error *check_argument(const char *export_name, const wick_parameter *parameter, const wick_value *value) {
    wick_kind kind = parameter->kind;
    if (value->kind != kind)
        return error_new(WICK_ERROR_ARGUMENT, "invoke: `%s` of %s takes kind %" PRId32 " (%s), not %" PRId32,
                         parameter->name, export_name, kind, kinds[kind].name, value->kind);
    if (kinds[kind].narrow && (value->integer < kinds[kind].least || value->integer > kinds[kind].greatest))
        return error_new(WICK_ERROR_ARGUMENT, "invoke: %" PRId64 " is out of range for the %s `%s` of %s",
                         value->integer, kinds[kind].name, parameter->name, export_name);
    return NULL;
}

static bool is_place(const wick_value *value) {
    return value->kind == WICK_KIND_INDIRECT && value->pointer;
}

static wick_error *check_list(const char *export_name, const wick_parameter *parameter, const wick_value *list) {
    const wick_value *entries = list->pointer;
    if (list->integer < 0 || (list->integer > 0 && !entries))
        return error_new(WICK_ERROR_ARGUMENT, "invoke: the list for `%s` of %s is NULL or has a negative length",
                         parameter->name, export_name);
    for (int64_t i = 0; i < list->integer; i++)
        if (entries[i].kind != WICK_KIND_HANDLE && !is_place(&entries[i]))
            return error_new(WICK_ERROR_ARGUMENT,
                             "invoke: entry %" PRId64 " of `%s` of %s is neither a handle nor the place of one", i,
                             parameter->name, export_name);
    return NULL;
}

wick_error *abi_check(const wick_signature *signature, const wick_value *arguments) {
    wick_error *error = NULL;
    for (int32_t i = 0; !error && i < signature->parameter_count; i++) {
        const wick_parameter *parameter = &signature->parameters[i];
        bool takes_handles = parameter->element_kind == WICK_KIND_HANDLE && !(parameter->flags & WICK_PARAMETER_OUT);
        if (arguments[i].kind == WICK_KIND_LIST && takes_handles)
            error = check_list(signature->name, parameter, &arguments[i]);
        else if (!is_place(&arguments[i]))
            error = check_argument(signature->name, parameter, &arguments[i]);
    }
    return error;
}

static native_value fetch(wick_kind kind, const wick_value *value) {
    if (value->kind != WICK_KIND_INDIRECT)
        return to_native(value);
    native_value found = {.integer = 0};
    memcpy(&found, value->pointer, kinds[kind].type->size);
    return found;
}

int64_t abi_length(const wick_parameter *parameter, const wick_value *arguments) {
    return parameter->length_index < 0 ? 1 : fetch(WICK_KIND_INT64, &arguments[parameter->length_index]).integer;
}

void *abi_address(const wick_value *argument) {
    return fetch(WICK_KIND_POINTER, argument).pointer;
}

/* Makes the array that a list stands for, which the caller frees. */
static wick_error *gather(const wick_signature *signature, int32_t position, const wick_value *arguments,
                          void **array) {
    const wick_parameter *parameter = &signature->parameters[position];
    const wick_value *entries = arguments[position].pointer;
    int64_t count = arguments[position].integer, length = abi_length(parameter, arguments);
    *array = NULL;
    if (count != length)
        return error_new(WICK_ERROR_ARGUMENT, "invoke: the list for `%s` of %s has %" PRId64 " entries, not %" PRId64,
                         parameter->name, signature->name, count, length);
    if (count == 0)
        return NULL;
    wick_handle *handles = calloc((size_t)count, sizeof *handles);
    if (!handles)
        return error_new(WICK_ERROR_MEMORY, "invoke: out of memory for a list of %" PRId64 " handles", count);
    for (int64_t i = 0; i < count; i++)
        handles[i] = fetch(WICK_KIND_HANDLE, &entries[i]).handle;
    *array = handles;
    return NULL;
}

static wick_error *call_natively(const abi_export *entry, native_value *values, wick_value *result) {
    const wick_signature *signature = &entry->signature;
    ffi_type *types[ABI_MAX_PARAMETERS];
    void *addresses[ABI_MAX_PARAMETERS];
    for (int32_t i = 0; i < signature->parameter_count; i++) {
        types[i] = kinds[signature->parameters[i].kind].type;
        addresses[i] = &values[i];
    }
    ffi_cif call;
    unsigned count = (unsigned)signature->parameter_count;
    if (ffi_prep_cif(&call, FFI_DEFAULT_ABI, count, kinds[signature->result].type, types) != FFI_OK)
        return error_new(WICK_ERROR_BACKEND, "invoke: libffi cannot describe a call of %s", signature->name);
    native_value returned = {.pointer = NULL};
    ffi_call(&call, entry->function, &returned, addresses);
    if (result)
        *result = from_native(signature->result, returned);
    return signature->result == WICK_KIND_ERROR ? returned.pointer : NULL;
}

wick_error *abi_call(const abi_export *entry, const wick_value *arguments, wick_value *result) {
    const wick_signature *signature = &entry->signature;
    native_value values[ABI_MAX_PARAMETERS];
    void *arrays[ABI_MAX_PARAMETERS];
    int array_count = 0;
    wick_error *error = NULL;
    for (int32_t i = 0; !error && i < signature->parameter_count; i++) {
        if (arguments[i].kind == WICK_KIND_LIST) {
            error = gather(signature, i, arguments, &values[i].pointer);
            arrays[array_count++] = values[i].pointer;
        } else {
            values[i] = fetch(signature->parameters[i].kind, &arguments[i]);
        }
    }
    if (!error)
        error = call_natively(entry, values, result);
    while (array_count > 0)
        free(arrays[--array_count]);
    return error;
}

static wick_error *describe(const char *op, const abi_export *entry, wick_signature *signature) {
    if (!signature)
        return error_new(WICK_ERROR_ARGUMENT, "%s: the place for the signature is NULL", op);
    *signature = entry->signature;
    return NULL;
}

int64_t wick_signature_count(void) {
    boot();
    return abi_export_count;
}

wick_error *wick_signature_at(int64_t index, wick_signature *signature) {
    boot();
    if (index < 0 || index >= abi_export_count)
        return error_new(WICK_ERROR_INDEX, "signature_at: index %" PRId64 " is out of range for %" PRId64 " exports",
                         index, abi_export_count);
    return describe("signature_at", &abi_exports[index], signature);
}

wick_error *wick_signature_find(const char *name, wick_signature *signature) {
    boot();
    const abi_export *entry = find_export(name);
    return entry ? describe("signature_find", entry, signature) : no_such_export("signature_find", name);
}

wick_error *wick_invoke(const char *name, const wick_value *arguments, int64_t count, wick_value *result) {
    boot();
    const abi_export *entry = find_export(name);
    if (!entry)
        return no_such_export("invoke", name);
    const wick_signature *signature = &entry->signature;
    if (count != signature->parameter_count)
        return error_new(WICK_ERROR_ARGUMENT, "invoke: %s takes %" PRId32 " arguments, not %" PRId64, name,
                         signature->parameter_count, count);
    if (count > 0 && !arguments)
        return error_new(WICK_ERROR_ARGUMENT, "invoke: the arguments for %s are NULL", name);
    wick_error *error = abi_check(signature, arguments);
    return error ? error : abi_call(entry, arguments, result);
}
