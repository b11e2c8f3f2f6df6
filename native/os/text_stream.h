/* A stream that writes to memory. Unlike open_memstream's, it never drops text without saying so. */
#ifndef WICK_OS_TEXT_STREAM_H
#define WICK_OS_TEXT_STREAM_H

#include <stdbool.h>
#include <stdio.h>

typedef struct os_text_stream {
    FILE *file;
    char *text;
    size_t size;
    bool has_failed;
} os_text_stream;

/* False without memory. */
bool os_text_open(os_text_stream *self);

/* All that was written, from malloc; or NULL if that is nothing, or memory ran out. */
char *os_text_close(os_text_stream *self);

#endif
