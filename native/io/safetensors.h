/* The safetensors format: the length of a header, that header in JSON, and the tensors' bytes, with no gaps. */
#ifndef WICK_IO_SAFETENSORS_H
#define WICK_IO_SAFETENSORS_H

#include "diagnostics/json.h"
#include "ops/dictionary.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the format is little-endian");

enum {
    LENGTH_BYTES = 8,
    MAX_HEADER_BYTES = 100000000, /* the format's own limit */
    CHUNK_BYTES = 8 << 20         /* of the host's memory, that data passes through */
};

#define METADATA_KEY "__metadata__"

/* Indexed by wick_dtype. */
static const char *const format_dtypes[] = {"BOOL", "U8", "I8", "I16", "I32", "I64", "F16", "BF16", "F32", "F64"};

/* What a header says of a tensor. The offsets count from the header's end. */
typedef struct stored_tensor {
    const char *name;
    wick_dtype dtype;
    int ndim;
    const json_t *shape;
    int64_t begin, end;
    tensor *contents; /* once it has been read */
} stored_tensor;

/* A header that has been checked, and lasts as long as the call. */
typedef struct header {
    int64_t count;
    stored_tensor *tensors;
    stored_tensor **in_file_order;
} header;

/* Checks a header against the bytes that follow it, and puts its metadata into a dictionary. */
header read_header(call *c, const char *text, size_t length, int64_t data_bytes, dictionary *metadata);

layout layout_of_stored(call *c, const stored_tensor *self);

/* Runs code that makes documents, which last as long as the call and are never deleted. Once the call has failed, for
 * lack of memory or otherwise, `work` may end at any function of `json` that allocates. */
typedef void (*json_work)(call *c, const json_library *json, void *state);
void with_json(call *c, json_work work, void *state);

/* Fails the call with the reason in errno. */
void fail_on_file(call *c, const char *action);

/* Puts a name in front of the message of a call that has failed. */
void blame(call *c, const char *kind, const char *name);

#endif
