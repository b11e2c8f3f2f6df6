/* Device and pinned memory. An allocation is a range of addresses that faults at any touch, followed by the bytes that
 * it stands for, which end just before a guard page. */
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "order.h"
#include "os/thread.h"

enum { ALIGNMENT = 256, POISONED_BYTES = 2 << 20, SECTOR = 32 };
#define MOST_PINNED ((size_t)16 << 30)

typedef struct allocation {
    uint64_t address;
    size_t size;
    char *bytes, *mapping;
    size_t mapped;
    CUcontext owner; /* NULL for pinned memory, whose address is that of its bytes */
    sim_history *history;
    uint32_t (*stamps)[2]; /* for each sector, the last launches to read and to write it */
} allocation;

static os_mutex lock = OS_MUTEX_INIT;
static void *allocations; /* a tree, by address */
static atomic_int_fast64_t launches, bytes_moved;

void sim_lock(void) {
    os_lock(&lock);
}

void sim_unlock(void) {
    os_unlock(&lock);
}

/* Mappings that overlap are equal. */
static int compare_ranges(const void *left, const void *right) {
    const allocation *a = left, *b = right;
    return ((uintptr_t)a->mapping >= (uintptr_t)b->mapping + b->mapped) -
           ((uintptr_t)a->mapping + a->mapped <= (uintptr_t)b->mapping);
}

/* The allocation in whose mapping an address lies, be it a device's or that of the bytes behind one. */
static allocation *find(uint64_t address) {
    allocation **node =
        tfind(&(allocation){.mapping = (char *)(uintptr_t)address, .mapped = 1}, &allocations, compare_ranges);
    return node ? *node : NULL;
}

void *sim_translate(uint64_t address, size_t size, CUcontext *owner) {
    const allocation *found = find(address);
    if (!found || !found->owner || address - found->address > found->size ||
        size > found->address + found->size - address)
        return NULL;
    *owner = found->owner;
    return found->bytes + (address - found->address);
}

static size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

static bool map(allocation *block) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE), span = round_up(block->size, page);
    block->mapped = 2 * span + page;
    block->mapping = mmap(NULL, block->mapped, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (block->mapping == MAP_FAILED)
        return false;
    size_t start = span - round_up(block->size, ALIGNMENT);
    block->bytes = block->mapping + span + start;
    block->address = (uintptr_t)(block->owner ? block->mapping + start : block->bytes);
    if (mprotect(block->mapping + span, span, PROT_READ | PROT_WRITE) != 0 ||
        !tsearch(block, &allocations, compare_ranges)) {
        (void)munmap(block->mapping, block->mapped);
        return false;
    }
    /* NaN in every real dtype, so that reading what was never written shows. */
    memset(block->bytes, 0xFF, block->size < POISONED_BYTES ? block->size : POISONED_BYTES);
    return true;
}

static CUresult allocate(bool is_pinned, size_t size, CUdeviceptr *address) {
    CUcontext context;
    SIM_TRY(sim_current(&context));
    SIM_TRY(sim_unsafe_call());
    if (size == 0)
        return CUDA_ERROR_INVALID_VALUE;
    allocation *block = malloc(sizeof *block);
    if (!block)
        return CUDA_ERROR_OUT_OF_MEMORY;
    *block = (allocation){.size = size, .owner = is_pinned ? NULL : context};
    sim_lock();
    bool fits = (is_pinned ? size <= MOST_PINNED : size <= sim_hardware.memory - context->used) && map(block);
    if (fits) {
        context->used += is_pinned ? 0 : size;
        *address = block->address;
    } else {
        free(block);
    }
    sim_unlock();
    return fits ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

static CUresult release(bool is_pinned, CUdeviceptr address) {
    CUcontext context;
    SIM_TRY(sim_current(&context));
    SIM_TRY(sim_unsafe_call());
    sim_lock();
    allocation *block = find(address);
    bool is_valid = block && block->address == address && block->owner == (is_pinned ? NULL : context);
    if (is_valid) {
        context->used -= is_pinned ? 0 : block->size;
        sim_end_history(context, block->history);
        if (is_pinned)
            sim_abandon_transfers(block->bytes, block->size);
        (void)tdelete(block, &allocations, compare_ranges);
        (void)munmap(block->mapping, block->mapped);
        free((void *)block->stamps);
        free(block);
    }
    sim_unlock();
    return is_valid ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuMemAlloc(CUdeviceptr *dptr, size_t bytesize) {
    SIM_CALL("bytes=%zu", bytesize);
    return allocate(false, bytesize, dptr);
}

CUresult cuMemFree(CUdeviceptr dptr) {
    sim_note(__func__);
    return release(false, dptr);
}

CUresult cuMemHostAlloc(void **pp, size_t bytesize, unsigned Flags) {
    SIM_CALL("bytes=%zu", bytesize);
    CUdeviceptr address = 0;
    SIM_TRY(Flags == CU_MEMHOSTALLOC_PORTABLE ? allocate(true, bytesize, &address) : CUDA_ERROR_INVALID_VALUE);
    *pp = (void *)(uintptr_t)address;
    return CUDA_SUCCESS;
}

CUresult cuMemFreeHost(void *p) {
    sim_note(__func__);
    return release(true, (uintptr_t)p);
}

CUresult cuMemGetInfo(size_t *free, size_t *total) {
    SIM_CALL("-");
    CUcontext context;
    SIM_TRY(sim_current(&context));
    sim_lock();
    *total = sim_hardware.memory;
    *free = *total - context->used;
    sim_unlock();
    return CUDA_SUCCESS;
}

static void note_access(allocation *block, const void *bytes, size_t size, bool is_write) {
    if (sim_hardware.finds_races)
        sim_note_access(&block->history, block->size, (size_t)((const char *)bytes - block->bytes), size, is_write);
}

void *sim_plain_operand(CUcontext context, const void *address, size_t size, uint64_t alignment, bool is_write) {
    CUcontext owner = NULL;
    void *bytes = sim_translate((uintptr_t)address, size, &owner);
    if (!bytes || owner != context || (uintptr_t)address % alignment != 0)
        return NULL;
    note_access(find((uintptr_t)address), bytes, size, is_write);
    return bytes;
}

void *sim_operand(CUcontext context, const void *address, size_t size, uint64_t alignment, bool is_write) {
    bytes_moved += (int64_t)size;
    return sim_plain_operand(context, address, size, alignment, is_write);
}

bool sim_spoil(CUcontext context, void *workspace, size_t size, uint64_t alignment) {
    void *bytes = sim_plain_operand(context, workspace, size, alignment, true);
    if (bytes)
        memset(bytes, 0xFF, size);
    return bytes || size == 0;
}

sim_host_memory sim_host_operand(const void *address, size_t size, bool is_write) {
    allocation *block = find((uintptr_t)address);
    if (!block)
        return SIM_PAGEABLE;
    size_t offset = (uintptr_t)address - block->address;
    if (block->owner || offset > block->size || size > block->size - offset)
        return SIM_NOT_THE_HOSTS;
    note_access(block, address, size, is_write);
    return SIM_PINNED;
}

bool sim_begin_launch(void) {
    launches++;
    return !sim_hardware.is_dry;
}

void sim_touch_global(const void *bytes, size_t size, int is_write) {
    allocation *block = find((uintptr_t)bytes);
    size_t offset = block ? (uintptr_t)bytes - (uintptr_t)block->bytes : 0;
    if (!block || offset >= block->size)
        return;
    note_access(block, bytes, size < block->size - offset ? size : block->size - offset, is_write);
    if (!block->stamps && !(block->stamps = calloc(block->size / SECTOR + 2, sizeof *block->stamps)))
        return;
    for (size_t sector = offset / SECTOR; sector * SECTOR < offset + size; sector++) {
        if (block->stamps[sector][is_write] != (uint32_t)launches)
            bytes_moved += SECTOR;
        block->stamps[sector][is_write] = (uint32_t)launches;
    }
}

int64_t wick_sim_launches(void) {
    return launches;
}

int64_t wick_sim_bytes_moved(void) {
    return bytes_moved;
}
