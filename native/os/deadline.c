#include "os/deadline.h"

#include <pthread.h>
#include <time.h>

static void *run(void *body) {
    ((void (*)(void))(uintptr_t)body)();
    return NULL;
}

bool os_run_within(int64_t milliseconds, void (*body)(void)) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, run, (void *)(uintptr_t)body) != 0)
        return false;
    struct timespec end;
    clock_gettime(CLOCK_REALTIME, &end);
    milliseconds += end.tv_nsec / 1000000;
    end = (struct timespec){end.tv_sec + milliseconds / 1000, milliseconds % 1000 * 1000000};
    if (pthread_timedjoin_np(thread, NULL, &end) == 0)
        return true;
    pthread_detach(thread);
    return false;
}
