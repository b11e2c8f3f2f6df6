/* Reading and writing elements at offsets, by whichever means costs least. Nothing here records history. */
#ifndef WICK_OPS_PLACES_H
#define WICK_OPS_PLACES_H

#include "core/tensor.h"

/* Elements of a tensor x: each lies `offsets` further on than its element of `table`, which counts from x's first.
 *
 * With a `size`, the offsets are raw: int64 indices that must be below it, and count in steps of `stride`. Only places
 * that `go_at_once` may be raw. */
typedef struct places {
    layout table;
    tensor *offsets;
    int64_t size, stride;
} places;

/* places.c */

/* INT64_MAX for more than that. */
int64_t count_places(const places *at);

/* Whether the host's routine, which is never deferred, beats a program: for few places, or a raw index for each. */
bool go_at_once(const tensor *x, const places *at);

/* Whether all of the host's int64 indices, of which there are some, are from 0 up to `size`. */
bool are_in_range(call *c, tensor *indices, int64_t size);

/* As `gathered`. NULL if raw indices are out of range, or are better left deferred. */
tensor *read_places(call *c, tensor *x, const places *at, bool follows_layout);

/* As `scatter_into`, for any dtype. A raw index out of range fails the call, with some elements written. */
void write_places(call *c, tensor *self, const places *at, tensor *source, bool accumulate);

/* Copies a small host tensor whose elements are ready to a new one, from `offset` on and with the new one's strides.
 * False, with nothing done, for any other. */
bool copy_small_part(call *c, tensor *whole, int64_t offset, tensor *part);

/* A copy of a host tensor, in its layout, with the elements along `dims` in reverse order. */
tensor *reversed_on_host(call *c, tensor *x, dim_set dims);

/* narrow_sums.c */

/* What `write_places` does to add to an 8- or 16-bit tensor, at some places. */
void add_narrowly(call *c, tensor *self, const places *at, tensor *source);

/* Whether that has to find out which of the places meet, and so cannot take raw ones. */
bool adds_sparsely(const tensor *self, const places *at);

#endif
