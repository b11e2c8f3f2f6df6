#include "os/identity.h"

#include <errno.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "os/processor.h"

int os_process_id(void) {
    return getpid();
}

int os_thread_id(void) {
    return (int)syscall(SYS_gettid);
}

const char *os_program_name(void) {
    return program_invocation_short_name;
}

bool os_is_worker(void) {
    char name[16] = "";
    return prctl(PR_GET_NAME, name) == 0 && strcmp(name, OS_WORKER_NAME) == 0;
}
