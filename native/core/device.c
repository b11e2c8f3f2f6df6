#include "core/device.h"

#include <stdio.h>
#include <stdlib.h>

#include "boot/registry.h"
#include "diagnostics/spans.h"
#include "os/entropy.h"

device no_device = {.id = WICK_DEVICE_AUTO, .label = "no device"};

static _Atomic(device *) devices[DEVICE_IDS];

/* Guards the making of devices, and the seed that each new one gets. */
static os_mutex lock = OS_MUTEX_INIT;
static bool is_seeded;
static uint64_t common_seed;

int kind_arg(call *c, wick_device kind) {
    bool is_kind = kind >= 0 && kind < DEVICE_IDS && kind % WICK_DEVICES_PER_KIND == 0;
    return REQUIRE(c, is_kind, WICK_ERROR_DEVICE, "%d is not a kind of device", kind) ? kind / WICK_DEVICES_PER_KIND
                                                                                      : 0;
}

wick_error *device_count(int kind, int *count) {
    const backend *table;
    *count = 0;
    wick_error *error = registry_backend(kind, &table);
    return error ? error : table->count_devices(count);
}

static wick_error *make_device(wick_device id) {
    int kind = id / WICK_DEVICES_PER_KIND, index = id % WICK_DEVICES_PER_KIND, count;
    const char *name = registry_kind_name(kind);
    const backend *table;
    device_properties properties = {0};
    wick_error *error = device_count(kind, &count);
    if (!error && index >= count)
        error = error_new(WICK_ERROR_DEVICE, "there is no device %s:%d; this process has %d of that kind", name, index,
                          count);
    if (error || (error = registry_backend(kind, &table)) || (error = table->describe(index, &properties)))
        return error;

    os_lock(&lock);
    device *self = devices[id] ? NULL : calloc(1, sizeof *self);
    if (self) {
        self->id = id;
        self->index = index;
        self->table = table;
        self->properties = properties;
        (void)snprintf(self->label, sizeof self->label, table->is_host ? "%s" : "%s:%d", name, index);
        allocator_init(&self->memory, table, index, properties.memory);
        allocator_init(&self->pinned, table, index, properties.memory);
        self->memory.label = self->pinned.label = self->label;
        self->pinned.is_pinned = true;
        generator_init(&self->random, is_seeded ? common_seed : os_entropy());
        devices[id] = self;
    }
    os_unlock(&lock);
    return devices[id] ? NULL : error_new(WICK_ERROR_MEMORY, "out of host memory");
}

device *device_arg(call *c, wick_device id) {
    id = id == WICK_DEVICE_AUTO ? c->device : id;
    if (!REQUIRE(c, id >= 0 && id < DEVICE_IDS, WICK_ERROR_DEVICE, "%d is not a device", id))
        return &no_device;
    return devices[id] || succeeds(c, make_device(id)) ? devices[id] : &no_device;
}

device *gpu_arg(call *c, wick_device id) {
    device *home = device_arg(c, id);
    return REQUIRE(c, home->table->extras, WICK_ERROR_DEVICE, "expected a GPU, but got %s", home->label) ? home
                                                                                                         : &no_device;
}

void device_seed_all(uint64_t seed) {
    os_lock(&lock);
    is_seeded = true;
    common_seed = seed;
    for (wick_device id = 0; id < DEVICE_IDS; id++)
        if (devices[id])
            generator_seed(&devices[id]->random, seed);
    os_unlock(&lock);
}

wick_error *device_borrow(wick_device id, size_t bytes, block **loan, void **data) {
    return block_new(&devices[id % STREAM_UNIT]->memory, bytes ? bytes : 1, id / STREAM_UNIT, loan, data);
}

static int place_of(const call *c, const device *self) {
    return self && !self->table->is_host ? queue_of(c, self) : BACKEND_HOST_MEMORY;
}

bool device_copy(call *c, const device *to_device, void *to, const device *from_device, const void *from,
                 size_t bytes) {
    if (failed(c) || !bytes)
        return !failed(c);
    int to_place = place_of(c, to_device), from_place = place_of(c, from_device);
    if (to_place != BACKEND_HOST_MEMORY && from_place != BACKEND_HOST_MEMORY &&
        !REQUIRE(c, to_device->table == from_device->table, WICK_ERROR_DEVICE,
                 "cannot copy from %s to %s; go through the cpu", from_device->label, to_device->label))
        return false;
    const device *driver = to_place != BACKEND_HOST_MEMORY || !from_device ? to_device : from_device;
    return succeeds(c, OBSERVED(driver->table->copy(to_place, to, from_place, from, bytes), SPAN_ROUTINE,
                                .name = "copy", .device = driver->label));
}

_Atomic int own_gpu;
