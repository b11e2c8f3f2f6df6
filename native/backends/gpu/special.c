/* Writes just those special functions that a kernel calls. backends/special/base.h says how they are laid out. */
#include <ctype.h>
#include <string.h>

#include "backends/gpu/source.h"

extern const char gpu_text_special_base[], gpu_text_special_fits[], gpu_text_special_elementary[],
    gpu_text_special_gamma[], gpu_text_special_incomplete_gamma[], gpu_text_special_error[], gpu_text_special_bessel[],
    gpu_text_special_polynomials[], gpu_text_special_samplers[];

/* Each calls only those before it. */
static const char *const texts[] = {gpu_text_special_fits,        gpu_text_special_elementary,
                                    gpu_text_special_gamma,       gpu_text_special_incomplete_gamma,
                                    gpu_text_special_error,       gpu_text_special_bessel,
                                    gpu_text_special_polynomials, gpu_text_special_samplers};

enum { MOST_DEFINITIONS = 128 };

typedef struct span {
    const char *start;
    size_t length;
} span;

typedef struct definition {
    span text, name;
    bool is_needed;
} definition;

static bool is_in_name(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static definition definition_at(const char *start) {
    const char *name_end = strchr(start, '('), *name = name_end;
    while (is_in_name(name[-1]))
        name--;
    return (definition){
        {start, (size_t)(strstr(start, "\n}\n") + 3 - start)}, {name, (size_t)(name_end - name)}, false};
}

static int find_definitions(definition *found) {
    int count = 0;
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        for (const char *line = texts[i]; *line && count < MOST_DEFINITIONS; line = strchr(line, '\n') + 1)
            if (strncmp(line, "SPECIAL ", 8) == 0 || strncmp(line, "INLINED ", 8) == 0)
                found[count++] = definition_at(line);
    return count;
}

static bool mentions(span text, span name) {
    const char *end = text.start + text.length;
    for (const char *at = text.start; (at = memmem(at, (size_t)(end - at), name.start, name.length)); at++)
        if ((at == text.start || !is_in_name(at[-1])) && !is_in_name(at[name.length]))
            return true;
    return false;
}

void gpu_write_special_functions(FILE *out, const char *const *names, int name_count) {
    if (!name_count)
        return;
    definition all[MOST_DEFINITIONS];
    int count = find_definitions(all);
    for (int i = count - 1; i >= 0; i--) {
        for (int k = 0; k < name_count; k++)
            all[i].is_needed |= mentions((span){names[k], strlen(names[k])}, all[i].name);
        for (int later = i + 1; later < count; later++)
            all[i].is_needed |= all[later].is_needed && mentions(all[later].text, all[i].name);
    }
    gpu_write(out, "%s", gpu_text_special_base);
    for (int i = 0; i < count; i++)
        if (all[i].is_needed)
            gpu_write(out, "%.*s", (int)all[i].text.length, all[i].text.start);
}
