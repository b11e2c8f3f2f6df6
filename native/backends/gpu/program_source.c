/* Writes a program's kernel. Only `visit`, which runs the steps on one pack, is generated; kernels/ has the rest. In
 * it, a3 points into array 3, x3 is that array's pack, and r3 is register 3. */
#include "backends/gpu/source.h"
#include "backends/gpu/structure.h"

static lane first_output_lane(const gpu_structure *s) {
    return s->steps[s->values[0]].result;
}

static opcode combining_primitive(output_mode mode) {
    return mode == OUTPUT_SUM ? OP_ADD : mode == OUTPUT_PRODUCT ? OP_MUL : mode == OUTPUT_MAX ? OP_MAXIMUM : OP_MINIMUM;
}

static void write_parameters(FILE *out, const gpu_structure *s) {
    gpu_write(out, "enum { WIDTH = %d, DIMS = %d, KEPT_DIMS = %d, PACKED_DIM = %d };\n", s->width, s->dims,
              s->kept_dims, s->packed_dim);
    gpu_write(out, "enum { INPUTS = %d, ARRAYS = %d, CONSTANTS = %d };\n", s->input_count,
              s->input_count + s->output_count, s->constant_count + 1);
    gpu_write(out, "typedef %s Index;\ntypedef %s Value;\n", s->is_wide ? "u64" : "u32",
              gpu_lane_type(first_output_lane(s)));
    gpu_write(out, "#define OFFSET_NOWHERE (%lldLL)\n", (long long)OFFSET_NOWHERE);
}

static void write_primitives(FILE *out, const gpu_structure *s) {
    bool is_used[OP_COUNT][LANE_COUNT] = {{false}};
    for (int i = 0; i < s->step_count; i++)
        if (gpu_primitive_name(s->steps[i].op))
            is_used[s->steps[i].op][s->steps[i].operand] = true;
    if (gpu_is_reduction(s->mode))
        is_used[combining_primitive(s->mode)][first_output_lane(s)] = true;
    const char *special[OP_COUNT];
    int special_count = 0;
    for (int op = 0; op < OP_COUNT; op++)
        if (gpu_special_function_of(op) && (is_used[op][LANE_F32] || is_used[op][LANE_F64]))
            special[special_count++] = gpu_special_function_of(op);
    gpu_write_special_functions(out, special, special_count);
    for (int op = 0; op < OP_COUNT; op++)
        for (int type = 0; type < LANE_COUNT; type++)
            if (is_used[op][type])
                gpu_write_primitive(out, op, type);
}

static void write_arrays(FILE *out, const gpu_structure *s) {
    for (int i = 0; i < s->input_count + s->output_count; i++) {
        const char *type = gpu_element_of(s->dtypes[i])->type;
        if (s->accesses[i] != ACCESS_NONE)
            gpu_write(out, "    %s *a%d = (%s *)p->arrays[%d].data + offset_in(&p->arrays[%d], at);\n", type, i, type,
                      i, i);
        if (s->accesses[i] == ACCESS_PACK)
            gpu_write(out, "    typedef PACK_OF(%s) Pack%d;\n    Pack%d x%d;\n", type, i, i, i);
        if (s->accesses[i] == ACCESS_BROADCAST)
            gpu_write(out, "    %s x%d = *a%d;\n", type, i, i);
    }
}

/* Alignment and short packs are decided at run time, so that one kernel serves every size and offset. All arrays
 * share one branch, which lets their accesses overlap. */
static void write_transfers(FILE *out, const gpu_structure *s, bool is_store) {
    int first = is_store ? s->input_count : 0, end = s->input_count + (is_store ? s->output_count : 0);
    gpu_write(out, "    if (is_whole) {\n");
    for (int i = first; i < end; i++)
        if (s->accesses[i] == ACCESS_PACK)
            gpu_write(out, is_store ? "        *(Pack%d *)a%d = x%d;\n" : "        x%d = *(Pack%d *)a%d;\n", i, i, i);
    gpu_write(out, "    } else EACH_OF(count) {\n");
    for (int i = first; i < end; i++)
        if (s->accesses[i] == ACCESS_PACK)
            gpu_write(out, is_store ? "        a%d[j] = x%d.at[j];\n" : "        x%d.at[j] = a%d[j];\n", i, i);
    gpu_write(out, "    }\n");
}

static void write_expression(FILE *out, const gpu_structure *s, const step *current) {
    int source = current->source, first = current->args[0];
    const char *result = gpu_lane_type(current->result);
    switch (current->op) {
    case OP_CONSTANT:
        gpu_write(out, "p->constants[%d].as_%s", source, result);
        break;
    case OP_LOAD:
        gpu_write(out, "%s(x%d%s)", gpu_element_of(s->dtypes[source])->widen, source,
                  s->accesses[source] == ACCESS_PACK ? ".at[j]" : "");
        break;
    case OP_POSITION:
        gpu_write(out, "offset_in(&p->arrays[%d], at) + j * (Index)p->arrays[%d].strides[PACKED_DIM]", source, source);
        break;
    case OP_GATHER:
        gpu_write(out, "r%d < 0 ? 0 : %s(a%d[r%d])", first, gpu_element_of(s->dtypes[source])->widen, source, first);
        break;
    case OP_BOUND:
        gpu_write(out, "bound(p, r%d, r%d, r%d)", first, current->args[1], current->args[2]);
        break;
    case OP_CONVERT:
        if (gpu_is_real(current->operand) && !gpu_is_real(current->result))
            gpu_write(out, "truncate_to_%s", result);
        gpu_write(out, "(r%d)", first);
        break;
    case OP_NARROW: {
        const gpu_element *element = gpu_element_of(source);
        gpu_write(out, "%s((%s)%s(r%d))", element->widen, element->type, element->narrow, first);
        break;
    }
    default:
        gpu_write(out, "%s_%s(r%d", gpu_primitive_name(current->op), gpu_lane_type(current->operand), first);
        for (int i = 1; i < current->arity; i++)
            gpu_write(out, ", r%d", current->args[i]);
        gpu_write(out, ")");
    }
}

static void write_output(FILE *out, const gpu_structure *s, int output) {
    int array = s->input_count + output, value = s->values[output];
    const gpu_element *element = gpu_element_of(s->dtypes[array]);
    /* The only 64-bit integer that can be added atomically is unsigned. */
    const char *addend = s->dtypes[array] == WICK_INT64 ? "u64" : element->type;
    switch (output == 0 ? s->mode : OUTPUT_STORE) {
    case OUTPUT_STORE:
        gpu_write(out, "        x%d.at[j] = (%s)%s(r%d);\n", array, element->type, element->narrow, value);
        break;
    case OUTPUT_SCATTER:
        gpu_write(out, "        if (r%d >= 0) a%d[r%d] = (%s)%s(r%d);\n", s->offset, array, s->offset, element->type,
                  element->narrow, value);
        break;
    case OUTPUT_SCATTER_ADD:
        gpu_write(out, "        if (r%d >= 0) atomicAdd((%s *)a%d + r%d, (%s)r%d);\n", s->offset, addend, array,
                  s->offset, addend, value);
        break;
    default:
        gpu_write(out, "        values[j] = r%d;\n", value);
    }
}

static void write_visit(FILE *out, const gpu_structure *s) {
    gpu_write(out, "DEVICE int visit(const Arguments *p, Index kept, Index reduced, Value *values) {\n"
                   "    Index at[DIMS];\n"
                   "    int count = locate(p, kept, reduced, at);\n"
                   "    int is_whole = WIDTH == 1 || (p->plan.is_aligned && count == WIDTH);\n");
    write_arrays(out, s);
    write_transfers(out, s, false);
    gpu_write(out, "    EACH_OF(count) {\n");
    for (int i = 0; i < s->step_count; i++) {
        const char *type = gpu_lane_type(s->steps[i].result);
        gpu_write(out, "        %s r%d = (%s)(", type, i, type);
        write_expression(out, s, &s->steps[i]);
        gpu_write(out, ");\n");
    }
    for (int output = 0; output < s->output_count; output++)
        write_output(out, s, output);
    gpu_write(out, "    }\n");
    write_transfers(out, s, true);
    gpu_write(out, "    return count;\n}\n");
}

void gpu_write_program(FILE *out, const gpu_family *family, const void *key) {
    const gpu_structure *s = key;
    write_parameters(out, s);
    gpu_write(out, "%s", gpu_text_program);
    write_primitives(out, s);
    write_visit(out, s);
    if (!gpu_is_reduction(s->mode)) {
        gpu_write(out, "%s", family->texts[0]);
        return;
    }
    const char *type = gpu_lane_type(first_output_lane(s));
    gpu_write(out, "#define COMBINE %s_%s\n", gpu_primitive_name(combining_primitive(s->mode)), type);
    gpu_write(out, "#define IDENTITY(p) (p)->constants[CONSTANTS - 1].as_%s\n", type);
    gpu_write(out, "#define IS_REAL_SUM %d\n", s->mode == OUTPUT_SUM && gpu_is_real(first_output_lane(s)));
    gpu_write(out, "%s%s", gpu_text_arrival, gpu_text_reduce);
}
