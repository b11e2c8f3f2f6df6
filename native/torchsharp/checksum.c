/* CRC-32C, with which TorchSharp's TensorBoard writer seals its records. */
#include "imports.h"
#include "os/thread.h"

static uint32_t remainders[256];

static void divide_each_byte(void) {
    const uint32_t castagnoli = 0x82F63B78;
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t rest = byte;
        for (int bit = 0; bit < 8; bit++)
            rest = rest >> 1 ^ (rest & 1 ? castagnoli : 0);
        remainders[byte] = rest;
    }
}

uint32_t crc32c_append(uint32_t crc, word data, uint64_t length) {
    static os_once once = OS_ONCE_INIT;
    os_run_once(&once, divide_each_byte);
    const uint8_t *bytes = address_in(data);
    crc = ~crc;
    for (uint64_t i = 0; i < length; i++)
        crc = crc >> 8 ^ remainders[(crc ^ bytes[i]) & 0xFF];
    return ~crc;
}
