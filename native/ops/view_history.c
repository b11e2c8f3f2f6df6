/* The histories that in-place ops give to views and their bases.
 *
 * Where a view is a regular part of its base, backward works on just that part of the base's gradient, so that many
 * small writes cost their own sizes. Other views take the general way of strided.c. */
#include "ops/export.h"

/* Turns `count` steps of `*amount` elements in a dense tensor's storage into steps in a contiguous one of its shape.
 * `reach` adds up how far such steps go along each dimension. */
static void restep(const tensor *base, const layout *contiguous, int64_t *amount, int64_t count, int64_t *reach) {
    int64_t stored = count ? *amount : 0;
    *amount = 0;
    for (int d = 0; d < base->ndim; d++) {
        int64_t coordinate = base->shape[d] > 1 ? stored / base->strides[d] % base->shape[d] : 0;
        reach[d] += coordinate * count;
        *amount += coordinate * contiguous->strides[d];
    }
}

/* Finds where a view would lie if its base were contiguous. */
static bool find_place(const tensor *view, layout *place) {
    const tensor *base = view->base;
    read_layout(view, place);
    int64_t last = place->offset -= base->offset;
    for (int d = 0; d < view->ndim; d++)
        last += (view->shape[d] - 1) * view->strides[d];
    if (!view->numel || place->offset < 0 || last >= base->numel || !is_dense(base))
        return false;
    if (base->is_contiguous)
        return true;
    layout contiguous;
    read_layout(base, &contiguous);
    make_contiguous(&contiguous);
    int64_t reach[WICK_MAX_DIMS] = {0};
    restep(base, &contiguous, &place->offset, 1, reach);
    for (int d = 0; d < view->ndim; d++)
        restep(base, &contiguous, &place->strides[d], view->shape[d] - 1, reach);
    bool fits = true;
    for (int d = 0; d < base->ndim; d++)
        fits &= reach[d] < base->shape[d];
    return fits;
}

static node *placed_node(call *c, const rule *how, const tensor *result, const layout *place, tensor *base,
                         tensor *contents) {
    node *n = node_new(c, how, result, TENSORS(base, contents), layout_parameters(place->ndim));
    if (n)
        store_layout(n->parameters, place);
    return n;
}

/* The node's place in a contiguous tensor of the base's shape. */
static tensor *part_of(call *c, const node *n, tensor *whole) {
    layout place;
    load_layout(n->parameters, &place);
    return as_view_of(c, strided(c, whole, &place), whole);
}

static tensor *part_derivative(call *c, node *n, tensor *g, UNUSED int input) {
    signature base = signature_of(n->edges[0]);
    layout place;
    load_layout(n->parameters, &place);
    return reshaped(c, embedded(c, g, &place, count_elements(c, base.ndim, base.shape)), base.ndim, base.shape);
}

static void add_part(call *c, node *n, tensor *g, tensor *total) {
    if (is_all_zeros(g))
        return;
    tensor *part = part_of(c, n, total);
    if (is_lane_dtype(g->dtype))
        scatter_into(c, OUTPUT_SCATTER_ADD, part, integer(c, 0), g);
    else /* only for a view that was written to, and so has no element twice */
        write_into(c, part, add(c, stored_copy(c, part), g));
}

static const rule part_rule = {"view", part_derivative, .add_into = add_part, .adds_any_dtype = true};

node *view_history(call *c, const tensor *view) {
    layout place;
    return is_lane_dtype(view->dtype) && find_place(view, &place)
               ? placed_node(c, &part_rule, view, &place, view->base, NULL)
               : view_node(c, view, view->base);
}

static void derive_write(call *c, node *n, tensor *g, const bool *needed, tensor **gradients) {
    tensor *part = part_of(c, n, g);
    if (needed[1]) /* a copy that holds nothing of g, or the next write to that would have to copy it all */
        gradients[1] = c->grad ? cloned(c, part) : stored_copy(c, part);
    if (needed[0])
        overwrite(c, part, integer(c, 0));
    gradients[0] = g;
}

/* Has the nodes that this call has made read the view straight from its base, and not through the views between. */
static void read_directly(call *c, const tensor *view, const layout *place) {
    node *old = is_stale_view(view) ? NULL : view->history;
    size_t count = c->held_count;
    node *direct = old && old->how != &part_rule ? placed_node(c, &part_rule, view, place, view->base, NULL) : NULL;
    if (!direct)
        return;
    direct->sequence = old->sequence;
    for (size_t i = 0; i < count; i++) {
        node *n = is_a(c->held[i], &node_class) ? (node *)c->held[i] : NULL;
        for (int k = 0; n && k < n->input_count; k++)
            if (n->edges[k] == &old->header) {
                n->edges[k] = retain(direct);
                release(old);
            }
    }
}

node *history_after_write(call *c, tensor *view, node *written) {
    static const rule write_rule = {"write_to_view", .derive_all = derive_write, .changes_gradient = true};
    layout place;
    if (!find_place(view, &place))
        return base_history(c, view, written);
    read_directly(c, view, &place);
    return placed_node(c, &write_rule, view->base, &place, view->base, alias_with(c, view, written));
}
