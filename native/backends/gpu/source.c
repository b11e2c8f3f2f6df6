#include "backends/gpu/source.h"

const gpu_element *gpu_element_of(wick_dtype dtype) {
    static const gpu_element elements[] = {
        [WICK_BOOL] = {"u8", "widen_bool", ""},
        [WICK_UINT8] = {"u8", "", ""},
        [WICK_INT8] = {"i8", "", ""},
        [WICK_INT16] = {"i16", "", ""},
        [WICK_INT32] = {"i32", "", ""},
        [WICK_INT64] = {"i64", "", ""},
        [WICK_FLOAT16] = {"u16", "widen_f16", "narrow_f16"},
        [WICK_BFLOAT16] = {"u16", "widen_bf16", "narrow_bf16"},
        [WICK_FLOAT32] = {"f32", "", ""},
        [WICK_FLOAT64] = {"f64", "", ""},
    };
    return &elements[dtype];
}

const char *gpu_lane_type(lane type) {
    return gpu_element_of(dtype_of_lane(type))->type;
}

static const char *unsigned_lane_type(lane type) {
    return dtype_size(dtype_of_lane(type)) == 8 ? "u64" : "u32";
}

static void write_math_macro(FILE *out, lane type) {
    gpu_write(out, "#undef MATH\n#define MATH(name) name%s\n", type == LANE_F32 ? "##f" : "");
}

void gpu_write_host_text(FILE *out, const char *text) {
    gpu_write(out, "#define inline __device__ inline\n%s#undef inline\n", text);
}

void gpu_write_element_types(FILE *out, wick_dtype dtype) {
    const gpu_element *element = gpu_element_of(dtype);
    gpu_write(out, "typedef %s Element;\ntypedef %s Value;\n", element->type, gpu_lane_type(lane_of(dtype)));
    gpu_write(out, "typedef %s Unsigned;\n#define IS_REAL %d\n", unsigned_lane_type(lane_of(dtype)),
              gpu_is_real(lane_of(dtype)));
    gpu_write(out, "#define WIDEN(x) ((Value)%s(x))\n", element->widen);
    gpu_write(out, "#define NARROW(x) ((Element)%s(x))\n", element->narrow);
    write_math_macro(out, lane_of(dtype));
}

typedef struct primitive_text {
    const char *name;
    int arity;
    primitive_rule rule;
    const char *real_body, *integer_body;
    const char *special; /* the special function that it calls, if any */
} primitive_text;

#define BASIC_ROW(name, arity, rule, real_body, integer_body)                                                          \
    [OP_##name] = {#name, arity, rule, #real_body, #integer_body, NULL},
#define SPECIAL_ROW(name, arity, function)                                                                             \
    [OP_##name] = {#name, arity, RULE_SAME, "return (T)" #function MATH_ARGUMENTS_##arity ";", "NONE", #function},
#define LIBRARY_ROW(name, arity, function)                                                                             \
    [OP_##name] = {#name, arity, RULE_SAME, "return MATH(" #function ")" MATH_ARGUMENTS_##arity ";", "NONE", NULL},
#define MATH_ARGUMENTS_1 "(a)"
#define MATH_ARGUMENTS_2 "(a, b)"
#define MATH_ARGUMENTS_3 "(a, b, c)"

static const primitive_text primitives[OP_COUNT] = {BASIC_PRIMITIVES(BASIC_ROW) LIBRARY_PRIMITIVES(LIBRARY_ROW)
                                                        SPECIAL_PRIMITIVES(SPECIAL_ROW)};

const char *gpu_primitive_name(opcode op) {
    return primitives[op].name;
}

const char *gpu_special_function_of(opcode op) {
    return primitives[op].special;
}

void gpu_write_primitive(FILE *out, opcode op, lane type) {
    const primitive_text *primitive = &primitives[op];
    const char *name = gpu_lane_type(type);
    write_math_macro(out, type);
    gpu_write(out, "DEVICE %s %s_%s(%s a", primitive->rule == RULE_COMPARE ? "i32" : name, primitive->name, name,
              primitive->rule == RULE_SELECT ? "i32" : name);
    for (int i = 1; i < primitive->arity; i++)
        gpu_write(out, ", %s %c", name, 'a' + i);
    gpu_write(out, ") {\n    typedef %s T;\n    typedef %s U;\n    %s\n}\n", name, unsigned_lane_type(type),
              gpu_is_real(type) ? primitive->real_body : primitive->integer_body);
}
