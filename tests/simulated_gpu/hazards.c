/* Races between a block's threads in its shared memory. Two accesses are in order if a barrier lies between them or,
 * within a warp, __syncwarp does. A shuffle orders no memory. */
#include <string.h>

#include "order.h"

enum { SEVERAL = UINT16_MAX };

/* Who has accessed a byte since the last barrier. */
typedef struct mark {
    uint64_t phase;
    uint32_t warp_syncs;
    uint16_t thread, warp; /* or SEVERAL */
} mark;

static struct {
    mark write, reads;
} bytes[SIM_SHARED_SPACE + SIM_DEFAULT_SHARED];

static uint64_t phase = 1;
static uint32_t warp_syncs[SIM_MAX_THREADS]; /* that each thread has passed in this phase */

void sim_begin_phase(void) {
    phase++;
    if (sim_hardware.finds_races)
        memset(warp_syncs, 0, sizeof warp_syncs);
}

void sim_note_warp_sync(void) {
    warp_syncs[sim_the_machine.thread.x]++;
}

static bool comes_before(mark earlier, mark now) {
    return earlier.phase != now.phase ||
           (earlier.warp == now.warp && (earlier.thread == now.thread || earlier.warp_syncs != now.warp_syncs));
}

void sim_touch_shared(size_t offset, size_t size, bool is_write) {
    uint16_t thread = (uint16_t)sim_the_machine.thread.x;
    mark now = {phase, warp_syncs[thread], thread, (uint16_t)(thread / sim_hardware.warp)};
    bool is_ordered = true;
    for (size_t i = offset; i < offset + size && i < sizeof bytes / sizeof *bytes; i++) {
        mark *reads = &bytes[i].reads;
        bool follows_reads = comes_before(*reads, now);
        is_ordered &= comes_before(bytes[i].write, now) && (!is_write || follows_reads);
        if (is_write)
            bytes[i].write = now;
        else if (follows_reads)
            *reads = now;
        else if (reads->warp == now.warp)
            reads->thread = SEVERAL;
        else
            reads->warp = SEVERAL;
    }
    if (!is_ordered)
        sim_report_race(sim_running_context());
}
