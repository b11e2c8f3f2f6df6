#include "rank.h"

/* [size, 3], transposed in memory: small whole numbers that differ with the rank. */
static wick_tensor sample(int32_t owner, wick_dtype dtype) {
    wick_tensor places = OP(arange, number(owner), number(owner + 3 * size), number(1), WICK_FLOAT32, device);
    wick_tensor values = OP(to, OP(remainder, places, number(3)), dtype, device, 0);
    return OP(transpose, OP(view, values, LIST(3, size)), 0, 1);
}

static wick_tensor combined(wick_tensor all, wick_combination how, wick_dtype dtype) {
    wick_tensor wide = OP(to, all, WICK_FLOAT64, device, 0);
    wick_tensor result = how == WICK_COMBINE_MAX       ? OP(amax, wide, LIST(0), 0)
                         : how == WICK_COMBINE_MIN     ? OP(amin, wide, LIST(0), 0)
                         : how == WICK_COMBINE_SUM     ? OP(sum, wide, LIST(0), 0, WICK_DTYPE_AUTO)
                         : how == WICK_COMBINE_PRODUCT ? OP(prod, wide, LIST(0), 0, WICK_DTYPE_AUTO)
                                                       : OP(mean, wide, LIST(0), 0, WICK_DTYPE_AUTO);
    return OP(to, result, dtype, device, 0);
}

static void collectives_of(wick_dtype dtype) {
    wick_tensor each[4], x = sample(rank, dtype);
    for (int32_t owner = 0; owner < size; owner++)
        each[owner] = sample(owner, dtype);
    wick_tensor all = OP(stack, each, size, 0), earlier = OP(clone, x);
    CHECK(distance(OP(group_all_gather, group, x), all) == 0);
    must(wick_group_broadcast(0, group, x, size - 1));
    CHECK(distance(x, each[size - 1]) == 0 && distance(earlier, each[rank]) == 0);
    for (wick_combination how = 0; how <= (dtype >= WICK_FLOAT16 ? WICK_COMBINE_MEAN : WICK_COMBINE_MIN); how++) {
        wick_tensor expected = combined(all, how, dtype);
        x = sample(rank, dtype);
        CHECK(distance(OP(group_reduce_scatter, group, x, how), OP(select, expected, 0, rank)) == 0);
        must(wick_group_all_reduce(0, group, x, how));
        CHECK(distance(x, expected) == 0);
    }
}

void collectives(void) {
    /* Each type costs the simulated GPU a dozen kernels. */
    for (wick_dtype dtype = device ? WICK_BFLOAT16 : WICK_BOOL; dtype <= (device ? WICK_BFLOAT16 : WICK_FLOAT64);
         dtype++)
        collectives_of(dtype);
    wick_tensor_info info;
    must(wick_describe(OP(group_all_gather, group, filled(LIST(0, 2), 0)), &info));
    CHECK(info.numel == 0 && info.ndim == 3);
    wick_tensor large = filled(LIST(300001), rank + 1), scalar = filled(NULL, 0, 1);
    must(wick_group_all_reduce(0, group, large, WICK_COMBINE_SUM));
    must(wick_group_all_reduce(0, group, scalar, WICK_COMBINE_SUM));
    CHECK(distance(large, filled(LIST(1), size * (size + 1) / 2.0)) == 0 &&
          distance(scalar, filled(NULL, 0, size)) == 0);
    refused(wick_group_broadcast(0, group, filled(LIST(1L << 31), 0), 0), WICK_ERROR_LIMIT, "2^31");
    refused(wick_group_broadcast(0, group, scalar, size), WICK_ERROR_ARGUMENT, "no rank");
    must(wick_group_barrier(group));
}
