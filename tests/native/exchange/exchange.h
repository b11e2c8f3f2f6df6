/* The tests of dictionaries, optimizers, safetensors and DLPack. They run in an empty folder of their own. */
#ifndef WICK_TESTS_EXCHANGE_EXCHANGE_H
#define WICK_TESTS_EXCHANGE_EXCHANGE_H

#include <dlpack/dlpack.h>
#include <stdio.h>
#include <string.h>

#include "../core/support.h"

/* All handles below live until `forget`. */

/* From a list of names and tensors that ends with a NULL name. */
typedef struct named_tensor {
    const char *name;
    wick_tensor tensor;
} named_tensor;
wick_dictionary dictionary_of(const named_tensor *entries);
#define DICTIONARY(...) dictionary_of((const named_tensor[]){__VA_ARGS__, {0}})

wick_tensor got(wick_dictionary dictionary, const char *name);
wick_dictionary loaded(const char *path);
wick_tensor_info info_of(wick_tensor x);

/* 0, 1, 2... on the device. */
wick_tensor counted(int64_t count, wick_dtype dtype);

/* Checks that two tensors have the same type, shape and bytes. */
void expect_same(wick_tensor a, wick_tensor b);

void write_file(const char *path, const void *bytes, size_t size);

/* A file with this header, followed by so many bytes that count 0, 1, 2... */
void write_safetensors(const char *path, const char *header, size_t data_bytes);

/* A producer's tensor, which counts the calls of its deleter. */
typedef struct foreign {
    DLManagedTensorVersioned managed;
    int64_t shape[2], strides[2];
    int deletions;
} foreign;

/* Makes it a contiguous vector of floats at an address of the device. */
void describe_foreign(foreign *self, void *data, int64_t count);

Suite *damage_suite(void);
Suite *dictionaries_suite(void);
Suite *dlpack_suite(void);
Suite *files_suite(void);
Suite *loans_suite(void);
Suite *optimizers_suite(void);
Suite *replacing_suite(void);

#endif
