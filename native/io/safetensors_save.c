/* Saving a file. */
#include <string.h>

#include "io/safetensors.h"
#include "ops/export.h"
#include "os/replacement.h"

enum { WIDEST = 8 };

/* Wider types come first in the data, so that each tensor is aligned for readers that leave it in a mapping. */
typedef struct placement {
    int64_t *order;   /* of the tensors in the data */
    int64_t *offsets; /* of each tensor */
    int64_t bytes;
} placement;

static int64_t bytes_of(const tensor *x) {
    return x->numel * dtype_size(x->dtype);
}

static placement place(call *c, named_list tensors) {
    placement self = {call_array(c, tensors.count, sizeof(int64_t)), call_array(c, tensors.count, sizeof(int64_t)), 0};
    int64_t placed = 0;
    for (int width = WIDEST; width; width /= 2)
        for (int64_t i = 0; i < tensors.count && !failed(c); i++) {
            const tensor *x = tensors.items[i].contents;
            if (dtype_size(x->dtype) != width)
                continue;
            self.order[placed++] = i;
            self.offsets[i] = self.bytes;
            if ((self.bytes += bytes_of(x)) > MAX_ELEMENTS)
                fail(c, WICK_ERROR_LIMIT, "the tensors take more than %" PRId64 " bytes", MAX_ELEMENTS);
        }
    return self;
}

static json_t *describe_tensor(const json_library *json, const tensor *x, json_int_t offset) {
    json_t *shape = json->json_array();
    for (int d = 0; d < x->ndim; d++)
        json->json_array_append_new(shape, json->json_integer(x->shape[d]));
    return json->json_pack("{ss so s[II]}", "dtype", format_dtypes[x->dtype], "shape", shape, "data_offsets", offset,
                           offset + bytes_of(x));
}

typedef struct description {
    named_list tensors, texts;
    const int64_t *offsets;
    const char *text; /* the result */
} description;

static void describe(call *c, const json_library *json, void *state) {
    description *self = state;
    json_t *root = json->json_object(), *metadata = json->json_object();
    if (self->texts.count)
        json->json_object_set_new(root, METADATA_KEY, metadata);
    for (int64_t i = 0; i < self->texts.count && !failed(c); i++) {
        const named *each = &self->texts.items[i];
        if (json->json_object_set_new(metadata, each->name, json->json_string(each->text)) != 0)
            fail(c, WICK_ERROR_ARGUMENT, "entry %" PRId64 " of the metadata is not UTF-8", i);
    }
    for (int64_t i = 0; i < self->tensors.count && !failed(c); i++) {
        const named *each = &self->tensors.items[i];
        if (REQUIRE(c, strcmp(each->name, METADATA_KEY) != 0, WICK_ERROR_ARGUMENT,
                    "a tensor cannot be named " METADATA_KEY ", which the format reserves") &&
            json->json_object_set_new(root, each->name, describe_tensor(json, each->contents, self->offsets[i])) != 0)
            fail(c, WICK_ERROR_ARGUMENT, "the name of tensor %" PRId64 " is not UTF-8", i);
    }
    if (!failed(c))
        self->text = json->json_dumps(root, JSON_COMPACT);
}

/* Gathers small pieces, and a GPU's, into whole chunks. */
typedef struct writer {
    os_replacement file;
    int64_t written;
    char *chunk;
    size_t filled, capacity;
} writer;

static void write_out(call *c, writer *self, const char *data, size_t bytes) {
    if (!failed(c) && bytes && !os_replacement_write(&self->file, self->written, data, bytes))
        fail_on_file(c, "write it");
    self->written += (int64_t)bytes;
}

/* A NULL device stands for the host's memory. */
static void append(call *c, writer *self, const device *home, const char *data, size_t bytes) {
    for (size_t done = 0, part; done < bytes && !failed(c); done += part) {
        part = bytes - done < self->capacity - self->filled ? bytes - done : self->capacity - self->filled;
        if (home && !home->table->is_host) {
            device_copy(c, NULL, self->chunk + self->filled, home, data + done, part);
        } else if (part < self->capacity) {
            memcpy(self->chunk + self->filled, data + done, part);
        } else {
            write_out(c, self, data + done, part);
            continue;
        }
        if ((self->filled += part) == self->capacity) {
            write_out(c, self, self->chunk, self->filled);
            self->filled = 0;
        }
    }
}

static void write_tensors(call *c, writer *self, named_list tensors, const int64_t *order) {
    size_t mark = c->held_count;
    for (int64_t i = 0; i < tensors.count && !failed(c); i++) {
        const named *each = &tensors.items[order[i]];
        const char *data = materialize(c, contiguous(c, each->contents));
        blame(c, "tensor", each->name);
        append(c, self, each->contents->home, data, (size_t)bytes_of(each->contents));
        call_release_to(c, mark);
    }
}

static void write_file(call *c, const char *path, const char *text, named_list tensors, const placement *places) {
    size_t unpadded = strlen(text);
    uint64_t length = (unpadded + WIDEST - 1) / WIDEST * WIDEST;
    if (!REQUIRE(c, length <= MAX_HEADER_BYTES, WICK_ERROR_LIMIT,
                 "its header would take %" PRIu64 " bytes, and the limit is %d", length, MAX_HEADER_BYTES))
        return;
    int64_t size = LENGTH_BYTES + (int64_t)length + places->bytes;
    writer self = {.capacity = (size_t)(size < CHUNK_BYTES ? size : CHUNK_BYTES)};
    self.chunk = call_array(c, (int64_t)self.capacity, 1);
    if (!os_replacement_begin(&self.file, path, size))
        fail_on_file(c, "write it");
    append(c, &self, NULL, (const char *)&length, LENGTH_BYTES);
    append(c, &self, NULL, text, unpadded);
    append(c, &self, NULL, "       ", length - unpadded);
    write_tensors(c, &self, tensors, places->order);
    write_out(c, &self, self.chunk, self.filled);
    if (!failed(c) && !os_replacement_commit(&self.file))
        fail_on_file(c, "write it");
    os_replacement_end(&self.file);
}

static void save(call *c, dictionary *contents, const char *path) {
    named_list tensors = dictionary_tensors(c, contents), texts = dictionary_texts(c, contents);
    placement places = place(c, tensors);
    description described = {tensors, texts, places.offsets, NULL};
    with_json(c, describe, &described);
    if (!failed(c))
        write_file(c, path, described.text, tensors, &places);
}

wick_error *wick_safetensors_save(wick_dictionary handle, const char *path) {
    CALL_BEGIN(c, 0);
    c->grad = false;
    dictionary *contents = dictionary_arg(c, handle);
    if (REQUIRE_POINTER(c, path)) {
        save(c, contents, path);
        blame(c, "file", path);
    }
    return call_end(c);
}
