#include "diagnostics/report_writer.h"

#include <stdarg.h>
#include <stdlib.h>

#include "diagnostics/utf8.h"

/* Paths and variables may hold any bytes, which must upset neither a parser nor a terminal. */
static void write_string(const report_writer *writer, const char *text) {
    const char *quote = writer->is_json || !*text ? "\"" : "";
    fputs(quote, writer->file);
    while (*text) {
        const char *start = text;
        uint32_t code = utf8_character(&text);
        bool is_control = code < ' ' || (code >= 0x7f && code < 0xa0);
        if (is_control || code == BAD_CHARACTER)
            fprintf(writer->file, "\\u%04x", (unsigned)code);
        else if (writer->is_json && (code == '"' || code == '\\'))
            fprintf(writer->file, "\\%c", *start);
        else
            fwrite(start, 1, (size_t)(text - start), writer->file);
    }
    fputs(quote, writer->file);
}

/* Writes all that comes before a value, or before the entries of a group or a list. */
static void start_entry(report_writer *writer, const char *key, bool has_entries) {
    struct report_level *level = &writer->levels[writer->depth];
    int position = level->entries++;
    if (writer->is_json) {
        fprintf(writer->file, "%s\n%*s", position ? "," : "", 2 * writer->depth + 2, "");
        if (key)
            fprintf(writer->file, "\"%s\": ", key);
    } else if (level->shape == REPORT_ROW) {
        fputs(position == 0 ? "" : position == 1 ? ": " : ", ", writer->file);
    } else {
        bool follows_dash = position == 0 && writer->depth > 0 && level[-1].shape == REPORT_LIST;
        if (!follows_dash)
            fprintf(writer->file, "%s%*s", position || writer->depth ? "\n" : "", 2 * writer->depth, "");
        /* A variable's name keeps its underscores. */
        for (const char *at = key; at && *at; at++)
            fputc(*at == '_' && *key >= 'a' ? ' ' : *at, writer->file);
        fputs(!key ? "- " : has_entries ? ":" : ": ", writer->file);
    }
}

static void begin(report *out, const char *key, report_shape shape) {
    report_writer *writer = (report_writer *)out;
    start_entry(writer, key, true);
    if (writer->is_json)
        fputc(shape == REPORT_LIST ? '[' : '{', writer->file);
    writer->levels[++writer->depth] = (struct report_level){shape, 0};
}

static void end(report *out) {
    report_writer *writer = (report_writer *)out;
    struct report_level level = writer->levels[writer->depth--];
    if (writer->is_json && level.entries)
        fprintf(writer->file, "\n%*s", 2 * writer->depth + 2, "");
    fputs(writer->is_json ? (level.shape == REPORT_LIST ? "]" : "}") : level.entries ? "" : " none", writer->file);
}

__attribute__((format(printf, 3, 4))) static void text(report *out, const char *key, const char *format, ...) {
    char *value;
    va_list arguments;
    va_start(arguments, format);
    if (vasprintf(&value, format, arguments) < 0)
        value = NULL;
    va_end(arguments);
    start_entry((report_writer *)out, key, false);
    write_string((report_writer *)out, value ? value : "(out of memory)");
    free(value);
}

static void number(report *out, const char *key, int64_t value, report_unit unit) {
    report_writer *writer = (report_writer *)out;
    start_entry(writer, key, false);
    if (unit == REPORT_TRUTH)
        fputs(writer->is_json ? (value ? "true" : "false") : (value ? "yes" : "no"), writer->file);
    else if (unit == REPORT_BYTES && !writer->is_json)
        fprintf(writer->file, "%lld MiB", (long long)(value >> 20));
    else
        fprintf(writer->file, "%lld", (long long)value);
}

report *report_start(report_writer *writer, FILE *file, bool is_json) {
    *writer = (report_writer){.out = {begin, end, text, number}, .file = file, .is_json = is_json};
    fputs(is_json ? "{" : "", file);
    return &writer->out;
}

void report_finish(report_writer *writer) {
    fputs(writer->is_json ? "\n}\n" : "\n", writer->file);
}
