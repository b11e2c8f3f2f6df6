#include "backends/cpu/vector/vector.h"

void LEVELED(install)(kernel_table *table) {
    table->vector_bytes = VECTOR_BYTES;
    LEVELED(install_primitives)(table);
    LEVELED(install_division)(table);
    LEVELED(install_math)(table);
    LEVELED(install_special)(table);
    LEVELED(install_moves)(table);
    LEVELED(install_lookups)(table);
    LEVELED(install_folds)(table);
    LEVELED(install_chains)(table);
    LEVELED(install_gemm)(table);
    LEVELED(install_attention)(table);
    LEVELED(install_cells)(table);
    LEVELED(install_pooling)(table);
    LEVELED(install_remap)(table);
    LEVELED(install_warp)(table);
    LEVELED(install_rows)(table);
    LEVELED(install_columns)(table);
    LEVELED(install_twister)(table);
}
