/* What a loaded library keeps for the calling thread. */
#ifndef WICK_OS_LIBRARY_THREAD_H
#define WICK_OS_LIBRARY_THREAD_H

/* Gives the library's thread-local variables their initial bytes again, as if this thread had never called it. Only for
 * an exit handler: by then `exit` has destroyed those of C++, and no code of the library is using any. */
void os_library_forget_thread(void *library);

#endif
