/* Ops as expressions. Whoever includes this defines `must`, which checks an error, and `kept`, which gives back the
 * handle that it may have noted. */
#ifndef WICK_TESTS_SUPPORT_OPS_H
#define WICK_TESTS_SUPPORT_OPS_H

#include <wick/wick.h>

/* The result of wick_NAME with the default context. */
#define OP(name, ...) OP_INTO(__COUNTER__, name, __VA_ARGS__)
#define OP_INTO(id, ...) OP_NUMBERED(id, __VA_ARGS__)
#define OP_NUMBERED(id, name, ...)                                                                                     \
    __extension__({                                                                                                    \
        wick_tensor result_##id;                                                                                       \
        must(wick_##name(0, __VA_ARGS__, &result_##id));                                                               \
        kept(result_##id);                                                                                             \
    })

/* A list and its length. */
#define LIST(...) (const int64_t[]){__VA_ARGS__}, (int64_t)(sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

#endif
