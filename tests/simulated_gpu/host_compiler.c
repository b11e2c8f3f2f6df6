#include "host_compiler.h"

#include <ctype.h>
#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "backends/primitives.h"
#include "sim.h"

extern const char sim_text_machine[], sim_text_builtins[];

#define DECLARE_MATH(name, arity, function) "SIM_MATH(" #function ")\n"

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Rewrites `asm("a.b %0, %1;" : "=f"(y) : "h"(x))` as `ptx_a_b(y, x)`. Returns the text after it. */
static const char *write_instruction(FILE *out, const char *text) {
    (void)fputs("ptx_", out);
    for (text = strchr(text, '"') + 1; *text != ' '; text++)
        (void)fputc(*text == '.' ? '_' : *text, out);
    const char *separator = "(";
    for (int depth = 1; depth > 0; text++) {
        depth -= *text == ')';
        if (depth > 1)
            (void)fputc(*text, out);
        if (*text == '(' && depth++ == 1) {
            (void)fputs(separator, out);
            separator = ", ";
        }
    }
    (void)fputc(')', out);
    return text;
}

/* `body` is the brace after "name(Type parameter)". */
static void write_entry(FILE *out, const char *body) {
    const char *type_end = body, *type, *name;
    while (*type_end != ')')
        type_end--;
    while (*type_end != ' ')
        type_end--;
    for (type = type_end; type[-1] != '(';)
        type--;
    for (name = type - 1; isalnum((unsigned char)name[-1]) || name[-1] == '_';)
        name--;
    int name_length = (int)(type - 1 - name), type_length = (int)(type_end - type);
    (void)fprintf(out, "#pragma GCC visibility push(default)\n");
    (void)fprintf(out, "const unsigned long %.*s_size = sizeof(%.*s);\n", name_length, name, type_length, type);
    (void)fprintf(out, "void %.*s_entry(%.*s *p) { %.*s(*p); }\n", name_length, name, type_length, type, name_length,
                  name);
}

static void write_as_c(FILE *out, const char *source) {
    static const char linkage[] = "extern \"C\"";
    (void)fprintf(out, "%s%s%s#line 1\n", sim_text_machine, sim_text_builtins, LIBRARY_PRIMITIVES(DECLARE_MATH));
    for (const char *text = source; *text;) {
        if (starts_with(text, linkage))
            text += strlen(linkage);
        else if (starts_with(text, "extern __shared__"))
            text = strchr(text, ';') + 1;
        else if (starts_with(text, "asm(") || starts_with(text, "asm volatile("))
            text = write_instruction(out, text);
        else
            (void)fputc(*text++, out);
    }
    for (const char *kernel = strstr(source, "__global__"); kernel; kernel = strstr(kernel + 1, "__global__"))
        write_entry(out, strchr(kernel, '{'));
}

static bool run_compiler(int source, int library, int log) {
    /* Nothing is optimised, included or linked in, since a test suite compiles thousands of kernels. */
    // clang-format off
    const char *const arguments[] = {
        HOST_COMPILER, "-xc", "-", "-o", "/proc/self/fd/1", "-O0", "-pipe", "-nostdinc", "-ffp-contract=off", "-fwrapv",
        "-Werror=implicit-function-declaration", "-fsanitize=alignment", "-fPIC", "-fvisibility=hidden",
        "-fno-asynchronous-unwind-tables", "-fno-stack-protector", "-fno-use-linker-plugin", "-shared", "-nostdlib", "-s",
        sim_traces_kernels() ? "-fsanitize=kernel-address" : NULL,
        "--param=asan-instrumentation-with-call-threshold=0", "--param=asan-stack=0", "--param=asan-globals=0", NULL};
    // clang-format on
    /* The host's LD_PRELOAD and LD_LIBRARY_PATH are not meant for the compiler. */
    char path[8192];
    (void)snprintf(path, sizeof path, "PATH=%s", getenv("PATH") ? getenv("PATH") : "/usr/bin:/bin");
    char *const environment[] = {path, NULL};

    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0)
        return false;
    pid_t child;
    bool has_started = posix_spawn_file_actions_adddup2(&actions, source, STDIN_FILENO) == 0 &&
                       posix_spawn_file_actions_adddup2(&actions, library, STDOUT_FILENO) == 0 &&
                       posix_spawn_file_actions_adddup2(&actions, log, STDERR_FILENO) == 0 &&
                       posix_spawn(&child, HOST_COMPILER, &actions, NULL, (char *const *)arguments, environment) == 0;
    (void)posix_spawn_file_actions_destroy(&actions);
    int status = 1;
    while (has_started && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

/* Closes the file. */
static bool take_contents(int file, sim_bytes *contents) {
    off_t size = lseek(file, 0, SEEK_END);
    contents->size = size > 0 ? (size_t)size : 0;
    contents->data = calloc(contents->size + 1, 1);
    bool is_whole = contents->data && pread(file, contents->data, contents->size, 0) == size;
    (void)close(file);
    return is_whole;
}

bool sim_compile(const char *source, sim_bytes *library, sim_bytes *log) {
    FILE *input = fdopen(memfd_create("source", MFD_CLOEXEC), "w+");
    if (!input)
        return false;
    write_as_c(input, source);
    int output = memfd_create("library", MFD_CLOEXEC), messages = memfd_create("log", MFD_CLOEXEC);
    bool succeeded =
        fflush(input) == 0 && lseek(fileno(input), 0, SEEK_SET) == 0 && run_compiler(fileno(input), output, messages);
    (void)fclose(input);
    succeeded &= take_contents(output, library);
    return take_contents(messages, log) && succeeded;
}
