#include "samples.h"

#include <dlpack/dlpack.h>
#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "../../support/checks.h"

/* A number of elements that fits 64 bits with room to spare, and no machine's memory. */
#define VAST (INT64_C(1) << 50)

static wick_handle make_real(const sample *from) {
    wick_number number;
    must(wick_number_real(from->real, &number));
    return number;
}

static wick_handle make_integer(const sample *from) {
    wick_number number;
    must(wick_number_integer(from->integer, &number));
    return number;
}

static wick_handle make_tensor(const sample *from) {
    int64_t shape[WICK_MAX_DIMS];
    for (int64_t i = 0; i < from->ndim; i++)
        shape[i] = from->integer;
    wick_tensor tensor;
    wick_number value = make_real(from);
    must(wick_full(0, shape, from->ndim, value, from->variant, WICK_CPU, &tensor));
    must(wick_release(value));
    return tensor;
}

static wick_handle make_leaf(const sample *from) {
    wick_tensor leaf = make_tensor(from);
    must(wick_set_requires_grad(leaf, true));
    return leaf;
}

static wick_handle make_computed(const sample *from) {
    wick_tensor leaf = make_leaf(from), result;
    must(wick_exp(0, leaf, &result));
    must(wick_release(leaf));
    return result;
}

static wick_handle make_expanded(const sample *from) {
    wick_tensor single = make_tensor(from), result;
    must(wick_expand(0, single, (int64_t[]){2, 2}, 2, &result));
    must(wick_release(single));
    return result;
}

/* Of shape [2, 2, 3]. */
static wick_handle make_affine_maps(const sample *from) {
    wick_tensor single = make_leaf(from), result;
    must(wick_expand(0, single, (int64_t[]){2, 2, 3}, 3, &result));
    must(wick_release(single));
    return result;
}

static wick_handle make_context(const sample *from) {
    wick_context context;
    must(wick_context_new(&context));
    must(wick_context_set_grad(context, from->integer != 0));
    return context;
}

static wick_handle make_generator(const sample *from) {
    wick_generator generator;
    must(wick_generator_new((uint64_t)from->integer, &generator));
    return generator;
}

static wick_handle make_generator_state(const sample *from) {
    wick_tensor state;
    wick_generator generator = make_generator(from);
    must(wick_generator_state(generator, &state));
    must(wick_release(generator));
    return state;
}

static wick_handle make_event(const sample *from) {
    wick_event event;
    must(wick_event_record(WICK_CUDA, (wick_stream)from->integer, &event));
    return event;
}

static wick_handle make_dictionary(const sample *from) {
    wick_dictionary dictionary;
    wick_tensor tensor = make_tensor(from);
    must(wick_dictionary_new(&dictionary));
    must(wick_dictionary_put(dictionary, "weight", tensor));
    must(wick_dictionary_put_text(dictionary, "format", "pt"));
    must(wick_release(tensor));
    return dictionary;
}

static wick_tensor leaf_with_gradient(const sample *from) {
    wick_tensor leaf = make_leaf(from), gradient = make_tensor(from);
    must(wick_set_grad(leaf, gradient));
    must(wick_release(gradient));
    return leaf;
}

static wick_handle make_group(const sample *from) {
    wick_group group;
    must(wick_group_join(from->real, &group));
    return group;
}

static wick_handle make_replica(const sample *from) {
    wick_group group = make_group(from);
    wick_replica replica;
    must(wick_group_replicate(0, group, NULL, 0, 0, &replica));
    must(wick_release(group));
    return replica;
}

static wick_error *do_nothing(void *state, wick_context context, wick_tensor *results, int64_t count) {
    (void)state, (void)context;
    memset(results, 0, (size_t)count * sizeof *results);
    return NULL;
}

static wick_handle make_replay(const sample *from) {
    wick_replay replay;
    must(wick_replay_new(WICK_CPU, from->integer, do_nothing, NULL, NULL, &replay));
    return replay;
}

static wick_handle make_optimizer(const sample *from) {
    wick_optimizer optimizer;
    wick_tensor leaf = leaf_with_gradient(from);
    must(wick_adamw_new(&leaf, 1, 0.1, 0.9, 0.999, 1e-8, 0.01, &optimizer));
    must(wick_release(leaf));
    return optimizer;
}

static wick_handle make_lbfgs(const sample *from) {
    wick_lbfgs lbfgs;
    wick_tensor leaf = leaf_with_gradient(from);
    must(wick_lbfgs_new(&leaf, 1, 1, 20, 25, 1e-7, 1e-9, 2, &lbfgs));
    must(wick_release(leaf));
    return lbfgs;
}

static wick_handle make_optimizer_state(const sample *from) {
    wick_dictionary state;
    wick_optimizer optimizer = make_optimizer(from);
    must(wick_optimizer_state(optimizer, &state));
    must(wick_release(optimizer));
    return state;
}

static wick_handle make_empty_safetensors(const sample *from) {
    FILE *file = fopen(from->text, "wb");
    if (!file || fwrite("\2\0\0\0\0\0\0\0{}", 10, 1, file) != 1 || fclose(file) != 0)
        ck_abort_msg("cannot write %s", from->text);
    return 0;
}

static wick_handle make_stale(const sample *from) {
    wick_tensor tensor = make_tensor(from);
    must(wick_release(tensor));
    return tensor;
}

static wick_handle make_invented(const sample *from) {
    return (wick_handle)from->integer;
}

#define INTEGER(rating, value) {#value, rating, .integer = (value)}
#define REAL(rating, value) {#value, rating, .real = (value)}
#define TEXT(rating, value) {#value, rating, .text = (value)}
#define NUMBER(rating, kind, value) {"the number " #value, rating, .kind = (value), .make = make_##kind}
#define INVENTED(rating, bits) {"the invented handle " #bits, rating, .integer = (bits), .make = make_invented}
#define TENSOR(rating, maker, dtype, rank, size, value)                                                                \
    {#maker "(" #dtype ", " #rank " dims of " #size ", " #value ")",                                                   \
     rating,                                                                                                           \
     .integer = (size),                                                                                                \
     .real = (value),                                                                                                  \
     .make = make_##maker,                                                                                             \
     .variant = WICK_##dtype,                                                                                          \
     .ndim = (rank)}
#define SUBSCRIPT(rating, kind, index) {#kind " " #index, rating, .integer = (index), .variant = WICK_SUBSCRIPT_##kind}

const sample null_sample = {"NULL", .grade = ABSENT};

static const sample present[] = {{"present", .grade = USUAL}};
static const sample bools[] = {INTEGER(USUAL, 0), INTEGER(USUAL, 1)};
static const sample int32s[] = {INTEGER(USUAL, 1), INTEGER(RARE, 0), INTEGER(EXTREME, -1), INTEGER(EXTREME, INT32_MIN),
                                INTEGER(EXTREME, INT32_MAX)};
static const sample int64s[] = {
    INTEGER(USUAL, 0),           INTEGER(USUAL, 1),          INTEGER(USUAL, 2),
    INTEGER(USUAL, -1),          INTEGER(EXTREME, -3),       INTEGER(EXTREME, 17),
    INTEGER(EXTREME, VAST),      INTEGER(EXTREME, -VAST),    INTEGER(EXTREME, INT64_MAX / 2 + 1),
    INTEGER(EXTREME, INT64_MIN), INTEGER(EXTREME, INT64_MAX)};
static const sample lengths[] = {INTEGER(USUAL, 1),
                                 INTEGER(USUAL, 2),
                                 INTEGER(USUAL, 16),
                                 INTEGER(EXTREME, 0),
                                 INTEGER(EXTREME, WICK_MAX_DIMS + 1),
                                 INTEGER(EXTREME, ARRAY_LENGTH),
                                 INTEGER(OVERSIZED, INT64_MAX / 4 + 2),
                                 INTEGER(OVERSIZED, INT64_MAX),
                                 INTEGER(INVALID, -1),
                                 INTEGER(INVALID, INT64_MIN)};
static const sample reals[] = {REAL(USUAL, 0.0),         REAL(USUAL, 0.5),       REAL(USUAL, 2.0),
                               REAL(EXTREME, -1.0),      REAL(EXTREME, NAN),     REAL(EXTREME, INFINITY),
                               REAL(EXTREME, -INFINITY), REAL(EXTREME, DBL_MAX), REAL(EXTREME, DBL_TRUE_MIN)};
static const sample texts[] = {TEXT(USUAL, "programs"),     TEXT(USUAL, "WICK_FUSION"), TEXT(USUAL, "...i"),
                               TEXT(USUAL, "wick_release"), TEXT(INVALID, ""),          TEXT(INVALID, "%s%n\xff")};

static const sample bad_enums[] = {INTEGER(INVALID, -2), INTEGER(INVALID, 9999), INTEGER(INVALID, INT32_MIN),
                                   INTEGER(INVALID, INT32_MAX)};
static const sample small_enums[] = {INTEGER(USUAL, 0), INTEGER(USUAL, 1), INTEGER(USUAL, 2)};
static const sample flags[] = {INTEGER(USUAL, 0), INTEGER(USUAL, 3), INTEGER(INVALID, UINT32_MAX)};
static const sample report_flags[] = {INTEGER(USUAL, 0), INTEGER(USUAL, WICK_REPORT_JSON), INTEGER(INVALID, 4)};
static const sample dtypes[] = {INTEGER(USUAL, WICK_DTYPE_AUTO), INTEGER(USUAL, WICK_FLOAT32),
                                INTEGER(USUAL, WICK_UINT8),      INTEGER(EXTREME, WICK_BOOL),
                                INTEGER(EXTREME, WICK_INT64),    INTEGER(EXTREME, WICK_BFLOAT16)};
static const sample devices[] = {INTEGER(USUAL, WICK_CPU), INTEGER(USUAL, WICK_DEVICE_AUTO),
                                 INTEGER(EXTREME, WICK_CPU + 1), INTEGER(EXTREME, WICK_CUDA + 255),
                                 INTEGER(EXTREME, WICK_HIP + 255)};

static const sample bad_handles[] = {{"0", .grade = ABSENT},
                                     TENSOR(INVALID, stale, FLOAT32, 1, 2, 1),
                                     INVENTED(INVALID, 1),
                                     INVENTED(INVALID, 0x123456700000001),
                                     INVENTED(INVALID, 0x1ffffffff),
                                     INVENTED(INVALID, INT64_MAX),
                                     /* These may happen to encode a number. */
                                     INVENTED(EXTREME, INT64_MIN),
                                     INVENTED(EXTREME, -1)};
static const sample tensors[] = {TENSOR(USUAL, tensor, FLOAT32, 2, 2, 0.5),
                                 TENSOR(USUAL, tensor, FLOAT32, 1, 2, 0.5),
                                 TENSOR(USUAL, leaf, FLOAT32, 2, 2, 0.5),
                                 TENSOR(USUAL, computed, FLOAT32, 0, 0, 0.5),
                                 TENSOR(USUAL, tensor, INT64, 1, 2, 1),
                                 TENSOR(USUAL, tensor, INT64, 2, 2, 1),
                                 TENSOR(USUAL, tensor, BOOL, 1, 2, 1),
                                 TENSOR(USUAL, leaf, FLOAT32, 3, 2, 0.5),
                                 TENSOR(RARE, leaf, FLOAT32, 4, 2, 0.5),
                                 TENSOR(RARE, leaf, FLOAT32, 2, 1, 0.5),
                                 TENSOR(RARE, affine_maps, FLOAT32, 0, 0, 0.5),
                                 {"a generator's state", RARE, .make = make_generator_state},
                                 TENSOR(EXTREME, leaf, FLOAT32, 2, 0, 0),
                                 TENSOR(EXTREME, tensor, INT64, 1, 0, 0),
                                 TENSOR(EXTREME, tensor, FLOAT16, 1, 2, NAN),
                                 TENSOR(EXTREME, tensor, INT64, 1, 2, -0x1p63),
                                 TENSOR(EXTREME, tensor, INT32, 0, 0, -1),
                                 TENSOR(EXTREME, tensor, UINT8, 1, 2, 0),
                                 TENSOR(EXTREME, leaf, FLOAT64, WICK_MAX_DIMS, 1, INFINITY),
                                 TENSOR(EXTREME, expanded, FLOAT32, 0, 0, 1)};
static const sample images[] = {TENSOR(EXTREME, leaf, FLOAT32, 4, 2, NAN), TENSOR(EXTREME, leaf, FLOAT32, 4, 2, 1e30),
                                TENSOR(EXTREME, leaf, FLOAT32, 4, 0, 0)};
static const sample numbers[] = {NUMBER(USUAL, integer, 1),           NUMBER(USUAL, real, 2.1),
                                 NUMBER(EXTREME, integer, 0),         NUMBER(EXTREME, integer, -1),
                                 NUMBER(EXTREME, integer, INT64_MIN), NUMBER(EXTREME, integer, INT64_MAX),
                                 NUMBER(EXTREME, real, NAN),          NUMBER(EXTREME, real, -INFINITY),
                                 NUMBER(EXTREME, real, DBL_MAX)};
static const sample contexts[] = {{"a context", USUAL, .integer = 1, .make = make_context},
                                  {"a context without gradients", EXTREME, .make = make_context}};
static const sample groups[] = {{"a group", USUAL, .make = make_group}};
static const sample replicas[] = {{"a replica", USUAL, .make = make_replica}};
static const sample replays[] = {{"a step with one result", USUAL, .integer = 1, .make = make_replay},
                                 {"a step with two results", USUAL, .integer = 2, .make = make_replay}};
static const sample generators[] = {{"a generator", USUAL, .make = make_generator}};

static const sample events[] = {{"an event", USUAL, .make = make_event}};
static const sample gpus[] = {INTEGER(USUAL, WICK_CUDA), INTEGER(EXTREME, WICK_CUDA + 1), INTEGER(INVALID, WICK_CPU)};
static const sample setting_values[] = {TEXT(USUAL, "1"), TEXT(EXTREME, ""), TEXT(EXTREME, "%s%n\xff")};
static const sample files[] = {TEXT(USUAL, "file"), TEXT(EXTREME, "%s%n\xff"), TEXT(INVALID, ""), TEXT(INVALID, ".")};
static const sample directories[] = {TEXT(USUAL, "."), TEXT(EXTREME, "a/%s%n\xff"), TEXT(INVALID, "")};

static const sample input_files[] = {{"a file", USUAL, .text = "input", .make = make_empty_safetensors},
                                     TEXT(INVALID, "absent %s%n\xff"),
                                     TEXT(INVALID, ""),
                                     TEXT(INVALID, ".")};
static const sample entry_names[] = {TEXT(USUAL, "weight"), TEXT(EXTREME, ""), TEXT(EXTREME, "%s%n\xff")};
static const sample dictionaries[] = {
    TENSOR(USUAL, dictionary, FLOAT32, 2, 2, 0.5), TENSOR(USUAL, optimizer_state, FLOAT32, 2, 2, 0.5),
    TENSOR(EXTREME, dictionary, BOOL, 2, 2, 1), TENSOR(EXTREME, dictionary, INT64, 1, 0, 0)};
static const sample optimizers[] = {TENSOR(USUAL, optimizer, FLOAT32, 2, 2, 0.5),
                                    TENSOR(EXTREME, optimizer, FLOAT16, 0, 0, NAN),
                                    TENSOR(EXTREME, optimizer, FLOAT64, 1, 0, 0)};
static const sample lbfgses[] = {TENSOR(USUAL, lbfgs, FLOAT32, 2, 2, 0.5), TENSOR(EXTREME, lbfgs, FLOAT16, 0, 0, NAN),
                                 TENSOR(EXTREME, lbfgs, FLOAT64, 1, 0, 0)};

#define MANAGED(rating, major, rank, size)                                                                             \
    {                                                                                                                  \
        "DLPack " #major " with " #rank " dims of " #size, rating, .pointer = &(DLManagedTensorVersioned) {            \
            .version = {major, 0},                                                                                     \
            .dl_tensor = {(float[2]){0}, {kDLCPU, 0}, rank, {kDLFloat, 32, 1}, (int64_t[]){size}, NULL, 0}             \
        }                                                                                                              \
    }
static const sample managed_tensors[] = {
    MANAGED(USUAL, 1, 1, 2),    MANAGED(EXTREME, 1, 0, 0),  MANAGED(EXTREME, 1, 1, 0),        MANAGED(INVALID, 2, 1, 2),
    MANAGED(INVALID, 1, -1, 2), MANAGED(INVALID, 1, 1, -2), MANAGED(INVALID, 1, 1, INT64_MAX)};

static const sample not_tensor[] = {NUMBER(INVALID, integer, 1), NUMBER(INVALID, real, 2.1)};
static const sample not_number[] = {TENSOR(INVALID, tensor, FLOAT32, 1, 2, 1)};
static const sample not_operand[] = {{"a context", INVALID, .make = make_context}};

static const sample subscripts[] = {SUBSCRIPT(USUAL, INTEGER, 1),
                                    SUBSCRIPT(USUAL, SLICE, 1),
                                    SUBSCRIPT(EXTREME, ELLIPSIS, 0),
                                    SUBSCRIPT(EXTREME, NEW_AXIS, 0),
                                    SUBSCRIPT(EXTREME, SLICE, INT64_MAX),
                                    SUBSCRIPT(INVALID, SLICE, 0),
                                    SUBSCRIPT(INVALID, SLICE, INT64_MIN),
                                    SUBSCRIPT(INVALID, INTEGER, INT64_MIN),
                                    SUBSCRIPT(INVALID, TENSOR, 0),
                                    SUBSCRIPT(INVALID, TENSOR, 12345),
                                    {"an unknown subscript", INVALID, .variant = 9999}};
static const sample tags[] = {INTEGER(USUAL, WICK_KIND_HANDLE)};

#define ROW(type, samples) {type, samples, LENGTH(samples)}

/* A type gets the samples of every row that names it. An enum needs no row. */
static const struct {
    const char *type;
    const sample *samples;
    size_t count;
} rows[] = {
    ROW("opaque", present),
    ROW("length", lengths),
    ROW("char", texts),
    ROW("double", reals),
    ROW("int32_t", int32s),
    ROW("int64_t", int64s),
    ROW("uint64_t", int64s),
    ROW("wick_bool", bools),
    ROW("wick_backward_flags", flags),
    ROW("wick_dtype", dtypes),
    ROW("gpu", gpus),
    ROW("gpu", bad_enums),
    ROW("setting value", setting_values),
    ROW("output file", files),
    ROW("output directory", directories),
    ROW("input file", input_files),
    ROW("entry name", entry_names),
    ROW("managed tensor", managed_tensors),
    ROW("wick_dictionary", dictionaries),
    ROW("wick_dictionary", not_number),
    ROW("wick_group", groups),
    ROW("wick_group", not_number),
    ROW("wick_replica", replicas),
    ROW("wick_replica", not_number),
    ROW("wick_replay", replays),
    ROW("wick_replay", not_number),
    ROW("wick_optimizer", optimizers),
    ROW("wick_optimizer", not_number),
    ROW("wick_lbfgs", lbfgses),
    ROW("wick_lbfgs", not_number),
    ROW("wick_tf32", flags),
    ROW("wick_report_flags", report_flags),
    ROW("wick_event", not_tensor),
    ROW("wick_event", events),
    ROW("wick_dtype", bad_enums),
    ROW("wick_device", devices),
    ROW("wick_device", bad_enums),
    ROW("wick_subscript", subscripts),
    ROW("wick_value", tags),
    ROW("wick_value", bad_enums),
    ROW("wick_handle", tensors),
    ROW("wick_handle", numbers),
    ROW("wick_handle", contexts),
    ROW("wick_tensor", tensors),
    ROW("wick_tensor", images),
    ROW("wick_tensor", not_tensor),
    ROW("wick_tensor", not_operand),
    ROW("wick_number", numbers),
    ROW("wick_number", not_number),
    ROW("wick_number", not_operand),
    ROW("wick_operand", tensors),
    ROW("wick_operand", numbers),
    ROW("wick_operand", not_operand),
    ROW("wick_context", contexts),
    ROW("wick_context", not_tensor),
    ROW("wick_context", not_number),
    ROW("wick_generator", generators),
    ROW("wick_generator", not_tensor),
    ROW("wick_generator", not_operand),
};

static void append(sample_list *list, const sample *samples, size_t count) {
    ck_assert_uint_le(list->count + count, MAX_SAMPLES);
    for (size_t i = 0; i < count; i++)
        list->items[list->count++] = &samples[i];
}

bool needs_gpu(const wick_signature *signature) {
    const char *const parts[] = {"wick_event_", "wick_stream_wait", "wick_pin", "wick_module_loading",
                                 "wick_device_free_memory"};
    bool needs = false;
    for (size_t i = 0; i < LENGTH(parts); i++)
        needs |= strstr(signature->name, parts[i]) != NULL;
    return needs;
}

static const char *sample_type(const wick_signature *signature, int32_t position) {
    const wick_parameter *parameter = &signature->parameters[position];
    if (strcmp(parameter->type, "wick_device") == 0 && needs_gpu(signature))
        return "gpu";
    if (parameter->kind == WICK_KIND_TEXT &&
        (strcmp(parameter->name, "value") == 0 || strcmp(signature->name, "wick_report") == 0 ||
         strcmp(signature->name, "wick_error_new") == 0))
        return "setting value";
    if (parameter->kind == WICK_KIND_TEXT && strstr(signature->name, "wick_dictionary_"))
        return "entry name";
    if (parameter->kind == WICK_KIND_TEXT && strstr(signature->name, "wick_safetensors_"))
        return strstr(signature->name, "_load") ? "input file" : "output file";
    if (strcmp(parameter->name, "managed") == 0 && strcmp(signature->name, "wick_dlpack_import") == 0)
        return "managed tensor";
    if (strstr(signature->name, "minidump") || strstr(signature->name, "_trace_file"))
        return strcmp(parameter->name, "file") == 0 ? "output file" : "output directory";
    for (int32_t i = 0; i < signature->parameter_count; i++)
        if (signature->parameters[i].length_index == position)
            return "length";
    bool opaque = parameter->flags & WICK_PARAMETER_OUT || parameter->kind == WICK_KIND_CALLBACK ||
                  parameter->kind == WICK_KIND_ERROR || strcmp(parameter->type, "void") == 0;
    return opaque ? "opaque" : parameter->type;
}

sample_list samples_for(const wick_signature *signature, int32_t position) {
    const wick_parameter *parameter = &signature->parameters[position];
    const char *type = sample_type(signature, position);
    sample_list list = {.count = 0};
    for (size_t i = 0; i < LENGTH(rows); i++)
        if (strcmp(rows[i].type, type) == 0)
            append(&list, rows[i].samples, rows[i].count);
    if (!list.count && parameter->kind == WICK_KIND_INT32) {
        append(&list, small_enums, LENGTH(small_enums));
        append(&list, bad_enums, LENGTH(bad_enums));
    }
    ck_assert_msg(list.count > 0, "samples.c needs a row for %s", type);

    if (parameter->kind == WICK_KIND_HANDLE ||
        (parameter->element_kind == WICK_KIND_HANDLE && !(parameter->flags & WICK_PARAMETER_OUT)))
        append(&list, bad_handles, LENGTH(bad_handles));
    if (parameter->kind >= WICK_KIND_TEXT)
        append(&list, &null_sample, 1);
    return list;
}
