/* What a C fragment in the docs takes for granted. */
#include <wick/wick.h>

extern wick_tensor weight;

void fragment(void) {
    {
        // SNIPPET
    }
}
