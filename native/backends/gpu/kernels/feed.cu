/* Writes the cells of backends/feed_cells.h. */
extern "C" __global__ void __launch_bounds__(FEED_MOST_POSTED) wick_post(const feed_post p) {
    if (threadIdx.x < p.count)
        ((u64 *)p.cells)[p.places[threadIdx.x]] = p.words[threadIdx.x];
}

/* Of another thread's cell, a thread reads only what none of them writes. */
extern "C" __global__ void __launch_bounds__(GPU_BLOCK) wick_advance(const feed_span p) {
    u32 own = blockIdx.x * GPU_BLOCK + threadIdx.x;
    if (own >= p.count)
        return;
    feed_cell *cell = p.cells + own;
    cell->count += cell->stride;
    if (cell->kind == FEED_SEED)
        cell->values[0].bits = dropout_row_key(cell->given.bits, cell->count);
    if (cell->kind == FEED_SCHEDULE32 || cell->kind == FEED_SCHEDULE64)
        derive_schedule(cell - cell->back, cell);
}
