/* Copies through a list of places along each dimension. */
#include "suite.h"

/* Stretched, shifted round the end, or at random. */
static array choose_places(int64_t from, int64_t to) {
    array places = make_array(WICK_INT64, to);
    int64_t kind = choose(3), shift = choose(from);
    for (int64_t i = 0; i < to; i++)
        places.values[i] = (double)(kind == 0 ? i * from / to : kind == 1 ? (i + shift) % from : choose(from));
    upload(places);
    return places;
}

bool check_remap(wick_dtype dtype) {
    if (!tested->routine.remap)
        return false;
    remap_problem p = {dtype_size(dtype), .batch = ONE_OF(1, 2, 7)};
    array places[SPATIAL_DIMS] = {{0}};
    for (int d = 0; d < SPATIAL_DIMS; d++) {
        bool is_last = d == SPATIAL_DIMS - 1;
        p.to_sizes[d] = p.from_sizes[d] = is_last ? choose_size() : ONE_OF(1, 2, 5);
        if (!is_last && choose(2))
            continue;
        p.to_sizes[d] = is_last ? choose_size() : ONE_OF(1, 3, 6);
        places[d] = choose_places(p.from_sizes[d], p.to_sizes[d]);
        p.places[d] = places[d].data;
    }
    describe_case("rows of %ld to %ld", p.from_sizes[2], p.to_sizes[2]);
    array from = random_array(dtype, p.batch * volume_of(p.from_sizes), 1000);
    array to = make_array(dtype, p.batch * volume_of(p.to_sizes));
    for (int64_t i = 0; i < to.count; i++) {
        int64_t source = 0, pitch = 1, rest = i;
        for (int d = SPATIAL_DIMS - 1; d >= 0; d--) {
            int64_t at = rest % p.to_sizes[d];
            source += (places[d].data ? (int64_t)places[d].values[at] : at) * pitch;
            pitch *= p.from_sizes[d];
            rest /= p.to_sizes[d];
        }
        to.values[i] = from.values[rest * pitch + source];
    }
    p.from = from.data;
    p.to = to.data;
    expect_success(tested->routine.remap(0, &p));
    expect_values(to, "to", EXACTLY);
    return true;
}
