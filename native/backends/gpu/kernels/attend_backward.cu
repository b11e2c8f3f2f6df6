/* A block owns either keys and values, and sums their gradients over the queries, or queries, and sums theirs over the
 * keys. Both kinds compute the weights again, which spares them atomic additions and so fixes the order of each sum.
 * They are mirror images: "own" and "other" tiles stand for the two sides. */

/* What each query of a tile brings. */
typedef struct Facts {
    u64 row_keys[TILE];
    Value log_sums[TILE];
    Value expectations[TILE]; /* of its weights' gradients, which is the product of its output and that's gradient */
} Facts;

/* A few neighbouring threads share a query. Every thread must call this. */
DEVICE Value expectation_of(const gpu_attention_arguments *p, Task task, int query) {
    enum { SHARERS = THREADS / TILE };
    Matrix output = matrix_of(p->output, task, 0, 0), gradient = matrix_of(p->output_gradient, task, 0, 0);
    Value total = 0;
    for (int at = (int)threadIdx.x % SHARERS * PACK; query < p->queries && at < p->value_width; at += SHARERS * PACK) {
        Values a = widened(load_pack(output.data + query * output.stride + at, p->value_width - at, p->is_aligned));
        Values b = widened(load_pack(gradient.data + query * gradient.stride + at, p->value_width - at, p->is_aligned));
        EACH(j, PACK)
            total = MATH(fma)(a.at[j], b.at[j], total);
    }
    UNROLLED for (u32 distance = 1; distance < SHARERS; distance *= 2)
        total += SHUFFLE_XOR(total, distance);
    return total;
}

DEVICE void find_facts(const gpu_attention_arguments *p, Task task, int owns_keys, int top, Facts *facts) {
    int row = (int)threadIdx.x / (THREADS / TILE), exists = top + row < p->queries;
    u64 place = task.first_row + top + row;
    Value *known = (Value *)p->expectations;
    Value expectation = !(known && owns_keys) ? expectation_of(p, task, top + row) : exists ? known[place] : 0;
    if (threadIdx.x % (THREADS / TILE) != 0)
        return;
    if (known && !owns_keys && exists && task.column == 0)
        known[place] = expectation;
    Value log_sum = exists ? ((const Value *)p->log_sums)[place] : 0;
    /* A query that sees no key has weights of 0. */
    facts->log_sums[row] = log_sum == -INFINITE ? INFINITE : log_sum;
    facts->expectations[row] = expectation;
    if (HAS_DROPOUT)
        facts->row_keys[row] = dropout_row_key(seed_of(p), place);
}

/* Turns products into the weights that dropout kept, and the weights' gradients into the scores'. */
DEVICE void differentiate(const gpu_attention_arguments *p, Task task, int owns_keys, int top, int start,
                          const Facts *facts, Value weights[ROWS][COLUMNS], Value slopes[ROWS][COLUMNS]) {
    int first_query = owns_keys ? start : top, first_key = owns_keys ? top : start;
    int is_whole = !is_ragged(p, first_query, first_key);
    EACH(r, ROWS)
        EACH(c, COLUMNS) {
            int row = owns_keys ? column_of(c) : row_of(r), key = first_key + (owns_keys ? row_of(r) : column_of(c));
            Value weight = EXPONENTIAL(score_of(p, task, first_query + row, key, weights[r][c]) - facts->log_sums[row]);
            Value kept = !HAS_DROPOUT                                             ? 1
                         : dropout_keeps(facts->row_keys[row], key, p->threshold) ? (Value)p->kept_scale
                                                                                  : 0;
            int counts = is_whole || is_visible(p, first_query + row, key);
            slopes[r][c] = counts ? weight * (slopes[r][c] * kept - facts->expectations[row]) : 0;
            weights[r][c] = counts ? weight * kept : 0;
        }
}

/* `side` is 0 for queries or keys, and 1 for the output's gradient or values. */
DEVICE Matrix operand_of(const gpu_attention_arguments *p, Task task, int is_of_keys, int side) {
    gpu_heads heads = side == 0 ? (is_of_keys ? p->key : p->query) : (is_of_keys ? p->value : p->output_gradient);
    return matrix_of(heads, task, is_of_keys ? p->keys : p->queries, side == 0 ? p->key_width : p->value_width);
}

DEVICE void sum_gradients(const gpu_attention_arguments *p, Task task, int owns_keys, int top) {
    Facts *facts = (Facts *)dynamic_shared;
    Stored *own = (Stored *)(facts + 1), *other = own + 2 * TILE_ELEMENTS, *spare = other + 2 * TILE_ELEMENTS;
    int rows = (owns_keys ? p->keys : p->queries) - top, first = p->is_causal && owns_keys ? top : 0;
    int end = owns_keys ? p->queries : p->is_causal ? LEAST(p->keys, top + TILE) : p->keys;

    Value gradients[2][ROWS][OUTPUTS] = {{{0}}};
    ROLLED for (int start = first; start < end; start += TILE) {
        Value products[2][ROWS][COLUMNS] = {{{0}}};
        /* The block's own chunk comes last, and so stays in shared memory. */
        int left = task.column;
        ROLLED do {
            left = left + WIDTH == (int)p->chunks * WIDTH ? 0 : left + WIDTH;
            __syncthreads();
            if (start == first || p->chunks > 1) ROLLED
                for (int side = 0; side < 2; side++)
                    fetch(p, own + side * TILE_ELEMENTS, operand_of(p, task, owns_keys, side), top, left);
            EACH(side, 2)
                fetch(p, other + side * TILE_ELEMENTS, operand_of(p, task, !owns_keys, side), start, left);
            if (left == task.column && (owns_keys || start == first))
                find_facts(p, task, owns_keys, owns_keys ? start : top, facts);
            __syncthreads();
            EACH(side, 2) {
                int depth = LEAST((side == 0 ? p->key_width : p->value_width) - left, WIDTH);
                multiply_rows(own + side * TILE_ELEMENTS, other + side * TILE_ELEMENTS, rows, depth, products[side]);
            }
        } while (left != task.column);
        differentiate(p, task, owns_keys, top, start, facts, products[0], products[1]);
        apply_weights(products[1], other, rows, LEAST(end - start, TILE), spare, gradients[0]);
        if (owns_keys)
            apply_weights(products[0], other + TILE_ELEMENTS, rows, LEAST(end - start, TILE), spare, gradients[1]);
    }

    Matrix result = matrix_of(owns_keys ? p->key_gradient : p->query_gradient, task, top + rows, p->key_width);
    EACH(r, ROWS)
        put_row(result, top + row_of(r), task.column, gradients[0][r], (Value)p->scale);
    result = matrix_of(p->value_gradient, task, p->keys, p->value_width);
    if (owns_keys)
        EACH(r, ROWS)
            put_row(result, top + row_of(r), task.column, gradients[1][r], 1);
}

extern "C" __global__ void __launch_bounds__(THREADS, LEAST_BLOCKS)
    wick_attend_backward(const gpu_attention_arguments p) {
    Task task = task_of(&p);
    if (task.tile < p.key_tiles)
        sum_gradients(&p, task, 1, (int)task.tile * TILE);
    else if (task.column < p.key_width)
        sum_gradients(&p, task, 0, ((p.queries - 1) / TILE - (int)(task.tile - p.key_tiles)) * TILE);
}
