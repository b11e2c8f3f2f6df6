#include "host.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/library.h"

enum { GUARD_BYTES = 256, FILLING = 0xFF };

struct block {
    int queue;
    char *data;
    size_t bytes;
};

static const backend *table;
bool host_is_out_of_memory;

wick_error *host_make_error(wick_status code, const char *format, ...) {
    wick_error *error = calloc(1, sizeof *error);
    if (!error)
        abort();
    error->code = code;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return error;
}

const char *host_error_message(const wick_error *error) {
    return error->message;
}

void host_error_free(wick_error *error) {
    free(error);
}

static void ignore_log(log_level level, const char *format, ...) {
    (void)level;
    (void)format;
}

const char *host_setting(const char *name) {
    return getenv(name);
}

static void ignore_fixing(const char *name) {
    (void)name;
}

static void require(const wick_error *error) {
    if (!error)
        return;
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

static wick_error *borrow(wick_device device, size_t bytes, block **loan, void **data) {
    if (host_is_out_of_memory)
        return host_make_error(WICK_ERROR_MEMORY, "nothing to lend");
    block *lent = malloc(sizeof *lent);
    char *filling = malloc(bytes + GUARD_BYTES);
    if (!lent || !filling)
        abort();
    memset(filling, FILLING, bytes + GUARD_BYTES);
    require(table->allocate(device % WICK_DEVICES_PER_KIND, bytes + GUARD_BYTES, data));
    *lent = (block){device - device % STREAM_UNIT + device % WICK_DEVICES_PER_KIND, *data, bytes};
    require(table->copy(lent->queue, *data, BACKEND_HOST_MEMORY, filling, bytes + GUARD_BYTES));
    free(filling);
    *loan = lent;
    return NULL;
}

static void give_back(block *loan) {
    unsigned char guard[GUARD_BYTES];
    require(table->copy(BACKEND_HOST_MEMORY, guard, loan->queue, loan->data + loan->bytes, GUARD_BYTES));
    for (int i = 0; i < GUARD_BYTES; i++)
        if (guard[i] != FILLING)
            require(host_make_error(WICK_ERROR_MEMORY, "a loan of %zu bytes was written past its end", loan->bytes));
    table->deallocate(loan->queue % STREAM_UNIT, loan->data, loan->bytes + GUARD_BYTES);
    free(loan);
}

const backend *open_plug_in(const char *path) {
    static const backend_host host = {host_make_error, host_error_message, host_error_free, ignore_log,
                                      host_setting,    ignore_fixing,      borrow,          .give_back = give_back};
    const char *why = "it has no entry point";
    void *library = os_library_open(path, &why);
    backend_open_function entry =
        library ? (backend_open_function)os_library_function(library, "wick_backend_open") : NULL;
    require(entry ? entry(&host, &table) : host_make_error(WICK_ERROR_ARGUMENT, "cannot open %s: %s", path, why));
    return table;
}
