/* TorchVision's work on colours. */
#include "formula.h"

enum { LEVELS = 256 };

/* From 0 to 6, as the sectors of the colour wheel: red lies at 0, green at 2 and blue at 4. */
static word sector_of(word image, word brightest, word spread) {
    word gaps = op_div(op_sub(brightest, image), spread), is_top = op_eq(image, brightest);
    word red = op_narrow(gaps, -3, 0, 1), green = op_narrow(gaps, -3, 1, 1), blue = op_narrow(gaps, -3, 2, 1);
    return op_where(
        op_narrow(is_top, -3, 0, 1), op_sub(blue, green),
        op_where(op_narrow(is_top, -3, 1, 1), op_sub(op_add(red, real(2)), blue), op_sub(op_add(green, real(4)), red)));
}

word THSVision_AdjustHue(word x, double turn) {
    HOLD(x);
    wick_tensor_info info = info_of(x);
    word image = is_floating(info.dtype) ? x : op_div(cast(x, WICK_FLOAT32), real(LEVELS - 1));
    word brightest = op_amax(image, &(int64_t){-3}, 1, true);
    word spread = op_sub(brightest, op_amin(image, &(int64_t){-3}, 1, true)), is_grey = op_eq(spread, integer(0));
    word saturation = op_div(spread, op_where(is_grey, integer(1), brightest));
    word hue = op_div(sector_of(image, brightest, op_where(is_grey, integer(1), spread)), real(6));
    word place = op_mul(op_remainder(op_add(op_fmod(op_add(hue, real(1)), real(1)), real(turn)), real(1)), real(6));
    word whole = op_floor(place), fraction = op_sub(place, whole);
    /* Each channel fades in one sector, is least in two, returns in one and is greatest in two. */
    word lead = op_view(op_sub(integer(5), op_mul(positions(3, x), integer(2))), (int64_t[]){3, 1, 1}, 3);
    word phase = op_remainder(op_add(cast(whole, WICK_INT64), lead), integer(6));
    word fading = op_where(op_eq(phase, integer(0)), fraction,
                           op_where(op_eq(phase, integer(3)), op_sub(real(1), fraction), real(1)));
    word faded = op_clamp(op_mul(brightest, op_sub(real(1), op_mul(saturation, fading))), real(0), real(1));
    word result = op_where(op_ge(phase, integer(4)), brightest, faded);
    return give(op_contiguous(is_floating(info.dtype) ? result : cast(op_mul(result, real(LEVELS - 1)), info.dtype)));
}

/* Equalizes one channel's histogram. */
word THSVision_ScaleChannel(word x) {
    HOLD(x);
    word levels = cast(op_flatten(x, 0, -1), WICK_INT64);
    word counts =
        op_scatter(op_zeros((int64_t[]){LEVELS}, 1, WICK_INT64, info_of(x).device), 0, levels, integer(1), true);
    word darker = op_sum(op_lt(levels, op_amax(levels, NULL, 0, false)), NULL, 0, false, WICK_INT64);
    int64_t step = item_of(darker).integer / (LEVELS - 1);
    if (!step)
        return give(x);
    word below = op_sub(op_cumsum(counts, 0, WICK_INT64), counts);
    word table = op_clamp(op_div_floor(op_add(below, integer(step / 2)), integer(step)), 0, integer(LEVELS - 1));
    return give(op_index(cast(table, WICK_UINT8), BY_TENSOR(cast(x, WICK_INT64)), 1));
}

/* Skia's pixels are blue, green, red and perhaps alpha. `planes` are in the order red, green, blue, alpha. */
static void split_pixels(word pixels, int64_t width, const word *planes, int64_t plane_count, int64_t count) {
    for (int64_t plane = 0; plane < plane_count; plane++) {
        const uint8_t *from = (const uint8_t *)address_in(pixels) + (plane < 3 ? 2 - plane : plane);
        uint8_t *to = address_in(planes[plane]);
        for (int64_t i = 0; i < count; i++)
            to[i] = plane < width ? from[i * width] : UINT8_MAX;
    }
}

void THSVision_BRGA_RGB(word pixels, word red, word green, word blue, int64_t width, int64_t count) {
    split_pixels(pixels, width, (word[]){red, green, blue}, 3, count);
}

void THSVision_BRGA_RGBA(word pixels, word red, word green, word blue, word alpha, int64_t width, int64_t count) {
    split_pixels(pixels, width, (word[]){red, green, blue, alpha}, 4, count);
}

void THSVision_RGB_BRGA(word planes, word pixels, int64_t plane_count, int64_t count) {
    const uint8_t *from = address_in(planes);
    uint8_t *to = address_in(pixels);
    int64_t plane_step = plane_count < 3 ? 0 : count;
    for (int64_t i = 0; i < count; i++) {
        for (int64_t plane = 0; plane < 3; plane++)
            to[4 * i + 2 - plane] = from[plane * plane_step + i];
        to[4 * i + 3] = plane_count == 4 ? from[3 * count + i] : UINT8_MAX;
    }
}
