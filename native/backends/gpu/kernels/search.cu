/* A binary search for each thread. */
extern "C" __global__ void __launch_bounds__(GPU_BLOCK) wick_search(const gpu_search_arguments p) {
    u64 step = (u64)gridDim.x * GPU_BLOCK;
    for (u64 item = (u64)blockIdx.x * GPU_BLOCK + threadIdx.x; item < p.rows * p.count; item += step) {
        const Element *sorted = (const Element *)p.sorted + item / p.count * p.width;
        Element value = ((const Element *)p.values)[item];
        u64 low = value == value ? 0 : p.width, high = p.width;
        while (low < high) {
            u64 middle = (low + high) / 2;
            if (p.right ? sorted[middle] <= value : sorted[middle] < value)
                low = middle + 1;
            else
                high = middle;
        }
        p.places[item] = (i64)low;
    }
}
