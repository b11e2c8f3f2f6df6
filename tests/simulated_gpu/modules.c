/* Modules and launches. The simulated compiler's image is a shared library for the host. */
#include <dlfcn.h>
#include <elf.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "sim.h"

enum { MAX_GRID_Y = 65535, MAX_BLOCK_Z = 64 };

struct CUfunc_st {
    struct CUfunc_st *next;
    CUcontext context;
    char name[64];
    sim_entry entry; /* NULL for a real cubin's */
    sim_range shared_variables;
    size_t argument_size, static_shared, shared_limit; /* the second is known only of a real cubin */
};

struct CUmod_st {
    struct CUmod_st *next;
    CUcontext context;
    void *library, *cubin; /* one or the other */
    CUfunction functions;
};

/* The driver owns its modules, so that a leak checker does not count those that are never unloaded. */
static CUmodule modules;

/* An image comes without its size, but ends with one of its two tables. */
static size_t size_of(const Elf64_Ehdr *header) {
    size_t sections = header->e_shoff + (size_t)header->e_shnum * header->e_shentsize;
    size_t segments = header->e_phoff + (size_t)header->e_phnum * header->e_phentsize;
    return sections > segments ? sections : segments;
}

static void *open_library(const void *image, size_t size) {
    /* The loader knows a library by its path, so none may be used twice. */
    static atomic_uint serial;
    const char *folder = getenv("TMPDIR");
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/wick-module-%u-XXXXXX", folder ? folder : P_tmpdir, serial++);
    int file = mkstemp(path);
    if (file < 0)
        return NULL;
    /* Modules are linked against nothing, and find their mathematics here. */
    bool is_ready = write(file, image, size) == (ssize_t)size && dlopen("libm.so.6", RTLD_NOW | RTLD_GLOBAL);
    void *library = is_ready ? dlopen(path, RTLD_NOW | RTLD_LOCAL) : NULL;
    (void)close(file);
    (void)unlink(path);
    sim_machine **machine = library ? (sim_machine **)dlsym(library, "sim") : NULL;
    /* Refusing an image that was cached under the other setting has it compiled again. */
    if (!machine || !dlsym(library, "sim_is_traced") == sim_hardware.is_traced)
        return NULL;
    *machine = &sim_the_machine;
    return library;
}

CUresult cuModuleLoadData(CUmodule *module, const void *image) {
    SIM_CALL("-");
    CUcontext context;
    SIM_TRY(sim_current(&context));
    SIM_TRY(sim_unsafe_call());
    if (strncmp(image, SIM_PTX_START, strlen(SIM_PTX_START)) == 0) {
        if (strtol((const char *)image + strlen(SIM_PTX_START), NULL, 10) > sim_driver_version())
            return CUDA_ERROR_UNSUPPORTED_PTX_VERSION;
        image = (const char *)image + SIM_PTX_HEADER_BYTES;
    }
    const Elf64_Ehdr *header = image;
    if (strncmp(image, ELFMAG, SELFMAG) != 0)
        return CUDA_ERROR_INVALID_IMAGE;
    bool is_real = header->e_machine == (sim_is_amd ? EM_AMDGPU : EM_CUDA);
    if (is_real && !sim_setting("WICK_SIM_INSPECT_CUBINS", 0))
        return CUDA_ERROR_NO_BINARY_FOR_GPU;
    CUmodule loaded = calloc(1, sizeof *loaded);
    if (!loaded)
        return CUDA_ERROR_OUT_OF_MEMORY;
    if (!is_real)
        loaded->library = open_library(image, size_of(header));
    else if ((loaded->cubin = malloc(size_of(header))))
        memcpy(loaded->cubin, image, size_of(header));
    if (!loaded->library && !loaded->cubin) {
        free(loaded);
        return CUDA_ERROR_INVALID_IMAGE;
    }
    loaded->context = context;
    sim_lock();
    loaded->next = modules;
    *module = modules = loaded;
    sim_unlock();
    return CUDA_SUCCESS;
}

CUresult cuModuleUnload(CUmodule hmod) {
    sim_note(__func__);
    for (CUfunction function = hmod->functions; function; function = function->next)
        function->context = NULL;
    hmod->context = NULL;
    return CUDA_SUCCESS;
}

static CUresult find_entry(void *library, CUfunction function) {
    char symbol[sizeof function->name + 16];
    (void)snprintf(symbol, sizeof symbol, "%s_entry", function->name);
    void *entry = dlsym(library, symbol);
    (void)snprintf(symbol, sizeof symbol, "%s_size", function->name);
    const size_t *size = dlsym(library, symbol);
    const sim_range *shared = dlsym(library, "sim_static_shared");
    if (!entry || !size || !shared)
        return CUDA_ERROR_NOT_FOUND;
    memcpy((void *)&function->entry, (const void *)&entry, sizeof entry);
    function->argument_size = *size;
    function->shared_variables = *shared;
    return CUDA_SUCCESS;
}

CUresult cuModuleGetFunction(CUfunction *hfunc, CUmodule hmod, const char *name) {
    SIM_CALL("name=%s", name);
    CUcontext context;
    SIM_TRY(sim_current(&context));
    if (hmod->context != context)
        return CUDA_ERROR_INVALID_HANDLE;
    struct CUfunc_st found = {.next = hmod->functions, .context = context, .shared_limit = SIM_DEFAULT_SHARED};
    (void)snprintf(found.name, sizeof found.name, "%s", name);
    SIM_TRY(!hmod->cubin ? find_entry(hmod->library, &found)
            : sim_is_amd ? sim_inspect_code_object(hmod->cubin, size_of(hmod->cubin), name, &found.argument_size,
                                                   &found.static_shared)
                         : sim_inspect_cubin(hmod->cubin, name, &found.argument_size, &found.static_shared));
    /* AMD's kernels need not ask for more. */
    if (sim_is_amd)
        found.shared_limit = (size_t)sim_hardware.shared_memory - found.static_shared;
    *hfunc = malloc(sizeof found);
    if (!*hfunc)
        return CUDA_ERROR_OUT_OF_MEMORY;
    **hfunc = found;
    hmod->functions = *hfunc;
    return CUDA_SUCCESS;
}

CUresult cuFuncSetAttribute(CUfunction hfunc, CUfunction_attribute attrib, int value) {
    SIM_CALL("attribute=%d value=%d", (int)attrib, value);
    if (attrib != CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES || value < 0 ||
        (size_t)value + hfunc->static_shared > (size_t)sim_hardware.shared_memory)
        return CUDA_ERROR_INVALID_VALUE;
    hfunc->shared_limit = (size_t)value;
    return CUDA_SUCCESS;
}

static bool is_within_limits(sim_index grid, sim_index block) {
    uint64_t threads = (uint64_t)block.x * block.y * block.z;
    return threads >= 1 && threads <= SIM_MAX_THREADS && block.z <= MAX_BLOCK_Z && grid.x >= 1 && grid.x <= INT32_MAX &&
           grid.y >= 1 && grid.y <= MAX_GRID_Y && grid.z >= 1 && grid.z <= MAX_GRID_Y;
}

/* Takes the parameters as one buffer, which must be exactly as large as the kernel declares. */
static CUresult copy_arguments(CUfunction function, void **extra, uint64_t *words) {
    const void *buffer = NULL;
    size_t size = 0;
    for (; extra && extra[0] != CU_LAUNCH_PARAM_END; extra += 2) {
        if (extra[0] == CU_LAUNCH_PARAM_BUFFER_POINTER)
            buffer = extra[1];
        if (extra[0] == CU_LAUNCH_PARAM_BUFFER_SIZE)
            size = *(const size_t *)extra[1];
    }
    if (!buffer || size != function->argument_size || size > SIM_MAX_ARGUMENT_BYTES)
        return CUDA_ERROR_INVALID_VALUE;
    memcpy(words, buffer, size);
    return CUDA_SUCCESS;
}

/* Any word that falls within an allocation is taken to be a pointer. */
static CUresult translate_arguments(CUfunction function, uint64_t *words) {
    for (size_t i = 0; i < function->argument_size / sizeof *words; i++) {
        CUcontext owner;
        void *bytes = sim_translate(words[i], 0, &owner);
        if (bytes && owner != function->context)
            return CUDA_ERROR_ILLEGAL_ADDRESS;
        if (bytes)
            words[i] = (uintptr_t)bytes;
    }
    return CUDA_SUCCESS;
}

typedef struct launch {
    CUfunction function;
    sim_index grid, block;
    size_t shared;
    uint64_t words[SIM_MAX_ARGUMENT_BYTES / sizeof(uint64_t)];
} launch;

static CUresult run_launch(CUcontext context, const void *details) {
    const launch *self = details;
    uint64_t words[SIM_MAX_ARGUMENT_BYTES / sizeof(uint64_t)];
    memcpy(words, self->words, self->function->argument_size);
    CUresult outcome = translate_arguments(self->function, words);
    if (outcome == CUDA_SUCCESS && sim_begin_launch() && self->function->entry)
        outcome = sim_run_grid(self->function->entry, self->function->shared_variables, words, self->grid, self->block,
                               self->shared);
    if (outcome != CUDA_SUCCESS)
        context->lasting_error = outcome;
    return CUDA_SUCCESS;
}

CUresult cuLaunchKernel(CUfunction f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX,
                        unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, CUstream hStream,
                        void **kernelParams, void **extra) {
    sim_index grid = {gridDimX, gridDimY, gridDimZ}, block = {blockDimX, blockDimY, blockDimZ};
    SIM_CALL("name=%s grid=%u,%u,%u block=%u,%u,%u", f->name, grid.x, grid.y, grid.z, block.x, block.y, block.z);
    CUcontext context;
    SIM_TRY(sim_current(&context));
    if (f->context != context)
        return CUDA_ERROR_INVALID_HANDLE;
    if (!is_within_limits(grid, block) || sharedMemBytes > f->shared_limit || kernelParams)
        return CUDA_ERROR_INVALID_VALUE;
    launch details;
    details.function = f;
    details.grid = grid;
    details.block = block;
    details.shared = sharedMemBytes;
    SIM_TRY(copy_arguments(f, extra, details.words));
    return sim_submit(context, hStream, run_launch, &details, offsetof(launch, words) + f->argument_size);
}
