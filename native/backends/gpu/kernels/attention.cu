/* What attention's two passes share. A block owns a tile of rows of one head, and walks over the tiles of the other
 * side. Rows that are wider than a tile are multiplied in chunks, and each chunk of a result has a block of its own. */
enum { NO_MASK, BOOL_MASK, REAL_MASK, TILE_ELEMENTS = TILE * PITCH };

typedef struct Task {
    u32 batch, head, tile;
    u64 first_row; /* of this head, among the queries of all */
    int column;    /* where its chunk starts */
} Task;

/* The tile changes slowest, so that under a causal mask the longest walks can all start first. */
DEVICE Task task_of(const gpu_attention_arguments *p) {
    u32 rest = blockIdx.x / p->chunks, head = rest % p->all_heads;
    Task task = {head / p->heads, head % p->heads, rest / p->all_heads, (u64)head * p->queries,
                 (int)(blockIdx.x % p->chunks) * WIDTH};
    return task;
}

/* One head of an array. */
typedef struct Matrix {
    Element *data;
    i64 stride;
    int rows, width;
} Matrix;

DEVICE Matrix matrix_of(gpu_heads heads, Task task, int rows, int width) {
    Matrix matrix = {(Element *)heads.data + task.batch * heads.batch_stride + task.head * heads.head_stride,
                     heads.row_stride, rows, width};
    return matrix;
}

/* Places past the matrix's edge get zeros. */
DEVICE void fetch(const gpu_attention_arguments *p, Stored *tile, Matrix from, int top, int left) {
    enum { ACROSS_TILE = WIDTH / PACK, ROWS_AT_ONCE = THREADS / ACROSS_TILE };
    enum { PASSES = (TILE + ROWS_AT_ONCE - 1) / ROWS_AT_ONCE, IN_FLIGHT = LEAST((int)PASSES, 4) };
    int row = (int)threadIdx.x / ACROSS_TILE, column = (int)threadIdx.x % ACROSS_TILE * PACK;
    int rows = from.rows - top, columns = from.width - left - column;
    const Element *source = from.data + top * from.stride + left + column;
    tile += column;
    if (!p->is_aligned) {
        ROLLED for (; row < TILE; row += ROWS_AT_ONCE) {
            Pack pack = load_pack(source + row * from.stride, row < rows ? columns : 0, 0);
            *(StoredPack *)(tile + row * PITCH) = stored(pack);
        }
        return;
    }
    ROLLED for (; row < TILE; row += IN_FLIGHT * ROWS_AT_ONCE) {
        Pack packs[IN_FLIGHT] = {{{0}}};
        EACH(i, IN_FLIGHT) {
            if (row + i * ROWS_AT_ONCE < rows && columns > 0)
                packs[i] = *(const Pack *)(source + (row + i * ROWS_AT_ONCE) * from.stride);
        }
        EACH(i, IN_FLIGHT)
            *(StoredPack *)(tile + (row + i * ROWS_AT_ONCE) * PITCH) = stored(packs[i]);
    }
}

/* Writes the thread's share of one row of a result. */
DEVICE void put_row(Matrix to, int row, int left, const Value *outputs, Value factor) {
    Element *target = to.data + row * to.stride + left;
    EACH(o, OUTPUTS) {
        if (row < to.rows && left + output_of(o) < to.width)
            target[output_of(o)] = NARROW(outputs[o] * factor);
    }
}

/* Whether some pair in a tile of scores is past an edge, or hidden by the causal mask. */
DEVICE int is_ragged(const gpu_attention_arguments *p, int first_query, int first_key) {
    return first_query + TILE > p->queries || first_key + TILE > p->keys ||
           (p->is_causal && first_key + TILE - 1 > first_query);
}

DEVICE int is_visible(const gpu_attention_arguments *p, int query, int key) {
    return query < p->queries && key < p->keys && (!p->is_causal || key <= query);
}

/* What the softmax takes, from the product of a query and a key. */
DEVICE Value score_of(const gpu_attention_arguments *p, Task task, int query, int key, Value product) {
    Value score = product * (Value)p->scale;
    if (MASK == NO_MASK || query >= p->queries || key >= p->keys)
        return score;
    i64 at = task.batch * p->mask.batch_stride + task.head * p->mask.head_stride + query * p->mask.row_stride +
             key * p->mask.column_stride;
    if (MASK == BOOL_MASK)
        return ((const u8 *)p->mask.data)[at] ? score : -INFINITE;
    return score + WIDEN(((const Element *)p->mask.data)[at]);
}

DEVICE u64 seed_of(const gpu_attention_arguments *p) {
    return p->seed_place ? *(const u64 *)p->seed_place : p->seed;
}
