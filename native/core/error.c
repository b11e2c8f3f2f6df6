#include "core/error.h"

#include <stdio.h>
#include <stdlib.h>

#include "boot/boot.h"

struct wick_error {
    wick_status code;
    char *message;
};

static wick_error no_memory = {WICK_ERROR_MEMORY, "out of memory while reporting an error"};

wick_error *error_new_list(wick_status code, const char *format, va_list arguments) {
    wick_error *error = malloc(sizeof *error);
    if (!error || vasprintf(&error->message, format, arguments) < 0) {
        free(error);
        return &no_memory;
    }
    error->code = code;
    return error;
}

wick_error *error_new(wick_status code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    wick_error *error = error_new_list(code, format, arguments);
    va_end(arguments);
    return error;
}

wick_error *wick_error_new(const char *message) {
    boot();
    return error_new(WICK_ERROR_CALLBACK, "%s", message && *message ? message : "a callback failed");
}

wick_status wick_error_code(const wick_error *error) {
    boot();
    return error ? error->code : WICK_OK;
}

const char *wick_error_message(const wick_error *error) {
    boot();
    return error ? error->message : "";
}

void wick_error_free(wick_error *error) {
    boot();
    if (!error || error == &no_memory)
        return;
    free(error->message);
    free(error);
}
