/* This runs in a signal handler, on a small stack, while other threads are stopped holding any lock. So its memory is
 * static, and it leaves reading the process's memory to the kernel, which reports a bad address rather than fault. */
#include "diagnostics/minidump.h"

#include <errno.h>
#include <string.h>
#include <time.h>

#include "diagnostics/minidump_format.h"
#include "diagnostics/spans.h"
#include "diagnostics/utf8.h"
#include "os/identity.h"
#include "os/mappings.h"
#include "os/output_file.h"
#include "os/short_text.h"
#include "os/snapshot.h"

enum {
    MOST_MODULES = 2048,
    MOST_STREAMS = 8,
    STACK_BYTES = 256 << 10,
    RED_ZONE = 128,
    OVERFLOW_REACH = 1 << 20, /* how far below its stack a thread that has overflowed may point */
};

static struct {
    int file, failure;
    uint32_t end, stream_count, module_count, thread_count;
    const os_thread_state *states;
    dump_stream streams[MOST_STREAMS];
    dump_thread threads[OS_MOST_THREADS];
    dump_module modules[MOST_MODULES];
} dump;

static activity activities[OS_MOST_THREADS];

static dump_place put(const void *bytes, size_t size) {
    dump_place place = {(uint32_t)size, dump.end};
    if (!os_output_write(dump.file, dump.end, bytes, size)) {
        dump.failure = errno == EFAULT ? dump.failure : errno;
        place.size = 0;
    }
    dump.end += place.size;
    return place;
}

/* Starts a record. */
static uint32_t align(void) {
    return dump.end = (dump.end + 7) & ~7U;
}

static dump_place since(uint32_t start) {
    return (dump_place){dump.end - start, start};
}

static void end_stream(dump_stream_type type, uint32_t start) {
    dump.streams[dump.stream_count++] = (dump_stream){type, since(start)};
}

static void put_stream(dump_stream_type type, const void *record, size_t size) {
    align();
    end_stream(type, put(record, size).offset);
}

static void put_list(dump_stream_type type, const void *records, uint32_t count, size_t size) {
    uint32_t start = align();
    put(&count, sizeof count);
    put(records, count * size);
    end_stream(type, start);
}

static uint32_t put_string(const char *text) {
    static uint16_t units[OS_PATH_MAX + 2];
    uint32_t start = align(), count = 0;
    while (*text && count < OS_PATH_MAX)
        count += utf8_next(&text, units + count);
    units[count] = 0;
    put(&(uint32_t){2 * count}, sizeof count);
    put(units, 2 * (count + 1));
    return start;
}

static dump_place put_registers(const os_registers *from) {
    static dump_registers to;
    memset(&to, 0, sizeof to);
    to.flags = (uint32_t)DUMP_REGISTER_FLAGS;
    memcpy(to.general, from->general, sizeof to.general);
    to.pc = from->pc;
    to.status = (uint32_t)from->status;
    align();
    return put(&to, sizeof to);
}

static void put_stacks_in(const os_mapping *mapping) {
    uint64_t end = os_end_of_frames(mapping);
    for (uint32_t i = 0; i < dump.thread_count; i++) {
        uint64_t pointer = dump.states[i].registers.general[OS_STACK_POINTER];
        if (dump.threads[i].stack.address || !pointer || pointer >= end || pointer + OVERFLOW_REACH < mapping->start)
            continue;
        uint64_t first = pointer > mapping->start + RED_ZONE ? pointer - RED_ZONE : mapping->start;
        uint64_t size = end - first < STACK_BYTES ? end - first : STACK_BYTES;
        align();
        dump.threads[i].stack = (dump_memory){first, put((const void *)(uintptr_t)first, size)};
    }
}

static void put_module_at(const os_mapping *mapping) {
    os_module found;
    if (dump.module_count == MOST_MODULES || !os_module_at(mapping, &found))
        return;
    dump_module *module = &dump.modules[dump.module_count++];
    *module = (dump_module){
        .address = mapping->start, .size = (uint32_t)found.size, .name_offset = put_string(mapping->path)};
    uint32_t start = align();
    put(&(uint32_t){DUMP_ELF_BUILD_ID}, sizeof(uint32_t));
    put(found.build_id, found.build_id_size);
    if (found.build_id_size)
        module->identity = since(start);
}

static void put_contents(const os_mapping *mapping) {
    if (mapping->is_writable)
        put_stacks_in(mapping);
    put_module_at(mapping);
}

static void put_line(const os_mapping *mapping) {
    put(mapping->line, strlen(mapping->line));
    put("\n", 1);
}

static void put_memory_list(void) {
    static dump_memory stacks[OS_MOST_THREADS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < dump.thread_count; i++)
        if (dump.threads[i].stack.place.size)
            stacks[count++] = dump.threads[i].stack;
    put_list(DUMP_MEMORY, stacks, count, sizeof *stacks);
}

static void put_comment(void) {
    static short_text line;
    static const char title[] = "Wick " WICK_VERSION "\n";
    uint32_t start = align();
    put(title, sizeof title - 1);
    for (uint32_t i = 0; i < dump.thread_count; i++) {
        if (!activities[i].op)
            continue;
        text_start(&line, "Wick op: ");
        text_add(&line, activities[i].op);
        if (activities[i].step) {
            text_add(&line, ", running ");
            text_add(&line, activities[i].step);
        }
        text_add(&line, ", on thread ");
        text_add_number(&line, dump.threads[i].id);
        text_add(&line, "\n");
        put(line.bytes, line.length);
    }
    put("", 1);
    end_stream(DUMP_COMMENT, start);
}

static void put_circumstances(const os_fault *fault) {
    dump_system system = {
        .architecture = DUMP_ARCHITECTURE, .platform = DUMP_PLATFORM_LINUX, .description_offset = put_string("Linux")};
    put_stream(DUMP_SYSTEM, &system, sizeof system);
    dump_process process = {.size = sizeof process, .flags = DUMP_HAS_PROCESS_ID, .id = (uint32_t)os_process_id()};
    put_stream(DUMP_PROCESS, &process, sizeof process);
    dump_exception exception = {.thread = dump.threads[0].id,
                                .signal = (uint32_t)(fault->signal ? fault->signal : DUMP_WAS_REQUESTED),
                                .code = (uint32_t)fault->code,
                                .address = fault->address,
                                .registers = dump.threads[0].registers};
    put_stream(DUMP_EXCEPTION, &exception, sizeof exception);
}

static void note_activity(int position) {
    activities[position] = own_activity();
}

bool minidump_write(int file, const os_fault *fault) {
    dump.file = file;
    dump.failure = 0;
    dump.stream_count = dump.module_count = 0;
    dump.end = sizeof(dump_header);
    memset(activities, 0, sizeof activities);

    dump.thread_count = (uint32_t)os_threads_stop(fault->registers, note_activity, &dump.states);
    for (uint32_t i = 0; i < dump.thread_count; i++)
        dump.threads[i] =
            (dump_thread){.id = (uint32_t)dump.states[i].id, .registers = put_registers(&dump.states[i].registers)};
    os_each_mapping(put_contents);
    uint32_t start = align();
    os_each_mapping(put_line);
    end_stream(DUMP_LINUX_MAPS, start);
    put_comment();
    os_threads_resume();

    put_list(DUMP_THREADS, dump.threads, dump.thread_count, sizeof *dump.threads);
    put_list(DUMP_MODULES, dump.modules, dump.module_count, sizeof *dump.modules);
    put_memory_list();
    put_circumstances(fault);
    dump_header header = {DUMP_SIGNATURE, DUMP_VERSION, dump.stream_count, align(), .time = (uint32_t)time(NULL)};
    put(dump.streams, dump.stream_count * sizeof *dump.streams);
    dump.end = 0;
    put(&header, sizeof header);
    os_output_close(file);
    errno = dump.failure;
    return !dump.failure;
}
