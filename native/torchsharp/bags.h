/* Reducing runs of rows, for EmbeddingBag. */
#ifndef WICK_TORCHSHARP_BAGS_H
#define WICK_TORCHSHARP_BAGS_H

#include "formula.h"

typedef enum bag_mode { BAG_SUM, BAG_MEAN, BAG_MAX, BAG_NONE } bag_mode;

/* One row a bag, of zeros if it is empty. `rows` is [bags, members, width], or [members, width] with the `offsets` at
 * which bags start. `counts`, with a width of 1, tells which rows count, and may be 0 for all. */
word bagged(word rows, word counts, word offsets, bool offsets_have_end, bag_mode mode);

#endif
