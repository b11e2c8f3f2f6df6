#include "core/pool.h"

#include "os/thread.h"

#ifdef __SANITIZE_ADDRESS__
enum { KEPT_BYTES = 0 }; /* so that every use after free is seen */
#else
enum { KEPT_BYTES = 2 << 20 };
#endif

static _Thread_local pool_shelf own_shelf;
static os_thread_hook exit_hook;
static bool has_exit_hook;

static void clear_shelf(void *state) {
    pool_shelf *own = state;
    own->room = 0;
    for (int i = 0; i < POOL_CLASSES; i++)
        while (own->spares[i]) {
            pool_spare *first = own->spares[i];
            own->spares[i] = first->next;
            free(first);
        }
}

static void make_exit_hook(void) {
    has_exit_hook = os_thread_hook_init(&exit_hook, clear_shelf);
}

pool_shelf *pool_own_shelf(void) {
    return &own_shelf;
}

void *pool_take_new(size_t bytes) {
    size_t class = (bytes - 1) / POOL_GRAIN;
    if (class >= POOL_CLASSES || !KEPT_BYTES)
        return malloc(bytes);
    pool_shelf *own = &own_shelf;
    /* Armed here, so that a thread that only frees, such as a finalizer, hoards nothing. */
    if (!own->armed) {
        static os_once once = OS_ONCE_INIT;
        os_run_once(&once, make_exit_hook);
        own->armed = true;
        own->room = has_exit_hook && os_thread_hook_arm(exit_hook, own) ? KEPT_BYTES : 0;
    }
    return malloc((class + 1) * POOL_GRAIN);
}
