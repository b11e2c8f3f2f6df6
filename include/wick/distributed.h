/** @file
 * Work shared among the processes that an MPI launcher starts. MPI carries CPU tensors, and NCCL or RCCL those on GPUs.
 *
 * Every rank makes the same calls in the same order, with tensors of the same shape and type and at most 2^31 - 1
 * elements. Otherwise all get an error, and nothing is changed. A rank that waits longer than the time-out gets an
 * error, and so do all its later calls. None of these calls is recorded for backward.
 */
#ifndef WICK_DISTRIBUTED_H
#define WICK_DISTRIBUTED_H

#include "base.h"

WICK_BEGIN

/** A handle to the processes of a launch. */
typedef wick_handle wick_group;

/**
 * Joins the launcher's other processes, or without a launcher makes a group of one. Later calls give the same group,
 * and set its time-out, in seconds, anew. A time-out of 0 stands for `WICK_GROUP_TIMEOUT`, or else 30 minutes.
 *
 * From then on `wick_device_best` gives this rank's own GPU, and the ranks on one machine share its processors.
 */
WICK_API wick_error *wick_group_join(double timeout, WICK_OUT WICK_OWNED wick_group *result);

/** Waits for every rank to leave, and shuts MPI down for good. The C library's `exit` does this for status 0. */
WICK_API wick_error *wick_group_leave(wick_group group);

/** This process's place in the group, from 0. */
WICK_API wick_error *wick_group_rank(wick_group group, WICK_OUT int32_t *rank);

/** The number of processes. */
WICK_API wick_error *wick_group_size(wick_group group, WICK_OUT int32_t *size);

/** This process's place among those on its machine, from 0. */
WICK_API wick_error *wick_group_local_rank(wick_group group, WICK_OUT int32_t *rank);

/** Waits until every rank has got this far. */
WICK_API wick_error *wick_group_barrier(wick_group group);

/** Overwrites `x` with that of the rank `root`. */
WICK_API wick_error *wick_group_broadcast(WICK_OPTIONAL wick_context context, wick_group group, wick_tensor x,
                                          int32_t root);

/** How the ranks' elements are combined. */
typedef int32_t wick_combination;
enum {
    WICK_COMBINE_SUM = 0,     /**< Their sum. */
    WICK_COMBINE_PRODUCT = 1, /**< Their product. */
    WICK_COMBINE_MAX = 2,     /**< The greatest. */
    WICK_COMBINE_MIN = 3,     /**< The least. */
    WICK_COMBINE_MEAN = 4     /**< The mean of floating-point elements. */
};

/** Overwrites each element of `x` with the combination of all the ranks'. */
WICK_API wick_error *wick_group_all_reduce(WICK_OPTIONAL wick_context context, wick_group group, wick_tensor x,
                                           wick_combination how);

/** Every rank's `x`, stacked along a new first dimension. */
WICK_API wick_error *wick_group_all_gather(WICK_OPTIONAL wick_context context, wick_group group, wick_tensor x,
                                           WICK_OUT WICK_OWNED wick_tensor *result);

/** Combines the ranks' `x`, whose first dimension has a place for each rank, and gives each the slice at its own. */
WICK_API wick_error *wick_group_reduce_scatter(WICK_OPTIONAL wick_context context, wick_group group, wick_tensor x,
                                               wick_combination how, WICK_OUT WICK_OWNED wick_tensor *result);

/** A handle to one rank's copy of a model that is trained data-parallel. */
typedef wick_handle wick_replica;

/**
 * Overwrites a model's parameters and buffers with those of rank 0. From then on, a backward pass that reaches any of
 * them ends with each gradient the mean of the ranks'. One that only some ranks have counts as zeros on the others.
 *
 * That lasts as long as the tensors do, whether or not the handle is kept. Gradients are sent while the pass still
 * runs, in buckets of about `bucket_bytes`, or for 0 of a size that suits the device.
 */
WICK_API wick_error *wick_group_replicate(WICK_OPTIONAL wick_context context, wick_group group,
                                          WICK_COUNT(count) const wick_tensor *tensors, int64_t count,
                                          int64_t bucket_bytes, WICK_OUT WICK_OWNED wick_replica *result);

/** Sets whether backward passes exchange gradients. While they do not, each rank accumulates its own. */
WICK_API wick_error *wick_replica_set_exchange(wick_replica replica, wick_bool enabled);

WICK_END

#endif
