#ifndef WICK_TESTS_SOLO_SOLO_H
#define WICK_TESTS_SOLO_SOLO_H

#include "../core/support.h"

/* Makes calls until this thread is the soloist, or until it is plain that the system allows none. */
void become_soloist(void);

Suite *solo_suite(void);
Suite *small_suite(void);

#endif
