#include "os/text_stream.h"

#include <stdlib.h>
#include <string.h>

/* The stream's buffer makes these few. */
static ssize_t append(void *state, const char *bytes, size_t count) {
    os_text_stream *self = state;
    char *longer = realloc(self->text, self->size + count + 1);
    if (!longer) {
        self->has_failed = true;
        return 0;
    }
    self->text = longer;
    memcpy(longer + self->size, bytes, count);
    self->size += count;
    longer[self->size] = '\0';
    return (ssize_t)count;
}

bool os_text_open(os_text_stream *self) {
    *self = (os_text_stream){.file = fopencookie(self, "w", (cookie_io_functions_t){.write = append})};
    return self->file != NULL;
}

char *os_text_close(os_text_stream *self) {
    if (fclose(self->file) == 0 && !self->has_failed)
        return self->text;
    free(self->text);
    return NULL;
}
