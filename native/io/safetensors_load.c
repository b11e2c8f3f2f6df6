/* Loading a file. Tensors are copied out of its mapping: one that stayed there would change with the file, and take the
 * process down if that were truncated. */
#include <errno.h>
#include <string.h>

#include "io/safetensors.h"
#include "ops/export.h"
#include "os/input_file.h"

typedef struct reader {
    os_input file;
    int64_t data_start;
    char *chunk; /* for a GPU's tensors */
} reader;

static bool require_unchanged(call *c, const reader *self) {
    return REQUIRE(c, !os_input_has_changed(&self->file), WICK_ERROR_FILE, "it was written to while it was being read");
}

static bool read_bytes(call *c, const reader *self, int64_t offset, void *to, size_t bytes) {
    if (!failed(c) && !os_input_read(&self->file, offset, to, bytes)) {
        int cause = errno;
        require_unchanged(c, self);
        errno = cause;
        fail_on_file(c, "read it");
    }
    return !failed(c);
}

/* What is often taken for a safetensors file, by its first bytes; or NULL. */
static const char *impostor(const char *start) {
#define PICKLE "a pickle, as older PyTorch checkpoints are; convert it with Python's safetensors package"
    static const struct {
        const char *start, *description;
    } known[] = {
        {"version https://git-lfs", "a git-lfs pointer; fetch the real file with `git lfs pull`"},
        {"PK\3\4", "a zip archive, as torch.save writes; convert it with Python's safetensors package"},
        {"\x80\2", PICKLE},
        {"\x80\3", PICKLE},
        {"\x80\4", PICKLE},
        {"\x80\5", PICKLE},
        {"GGUF", "a GGUF model"},
        {"\x89HDF", "an HDF5 file"},
        {"\x93NUMPY", "a NumPy array"},
        {"\x1f\x8b\x08", "compressed with gzip; unpack it first"},
        {"<!", "a web page, as a failed download leaves"},
        {"<html", "a web page, as a failed download leaves"},
        {"{\n", "JSON, such as the index of a model's shards; load each shard"},
        {"{\r\n", "JSON, such as the index of a model's shards; load each shard"},
        {"{\"", "JSON, such as the index of a model's shards; load each shard"},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (strncmp(start, known[i].start, strlen(known[i].start)) == 0)
            return known[i].description;
    return NULL;
}

/* 0 if the call fails. */
static size_t read_header_length(call *c, const reader *self) {
    char start[32] = "";
    uint64_t length, size = (uint64_t)self->file.size;
    read_bytes(c, self, 0, start, size < sizeof start ? size : sizeof start - 1);
    memcpy(&length, start, sizeof length);
    /* A true length can begin with the same bytes as another format. */
    const char *other = length > MAX_HEADER_BYTES ? impostor(start) : NULL;
    if (other)
        fail(c, WICK_ERROR_FORMAT, "it is not in the safetensors format, but %s", other);
    else if (size < LENGTH_BYTES)
        fail(c, WICK_ERROR_FORMAT, "it is %s: it has only %" PRIu64 " bytes", size ? "truncated" : "empty", size);
    else if (length > MAX_HEADER_BYTES)
        fail(c, WICK_ERROR_FORMAT,
             "its header is too large, at %" PRIu64 " bytes where the limit is %d; it may be of another format", length,
             MAX_HEADER_BYTES);
    else if (length > size - LENGTH_BYTES)
        fail(c, WICK_ERROR_FORMAT,
             "it is truncated: its header takes %" PRIu64 " bytes, but only %" PRIu64 " are there", length,
             size - LENGTH_BYTES);
    return failed(c) ? 0 : length;
}

static tensor *read_tensor(call *c, reader *self, const stored_tensor *stored, device *home) {
    layout geometry = layout_of_stored(c, stored);
    tensor *result = tensor_new(c, home, stored->dtype, &geometry);
    bool is_direct = home->table->is_host;
    if (!is_direct && !self->chunk)
        self->chunk = call_array(c, CHUNK_BYTES, 1);
    for (int64_t at = stored->begin; at < stored->end && !failed(c); at += CHUNK_BYTES) {
        size_t bytes = (size_t)(stored->end - at < CHUNK_BYTES ? stored->end - at : CHUNK_BYTES);
        char *target = value_data(result->store->current) + (at - stored->begin);
        char *arrival = is_direct ? target : self->chunk;
        if (!read_bytes(c, self, self->data_start + at, arrival, bytes))
            break;
        for (size_t i = 0; stored->dtype == WICK_BOOL && i < bytes; i++)
            arrival[i] = (char)(arrival[i] != 0);
        if (!is_direct)
            device_copy(c, home, target, NULL, arrival, bytes);
    }
    return result;
}

static void read_file(call *c, reader *self, device *home, dictionary *result) {
    size_t length = read_header_length(c, self);
    char *text = call_array(c, (int64_t)length, 1);
    self->data_start = LENGTH_BYTES + (int64_t)length;
    read_bytes(c, self, LENGTH_BYTES, text, length);
    header index = read_header(c, text, length, self->file.size - self->data_start, result);
    for (int64_t i = 0; i < index.count && !failed(c); i++) {
        stored_tensor *each = index.in_file_order[i];
        each->contents = read_tensor(c, self, each, home);
        blame(c, "tensor", each->name);
    }
    require_unchanged(c, self);
    for (int64_t i = 0; i < index.count; i++)
        dictionary_put(c, result, index.tensors[i].name, index.tensors[i].contents);
}

wick_error *wick_safetensors_load(wick_context context, const char *path, wick_device id, wick_dictionary *result) {
    CALL_BEGIN(c, context);
    device *home = device_arg(c, id);
    dictionary *contents = dictionary_new(c);
    if (REQUIRE_POINTER(c, path)) {
        reader self = {0};
        if (os_input_open(&self.file, path)) {
            read_file(c, &self, home, contents);
            os_input_close(&self.file);
        } else {
            fail_on_file(c, "open it");
        }
        blame(c, "file", path);
    }
    return call_return(c, contents, result);
}
