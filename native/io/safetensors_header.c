/* Checking a header. Nothing that it says is trusted until all of it has passed. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "io/safetensors.h"

typedef struct parsing {
    const char *text;
    size_t length;
    json_t *root;
} parsing;

static void parse(call *c, const json_library *json, void *state) {
    parsing *self = state;
    json_error_t error;
    self->root = json->json_loadb(self->text, self->length, JSON_REJECT_DUPLICATES, &error);
    if (!self->root)
        fail(c, WICK_ERROR_FORMAT, "its header is not valid JSON at byte %d: %s", error.position, error.text);
    else if (!json_is_object(self->root))
        fail(c, WICK_ERROR_FORMAT, "its header is not a JSON object");
}

static void read_metadata(call *c, const json_library *json, json_t *entries, dictionary *metadata) {
    if (json_is_null(entries) ||
        !REQUIRE(c, json_is_object(entries), WICK_ERROR_FORMAT, METADATA_KEY " is not a JSON object"))
        return;
    for (void *at = json->json_object_iter(entries); at && !failed(c); at = json->json_object_iter_next(entries, at)) {
        const char *key = json->json_object_iter_key(at);
        const char *text = json->json_string_value(json->json_object_iter_value(at));
        if (REQUIRE(c, text, WICK_ERROR_FORMAT, "the metadata \"%s\" is not text", key))
            dictionary_put_text(c, metadata, key, text);
    }
}

static wick_dtype read_dtype(call *c, const char *name) {
    if (!REQUIRE(c, name, WICK_ERROR_FORMAT, "it has no dtype"))
        return WICK_UINT8;
    for (wick_dtype dtype = WICK_BOOL; dtype <= WICK_FLOAT64; dtype++)
        if (strcmp(name, format_dtypes[dtype]) == 0)
            return dtype;
    fail(c, WICK_ERROR_DTYPE,
         "its dtype \"%s\" is not one of Wick's: BOOL, U8, I8, I16, I32, I64, F16, BF16, F32 and F64", name);
    return WICK_UINT8;
}

/* False unless it is a list of `count` whole numbers, none of them negative. */
static bool read_sizes(const json_library *json, const json_t *list, size_t count, int64_t *sizes) {
    bool is_valid = json_is_array(list) && json->json_array_size(list) == count;
    for (size_t i = 0; i < count && is_valid; i++) {
        const json_t *size = json->json_array_get(list, i);
        is_valid = json_is_integer(size) && (sizes[i] = json->json_integer_value(size)) >= 0;
    }
    return is_valid;
}

layout layout_of_stored(call *c, const stored_tensor *self) {
    int64_t shape[WICK_MAX_DIMS];
    bool is_valid = REQUIRE(c, read_sizes(json_open(), self->shape, (size_t)self->ndim, shape), WICK_ERROR_FORMAT,
                            "its shape is not a list of sizes");
    return layout_arg(c, shape, is_valid ? self->ndim : 0);
}

static void read_tensor(call *c, const json_library *json, const json_t *entry, stored_tensor *self) {
    int64_t offsets[2] = {0};
    self->dtype = read_dtype(c, json->json_string_value(json->json_object_get(entry, "dtype")));
    self->shape = json->json_object_get(entry, "shape");
    size_t ndim = json->json_array_size(self->shape);
    if (!REQUIRE(c, ndim <= WICK_MAX_DIMS, WICK_ERROR_LIMIT, "it has %zu dimensions, and the limit is %d", ndim,
                 WICK_MAX_DIMS) ||
        !REQUIRE(c,
                 read_sizes(json, json->json_object_get(entry, "data_offsets"), 2, offsets) && offsets[0] <= offsets[1],
                 WICK_ERROR_FORMAT, "its data_offsets are not a start and an end"))
        return;
    self->ndim = (int)ndim;
    self->begin = offsets[0];
    self->end = offsets[1];
    layout geometry = layout_of_stored(c, self);
    int64_t bytes = count_elements(c, geometry.ndim, geometry.shape) * dtype_size(self->dtype);
    if (!failed(c) && bytes != self->end - self->begin)
        fail(c, WICK_ERROR_FORMAT, "%s of shape %s takes %" PRId64 " bytes, but its data_offsets span %" PRId64,
             format_dtypes[self->dtype], SHAPE_OF(&geometry), bytes, self->end - self->begin);
}

static int by_place(const void *first, const void *second) {
    const stored_tensor *a = *(stored_tensor *const *)first, *b = *(stored_tensor *const *)second;
    return a->begin != b->begin ? (a->begin > b->begin ? 1 : -1) : (a->end > b->end) - (a->end < b->end);
}

/* Each byte belongs to exactly one tensor. So a small file cannot ask for much memory, nor hide another in itself. */
static void require_tiling(call *c, const header *self, int64_t data_bytes) {
    int64_t covered = 0;
    for (int64_t i = 0; i < self->count && !failed(c); i++) {
        const stored_tensor *each = self->in_file_order[i];
        if (each->begin < covered)
            fail(c, WICK_ERROR_FORMAT, "the tensors \"%s\" and \"%s\" overlap", self->in_file_order[i - 1]->name,
                 each->name);
        else if (each->begin > covered)
            fail(c, WICK_ERROR_FORMAT, "there is a gap of %" PRId64 " bytes before the tensor \"%s\"",
                 each->begin - covered, each->name);
        covered = each->end;
    }
    if (covered > data_bytes)
        fail(c, WICK_ERROR_FORMAT,
             "it is truncated: its tensors take %" PRId64 " bytes, but only %" PRId64 " are there", covered,
             data_bytes);
    else if (covered < data_bytes)
        fail(c, WICK_ERROR_FORMAT, "it has %" PRId64 " stray bytes after its last tensor", data_bytes - covered);
}

header read_header(call *c, const char *text, size_t length, int64_t data_bytes, dictionary *metadata) {
    parsing parsed = {text, length, NULL};
    with_json(c, parse, &parsed);
    if (failed(c))
        return (header){0};
    const json_library *json = json_open();
    json_t *root = parsed.root;
    int64_t room = (int64_t)json->json_object_size(root);
    header self = {0, call_array(c, room, sizeof(stored_tensor)), call_array(c, room, sizeof(stored_tensor *))};
    for (void *at = json->json_object_iter(root); at && !failed(c); at = json->json_object_iter_next(root, at)) {
        const char *name = json->json_object_iter_key(at);
        if (strcmp(name, METADATA_KEY) == 0) {
            read_metadata(c, json, json->json_object_iter_value(at), metadata);
            continue;
        }
        stored_tensor *next = self.in_file_order[self.count] = &self.tensors[self.count];
        self.count++;
        next->name = name;
        read_tensor(c, json, json->json_object_iter_value(at), next);
        blame(c, "tensor", name);
    }
    if (!failed(c)) {
        qsort(self.in_file_order, (size_t)self.count, sizeof(stored_tensor *), by_place);
        require_tiling(c, &self, data_bytes);
    }
    return failed(c) ? (header){0} : self;
}
