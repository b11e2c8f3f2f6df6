/* The hash behind a GPU's tables, the disk cache's names and checksums, and the ranks' agreement. */
#ifndef WICK_BACKENDS_HASH_H
#define WICK_BACKENDS_HASH_H

#include <stdint.h>
#include <string.h>

/* Each round is a bijection, so a change within any one word changes the result. */
static inline uint64_t hash_round(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 32);
}

static inline uint64_t hash_bytes(const void *data, size_t size) {
    const char *bytes = data;
    uint64_t hash = hash_round(1, size), word;
    for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = hash_round(hash, word);
    }
    word = 0;
    memcpy(&word, bytes, size);
    return hash_round(hash, word);
}

#endif
