/* The innermost loops of a matrix product. gemm.c includes this file once for each ELEMENT: accumulators must have
 * their own vector type, or the compiler does not keep them in registers. */
#define VECTOR JOIN(ELEMENT, vector)
#define TYPED(name) JOIN(name, ELEMENT)
#define SIZE ((int)sizeof(ELEMENT))

/* One that `fetches` asks for its own c, for the next block's a, and for some of what is to come after the panel. */
INLINE void TYPED(multiply_block)(const panel_product *p, int64_t first_row, int rows, int vectors, block_form form,
                                  bool fetches) {
    VECTOR sums[NARROW_ROWS][VECTORS];
    const char *a[NARROW_ROWS];
    UNROLLED for (int i = 0; i < rows; i++) {
        a[i] = p->a + (form == FORM_PLAIN ? (first_row + i) * p->a_row_pitch : p->row_list[first_row + i].a);
        KEEP_POINTER(a[i]);
        UNROLLED for (int j = 0; j < vectors; j++) sums[i][j] = (VECTOR){0};
    }
    const int64_t last = p->bytes - (vectors - 1) * VECTOR_BYTES, column_pitch = p->a_column_pitch,
                  b_pitch = p->b_pitch;
    if (fetches && form == FORM_PLAIN)
        fetch_rows(p->c, first_row * p->c_pitch, rows, vectors * VECTOR_BYTES, p->c_pitch, true);
    for (int64_t segment = 0; segment < (form == FORM_PLAIN ? 1 : p->segment_count); segment++) {
        const char *b = p->b + (form == FORM_PLAIN ? 0 : p->segments[segment].other);
        int64_t at = form == FORM_PLAIN ? 0 : p->segments[segment].a, depth = form >= FORM_SHALLOW ? 1 : p->depth;
        do {
            if (fetches && __builtin_expect(depth % (CACHE_LINE / SIZE) == 0, 0)) {
                UNROLLED for (int i = 0; form == FORM_PLAIN && i < rows; i++)
                    fetch_line(a[i], at + rows * p->a_row_pitch);
                fetch_some(p->next);
            }
            VECTOR across[VECTORS];
            UNROLLED for (int j = 0; j < vectors; j++) across[j] = (VECTOR)load(b + j * VECTOR_BYTES);
            UNROLLED for (int i = 0; i < rows; i++) {
                UNROLLED for (int j = 0; j < vectors; j++) {
                    VECTOR down = form == FORM_BY_COLUMN ? (VECTOR)load_up_to(a[i] + at + j * VECTOR_BYTES,
                                                                              j + 1 < vectors ? VECTOR_BYTES : last)
                                                         : *(const ELEMENT *)(a[i] + at) - (VECTOR){0};
                    sums[i][j] = TYPED(multiply_add)(down, across[j], sums[i][j]);
                }
            }
            at += column_pitch;
            KEEP_POINTER(at);
            b += b_pitch;
        } while (--depth);
    }
    const panel_product rest = *p;
    UNROLLED for (int i = 0; i < rows; i++) {
        char *c = rest.c + (form == FORM_PLAIN ? (first_row + i) * rest.c_pitch : rest.row_list[first_row + i].other);
        const char *start = rest.start ? rest.start : c;
        UNROLLED for (int j = 0; j < vectors; j++) {
            int at = j * VECTOR_BYTES;
            if (j + 1 < vectors || (VECTOR_BYTES < WIDEST_VECTOR && last == VECTOR_BYTES))
                store(c + at, (words)(sums[i][j] + (VECTOR)load(start + at)));
            else
                store_part(c + at, (words)(sums[i][j] + (VECTOR)load_part(start + at, last)), last);
        }
    }
}

INLINE void TYPED(multiply_rows)(const panel_product *p, int vectors, block_form form) {
    int64_t row = 0;
    const int most = vectors == 1 ? NARROW_ROWS : ROWS;
    /* Eight rows go faster as four and four than as six and two. */
    for (; row + most <= p->rows && (most != 6 || p->rows - row != 8) && form != FORM_BY_COLUMN; row += most)
        if (form < FORM_SHALLOW && (p->fetches_rows || p->next->rows))
            TYPED(multiply_block)(p, row, most, vectors, form, true);
        else
            TYPED(multiply_block)(p, row, most, vectors, form, false);
    for (; row + 4 <= p->rows; row += 4)
        TYPED(multiply_block)(p, row, 4, vectors, form, false);
    if (row + 2 <= p->rows) {
        TYPED(multiply_block)(p, row, 2, vectors, form, false);
        row += 2;
    }
    if (row < p->rows)
        TYPED(multiply_block)(p, row, 1, vectors, form, false);
}

INLINE void TYPED(multiply_in_form)(const panel_product *p, block_form form) {
    UNROLLED for (int vectors = 1; vectors <= VECTORS; vectors++) {
        if (divide_up(p->bytes, VECTOR_BYTES) == vectors)
            TYPED(multiply_rows)(p, vectors, form);
    }
}

static void TYPED(multiply_panel)(const panel_product *p) {
    TYPED(multiply_in_form)(p, FORM_PLAIN);
}

INLINE words TYPED(add)(words a, words b) {
    return (words)((VECTOR)a + (VECTOR)b);
}

/* The first lanes hold the sums across each of DOT_COLUMNS vectors, if 16 bytes have room for them. */
INLINE words TYPED(sum_each)(const VECTOR *sums) {
    words pairs[2];
    UNROLLED for (int i = 0; i < 2; i++) {
        words a = (words)sums[2 * i], b = (words)sums[2 * i + 1];
        pairs[i] = TYPED(add)(interleave(a, b, 1, 0), interleave(a, b, 1, 1));
    }
    return across_lanes(TYPED(add)(interleave(pairs[0], pairs[1], 2, 0), interleave(pairs[0], pairs[1], 2, 1)), 16,
                        TYPED(add));
}

/* Some elements of c, as dot products of dense vectors. Past the last column, it repeats that column. */
INLINE void TYPED(dot_block)(const gemm *problem, int64_t row, int64_t column, int rows, int columns) {
    const int64_t count = least(columns, problem->n - column);
    const char *a[DOT_ROWS], *b[DOT_COLUMNS];
    VECTOR sums[DOT_ROWS][DOT_COLUMNS] = {0};
    UNROLLED for (int i = 0; i < rows; i++) a[i] =
        (const char *)problem->a.data + (row + i) * problem->a.row_stride * SIZE;
    UNROLLED for (int j = 0; j < columns; j++) {
        b[j] = (const char *)problem->b.data + (column + least(j, count - 1)) * problem->b.column_stride * SIZE;
    }
    /* The blocks of rows take turns at fetching the columns to come, so that memory is never idle. No column comes
     * after a lone one. */
    const int64_t ahead =
        columns == 1 ? 0 : (FETCHED_COLUMNS + row / DOT_ROWS % DOT_COLUMNS) * problem->b.column_stride * SIZE;
    FOR_VECTORS(problem->k * SIZE, VECTOR_BYTES, {
        fetch_line(b[0], ahead + at);
        VECTOR down[DOT_ROWS];
        UNROLLED for (int i = 0; i < rows; i++) {
            down[i] = (VECTOR)load_up_to(a[i] + at, lanes);
            KEEP_VECTOR(down[i]);
        }
        UNROLLED for (int j = 0; j < columns; j++) {
            VECTOR across = (VECTOR)load_up_to(b[j] + at, lanes);
            KEEP_VECTOR(across);
            UNROLLED for (int i = 0; i < rows; i++) sums[i][j] = TYPED(multiply_add)(down[i], across, sums[i][j]);
        }
    });
    const ELEMENT *bias = problem->bias ? (const ELEMENT *)problem->bias + column : (const ELEMENT *)zero_row;
    const int64_t c_stride = problem->c_stride;
    const bool accumulates = problem->accumulates;
    ELEMENT *c = (ELEMENT *)problem->c + row * c_stride + column;
    UNROLLED for (int i = 0; i < rows; i++, c += c_stride) {
        const ELEMENT *start = accumulates ? c : bias;
        if (SIZE == 4 && count == DOT_COLUMNS) {
            typedef ELEMENT quad __attribute__((vector_size(16), aligned(1), may_alias));
            words totals = TYPED(sum_each)(sums[i]);
            *(quad *)c = *(const quad *)&totals + *(const quad *)start;
            continue;
        }
        UNROLLED for (int j = 0; j < columns; j++) {
            if (j < count)
                c[j] = ((VECTOR)across_lanes((words)sums[i][j], SIZE, TYPED(add)))[0] + start[j];
        }
    }
}

INLINE void TYPED(dot_columns)(const gemm *problem, int64_t row, int64_t end, int64_t column, int columns) {
    for (; row + DOT_ROWS <= end; row += DOT_ROWS)
        TYPED(dot_block)(problem, row, column, DOT_ROWS, columns);
    for (; row + 2 <= end; row += 2)
        TYPED(dot_block)(problem, row, column, 2, columns);
    if (row < end)
        TYPED(dot_block)(problem, row, column, 1, columns);
}

/* The smaller operand is read over and over, from the cache, and the larger once. */
static void TYPED(multiply_by_dots)(const gemm *problem) {
    const int64_t band = problem->m <= problem->n ? problem->m : DOT_ROWS;
    for (int64_t row = 0; row < problem->m; row += band)
        for (int64_t column = 0; column < problem->n; column += DOT_COLUMNS)
            if (column + 1 < problem->n)
                TYPED(dot_columns)(problem, row, least(row + band, problem->m), column, DOT_COLUMNS);
            else
                TYPED(dot_columns)(problem, row, least(row + band, problem->m), column, 1);
}

static void TYPED(multiply)(const gemm *problem, char *scratch) {
    if (suits_turning(problem, SIZE))
        multiply_turned(problem, scratch, SIZE, TYPED(multiply_panel));
    else if (suits_dots(problem))
        TYPED(multiply_by_dots)(problem);
    else
        multiply_by_panels(problem, scratch, SIZE, TYPED(multiply_panel));
}

#undef ELEMENT
