/* The caching allocator's switches and counters. */
#include <string.h>

#include "boot/allocator_settings.h"
#include "core/access.h"
#include "core/collector.h"
#include "ops/export.h"

/* The position of the word that `*name` goes on with, up to a full stop or its end, which it is moved past. Else -1. */
static int next_word(const char **name, const char *const *words, int count) {
    const char *word = *name;
    size_t length = strcspn(word, ".");
    *name += length + (word[length] && word[length + 1]);
    for (int i = 0; i < count; i++)
        if (strncmp(word, words[i], length) == 0 && !words[i][length])
            return i;
    return -1;
}

static int64_t statistic(call *c, device *found, const char *name) {
    allocator_statistics counts = allocator_read(&found->memory);
    const struct {
        const char *name;
        int64_t count;
    } singles[] = {
        {"inactive_split_bytes.all.current", counts.idle_split_bytes},
        {"num_alloc_retries", counts.retries},
        {"num_ooms", counts.failures},
        {"max_split_size", max_split_bytes},
        {"programs", found->programs},
        {"program_steps", found->program_steps},
    };
    for (size_t i = 0; i < sizeof singles / sizeof *singles; i++)
        if (strcmp(name, singles[i].name) == 0)
            return singles[i].count;

    /* No block waits to be freed, so the active bytes are the allocated ones. */
    static const char *const quantities[] = {"allocated_bytes", "allocation", "reserved_bytes", "segment",
                                             "active_bytes"};
    static const char *const scopes[] = {"small_pool", "large_pool", "all"}, *const measures[] = {"current", "peak",
                                                                                                  "allocated", "freed"};
    const char *rest = name;
    int what = next_word(&rest, quantities, QUANTITIES + 1), where = next_word(&rest, scopes, SCOPES),
        how = next_word(&rest, measures, 4);
    if (!REQUIRE(c, what >= 0 && where >= 0 && how >= 0 && !*rest, WICK_ERROR_ARGUMENT,
                 "there is no statistic \"%.80s\"", name))
        return 0;
    gauge chosen = counts.gauges[what % QUANTITIES][where];
    return (int64_t[]){chosen.current, chosen.peak, chosen.allocated, chosen.allocated - chosen.current}[how];
}

wick_error *wick_device_statistic(wick_device id, const char *name, int64_t *count) {
    CALL_BEGIN(c, 0);
    device *found = device_arg(c, id);
    if (REQUIRE_POINTER(c, name) && REQUIRE_POINTER(c, count))
        *count = statistic(c, found, name);
    return call_end(c);
}

wick_error *wick_device_reset_peaks(wick_device id) {
    CALL_BEGIN(c, 0);
    device *found = device_arg(c, id);
    if (!failed(c))
        allocator_reset_peaks(&found->memory);
    return call_end(c);
}

wick_error *wick_device_empty_cache(wick_device id) {
    CALL_BEGIN(c, 0);
    device *found = device_arg(c, id);
    if (!failed(c)) {
        reap_transfers();
        allocator_empty_cache(&found->memory);
        allocator_empty_cache(&found->pinned);
    }
    return call_end(c);
}

wick_error *wick_device_set_memory_limit(wick_device id, int64_t bytes) {
    CALL_BEGIN(c, 0);
    device *found = device_arg(c, id);
    if (REQUIRE(c, bytes >= 0, WICK_ERROR_ARGUMENT, "the limit must not be negative, but is %" PRId64, bytes))
        allocator_set_limit(&found->memory, bytes);
    return call_end(c);
}

wick_error *wick_set_collector(wick_collector collect, void *state) {
    CALL_BEGIN(c, 0);
    if (!failed(c))
        collector_set(collect, state);
    return call_end(c);
}
