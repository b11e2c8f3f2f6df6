/* Each query keeps its greatest score so far, and sums that are rescaled whenever that grows (Dao and others, 2022). */
DEVICE Value across_row(Value value, int is_greatest) {
    UNROLLED for (u32 distance = FIRST_PEER; distance < PEER_END; distance *= 2) {
        Value other = SHUFFLE_XOR(value, distance);
        value = is_greatest ? MATH(fmax)(value, other) : value + other;
    }
    return value;
}

/* Turns a row's scores into weights. `total` is the thread's own share of their sum. */
DEVICE void weigh(Value *scores, Value *greatest, Value *total, Value *outputs) {
    Value before = *greatest, part = 0;
    EACH(c, COLUMNS)
        *greatest = MATH(fmax)(*greatest, scores[c]);
    *greatest = across_row(*greatest, 1);
    Value shift = *greatest == -INFINITE ? 0 : *greatest, fading = EXPONENTIAL(before - shift);
    EACH(c, COLUMNS)
        part += scores[c] = EXPONENTIAL(scores[c] - shift);
    *total = *total * fading + part;
    EACH(o, OUTPUTS)
        outputs[o] *= fading;
}

extern "C" __global__ void __launch_bounds__(THREADS, LEAST_BLOCKS) wick_attend(const gpu_attention_arguments p) {
    Stored *queries = (Stored *)dynamic_shared, *keys = queries + TILE_ELEMENTS, *values = keys + TILE_ELEMENTS;
    Task task = task_of(&p);
    Matrix query = matrix_of(p.query, task, p.queries, p.key_width), key = matrix_of(p.key, task, p.keys, p.key_width);
    Matrix value = matrix_of(p.value, task, p.keys, p.value_width);
    int top = ((p.queries - 1) / TILE - (int)task.tile) * TILE, rows = p.queries - top;
    int end = p.is_causal ? LEAST(p.keys, LEAST(top + TILE, p.queries)) : p.keys;

    Value greatest[ROWS], totals[ROWS] = {0}, outputs[ROWS][OUTPUTS] = {{0}};
    EACH(r, ROWS)
        greatest[r] = -INFINITE;
    ROLLED for (int start = 0; start < end; start += TILE) {
        Value scores[ROWS][COLUMNS] = {{0}};
        ROLLED for (int left = 0; left < p.key_width; left += WIDTH) {
            __syncthreads();
            if (start == 0 || p.key_width > WIDTH)
                fetch(&p, queries, query, top, left);
            fetch(&p, keys, key, start, left);
            if (left == 0)
                fetch(&p, values, value, start, task.column);
            __syncthreads();
            multiply_rows(queries, keys, rows, LEAST(p.key_width - left, WIDTH), scores);
        }
        EACH(r, ROWS)
            EACH(c, COLUMNS) {
                scores[r][c] = score_of(&p, task, top + row_of(r), start + column_of(c), scores[r][c]);
            }
        if (is_ragged(&p, top, start))
            EACH(r, ROWS)
                EACH(c, COLUMNS) {
                    scores[r][c] = is_visible(&p, top + row_of(r), start + column_of(c)) ? scores[r][c] : -INFINITE;
                }
        EACH(r, ROWS)
            weigh(scores[r], &greatest[r], &totals[r], outputs[r]);
        if (HAS_DROPOUT)
            EACH(r, ROWS) {
                u64 row_key = dropout_row_key(seed_of(&p), task.first_row + top + row_of(r));
                EACH(c, COLUMNS)
                    scores[r][c] *= dropout_keeps(row_key, start + column_of(c), p.threshold);
            }
        apply_weights(scores, values, rows, LEAST(end - start, TILE), values + TILE_ELEMENTS, outputs);
    }

    Matrix output = matrix_of(p.output, task, p.queries, p.value_width);
    EACH(r, ROWS) {
        Value total = across_row(totals[r], 0);
        put_row(output, top + row_of(r), task.column, outputs[r], total == 0 ? 0 : (Value)p.kept_scale / total);
        if (p.log_sums && task.column == 0 && column_of(0) == 0 && row_of(r) < rows)
            ((Value *)p.log_sums)[task.first_row + top + row_of(r)] = greatest[r] + MATH(log)(total);
    }
}
