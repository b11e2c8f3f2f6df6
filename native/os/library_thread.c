#include "os/library_thread.h"

#include <dlfcn.h>
#include <link.h>
#include <string.h>

static int reset_if_wanted(struct dl_phdr_info *module, size_t size, void *variables) {
    (void)size;
    if (module->dlpi_tls_data != variables)
        return 0;
    for (const ElfW(Phdr) *part = module->dlpi_phdr; part < module->dlpi_phdr + module->dlpi_phnum; part++)
        if (part->p_type == PT_TLS) {
            memset(variables, 0, part->p_memsz);
            memcpy(variables, (const void *)(module->dlpi_addr + part->p_vaddr), part->p_filesz);
        }
    return 1;
}

void os_library_forget_thread(void *library) {
    void *variables = NULL;
    if (dlinfo(library, RTLD_DI_TLS_DATA, (void *)&variables) == 0 && variables)
        dl_iterate_phdr(reset_if_wanted, variables);
}
