/* Launches kernels/batch.cu: once for as many programs of one structure and the same constants as fit in its
 * parameters. */
#include <stdlib.h>
#include <string.h>

#include "backends/gpu/source.h"
#include "backends/gpu/structure.h"

enum {
    WINDOW = 512,        /* programs among which to look for companions */
    MOST_DIMS = 3,       /* past which few members would fit */
    MOST_PACKS = 1 << 22 /* past which a launch of its own costs a program nothing */
};
enum { FIRST_BLOCK, KEPT, PACKED_SIZE, IS_ALIGNED, EXTENTS };

/* What the kernel's Member is made from. */
typedef struct member {
    const program *work;
    void *function; /* NULL once it has been launched */
    int array_count, word_count;
    const void *data[GPU_MAX_ARRAYS];
    uint32_t words[EXTENTS + MOST_DIMS * (3 + GPU_MAX_ARRAYS)];
} member;

static const gpu_family family = {"wick_batch", gpu_write_program, .texts = {gpu_text_batch}};

/* Leaves `function` NULL for a program that must run alone. */
static wick_error *prepare(const gpu_queue *queue, const program *work, member *made) {
    gpu_structure structure;
    gpu_layout layout;
    gpu_analyse(work, &structure, &layout);
    *made = (member){.work = work, .array_count = layout.array_count};
    if (structure.is_wide || structure.dims > MOST_DIMS || layout.checks_indices)
        return NULL;
    uint32_t *word = &made->words[EXTENTS], packs = 1;
    for (int d = 0; d < structure.dims; d++) {
        gpu_extent extent = gpu_extent_of(gpu_packs_along(&structure, &layout, d), false);
        packs *= *word++ = (uint32_t)extent.size;
        *word++ = extent.multiplier;
        *word++ = extent.shift;
    }
    for (int i = 0; i < layout.array_count; i++) {
        made->data[i] = layout.arrays[i]->data;
        for (int d = 0; d < structure.dims; d++)
            *word++ = (uint32_t)layout.strides[i][d];
    }
    made->words[KEPT] = packs;
    made->words[PACKED_SIZE] = (uint32_t)layout.shape[structure.packed_dim];
    made->words[IS_ALIGNED] = layout.is_aligned;
    made->word_count = (int)(word - made->words);
    if (packs > MOST_PACKS)
        return NULL;
    return gpu_kernel_get(queue->device, &family, &structure, gpu_structure_size(&structure), &made->function);
}

/* Launches the first member, with those of the others that can join it. */
static wick_error *launch_with_companions(const gpu_queue *queue, member *members, int count) {
    enum { WORDS = GPU_BATCH_BYTES / sizeof(uint64_t) };
    const member *first = members;
    size_t constants = (size_t)first->work->constant_count, arrays = (size_t)first->array_count;
    size_t start = 1 + constants + 1, each = arrays + gpu_divide_up((uint64_t)first->word_count, 2);
    size_t capacity = (WORDS - start) / each, taken = 0;
    uint64_t batch[WORDS] = {0};
    member *chosen[WORDS];
    uint32_t blocks = 0;
    for (member *next = members; next < members + count && taken < capacity; next++) {
        if (next->function != first->function ||
            memcmp(next->work->constants, first->work->constants, constants * sizeof(lane_value)) != 0)
            continue;
        next->words[FIRST_BLOCK] = blocks;
        blocks += (uint32_t)gpu_divide_up(next->words[KEPT], GPU_BLOCK);
        uint64_t *place = &batch[start + taken * each];
        memcpy(place, (const void *)next->data, arrays * sizeof(void *));
        memcpy(place + arrays, next->words, (size_t)next->word_count * sizeof(uint32_t));
        chosen[taken++] = next;
    }
    batch[0] = taken;
    memcpy(&batch[1], first->work->constants, constants * sizeof(lane_value));
    GPU_TRY(gpu_call_launch(queue, first->function, (gpu_grid){blocks, 1, GPU_BLOCK, 0}, batch,
                            (start + capacity * each) * sizeof(uint64_t)));
    while (taken > 0)
        chosen[--taken]->function = NULL;
    return NULL;
}

/* Members overtake each other, and yet those that have run must lead. So after a failure, the stragglers get a second
 * try. Their kernels are loaded, so only a device that is ruined fails that too. */
static wick_error *launch_all(const gpu_queue *queue, member *members, int count, int *done) {
    wick_error *error = NULL;
    for (int i = 0; i < count && !error; i++)
        error = members[i].function ? launch_with_companions(queue, members + i, count - i) : NULL;
    int reached = count;
    while (reached > 0 && members[reached - 1].function)
        reached--;
    for (int i = 0; i < reached; i++, ++*done) {
        if (members[i].function)
            gpu_dismiss(launch_with_companions(queue, members + i, reached - i));
        if (members[i].function)
            return error;
    }
    if (reached < count)
        return error;
    /* Callers blame an error on the first program that has not run. */
    gpu_dismiss(error);
    return NULL;
}

/* Runs at least the first program. */
static wick_error *run_leading(gpu_queue *queue, const program *const *programs, int count, member *members,
                               int *done) {
    int ready = 0;
    for (; ready < count; ready++) {
        GPU_TRY(prepare(queue, programs[ready], &members[ready]));
        if (!members[ready].function)
            break;
    }
    GPU_TRY(launch_all(queue, members, ready, done));
    if (ready < count) {
        GPU_TRY(gpu_run(queue, programs[ready]));
        ++*done;
    }
    return NULL;
}

wick_error *gpu_run_batch(gpu_queue *queue, const program *const *programs, int count, int *done) {
    if (count <= 1) {
        GPU_TRY(count == 1 ? gpu_run(queue, programs[0]) : NULL);
        *done = count;
        return NULL;
    }
    member *members = malloc(gpu_least((uint64_t)count, WINDOW) * sizeof *members);
    wick_error *error = members ? NULL : gpu_out_of_host_memory();
    while (members && !error && *done < count)
        error = run_leading(queue, programs + *done, (int)gpu_least((uint64_t)(count - *done), WINDOW), members, done);
    free(members);
    return error;
}
