/* Stable sorts of rows, by radix. Where only some of the order is wanted, most keys are ruled out first. */
#include <math.h>
#include <string.h>

#include "backends/cpu/routines/routines.h"

enum { SHORT_ROW = 40, DIGITS = 256, SPARE_CANDIDATES = 24, CYCLES_PER_KEY = 30 };

/* Blocks pay where there are several for each key that is wanted, and a sample where it is a small share of the row. */
enum { LEAST_BLOCK = 16, LEAST_BLOCKS_PER_KEY = 3, LEAST_SAMPLED_ROW = 256 };

/* The loops over keys are compiled for each dtype. */
#define SPECIALIZED static inline __attribute__((always_inline))

/* Ranks are in the order wanted, as unsigned numbers. */
typedef struct entry {
    uint64_t rank;
    int64_t place;
} entry;

SPECIALIZED uint64_t rank_of(const void *keys, int64_t index, wick_dtype dtype) {
    bool is_long = dtype_size(dtype) == 8;
    uint32_t word = 0;
    uint64_t bits, sign = (uint64_t)1 << (is_long ? 63 : 31);
    memcpy(is_long ? (void *)&bits : &word, (const char *)keys + index * (is_long ? 8 : 4), is_long ? 8 : 4);
    bits = is_long ? bits : word;
    if (dtype < WICK_FLOAT16)
        return bits ^ sign;
    uint64_t magnitude = bits & (sign - 1), infinity = is_long ? 0x7FF0000000000000U : 0x7F800000U;
    uint64_t negative = -(uint64_t)(bits >= sign);
    return magnitude > infinity ? sign + infinity + 1 : sign + ((magnitude ^ negative) - negative);
}

static void sort_by_insertion(entry *entries, int64_t count) {
    for (int64_t i = 1; i < count; i++) {
        entry moved = entries[i];
        int64_t at = i;
        for (; at > 0 && entries[at - 1].rank > moved.rank; at--)
            entries[at] = entries[at - 1];
        entries[at] = moved;
    }
}

/* The two arrays may change places. */
static void sort_entries(entry **entries, entry **spare, int64_t count) {
    if (count <= SHORT_ROW) {
        sort_by_insertion(*entries, count);
        return;
    }
    /* Digits count from the least rank, or small numbers of both signs would differ in all of theirs. */
    uint64_t lowest = UINT64_MAX, differing = 0;
    for (int64_t i = 0; i < count; i++)
        lowest = (*entries)[i].rank < lowest ? (*entries)[i].rank : lowest;
    for (int64_t i = 0; i < count; i++)
        differing |= (*entries)[i].rank - lowest;
    for (int shift = 0; shift < 64; shift += 8) {
        if ((differing >> shift) % DIGITS == 0)
            continue;
        entry *from = *entries, *to = *spare;
        int64_t starts[DIGITS] = {0};
        for (int64_t i = 0; i < count; i++)
            starts[((from[i].rank - lowest) >> shift) % DIGITS]++;
        for (int64_t digit = 0, total = 0; digit < DIGITS; digit++) {
            total += starts[digit];
            starts[digit] = total - starts[digit];
        }
        for (int64_t i = 0; i < count; i++)
            to[starts[((from[i].rank - lowest) >> shift) % DIGITS]++] = from[i];
        *entries = to;
        *spare = from;
    }
}

/* The best keys of a row so far. */
typedef struct shortlist {
    entry *entries, *spare;
    int64_t count, capacity, held;
    uint64_t flip; /* turns ranks round, for a descending order */
    uint64_t bar;  /* no greater rank can be among the best `count` */
} shortlist;

/* Whenever the candidates fill their room, the best stay, and the last of those bars most later keys. */
SPECIALIZED void offer(shortlist *best, const void *keys, int64_t begin, int64_t end, wick_dtype dtype) {
    shortlist list = *best;
    for (int64_t place = begin; place < end; place++) {
        uint64_t rank = rank_of(keys, place, dtype) ^ list.flip;
        if (rank > list.bar)
            continue;
        if (list.held == list.capacity) {
            sort_entries(&best->entries, &best->spare, list.held);
            list.entries = best->entries;
            list.held = list.count;
            list.bar = list.entries[list.held - 1].rank - (list.entries[list.held - 1].rank > 0);
        }
        list.entries[list.held++] = (entry){rank, place};
    }
    best->held = list.held;
    best->bar = list.bar;
}

/* The size that balances ranking the blocks against looking through the best of them, or 0 if blocks do not pay. */
static int64_t block_for(const sort_problem *p) {
    int64_t share = p->width / p->count, size = LEAST_BLOCK;
    while (size * size < 4 * share)
        size *= 2;
    return share >= LEAST_BLOCKS_PER_KEY * size ? size : 0;
}

/* The best keys all lie in the `count` blocks with the best extremes, or after the last whole block. `room` has space
 * for a key and a place for each block. False, with nothing offered, if a NaN hides the least key of some block. */
SPECIALIZED bool offer_best_blocks(shortlist *best, const void *keys, int64_t width, int64_t size, int64_t *room,
                                   wick_dtype dtype) {
    int64_t blocks = width / size, *chosen = room + blocks;
    kernels.fold[best->flip ? OUTPUT_MAX : OUTPUT_MIN][lane_of(dtype)](room, keys, blocks, size);
    for (int64_t i = 0; dtype >= WICK_FLOAT32 && !best->flip && i < blocks; i++)
        if (dtype == WICK_FLOAT32 ? isnan(((const float *)room)[i]) : isnan(((const double *)room)[i]))
            return false;
    offer(best, room, 0, blocks, dtype);
    sort_entries(&best->entries, &best->spare, best->held);
    best->bar = best->entries[best->count - 1].rank;
    best->held = 0;
    /* Equal keys keep their order only if the blocks do. */
    memset(chosen, 0, (size_t)blocks * sizeof *chosen);
    for (int64_t i = 0; i < best->count; i++)
        chosen[best->entries[i].place] = 1;
    for (int64_t i = 0; i <= blocks; i++)
        if (i == blocks || chosen[i])
            offer(best, keys, i * size, least((i + 1) * size, width), dtype);
    return true;
}

/* A sample tells between which two ranks the last key wanted very likely lies, and only those between are sorted. Gives
 * its place, or -1 if the sample misled. The list has room for the whole row. */
SPECIALIZED int64_t select_by_sample(shortlist *list, const void *keys, int64_t width, wick_dtype dtype) {
    int64_t side = (int64_t)cbrt((double)width), samples = side * side, pace = width / samples;
    /* The places wander within their stretches, so that no period in the keys can keep step with them. */
    for (int64_t i = 0; i < samples; i++)
        list->entries[i].rank =
            rank_of(keys, i * width / samples + (uint32_t)i * (uint32_t)i * 2654435761U % pace, dtype) ^ list->flip;
    sort_entries(&list->entries, &list->spare, samples);
    int64_t expected = (int64_t)((double)list->count / (double)width * (double)samples), margin = 3 * side / 2;
    uint64_t low = expected > margin ? list->entries[expected - margin].rank : 0;
    uint64_t high = expected + margin < samples ? list->entries[expected + margin].rank : UINT64_MAX;
    const uint64_t flip = list->flip;
    entry *between = list->entries;
    int64_t held = 0, wanted = list->count - 1;
    for (int64_t place = 0; place < width; place++) {
        uint64_t rank = rank_of(keys, place, dtype) ^ flip;
        between[held] = (entry){rank, place};
        held += rank - low <= high - low;
        wanted -= rank < low;
    }
    if (wanted < 0 || wanted >= held)
        return -1;
    sort_entries(&list->entries, &list->spare, held);
    return list->entries[wanted].place;
}

static bool is_sampled(const sort_problem *p) {
    return p->needs_only_last && p->width >= LEAST_SAMPLED_ROW && p->width <= INT32_MAX && !block_for(p);
}

static int64_t capacity_for(const sort_problem *p) {
    return is_sampled(p) ? p->width : least(p->width, 2 * p->count + SPARE_CANDIDATES);
}

SPECIALIZED void sort_row(const sort_problem *p, int64_t row, entry *room, wick_dtype dtype) {
    const void *keys = (const char *)p->keys + row * p->width * dtype_size(dtype);
    int64_t *places = p->places + row * p->count, capacity = capacity_for(p), size = block_for(p);
    shortlist best = {
        room, room + capacity, p->count, capacity, .flip = p->descending ? UINT64_MAX : 0, .bar = UINT64_MAX};
    if (is_sampled(p) && (places[p->count - 1] = select_by_sample(&best, keys, p->width, dtype)) >= 0)
        return;
    if (!size || !offer_best_blocks(&best, keys, p->width, size, (int64_t *)(room + 2 * capacity), dtype))
        offer(&best, keys, 0, p->width, dtype);
    sort_entries(&best.entries, &best.spare, best.held);
    for (int64_t i = 0; i < p->count; i++)
        places[i] = best.entries[i].place;
}

static void sort_rows(const void *context, int64_t first, int64_t end, int64_t gap, char *room, char *scratch) {
    (void)scratch;
    const sort_problem p = *(const sort_problem *)context;
    for (int64_t row = first; row < end; row += gap)
        if (p.dtype == WICK_FLOAT32)
            sort_row(&p, row, (entry *)room, WICK_FLOAT32);
        else if (p.dtype == WICK_FLOAT64)
            sort_row(&p, row, (entry *)room, WICK_FLOAT64);
        else if (p.dtype == WICK_INT32)
            sort_row(&p, row, (entry *)room, WICK_INT32);
        else
            sort_row(&p, row, (entry *)room, WICK_INT64);
}

wick_error *cpu_sort(int device, const sort_problem *problem) {
    (void)device;
    int64_t size = block_for(problem), entries = 2 * capacity_for(problem) + (size ? problem->width / size : 0);
    return run_with_rooms(pool_threads_for((double)problem->rows * (double)problem->width * CYCLES_PER_KEY),
                          problem->rows, false, entries * (int64_t)sizeof(entry), sort_rows, problem);
}
