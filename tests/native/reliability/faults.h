/* Failing what Wick asks for, and counting what it holds. Only the thread that plans a fault meets it. */
#ifndef WICK_TESTS_RELIABILITY_FAULTS_H
#define WICK_TESTS_RELIABILITY_FAULTS_H

#include <stdbool.h>
#include <stdint.h>

#include <wick/base.h>

typedef enum fault_kind {
    FAULT_HEAP,     /* one call of malloc and its kin or of mmap, by Wick or by a library on its behalf */
    FAULT_ALL_HEAP, /* that one and all later ones */
    FAULT_BLOCK,    /* one request to the caching allocator, even if it has a block to spare */
    FAULT_HANDLE,   /* one new handle */
    FAULT_DRIVER    /* one call of the simulated driver or its libraries */
} fault_kind;

/* Has each small object come from the heap, where it can fail. For a process that has not yet made any. */
void bypass_pool(void);

/* Counts from 1. */
void plan_fault(fault_kind kind, int64_t nth);

/* Tells whether the fault came. */
bool end_fault(void);

/* Frees an error, and fails the test unless it has the code for the planned kind of fault. */
void expect_fault(wick_error *error);

typedef struct heap_use {
    int64_t blocks, bytes, peak_bytes, calls;
} heap_use;

/* Of the whole process. Reading it starts a new peak. */
heap_use read_heap_use(void);

#endif
