#include "backends/cpu/twister.h"

void twister_draw(twister *self, uint32_t *words, int64_t count) {
    while (count > 0) {
        if (self->used >= TWISTER_WORDS) {
            kernels.twist(self->words);
            self->used = 0;
        }
        int64_t taken = least(count, TWISTER_WORDS - self->used);
        kernels.temper(words, self->words + self->used, taken);
        self->used += (uint32_t)taken;
        words += taken;
        count -= taken;
    }
}
