/* Runs of given lengths, laid end to end. */
#ifndef WICK_TORCHSHARP_RUNS_H
#define WICK_TORCHSHARP_RUNS_H

#include "call.h"

/* Each position of a vector of counts, as many times as its count. It waits for the device. */
word repeated_positions(word counts);

#endif
