/* Questions about devices, and process-wide switches. */

#include "boot/settings.h"
#include "core/access.h"
#include "ops/export.h"

wick_error *wick_device_count(wick_device kind, int32_t *count) {
    CALL_BEGIN(c, 0);
    int index = kind_arg(c, kind);
    if (REQUIRE_POINTER(c, count)) {
        wick_error *absence = device_count(index, count);
        if (absence)
            log_line(LOG_INFO, "%s", wick_error_message(absence));
        wick_error_free(absence);
    }
    return call_end(c);
}

static wick_device best_device(void) {
    /* Once a kind has been found, the absent ones before it are not probed again. */
    static _Atomic int first = 1;
    for (int kind = first; kind < DEVICE_KINDS; kind++) {
        int count;
        wick_error *absence = device_count(kind, &count);
        if (!absence && count) {
            first = kind;
            return kind * WICK_DEVICES_PER_KIND + own_gpu % count;
        }
        wick_error_free(absence);
    }
    return WICK_CPU;
}

wick_error *wick_device_best(wick_device *id) {
    CALL_BEGIN(c, 0);
    if (REQUIRE_POINTER(c, id))
        *id = best_device();
    return call_end(c);
}

wick_error *wick_device_require(wick_device id) {
    CALL_BEGIN(c, 0);
    device_arg(c, id);
    return call_end(c);
}

wick_error *wick_device_name(wick_device id, const char **name) {
    CALL_BEGIN(c, 0);
    const device *found = device_arg(c, id);
    if (REQUIRE_POINTER(c, name))
        *name = found->properties.name;
    return call_end(c);
}

wick_error *wick_device_architecture(wick_device id, const char **architecture) {
    CALL_BEGIN(c, 0);
    const device *found = device_arg(c, id);
    if (REQUIRE_POINTER(c, architecture))
        *architecture = found->properties.architecture;
    return call_end(c);
}

wick_error *wick_device_memory(wick_device id, int64_t *bytes) {
    CALL_BEGIN(c, 0);
    const device *found = device_arg(c, id);
    if (REQUIRE_POINTER(c, bytes))
        *bytes = (int64_t)found->properties.memory;
    return call_end(c);
}

wick_error *wick_device_free_memory(wick_device id, int64_t *bytes) {
    CALL_BEGIN(c, 0);
    const device *found = gpu_arg(c, id);
    size_t free_bytes;
    if (REQUIRE_POINTER(c, bytes) && succeeds(c, found->table->extras->free_memory(found->index, &free_bytes)))
        *bytes = (int64_t)free_bytes;
    return call_end(c);
}

wick_error *wick_module_loading(wick_device kind, const char **mode, const char **chooser) {
    CALL_BEGIN(c, 0);
    const device *first = gpu_arg(c, kind_arg(c, kind) * WICK_DEVICES_PER_KIND);
    if (REQUIRE_POINTER(c, mode) && REQUIRE_POINTER(c, chooser))
        succeeds(c, first->table->extras->module_loading(mode, chooser));
    return call_end(c);
}

wick_error *wick_device_synchronize(wick_device id) {
    CALL_BEGIN(c, 0);
    const device *found = device_arg(c, id);
    run_pending_updates(c, found);
    if (!failed(c) && succeeds(c, found->table->synchronize(found->index)))
        reap_transfers();
    return call_end(c);
}

wick_error *wick_set_thread_count(int32_t count) {
    CALL_BEGIN(c, 0);
    const device *host = device_arg(c, WICK_CPU);
    if (REQUIRE(c, count > 0, WICK_ERROR_ARGUMENT, "the number of threads must be positive, but is %d", count))
        host->table->threads(count);
    return call_end(c);
}

wick_error *wick_thread_count(int32_t *count) {
    CALL_BEGIN(c, 0);
    const device *host = device_arg(c, WICK_CPU);
    if (REQUIRE_POINTER(c, count))
        *count = host->table->threads(0);
    return call_end(c);
}

wick_error *wick_set_fusion(wick_fusion mode) {
    CALL_BEGIN(c, 0);
    if (REQUIRE(c, mode >= WICK_FUSION_OFF && mode <= WICK_FUSION_ALWAYS, WICK_ERROR_ARGUMENT,
                "%d is not a fusion mode", mode))
        fusion_mode = mode;
    return call_end(c);
}

wick_error *wick_set_tf32(wick_tf32 allowed) {
    CALL_BEGIN(c, 0);
    if (REQUIRE(c, allowed <= (WICK_TF32_MATMUL | WICK_TF32_CONVOLUTION), WICK_ERROR_ARGUMENT,
                "%u is not a set of TF32 flags", allowed))
        tf32_allowed = allowed;
    return call_end(c);
}

wick_error *wick_get_tf32(wick_tf32 *allowed) {
    CALL_BEGIN(c, 0);
    if (REQUIRE_POINTER(c, allowed))
        *allowed = tf32_allowed;
    return call_end(c);
}
