/* Copying rows through a list of places. Each vector of a result is put together from shuffled vectors of the source,
 * by a plan that serves every row. Where places lie close, as in padding and enlarging, one such piece is enough. */
#include "backends/cpu/pool.h"
#include "backends/cpu/vector/vector.h"

enum { WORDS = VECTOR_BYTES / 4 };

/* The words of a result's vector that are `taken` from `positions` in the source's vector at word `first`. */
typedef struct piece {
    words positions, taken;
    int64_t first;
    bool is_last; /* of its vector */
} piece;

_Static_assert(REMAP_ROW_BYTES / 4 * sizeof(piece) <= POOL_SCRATCH_BYTES, "each word may need a piece");

/* Returns the end of the vector's pieces. */
static piece *plan_vector(const int64_t *sources, int64_t count, int64_t source_words, piece *next) {
    for (uint32_t left = (1U << count) - 1; left; next++) {
        int64_t first = greatest(source_words - WORDS, 0);
        for (int i = 0; i < count; i++)
            first = left >> i & 1 ? least(first, sources[i]) : first;
        *next = (piece){.first = first};
        for (int i = 0; i < count; i++)
            if (left >> i & 1 && sources[i] - first < WORDS) {
                next->positions[i] = (uint32_t)(sources[i] - first);
                next->taken[i] = ~0U;
                left ^= 1U << i;
            }
        next->is_last = !left;
    }
    return next;
}

static void plan_row(const remap_problem *p, piece *next) {
    const int64_t wide = p->element_size == 8, total = p->to_sizes[2] << wide;
    for (int64_t at = 0; at < total; at += WORDS) {
        int64_t sources[WORDS], count = least(WORDS, total - at);
        for (int64_t i = 0; i < count; i++)
            sources[i] = (p->places[2][(at + i) >> wide] << wide) + (i & wide);
        next = plan_vector(sources, count, p->from_sizes[2] << wide, next);
    }
}

/* `bytes` of the source can be read at each piece's start. */
INLINE words assembled(const piece **next, const uint32_t *row, int64_t bytes) {
    words result = {0};
    const piece *own;
    do {
        own = (*next)++;
        words source = load_up_to(row + own->first, bytes);
        result |= shuffle(source, source, own->positions) & own->taken;
    } while (!own->is_last);
    return result;
}

static void remap_rows(const remap_problem *problem, int64_t begin, int64_t end, char *scratch) {
    const remap_problem p = *problem;
    const int64_t from_bytes = p.from_sizes[2] * p.element_size, to_bytes = p.to_sizes[2] * p.element_size;
    plan_row(&p, (piece *)scratch);
    while (begin < end) {
        const int64_t plane = begin / p.to_sizes[1], depth = plane % p.to_sizes[0];
        const int64_t source = plane / p.to_sizes[0] * p.from_sizes[0] + (p.places[0] ? p.places[0][depth] : depth);
        for (int64_t line = begin % p.to_sizes[1]; line < p.to_sizes[1] && begin < end; line++, begin++) {
            const void *row = (const char *)p.from +
                              (source * p.from_sizes[1] + (p.places[1] ? p.places[1][line] : line)) * from_bytes;
            const piece *next = (const piece *)scratch;
            FOR_VECTORS(to_bytes, VECTOR_BYTES,
                        store_up_to((char *)p.to + begin * to_bytes + at,
                                    from_bytes < VECTOR_BYTES ? assembled(&next, row, from_bytes)
                                                              : assembled(&next, row, VECTOR_BYTES),
                                    lanes));
        }
    }
}

void LEVELED(install_remap)(kernel_table *table) {
    table->routine.remap = remap_rows;
}
