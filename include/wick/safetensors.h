/** @file
 * Files in the safetensors format. Names and metadata are UTF-8, and a header has at most 100,000,000 bytes.
 */
#ifndef WICK_SAFETENSORS_H
#define WICK_SAFETENSORS_H

#include "dictionary.h"

WICK_BEGIN

/**
 * Writes a dictionary's tensors, of any layout and device, and its metadata. The file is replaced in one step once all
 * is on the disk, so a failure or a kill leaves the earlier one whole. Its permissions are kept, and a symbolic link is
 * followed.
 */
WICK_API wick_error *wick_safetensors_save(wick_dictionary dictionary, const char *path);

/**
 * Reads a file's tensors onto a device, in the order of its header, and its metadata. They do not depend on the file
 * afterwards. The error is `WICK_ERROR_FILE` if it cannot be read, `WICK_ERROR_FORMAT` if it is damaged or of another
 * format, and `WICK_ERROR_DTYPE` if it has a type that Wick lacks.
 */
WICK_API wick_error *wick_safetensors_load(WICK_OPTIONAL wick_context context, const char *path, wick_device device,
                                           WICK_OUT WICK_OWNED wick_dictionary *result);

WICK_END

#endif
