#include "core/bins.h"

enum { SEARCH_LIMIT = 32 };

static int bin_of(size_t size) {
    int power = 63 - __builtin_clzll(size);
    return power * 8 + (int)(size >> (power - 3) & 7);
}

/* A whole segment moves at once, since neighbours that merge must share their bins. */
__attribute__((cold, noinline)) static void move_to_heir(block *each) {
    block_bins *heir = each->bins->heir;
    each->bins->segments--;
    heir->segments++;
    while (each->before)
        each = each->before;
    for (; each; each = each->after) {
        bool is_free = each->is_free;
        if (is_free)
            unshelve(each);
        each->bins = heir;
        if (is_free)
            shelve(each);
    }
}

void bequeath(block_bins *self, block_bins *heir) {
    self->heir = heir;
    for (block *each; (each = next_free_block(self, NULL));)
        move_to_heir(each);
}

void shelve(block *self) {
    int bin = bin_of(self->size);
    if (self->bins->heir)
        move_to_heir(self);
    self->is_free = true;
    self->previous = NULL;
    self->next = self->bins->first[bin];
    if (self->next)
        self->next->previous = self;
    self->bins->first[bin] = self;
    self->bins->occupied[bin / 64] |= 1ULL << bin % 64;
}

void unshelve(block *self) {
    int bin = bin_of(self->size);
    self->is_free = false;
    *(self->previous ? &self->previous->next : &self->bins->first[bin]) = self->next;
    if (self->next)
        self->next->previous = self->previous;
    if (!self->bins->first[bin])
        self->bins->occupied[bin / 64] &= ~(1ULL << bin % 64);
}

static block *best_in_bin(block *each, size_t size) {
    block *best = NULL;
    for (int budget = SEARCH_LIMIT; each && budget-- && !(best && best->size == size); each = each->next)
        if (each->size >= size && (!best || each->size < best->size))
            best = each;
    return best;
}

block *best_fit(const block_bins *bins, size_t size) {
    int bin = bin_of(size);
    block *best = best_in_bin(bins->first[bin], size);
    for (bin++; !best && bin < BIN_COUNT; bin = (bin / 64 + 1) * 64) {
        uint64_t later = bins->occupied[bin / 64] >> bin % 64;
        if (later)
            best = best_in_bin(bins->first[bin + __builtin_ctzll(later)], size);
    }
    return best;
}

block *next_free_block(const block_bins *bins, const block *previous) {
    block *found = previous ? previous->next : NULL;
    for (int bin = previous ? bin_of(previous->size) : BIN_COUNT; !found && bin--;)
        found = bins->first[bin];
    return found;
}
