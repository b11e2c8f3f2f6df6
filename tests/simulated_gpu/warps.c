/* What the threads of a warp do together: shuffles, and the matrix instructions as the PTX manual lays them out. */
#include <string.h>

#include "backends/half.h"
#include "sim.h"

static unsigned own_lane(void) {
    return sim_the_machine.thread.x % (unsigned)sim_hardware.warp;
}

static unsigned long long shuffle_xor(unsigned long long value, unsigned distance) {
    const sim_offer *offers = sim_exchange((sim_offer){.value = value});
    sim_the_machine.is_faulty |= distance >= (unsigned)sim_hardware.warp;
    return offers[(own_lane() ^ distance) % (unsigned)sim_hardware.warp].value;
}

static void sync_warp(void) {
    sim_exchange((sim_offer){0});
    sim_note_warp_sync();
}

static void load_matrices(unsigned address, int transposes, unsigned *pieces) {
    const sim_offer *offers = sim_exchange((sim_offer){.value = address});
    unsigned group = own_lane() / 4, pair = own_lane() % 4 * 2;
    sim_the_machine.is_misaligned |= address % 16 != 0;
    if (sim_hardware.finds_races)
        sim_touch(sim_the_machine.shared + address, 16, false);
    for (unsigned i = 0; i < 4; i++) {
        uint16_t halves[2];
        for (unsigned j = 0; j < 2; j++) {
            unsigned row = transposes ? pair + j : group, column = transposes ? group : pair + j;
            halves[j] = ((const uint16_t *)(sim_the_machine.shared + offers[8 * i + row].value))[column];
        }
        memcpy(&pieces[i], halves, sizeof halves);
    }
}

/* `operands` are the lane's four registers of A and two of B. Returns one of its four elements of A B in each sum. */
static void multiply_matrices(int is_bfloat16, const unsigned *operands, float *sums) {
    sim_offer own;
    memcpy(own.halves, operands, sizeof own.halves);
    const sim_offer *offers = sim_exchange(own);
    for (unsigned i = 0; i < 4; i++) {
        unsigned row = own_lane() / 4 + i / 2 * 8, column = own_lane() % 4 * 2 + i % 2;
        for (unsigned k = 0; k < 16; k++) {
            uint16_t a = offers[row % 8 * 4 + k % 8 / 2].halves[row / 8 + k / 8 * 2][k % 2];
            uint16_t b = offers[column * 4 + k % 8 / 2].halves[4 + k / 8][k % 2];
            sums[i] += is_bfloat16 ? bfloat16_widen(a) * bfloat16_widen(b) : float16_widen(a) * float16_widen(b);
        }
    }
}

sim_machine sim_the_machine = {.barrier = sim_barrier,
                               .sync_warp = sync_warp,
                               .shuffle_xor = shuffle_xor,
                               .load_matrices = load_matrices,
                               .multiply_matrices = multiply_matrices,
                               .widen_half = float16_widen,
                               .narrow_half = float16_narrow,
                               .narrow_bfloat16 = bfloat16_narrow,
                               .touch = sim_touch};
