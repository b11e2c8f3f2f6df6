/* Fractional max pooling: windows at uneven steps, which one random number a channel and dimension decides. */
#include <math.h>

#include "spatial.h"

DEFINE_PAIR_OP(max, (word x, int64_t dim, bool keep), (x, dim, keep))

/* [..., count]: where the windows start. `shift` is [..., 1]. */
static word window_starts(word shift, int64_t count, int64_t last) {
    word pace = op_div(op_full_like(shift, integer(last), WICK_DTYPE_AUTO, WICK_DEVICE_AUTO),
                       integer(count > 1 ? count - 1 : 1));
    word window = positions(count, shift);
    word starts = op_sub(op_trunc(op_mul(op_add(window, shift), pace)), op_trunc(op_mul(shift, pace)));
    return op_where(op_eq(window, integer(count - 1)), integer(last), cast(starts, WICK_INT64));
}

/* Each of the `outer` places with each of the `inner` ones, which lie along a next dimension of this size. */
static word joined_places(word outer, int64_t size, word inner) {
    return op_flatten(op_add(op_unsqueeze(op_mul(outer, integer(size)), -1), inner), -2, -1);
}

static per_dim window_counts(const extents *sizes, int64_t ndim, const per_dim *kernel, LIST(wanted), word ratios) {
    per_dim counts = wanted_count ? PER_DIM("fractional_max_pool", wanted, ndim) : (per_dim){0};
    for (int64_t d = 0; ok() && d < ndim; d++) {
        int64_t size = sizes->at[sizes->count - ndim + d];
        if (!wanted_count)
            counts.at[d] = item_of(real((double)size * ((const double *)address_in(ratios))[d])).integer;
        /* libtorch wants one element to spare in three dimensions. */
        if (kernel->at[d] < 1 || counts.at[d] < 1 || counts.at[d] - 1 > size - kernel->at[d] - (ndim == 3))
            fail("fractional_max_pool: %lld windows of %lld do not fit a size of %lld", (long long)counts.at[d],
                 (long long)kernel->at[d], (long long)size);
    }
    return counts;
}

static word give_fractional_maxima(word x, int64_t ndim, LIST(kernel), LIST(wanted), LIST(ratios), word *indices) {
    HOLD(x);
    require_floating("fractional_max_pool", x);
    require_dims("fractional_max_pool", x, ndim + 1, ndim + 2);
    extents sizes = sizes_of(x);
    if (!wanted_count && ratios_count != ndim)
        fail("fractional_max_pool: it needs %lld output sizes or ratios", (long long)ndim);
    if (sizes.count == ndim + 2 && !sizes.at[1])
        fail("fractional_max_pool: the shape %s has no channels", text_of(&sizes));
    per_dim window = PER_DIM("fractional_max_pool", kernel, ndim);
    per_dim counts = window_counts(&sizes, ndim, &window, wanted, wanted_count, ratios);
    word planes = op_flatten(op_flatten(x, -ndim, -1), 0, -2);
    int64_t plane_count = sizes_of(planes).at[0];
    word shifts = op_zeros((int64_t[]){plane_count, ndim}, 2, info_of(x).dtype, info_of(x).device);
    op_uniform_inplace(shifts, 0, 1, 0);
    /* The place of each window's first member, [planes, windows], and of each member from there. */
    word corners = 0, members = 0;
    for (int64_t d = 0; ok() && d < ndim; d++) {
        int64_t *size = &sizes.at[sizes.count - ndim + d];
        word starts = window_starts(op_narrow(shifts, 1, ndim == 2 ? 1 - d : d, 1), counts.at[d], *size - window.at[d]);
        word own = positions(window.at[d], x);
        corners = d ? joined_places(corners, *size, op_unsqueeze(starts, 1)) : starts;
        members = d ? joined_places(members, *size, own) : own;
        *size = counts.at[d];
    }
    /* With the windows last, the maxima run along whole rows. */
    word places = op_add(op_unsqueeze(corners, 1), op_unsqueeze(members, 1));
    extents all = sizes_of(places);
    pair best = op_max(op_view(op_gather(planes, 1, op_flatten(places, 1, 2)), all.at, all.count), 1, true);
    return give_pair(op_reshape(best.first, sizes.at, sizes.count),
                     op_reshape(op_gather(places, 1, best.second), sizes.at, sizes.count), indices);
}

#define FRACTIONAL(n)                                                                                                  \
    word THSTensor_fractional_max_pool##n##d(word x, LIST(kernel), LIST(wanted), LIST(ratios), word *indices) {        \
        return give_fractional_maxima(x, n, kernel, kernel_count, wanted, wanted_count, ratios, ratios_count,          \
                                      indices);                                                                        \
    }

FRACTIONAL(2)
FRACTIONAL(3)
