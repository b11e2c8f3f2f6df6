/* Copies between strided arrays of any dtype and dense lanes. */
#include "backends/cpu/vector/vector.h"
#include "backends/half.h"

INLINE void copy_row(char *to, const char *from, int64_t bytes) {
    FOR_VECTORS(bytes, VECTOR_BYTES, store_up_to(to + at, load_up_to(from + at, lanes), lanes));
}

/* The even or the odd 16-byte groups of `a`, and then those of `b`. */
INLINE words alternate_groups(words a, words b, uint32_t odd) {
    words at = word_positions();
    return shuffle(a, b, (at & ~3U) * 2 + odd * 4 + (at & 3));
}

/* Transposes a square of vectors: first within each 16 bytes, where shuffles are cheap, and then between them. */
INLINE void transpose_square(words square[], int size) {
    const int side = VECTOR_BYTES / size, group = 16 / size;
    words next[WIDTH(u32)];
    UNROLLED for (int i = 0; i < side; i += group) {
        words *row = square + i;
        words low = interleave(row[0], row[1], size / 4, 0), high = interleave(row[0], row[1], size / 4, 1);
        if (size == 8) {
            row[0] = low;
            row[1] = high;
            continue;
        }
        words other_low = interleave(row[2], row[3], 1, 0), other_high = interleave(row[2], row[3], 1, 1);
        row[0] = interleave(low, other_low, 2, 0);
        row[1] = interleave(low, other_low, 2, 1);
        row[2] = interleave(high, other_high, 2, 0);
        row[3] = interleave(high, other_high, 2, 1);
    }
    UNROLLED for (int round = 16; round < VECTOR_BYTES; round *= 2) {
        UNROLLED for (int i = 0; i < side / 2; i++) {
            int first = i / group * 2 * group + i % group;
            next[i] = alternate_groups(square[first], square[first + group], 0);
            next[i + side / 2] = alternate_groups(square[first], square[first + group], 1);
        }
        UNROLLED for (int i = 0; i < side; i++) square[i] = next[i];
    }
}

/* Row i of `to` gets element i of each row of `from`, for up to a square. Pitches are in bytes. */
INLINE void transpose_block(char *to, int64_t to_pitch, const char *from, int64_t from_pitch, int64_t rows,
                            int64_t columns, int size) {
    const int side = VECTOR_BYTES / size;
    words square[WIDTH(u32)];
    UNROLLED for (int i = 0; i < side; i++) {
        square[i] = load_up_to(from, rows * size);
        KEEP_VECTOR(square[i]);
        from += i + 1 < columns ? from_pitch : 0;
        KEEP_POINTER(from);
    }
    transpose_square(square, size);
    UNROLLED for (int i = 0; i < side; i++) {
        if (i >= rows)
            break;
        store_up_to(to, square[i], columns * size);
        to += to_pitch;
        KEEP_POINTER(to);
    }
}

INLINE void transpose(char *to, int64_t to_pitch, const char *from, int64_t from_pitch, int64_t rows, int64_t columns,
                      int size) {
    const int side = VECTOR_BYTES / size;
    /* Along the rows of the array whose rows lie farther apart, so that the processor can fetch them ahead. */
    const bool follows_target = to_pitch > from_pitch;
    for (int64_t outer = 0; outer < (follows_target ? rows : columns); outer += side)
        for (int64_t inner = 0; inner < (follows_target ? columns : rows); inner += side) {
            int64_t row = follows_target ? outer : inner, column = follows_target ? inner : outer;
            char *target = to + row * to_pitch + column * size;
            const char *source = from + column * from_pitch + row * size;
            if (column + side > columns)
                transpose_block(target, to_pitch, source, from_pitch, least(rows - row, side), columns - column, size);
            else if (row + side > rows)
                transpose_block(target, to_pitch, source, from_pitch, rows - row, side, size);
            else
                transpose_block(target, to_pitch, source, from_pitch, side, side, size);
        }
}

/* The strides of `to` and `from` are those of two windows of one shape. */
INLINE void copy_window(char *to, const window *target, const char *from, const window *source, int size) {
    const int64_t rows = source->rows, columns = source->columns;
    const int64_t to_row = target->row_stride * size, to_column = target->column_stride * size;
    const int64_t from_row = source->row_stride * size, from_column = source->column_stride * size;
    const bool worth_transposing = rows > 2 && columns > 2;
    if (columns == 1 && rows > 1) {
        for (int64_t row = 0; row < rows; row++)
            memmove(to + row * to_row, from + row * from_row, size);
    } else if (to_column == size && from_column == size) {
        for (int64_t row = 0; row < rows; row++)
            copy_row(to + row * to_row, from + row * from_row, columns * size);
    } else if (worth_transposing && to_column == size && from_row == size) {
        transpose(to, to_row, from, from_column, rows, columns, size);
    } else if (worth_transposing && to_row == size && from_column == size) {
        transpose(to, to_column, from, from_row, source->columns, source->rows, size);
    } else {
        for (int64_t row = 0; row < rows; row++)
            _Pragma("GCC unroll 4") for (int64_t column = 0; column < columns; column++)
                memmove(to + row * to_row + column * to_column, from + row * from_row + column * from_column, size);
    }
}

static void copy_window_4(char *to, const window *target, const char *from, const window *source) {
    copy_window(to, target, from, source, 4);
}

static void copy_window_8(char *to, const window *target, const char *from, const window *source) {
    copy_window(to, target, from, source, 8);
}

INLINE void pack(char *to, int64_t pitch, const char *array, const window *from, int size) {
    if (from->column_stride != 0) {
        window target = {from->rows, from->columns, pitch, 1};
        (size == 4 ? copy_window_4 : copy_window_8)(to, &target, array, from);
        return;
    }
    const window source = *from;
    for (int64_t row = 0; row < source.rows; row++) {
        words value = repeat(array + row * source.row_stride * size, size);
        for (int64_t done = 0; done < source.columns * size; done += VECTOR_BYTES)
            store(to + row * pitch * size + done, value);
    }
}

/* For the windows that `copy_window` does not take: of narrow elements, or with one element to a row. */
#define DEFINE_PLAIN_COPY(type)                                                                                        \
    static void copy_##type(type to[], window target, const type from[], window source) {                              \
        for (int64_t row = 0; row < source.rows; row++, to += target.row_stride, from += source.row_stride) {          \
            const type first = *from;                                                                                  \
            if (target.column_stride == 1 && source.column_stride == 1)                                                \
                memmove(to, from, (size_t)source.columns * sizeof(type));                                              \
            else if (target.column_stride == 1 && !source.column_stride)                                               \
                for (int64_t i = 0; i < source.columns; i++)                                                           \
                    to[i] = first;                                                                                     \
            else                                                                                                       \
                for (int64_t i = 0; i < source.columns; i++)                                                           \
                    to[i * target.column_stride] = from[i * source.column_stride];                                     \
        }                                                                                                              \
    }
DEFINE_PLAIN_COPY(u8)
DEFINE_PLAIN_COPY(u16)
DEFINE_PLAIN_COPY(u32)
DEFINE_PLAIN_COPY(u64)

static void move(void *to, const window *target, const void *from, const window *source, int size) {
    if (size >= 4 && source->column_stride)
        (size == 4 ? copy_window_4 : copy_window_8)(to, target, from, source);
    else if (size == 8)
        copy_u64(to, *target, from, *source);
    else if (size == 4)
        copy_u32(to, *target, from, *source);
    else if (size == 2)
        copy_u16(to, *target, from, *source);
    else
        copy_u8(to, *target, from, *source);
}

static void pack_panel(void *panel, const void *array, const window *from, int size) {
    int64_t bytes = from->columns * size, pitch = round_up(bytes, VECTOR_BYTES);
    /* Whatever lay in the spare lanes could be subnormal, and slow. */
    for (int64_t i = 1; pitch != bytes && i <= from->rows; i++)
        store((char *)panel + i * pitch - VECTOR_BYTES, (words){0});
    move(panel, &(window){from->rows, from->columns, size == 4 ? pitch / 4 : pitch / 8, 1}, array, from, size);
}

static void pack_listed(void *panel, const void *array, offset_pair *list, int64_t count, int64_t bytes) {
    for (int64_t i = 0, done = 0; i < count; i++, done += round_up(bytes, VECTOR_BYTES)) {
        const char *row = (const char *)array + list[i].other;
        FOR_VECTORS(bytes, VECTOR_BYTES, store((char *)panel + done + at, load_up_to(row + at, lanes)));
        list[i].other = done;
    }
}

#define DEFINE_WIDE_MOVES(size)                                                                                        \
    static void load_##size(void *lanes, const void *array, const window *from) {                                      \
        pack(lanes, from->columns, array, from, size);                                                                 \
    }                                                                                                                  \
    static void store_##size(void *array, const void *lanes, const window *to) {                                       \
        copy_window_##size(array, to, lanes, &(window){to->rows, to->columns, to->columns, 1});                        \
    }
DEFINE_WIDE_MOVES(4)
DEFINE_WIDE_MOVES(8)

/* Rows that follow one another without a gap make one long row, which has one vector tail. */
INLINE window joined_rows(window area) {
    return area.row_stride == area.columns * area.column_stride
               ? (window){1, area.rows * area.columns, 0, area.column_stride}
               : area;
}

#if VECTOR_BYTES == 64
/* Up to a vector's worth of elements of one or two bytes, as words. Masks spare short rows a tail of single elements.
 */
INLINE words load_narrow(const void *from, int64_t count, int size) {
    __mmask16 mask = (__mmask16)((1U << count) - 1);
    return (words)(size == 1 ? _mm512_cvtepu8_epi32(_mm_maskz_loadu_epi8(mask, from))
                             : _mm512_cvtepu16_epi32(_mm256_maskz_loadu_epi16(mask, from)));
}

INLINE void store_narrow(void *to, words value, int64_t count, int size) {
    __mmask16 mask = (__mmask16)((1U << count) - 1);
    if (size == 1)
        _mm_mask_storeu_epi8(to, mask, _mm512_cvtepi32_epi8((__m512i)value));
    else
        _mm256_mask_storeu_epi16(to, mask, _mm512_cvtepi32_epi16((__m512i)value));
}

INLINE words sign_extended(words value, int bits) {
    return (words)((i32_vector)(value << (32 - bits)) >> (32 - bits));
}

INLINE words bfloat16_bits(words x) {
    return blend((words)((x & 0x7FFFFFFF) > 0x7F800000), (words){0} + 0x7FC0, (x + 0x7FFF + (x >> 16 & 1)) >> 16);
}

#define LOAD_ROW(Element, Lane, widen, of_words)                                                                       \
    FOR_VECTORS(count, WIDTH(u32), {                                                                                   \
        words x = load_narrow((const Element *)array + at, lanes, sizeof(Element));                                    \
        store((u32 *)dense + at, of_words);                                                                            \
    })
#define STORE_ROW(Element, Lane, narrow, of_words)                                                                     \
    FOR_VECTORS(count, WIDTH(u32), {                                                                                   \
        words x = load_up_to((const u32 *)dense + at, lanes * 4);                                                      \
        store_narrow((Element *)array + at, of_words, lanes, sizeof(Element));                                         \
    })
#else
#define LOAD_ROW(Element, Lane, widen, of_words)                                                                       \
    INDEPENDENT for (int64_t i = 0; i < count; i++)((Lane *)dense)[i] = widen(((const Element *)array)[i])
#define STORE_ROW(Element, Lane, narrow, of_words)                                                                     \
    INDEPENDENT for (int64_t i = 0; i < count; i++)((Element *)array)[i] = narrow(((const Lane *)dense)[i])
#endif

/* Each conversion is given for one element, and as an expression in a vector of words `x`. */
#define DEFINE_NARROW_ROWS(name, Element, Lane, widen, narrow, widened, narrowed)                                      \
    INLINE void load_row_##name(void *dense, const void *array, int64_t count) {                                       \
        LOAD_ROW(Element, Lane, widen, widened);                                                                       \
    }                                                                                                                  \
    INLINE void store_row_##name(void *array, const void *dense, int64_t count) {                                      \
        STORE_ROW(Element, Lane, narrow, narrowed);                                                                    \
    }

#define DEFINE_NARROW_WINDOWS(name, Element, Lane, widen, narrow)                                                      \
    static void load_##name(void *to, const void *array, const window *from) {                                         \
        const window shape = joined_rows(*from);                                                                       \
        const Element *row = array;                                                                                    \
        Lane *dense = to;                                                                                              \
        for (int64_t left = shape.rows; left > 0; left--, row += shape.row_stride, dense += shape.columns)             \
            if (shape.column_stride == 1)                                                                              \
                load_row_##name(dense, row, shape.columns);                                                            \
            else if (shape.column_stride == 0)                                                                         \
                FOR_VECTORS(shape.columns, WIDTH(u32), store(dense + at, repeat(&(Lane){widen(*row)}, 4)));            \
            else                                                                                                       \
                INDEPENDENT for (int64_t i = 0; i < shape.columns; i++) dense[i] =                                     \
                    widen(row[i * shape.column_stride]);                                                               \
    }                                                                                                                  \
    static void store_##name(void *array, const void *lanes, const window *to) {                                       \
        const window shape = joined_rows(*to);                                                                         \
        Element *row = array;                                                                                          \
        const Lane *dense = lanes;                                                                                     \
        for (int64_t left = shape.rows; left > 0; left--, row += shape.row_stride, dense += shape.columns)             \
            if (shape.column_stride == 1)                                                                              \
                store_row_##name(row, dense, shape.columns);                                                           \
            else                                                                                                       \
                INDEPENDENT for (int64_t i = 0; i < shape.columns; i++) row[i * shape.column_stride] =                 \
                    narrow(dense[i]);                                                                                  \
    }

#define DEFINE_NARROW_MOVES(name, Element, Lane, widen, narrow, widened, narrowed)                                     \
    DEFINE_NARROW_ROWS(name, Element, Lane, widen, narrow, widened, narrowed)                                          \
    DEFINE_NARROW_WINDOWS(name, Element, Lane, widen, narrow)

DEFINE_NARROW_MOVES(boolean, u8, i32, !!, (uint8_t), (words)(x != 0) & 1, x)
DEFINE_NARROW_MOVES(uint8, u8, i32, (int32_t), (uint8_t), x, x)
DEFINE_NARROW_MOVES(int8, i8, i32, (int32_t), (int8_t), sign_extended(x, 8), x)
DEFINE_NARROW_MOVES(int16, i16, i32, (int32_t), (int16_t), sign_extended(x, 16), x)
DEFINE_NARROW_MOVES(bfloat16, u16, f32, bfloat16_widen, bfloat16_narrow, x << 16, bfloat16_bits(x))

#if VECTOR_BYTES == 32
/* This level, like the next, converts float16 with an instruction. */
INLINE void load_row_float16(f32 *dense, const u16 *array, int64_t count) {
    FOR_VECTORS(count, WIDTH(f32), {
        __m128i halves = {0};
        memcpy(&halves, array + at, (size_t)lanes * 2);
        store(dense + at, (words)_mm256_cvtph_ps(halves));
    });
}

INLINE void store_row_float16(u16 *array, const f32 *dense, int64_t count) {
    FOR_VECTORS(count, WIDTH(f32), {
        __m128i halves = _mm256_cvtps_ph((f32_vector)load_up_to(dense + at, lanes * 4), _MM_FROUND_TO_NEAREST_INT);
        memcpy(array + at, &halves, (size_t)lanes * 2);
    });
}
#else
DEFINE_NARROW_ROWS(float16, u16, f32, float16_widen, float16_narrow,
                   (words)_mm512_cvtph_ps(_mm512_cvtepi32_epi16((__m512i)x)),
                   (words)_mm512_cvtepu16_epi32(_mm512_cvtps_ph((f32_vector)x, _MM_FROUND_TO_NEAREST_INT)))
#endif
DEFINE_NARROW_WINDOWS(float16, u16, f32, float16_widen, float16_narrow)

#define INSTALL(dtype, name)                                                                                           \
    table->load[dtype] = load_##name;                                                                                  \
    table->store[dtype] = store_##name

void LEVELED(install_moves)(kernel_table *table) {
    table->move = move;
    table->pack_panel = pack_panel;
    table->pack_listed = pack_listed;
    INSTALL(WICK_BOOL, boolean);
    INSTALL(WICK_UINT8, uint8);
    INSTALL(WICK_INT8, int8);
    INSTALL(WICK_INT16, int16);
    INSTALL(WICK_INT32, 4);
    INSTALL(WICK_INT64, 8);
    INSTALL(WICK_FLOAT16, float16);
    INSTALL(WICK_BFLOAT16, bfloat16);
    INSTALL(WICK_FLOAT32, 4);
    INSTALL(WICK_FLOAT64, 8);
}
