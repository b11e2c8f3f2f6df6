/* Many calls by name in one crossing: all are checked, then made, and what they made is released if one fails. */
#include "abi/invoke.h"
#include "boot/boot.h"
#include "core/error.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* The handle is kept beside its place, which a later call may overwrite. */
typedef struct made_handle {
    wick_handle handle;
    wick_handle *place;
} made_handle;

typedef struct batch {
    const abi_export **calls;
    int64_t name_count, call_count;
    made_handle *made;
    size_t made_count, made_capacity;
    int64_t at_fault;
} batch;

/* Moves to the next name and gives its length, 0 at the end. */
static size_t next_name(const char **cursor) {
    *cursor += strspn(*cursor, " ");
    return strcspn(*cursor, " ");
}

static int64_t count_names(const char *names) {
    int64_t count = 0;
    for (size_t length; (length = next_name(&names)) > 0; names += length)
        count++;
    return count;
}

static wick_error *blame(batch *self, int64_t position, wick_error *cause) {
    self->at_fault = position;
    wick_error *error =
        error_new(wick_error_code(cause), "invoke_batch: call %" PRId64 ": %s", position, wick_error_message(cause));
    wick_error_free(cause);
    return error;
}

/* Whether all that the export makes is a handle that its signature shows. */
static bool can_be_undone(const abi_export *entry) {
    void (*function)(void) = entry->function;
    return function != (void (*)(void))wick_invoke && function != (void (*)(void))wick_invoke_batch &&
           strcmp(entry->signature.name, "wick_dlpack_export") != 0;
}

static wick_error *check_call(const abi_export *entry, bool is_last, const wick_value *arguments, int64_t left) {
    const wick_signature *signature = &entry->signature;
    if (!is_last && !can_be_undone(entry))
        return error_new(WICK_ERROR_ARGUMENT, "%s must be the last call", signature->name);
    if (left < signature->parameter_count)
        return error_new(WICK_ERROR_ARGUMENT, "%s takes %" PRId32 " arguments, but %" PRId64 " are left",
                         signature->name, signature->parameter_count, left);
    return abi_check(signature, arguments);
}

static wick_error *plan(batch *self, const char *names, const wick_value *arguments, int64_t count) {
    int64_t used = 0;
    for (int64_t i = 0; i < self->name_count; i++) {
        size_t length = next_name(&names);
        const abi_export *entry = abi_find(names, length);
        if (!entry) {
            int shown = length < 200 ? (int)length : 200;
            return blame(self, i, error_new(WICK_ERROR_ARGUMENT, "no export is named \"%.*s\"", shown, names));
        }
        wick_error *error = check_call(entry, i == self->name_count - 1, arguments + used, count - used);
        if (error)
            return blame(self, i, error);
        self->calls[self->call_count++] = entry;
        used += entry->signature.parameter_count;
        names += length;
    }
    if (used != count)
        return error_new(WICK_ERROR_ARGUMENT, "invoke_batch: the calls take %" PRId64 " arguments, not %" PRId64, used,
                         count);
    return NULL;
}

/* An error only says that the batch has released this handle itself. */
static void take_back(made_handle made) {
    wick_error_free(wick_release(made.handle));
    *made.place = 0;
}

static bool remember(batch *self, made_handle made) {
    if (self->made_count == self->made_capacity) {
        size_t capacity = 2 * self->made_capacity + 16;
        made_handle *grown = realloc(self->made, capacity * sizeof *grown);
        if (!grown) {
            take_back(made);
            return false;
        }
        self->made = grown;
        self->made_capacity = capacity;
    }
    self->made[self->made_count++] = made;
    return true;
}

static wick_error *make_call(batch *self, const abi_export *entry, const wick_value *arguments) {
    /* Found first, since the call may overwrite an indirect argument. */
    wick_handle *places[ABI_MAX_PARAMETERS];
    int64_t lengths[ABI_MAX_PARAMETERS];
    int owned = 0;
    for (int32_t i = 0; i < entry->signature.parameter_count; i++) {
        const wick_parameter *parameter = &entry->signature.parameters[i];
        if (parameter->flags & WICK_PARAMETER_OWNED && abi_address(&arguments[i])) {
            places[owned] = abi_address(&arguments[i]);
            lengths[owned++] = abi_length(parameter, arguments);
        }
    }
    wick_error *error = abi_call(entry, arguments, NULL);
    if (error)
        return error;
    bool remembered = true;
    for (int i = 0; i < owned; i++)
        for (int64_t j = 0; j < lengths[i]; j++)
            remembered &= remember(self, (made_handle){places[i][j], &places[i][j]});
    return remembered ? NULL : error_new(WICK_ERROR_MEMORY, "out of memory for the list of results");
}

static wick_error *run(batch *self, const wick_value *arguments) {
    for (int64_t i = 0; i < self->call_count; i++) {
        wick_error *error = make_call(self, self->calls[i], arguments);
        if (error) {
            while (self->made_count > 0)
                take_back(self->made[--self->made_count]);
            return blame(self, i, error);
        }
        arguments += self->calls[i]->signature.parameter_count;
    }
    return NULL;
}

wick_error *wick_invoke_batch(const char *names, const wick_value *arguments, int64_t count, int64_t *failed) {
    static const wick_value no_arguments[1];
    boot();
    if (failed)
        *failed = -1;
    batch self = {.name_count = names ? count_names(names) : 0, .at_fault = -1};
    if (self.name_count == 0)
        return error_new(WICK_ERROR_ARGUMENT, "invoke_batch: there are no names");
    if (count < 0 || (count > 0 && !arguments))
        return error_new(WICK_ERROR_ARGUMENT, "invoke_batch: the %" PRId64 " arguments are NULL, or too few", count);
    if (count == 0)
        arguments = no_arguments;
    self.calls = (const abi_export **)calloc((size_t)self.name_count, sizeof *self.calls);
    if (!self.calls)
        return error_new(WICK_ERROR_MEMORY, "invoke_batch: out of memory for %" PRId64 " calls", self.name_count);

    wick_error *error = plan(&self, names, arguments, count);
    if (!error)
        error = run(&self, arguments);
    free((void *)self.calls);
    free(self.made);
    if (failed)
        *failed = self.at_fault;
    return error;
}
