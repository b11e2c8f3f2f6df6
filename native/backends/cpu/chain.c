/* Joins runs of a plan's instructions into chains. */
#include "backends/cpu/plan.h"

enum { MOST_LINKS_OF_ONE = 4 };

link_kind link_for(const step *current) {
    if (current->op == OP_CONVERT && current->result != LANE_F32)
        return LINK_NONE;
    switch (current->op) {
#define X(name, type)                                                                                                  \
    case OP_##name:                                                                                                    \
        return current->operand == LANE_##type ? LINK_##name : LINK_NONE;
        UNARY_LINKS(X)
        BINARY_LINKS(X)
        X(WHERE, F32)
        X(MUL_ADD, F32)
#undef X
    default:
        return LINK_NONE;
    }
}

/* The argument that the running value can be, if that is the value in `slot`; else -1. */
static int place_for(const instruction *next, uint8_t slot) {
    int place = -1, uses = 0;
    for (int k = 0; k < 3; k++)
        if (k < next->arity && next->args[k] == slot) {
            place = k;
            uses++;
        }
    return uses == 1 && (next->link != LINK_MUL_ADD || place > 0) ? place : -1;
}

/* Whether a result must be in memory, though `follower`, if there is one, gets it from the registers. */
static bool is_read_later(const plan *code, const instruction *own, const instruction *follower) {
    if (own->result < FIRST_BUFFER_SLOT)
        return true;
    for (const instruction *later = own + 1; later < code->instructions + code->instruction_count; later++) {
        for (int k = 0; k < 3 && later != follower; k++)
            if (later->args[k] == own->result)
                return true;
        if (later->result == own->result)
            break;
    }
    return false;
}

static void add_link(plan *code, int kind, const instruction *next, int argument) {
    code->links[code->link_count++] = (chain_link){(uint8_t)kind, next->args[argument], next->uniform >> argument & 1};
}

/* `place` is the argument that the running value is, or -1. */
static void add_links(plan *code, const instruction *next, int place) {
    if (place < 0) {
        place = next->link == LINK_MUL_ADD;
        add_link(code, LINK_TAKE, next, place);
    }
    if (next->link == LINK_MUL_ADD) {
        add_link(code, LINK_MUL + place - 1, next, place == 1 ? 2 : 1);
        add_link(code, LINK_ADD_SECOND, next, 0);
        return;
    }
    add_link(code, next->link + place, next, next->arity > 1 && place == 0);
    if (next->arity == 3)
        add_link(code, LINK_NONE, next, place == 2 ? 1 : 2);
}

/* The next instruction of a chain, or NULL. What is the same in every tile depends on nothing else, and so may lie in
 * between. */
static const instruction *follower_of(const plan *code, const instruction *own) {
    const instruction *end = code->instructions + code->instruction_count, *next = own + 1;
    while (next < end && next->is_invariant)
        next++;
    return next < end && next->link && code->link_count + 2 * MOST_LINKS_OF_ONE <= MOST_LINKS ? next : NULL;
}

void form_chains(plan *code) {
    int kept = 0, first_link = 0, place = -1;
    code->link_count = 0;
    for (int i = 0; i < code->instruction_count; i++) {
        const instruction *own = &code->instructions[i];
        const instruction *follower = own->link ? follower_of(code, own) : NULL;
        if (!own->link || (!follower && first_link == code->link_count)) {
            code->instructions[kept++] = *own;
            continue;
        }
        add_links(code, own, place);
        place = follower ? place_for(follower, own->result) : -1;
        if (is_read_later(code, own, place < 0 ? NULL : follower))
            code->links[code->link_count++] = (chain_link){LINK_PUT, own->result, false};
        if (follower)
            continue;
        code->instructions[kept++] = (instruction){.kind = DO_CHAIN,
                                                   .first_link = (uint8_t)first_link,
                                                   .link_count = (uint8_t)(code->link_count - first_link)};
        first_link = code->link_count;
    }
    code->instruction_count = kept;
}
