/* Finding arguments that an export accepts. A bad one only reaches deep into an export if all the others are good. */
#ifndef WICK_TESTS_ABI_SEARCH_H
#define WICK_TESTS_ABI_SEARCH_H

#include "trial.h"

/* The samples of each parameter, until the next call. */
const sample_list *lists_for(const wick_signature *signature);

/* Seeded. */
size_t random_below(size_t bound);
const sample *pick(const sample_list *list, grade worst);

trial find_good_call(const wick_signature *signature, const sample_list *lists);

/* Good calls lie close together, so this is far quicker than a new search. */
void move_to_another_good_call(trial *good, const sample_list *lists);

#endif
