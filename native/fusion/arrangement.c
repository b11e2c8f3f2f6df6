#include "fusion/arrangement.h"

#include "fusion/evaluate.h"
#include "fusion/fusion.h"

/* Fails if a step along some dimension would carry from places into channels, or from channels further. */
static bool translate(layout *geometry, arrangement how) {
    int64_t item = how.channels * how.places;
    int64_t place = geometry->offset % how.places, channel = geometry->offset / how.places % how.channels;
    geometry->offset = geometry->offset / item * item + place * how.channels + channel;
    for (int d = 0; d < geometry->ndim; d++) {
        int64_t *stride = &geometry->strides[d], steps = geometry->shape[d] - 1;
        if (!steps || *stride % item == 0)
            continue;
        if (*stride % how.places == 0) {
            *stride /= how.places;
            channel += steps * *stride;
        } else if (steps * *stride < how.places) {
            place += steps * *stride;
            *stride *= how.channels;
        } else {
            return false;
        }
    }
    return place < how.places && channel < how.channels;
}

tensor *as_stored(call *c, tensor *x, arrangement *how) {
    if (failed(c) || !may_have_twin(x) || !x->numel)
        return x;
    value *contents = storage_value(x->store);
    extent loops[2];
    value *twin = twin_of(contents, loops);
    release(contents);
    if (!twin)
        return x;
    arrangement found = {.channels = loops[1].size, .places = loops[0].size};
    layout geometry;
    read_layout(x, &geometry);
    if (!translate(&geometry, found)) {
        release(twin);
        return x;
    }
    if (how)
        *how = found;
    return tensor_of_value(c, twin, &geometry);
}

/* For an operand that is some of the channels or places of a storage. */
static arrangement follow_part(const tensor *stored, iteration *space) {
    if (stored->strides[1] != 1 || stored->shape[1] == 1)
        return (arrangement){0};
    for (int i = 0; i < space->ndim - 1; i++)
        space->order[i] = i ? space->ndim - i : 1;
    return (arrangement){space->shape[1], space->numel / space->shape[0] / space->shape[1]};
}

arrangement follow_twin(call *c, tensor *const *operands, int count, iteration *space) {
    arrangement how = {0};
    for (int i = 0; i < count && !how.places; i++) {
        tensor *x = operands[i];
        if (!may_have_twin(x) || x->numel != space->numel || x->ndim != space->ndim)
            continue;
        tensor *stored = as_stored(c, x, &how);
        if (how.places && x->is_contiguous && x->numel == x->store->size)
            order_dims(space->ndim, space->shape, &stored, 1, space->order);
        else if (how.places)
            how = failed(c) ? (arrangement){0} : follow_part(stored, space);
    }
    return how;
}

value *rearrangement_of(call *c, value *twin, arrangement how) {
    if (!twin || how.channels <= 1 || how.places <= 1 || twin->is_uniform)
        return twin;
    int64_t item = how.channels * how.places, shape[] = {twin->size / item, how.channels, how.places};
    iteration space = {3, twin->size, shape, {2, 1, 0}};
    draft self;
    draft_begin(&self, OP_LOAD, twin->dtype, twin->home, &space);
    recipe_input *input = draft_add_input(&self, twin->dtype);
    input->source = twin;
    map_iteration(&space, (int64_t[]){item, 1, how.channels}, 0, &input->map);
    value *result = draft_commit(c, &self);
    if (result)
        result->is_rearrangement = true;
    return result;
}

tensor *channels_first(call *c, tensor *x) {
    if (failed(c))
        return &placeholder;
    layout geometry;
    read_layout(x, &geometry);
    arrangement how = {x->shape[x->ndim - 1], 1};
    for (int d = x->ndim - 1; d > 1; d--)
        how.places *= geometry.shape[d] = geometry.shape[d - 1];
    geometry.shape[1] = how.channels;
    make_contiguous(&geometry);
    iteration space = {.ndim = x->ndim, .numel = x->numel, .shape = x->shape};
    order_dims(x->ndim, x->shape, NULL, 0, space.order);
    value *twin = record_copy(c, x, x->home, x->dtype, &space);
    /* A twin has no twin of its own, since it may be run as a plain recipe. */
    if (twin && has_twin(twin))
        evaluate(c, twin);
    return tensor_of_value(c, x->numel ? rearrangement_of(c, twin, how) : twin, &geometry);
}
