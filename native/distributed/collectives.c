/* The collectives on tensors. Each works on copies that it makes before the ranks agree, so a failure changes nothing.
 */
#include "distributed/group.h"
#include "ops/export.h"
#include "ops/routine.h"

#define OF_TENSOR "a %s tensor of shape %s"
#define TENSOR_FACTS(x) dtype_name((x)->dtype), SHAPE_OF(x)

/* NULL if there is no such combination. */
static const char *name_of(wick_combination how) {
    static const char *const names[] = {"sum", "product", "maximum", "minimum", "mean"};
    return how >= WICK_COMBINE_SUM && how <= WICK_COMBINE_MEAN ? names[how] : NULL;
}

/* Takes the group's lock, for `end`. The call then fails if the tensor will not do. */
static tensor *begin(call *c, wick_tensor handle) {
    os_lock(&world.lock);
    c->grad = false;
    tensor *x = TENSOR(handle);
    return require_carried(c, x) ? x : &placeholder;
}

static call *end(call *c) {
    os_unlock(&world.lock);
    return c;
}

static tensor *own_copy(call *c, tensor *x) {
    return stored_copy(c, contiguous(c, x));
}

/* The terms of a mean are divided first, so that their sum cannot overflow. */
static tensor *terms_of(call *c, tensor *x, wick_combination how) {
    if (!REQUIRE(c, name_of(how), WICK_ERROR_ARGUMENT, "%d is not a combination", how) ||
        (how == WICK_COMBINE_MEAN && !require_real(c, x)))
        return &placeholder;
    tensor *terms = cast(c, x, dtype_of_lane(lane_of(x->dtype)));
    return own_copy(c, how == WICK_COMBINE_MEAN ? divide(c, terms, integer(c, world.size)) : terms);
}

static collective_problem combining(collective_kind kind, wick_combination how) {
    return (collective_problem){kind, .how = how == WICK_COMBINE_MEAN ? WICK_COMBINE_SUM : how};
}

/* Gives `output`, or in a group of one the input in its shape. The other ranks count on this one by now. */
static tensor *carried(call *c, transfer *work) {
    tensor *input = work->buffers[0], *output = work->buffers[1];
    if (failed(c) || world.size == 1)
        return reshaped(c, input, output->ndim, output->shape);
    succeeds(c, transfer_run(work));
    return output;
}

static transfer broadcasting(call *c, tensor *x, int root) {
    tensor *copy = own_copy(c, x);
    return transfer_of(c, (collective_problem){BROADCAST, .root = root}, copy, copy);
}

static void receive(call *c, tensor *self, transfer *work) {
    tensor *result = carried(c, work);
    if (world.rank != work->problem.root)
        overwrite(c, self, result);
}

void broadcast_into(call *c, tensor *self, int root) {
    transfer work = broadcasting(c, self, root);
    receive(c, self, &work);
}

wick_error *wick_group_barrier(wick_group handle) {
    CALL_BEGIN(c, 0);
    if (!require_group(c, handle))
        return call_end(c);
    os_lock(&world.lock);
    agree(c, 0, "at a barrier");
    return call_end(end(c));
}

wick_error *wick_group_broadcast(wick_context context, wick_group handle, wick_tensor given, int32_t root) {
    CALL_BEGIN(c, context);
    if (!require_group(c, handle))
        return call_end(c);
    tensor *x = begin(c, given);
    if (root < 0 || root >= world.size)
        fail(c, WICK_ERROR_ARGUMENT, "a group of %d has no rank %d", world.size, root);
    transfer work = broadcasting(c, x, root);
    if (agree(c, with_detail(0, x), "broadcasting " OF_TENSOR " from rank %d", TENSOR_FACTS(x), root))
        receive(c, x, &work);
    return call_end(end(c));
}

wick_error *wick_group_all_reduce(wick_context context, wick_group handle, wick_tensor given, wick_combination how) {
    CALL_BEGIN(c, context);
    if (!require_group(c, handle))
        return call_end(c);
    tensor *x = begin(c, given), *terms = terms_of(c, x, how);
    transfer work = transfer_of(c, combining(ALL_REDUCE, how), terms, terms);
    if (agree(c, with_detail(0, x), "taking the %s of " OF_TENSOR, name_of(how), TENSOR_FACTS(x)))
        overwrite(c, x, carried(c, &work));
    return call_end(end(c));
}

wick_error *wick_group_all_gather(wick_context context, wick_group handle, wick_tensor given, wick_tensor *result) {
    CALL_BEGIN(c, context);
    if (!require_group(c, handle))
        return call_return(c, NULL, result);
    tensor *x = begin(c, given);
    layout stacked;
    read_layout(x, &stacked);
    insert_dim(c, &stacked, 0, world.size, 0);
    tensor *all = output_new(c, x->home, x->dtype, stacked.ndim, stacked.shape, &(void *){NULL});
    transfer work = transfer_of(c, (collective_problem){.kind = ALL_GATHER}, own_copy(c, x), all);
    agree(c, with_detail(0, x), "gathering " OF_TENSOR, TENSOR_FACTS(x));
    all = carried(c, &work);
    return call_return(end(c), all, result);
}

wick_error *wick_group_reduce_scatter(wick_context context, wick_group handle, wick_tensor given, wick_combination how,
                                      wick_tensor *result) {
    CALL_BEGIN(c, context);
    if (!require_group(c, handle))
        return call_return(c, NULL, result);
    tensor *x = begin(c, given);
    if (!x->ndim || x->shape[0] != world.size)
        fail(c, WICK_ERROR_SHAPE, "the first size must be the group's, %d, but the shape is %s", world.size,
             SHAPE_OF(x));
    tensor *terms = terms_of(c, x, how);
    tensor *own = output_new(c, x->home, terms->dtype, failed(c) ? 0 : x->ndim - 1, x->shape + 1, &(void *){NULL});
    transfer work = transfer_of(c, combining(REDUCE_SCATTER, how), terms, own);
    agree(c, with_detail(0, x), "scattering the %s of " OF_TENSOR, name_of(how), TENSOR_FACTS(x));
    own = cast(c, carried(c, &work), x->dtype);
    return call_return(end(c), own, result);
}
