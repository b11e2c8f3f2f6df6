/* Named tensors and text metadata. */
#ifndef WICK_OPS_DICTIONARY_H
#define WICK_OPS_DICTIONARY_H

#include <wick/dictionary.h>

#include "core/tensor.h"

typedef struct dictionary dictionary;

/* Both are NULL if the call fails. */
dictionary *dictionary_new(call *c);
dictionary *dictionary_arg(call *c, wick_dictionary handle);

void dictionary_put(call *c, dictionary *self, const char *name, tensor *x);
void dictionary_put_text(call *c, dictionary *self, const char *key, const char *text);

typedef struct named {
    const char *name;
    tensor *contents; /* of a tensor */
    const char *text; /* of metadata */
} named;

typedef struct named_list {
    named *items;
    int64_t count;
} named_list;

/* What a dictionary has now, whatever other threads put later. Empty if the call fails. */
named_list dictionary_tensors(call *c, dictionary *self);
named_list dictionary_texts(call *c, dictionary *self);

/* As `wick_dictionary_restore`. */
void dictionary_restore(call *c, dictionary *targets, dictionary *source);

#endif
