/* Reading texts that need not be UTF-8, for formats that must be Unicode. */
#ifndef WICK_DIAGNOSTICS_UTF8_H
#define WICK_DIAGNOSTICS_UTF8_H

#include <stdint.h>

enum { BAD_CHARACTER = 0xfffd };

/* Gives the next character, or BAD_CHARACTER, and steps past it. */
static inline uint32_t utf8_character(const char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (uint8_t)*(*text)++;
    int more = (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0), seen = 0;
    uint32_t code = more ? lead & (0x3fU >> more) : lead;
    for (; seen < more && ((uint8_t)**text & 0xc0) == 0x80; seen++)
        code = code << 6 | ((uint8_t)*(*text)++ & 0x3f);
    if (seen < more || (lead & 0xc0) == 0x80 || lead > 0xf4 || code < least[more] || code > 0x10ffff ||
        code >> 11 == 0xd800 >> 11)
        return BAD_CHARACTER;
    return code;
}

/* Likewise, but writes it as one or two UTF-16 units, and tells how many. */
static inline int utf8_next(const char **text, uint16_t units[2]) {
    uint32_t code = utf8_character(text);
    units[0] = (uint16_t)(code < 0x10000 ? code : 0xd800 + ((code - 0x10000) >> 10));
    units[1] = (uint16_t)(0xdc00 + (code & 0x3ff));
    return code < 0x10000 ? 1 : 2;
}

#endif
