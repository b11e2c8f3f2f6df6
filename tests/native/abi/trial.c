#include "trial.h"

#include <stdio.h>
#include <string.h>

#include "../../support/checks.h"

/* What one pointer argument points to. */
typedef union buffer {
    wick_handle handles[ARRAY_LENGTH];
    int64_t integers[ARRAY_LENGTH];
    wick_subscript subscripts[ARRAY_LENGTH];
    wick_value values[ARRAY_LENGTH];
    void *address;
} buffer;

static void fail_trial(const trial *call, const char *fault) {
    char text[1024] = "";
    for (int32_t i = 0; i < call->signature->parameter_count; i++) {
        size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "; %s = %s", call->signature->parameters[i].name,
                 call->samples[i]->label);
    }
    ck_abort_msg("%s %s%s", call->signature->name, fault, text);
}

/* Stands in for any callback: one that can fail succeeds. */
static wick_error *do_nothing(void *state) {
    (void)state;
    return NULL;
}

/* The number of elements that the call says a pointer reaches. */
static int64_t length_of(const trial *call, int32_t position) {
    int32_t index = call->signature->parameters[position].length_index;
    return index < 0 ? 1 : call->samples[index]->integer;
}

static void fill(buffer *memory, const wick_parameter *parameter, const sample *from, wick_handle handle) {
    /* Results start as rubbish, so that a failure is seen to clear them. Host data is zeros, which every type reads. */
    memset(memory, parameter->flags & WICK_PARAMETER_OUT ? 0x55 : 0, sizeof *memory);
    if (parameter->flags & WICK_PARAMETER_OUT)
        return;
    for (int i = 0; i < ARRAY_LENGTH; i++) {
        int64_t n = from->integer;
        if (parameter->element_kind == WICK_KIND_HANDLE)
            memory->handles[i] = handle;
        else if (parameter->element_kind == WICK_KIND_INT64)
            memory->integers[i] = n;
        else if (strcmp(parameter->type, "wick_subscript") == 0)
            memory->subscripts[i] = (wick_subscript){from->variant, n, n, n, (wick_tensor)n};
        else if (strcmp(parameter->type, "wick_value") == 0)
            memory->values[i] = (wick_value){.kind = (wick_kind)n};
    }
}

static wick_value make_argument(const wick_parameter *parameter, const sample *from, buffer *memory) {
    wick_value value = {parameter->kind, from->integer, from->real, from->make ? from->make(from) : 0, NULL};
    if (from == &null_sample)
        return value;
    if (parameter->kind == WICK_KIND_TEXT) {
        value.pointer = (void *)from->text;
    } else if (parameter->kind == WICK_KIND_CALLBACK) {
        wick_error *(*callback)(void *) = do_nothing;
        memcpy(&value.pointer, &callback, sizeof value.pointer);
    } else if (parameter->kind == WICK_KIND_POINTER) {
        fill(memory, parameter, from, value.handle);
        value.pointer = from->pointer ? from->pointer : memory;
    }
    return value;
}

static bool must_be_refused(const trial *call, int32_t position) {
    grade rating = call->samples[position]->grade;
    bool optional = call->signature->parameters[position].flags & WICK_PARAMETER_OPTIONAL;
    return length_of(call, position) != 0 && (rating == INVALID || (rating == ABSENT && !optional));
}

/* Reading runs whatever was deferred, and backward the derivative. Either may fail. */
static void use_if_small_tensor(wick_handle handle) {
    wick_tensor_info info;
    int64_t element_bytes, data[256];
    wick_error *error = wick_describe(handle, &info);
    if (!error && info.numel <= (int64_t)LENGTH(data)) {
        must(wick_dtype_size(info.dtype, &element_bytes));
        error = wick_read(handle, data, info.numel * element_bytes);
        if (!error && !info.is_leaf)
            error = wick_backward(0, &handle, &handle, 1, NULL, 0, 0);
    }
    wick_error_free(error);
}

static void take_results(const trial *call, int32_t position, const wick_handle *results, bool succeeded) {
    int64_t count = length_of(call, position);
    for (int64_t i = 0; count <= ARRAY_LENGTH && i < count; i++) {
        if (!succeeded && results[i] != 0)
            fail_trial(call, "failed without clearing its result");
        use_if_small_tensor(results[i]);
        if (wick_release(results[i]))
            fail_trial(call, "gave a result that is not a handle");
    }
}

bool trial_run(const trial *call) {
    const wick_signature *signature = call->signature;
    int64_t handles_before = wick_live_handles();
    buffer memory[MAX_PARAMETERS] = {0};
    wick_value arguments[MAX_PARAMETERS];
    for (int32_t i = 0; i < signature->parameter_count; i++)
        arguments[i] = make_argument(&signature->parameters[i], call->samples[i], &memory[i]);

    if (call->begin)
        call->begin();
    wick_error *error = wick_invoke(signature->name, arguments, signature->parameter_count, NULL);
    bool succeeded =
        strcmp(signature->name, "wick_error_new") == 0 ? wick_error_code(error) == WICK_ERROR_CALLBACK : !error;
    if (error && (wick_error_code(error) == WICK_OK || !*wick_error_message(error)))
        fail_trial(call, "gave an error without a code or a message");
    wick_error_free(error);
    if (succeeded && strcmp(signature->name, "wick_dlpack_export") == 0)
        wick_dlpack_delete(memory[3].address);

    for (int32_t i = 0; i < signature->parameter_count; i++) {
        if (succeeded && must_be_refused(call, i))
            fail_trial(call, "accepted an invalid argument");
        if (signature->parameters[i].flags & WICK_PARAMETER_OWNED && arguments[i].pointer)
            take_results(call, i, memory[i].handles, succeeded);
        use_if_small_tensor(arguments[i].handle);
        wick_error_free(wick_release(arguments[i].handle));
    }
    if (call->end)
        call->end();
    if (wick_live_handles() != handles_before)
        fail_trial(call, "leaked a handle");
    return succeeded;
}
