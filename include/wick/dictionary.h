/** @file
 * Dictionaries: named tensors and text metadata, each in the order of insertion. Threads may share one.
 */
#ifndef WICK_DICTIONARY_H
#define WICK_DICTIONARY_H

#include "base.h"

WICK_BEGIN

/** A handle to named tensors and text metadata, as a model's weights or a checkpoint have them. */
typedef wick_handle wick_dictionary;

/** Makes an empty dictionary. */
WICK_API wick_error *wick_dictionary_new(WICK_OUT WICK_OWNED wick_dictionary *result);

/** Gives a name to a tensor: the very one, not a copy. A name that is there already keeps its place. */
WICK_API wick_error *wick_dictionary_put(wick_dictionary dictionary, const char *name, wick_tensor tensor);

/** The tensor that has a name. It is an error if none has. */
WICK_API wick_error *wick_dictionary_get(wick_dictionary dictionary, const char *name,
                                         WICK_OUT WICK_OWNED wick_tensor *result);

/** Counts the tensors. */
WICK_API wick_error *wick_dictionary_count(wick_dictionary dictionary, WICK_OUT int64_t *count);

/** The name of the tensor at a position, from 0. The text lives as long as the dictionary. */
WICK_API wick_error *wick_dictionary_name(wick_dictionary dictionary, int64_t index, WICK_OUT const char **name);

/** Sets an entry of the metadata, whose keys are apart from the tensors' names. */
WICK_API wick_error *wick_dictionary_put_text(wick_dictionary dictionary, const char *key, const char *value);

/** Counts the entries of the metadata. */
WICK_API wick_error *wick_dictionary_text_count(wick_dictionary dictionary, WICK_OUT int64_t *count);

/** The entry of the metadata at a position, from 0. Both texts live as long as the dictionary. */
WICK_API wick_error *wick_dictionary_text(wick_dictionary dictionary, int64_t index, WICK_OUT const char **key,
                                          WICK_OUT const char **value);

/**
 * Loads weights into a model: copies each tensor of `source` into the one of `targets` that has its name, converting
 * its type and device, and records nothing for backward. Both must have the same names, with the same shapes. That is
 * checked first, so that a failure changes nothing.
 */
WICK_API wick_error *wick_dictionary_restore(wick_dictionary targets, wick_dictionary source);

WICK_END

#endif
