/* Jansson, as a private copy that is loaded on demand, so that neither libwick nor the command needs it to start. Its
 * macros can be used as they are, but not its inline functions, which call it by name. */
#ifndef WICK_DIAGNOSTICS_JSON_H
#define WICK_DIAGNOSTICS_JSON_H

#include <jansson.h>

#define JSON_FILE "libwick_json.so"
#define JSON_MISSING JSON_FILE ", which belongs beside libwick, could not be loaded"

// clang-format off
#define JSON_FUNCTIONS(X) \
    X(json_loadf) X(json_loadb) X(json_dumps) X(json_delete) X(json_pack) X(json_set_alloc_funcs) \
    X(json_object) X(json_object_get) X(json_object_size) X(json_object_set_new) \
    X(json_object_iter) X(json_object_iter_next) X(json_object_iter_key) X(json_object_iter_value) \
    X(json_array) X(json_array_get) X(json_array_size) X(json_array_append_new) \
    X(json_integer) X(json_integer_value) X(json_string) X(json_string_value)
// clang-format on

typedef struct json_library {
#define POINTER(name) __typeof__(name) *(name);
    JSON_FUNCTIONS(POINTER)
#undef POINTER
} json_library;

/* NULL if it cannot be loaded now. */
const json_library *json_open(void);

#endif
