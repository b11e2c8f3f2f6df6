/* Draw i takes its bits from Philox4x32-10 (Salmon and others, 2011) at the generator's counter plus i, so results
 * depend on neither the grid nor the device. */
typedef struct Bits {
    u32 words[4];
} Bits;

DEVICE Bits philox(u64 seed, u64 counter, u32 third, u32 fourth) {
    u32 a = (u32)counter, b = (u32)(counter >> 32), c = third, d = fourth;
    u32 low_key = (u32)seed, high_key = (u32)(seed >> 32);
    UNROLLED for (int pass = 0; pass < 10; pass++) {
        u64 first = (u64)a * 0xD2511F53U, second = (u64)c * 0xCD9E8D57U;
        a = (u32)(second >> 32) ^ b ^ low_key;
        b = (u32)second;
        c = (u32)(first >> 32) ^ d ^ high_key;
        d = (u32)first;
        low_key += 0x9E3779B9U;
        high_key += 0xBB67AE85U;
    }
    Bits bits = {{a, b, c, d}};
    return bits;
}

#define EACH_ELEMENT UNROLLED for (int j = 0; j < PER_DRAW; j++)

DEVICE u64 long_word(const Bits *bits, int j) {
    return (u64)bits->words[2 * j] << 32 | bits->words[2 * j + 1];
}

#if IS_REAL
/* From [0, 1), with as many bits as a Value holds. */
DEVICE Value fraction(const Bits *bits, int j) {
    return sizeof(Value) == 4 ? (Value)(bits->words[j] >> 8) / (1 << 24)
                              : (Value)(long_word(bits, j) >> 11) / (1LL << 53);
}

DEVICE void draw_uniform(const gpu_random_arguments *p, u64 draw, Element *elements) {
    Bits bits = philox(p->seed, p->counter + draw, 0, 0);
    /* Half the range at a time, because the whole may overflow. */
    Value low = (Value)p->reals[0], high = (Value)p->reals[1], half_range = high / 2 - low / 2;
    EACH_ELEMENT {
        Value part = fraction(&bits, j) * half_range;
        Element element = NARROW(low + part + part);
        /* Rounding may reach the end that is excluded. */
        elements[j] = WIDEN(element) < WIDEN(NARROW(high)) ? element : NARROW(low);
    }
}

#ifdef SAMPLE
/* An element's own sequence: the third word of the counter counts its draws. */
typedef struct random_source {
    u64 seed, counter;
    u32 drawn;
} random_source;

static __device__ double next_fraction(random_source *source) {
    Bits bits = philox(source->seed, source->counter, source->drawn++, 0);
    return fraction(&bits, 0);
}

DEVICE double next_normal(random_source *source) {
    double radius = sqrt(-2 * log(1 - next_fraction(source)));
    return radius * cos(6.283185307179586 * next_fraction(source));
}

/* It is defined after this file. */
static __device__ double SAMPLE(random_source *source, double first, double second);

DEVICE void draw_sample(const gpu_random_arguments *p, u64 draw, Element *elements) {
    random_source source = {p->seed, p->counter + draw, 0};
    elements[0] = SAMPLE(&source, p->parameters[0][draw], p->parameters[1][draw]);
}
#endif

/* Box and Muller's method. */
DEVICE void draw_normal(const gpu_random_arguments *p, u64 draw, Element *elements) {
    Bits bits = philox(p->seed, p->counter + draw, 0, 0);
    UNROLLED for (int j = 0; j < PER_DRAW; j += 2) {
        Value radius = MATH(sqrt)(-2 * MATH(log)(1 - fraction(&bits, j))) * (Value)p->reals[1];
        Value angle = (Value)6.283185307179586 * fraction(&bits, j + 1);
        elements[j] = NARROW((Value)p->reals[0] + radius * MATH(cos)(angle));
        elements[j + 1] = NARROW((Value)p->reals[0] + radius * MATH(sin)(angle));
    }
}
#else
/* The range times a 128-bit fraction, so that even the largest ranges have no bias to speak of. */
DEVICE void draw_integer(const gpu_random_arguments *p, u64 draw, Element *elements) {
    Bits bits = philox(p->seed, p->counter + draw, 0, 0);
    u64 upper = long_word(&bits, 0), middle = upper * p->range;
    u64 carry = middle + __umul64hi(long_word(&bits, 1), p->range) < middle;
    elements[0] = (Element)(p->least + __umul64hi(upper, p->range) + carry);
}

DEVICE void draw_bernoulli(const gpu_random_arguments *p, u64 draw, Element *elements) {
    Bits bits = philox(p->seed, p->counter + draw, 0, 0);
    EACH_ELEMENT elements[j] = bits.words[j] < p->range;
}

/* A Feistel network permutes a range of 4^half_bits. Following an index until it is below the count again permutes
 * the indices, each by itself, with no sort. */
DEVICE void draw_permutation(const gpu_random_arguments *p, u64 index, Element *elements) {
    u32 mask = (u32)((1ULL << p->half_bits) - 1);
    do {
        u32 left = (u32)(index >> p->half_bits), right = (u32)index & mask;
        for (u32 pass = 1; pass <= 12; pass++) {
            u32 mixed = left ^ (philox(p->seed, p->counter, right, pass).words[0] & mask);
            left = right;
            right = mixed;
        }
        index = (u64)left << p->half_bits | right;
    } while (index >= p->count);
    elements[0] = (Element)index;
}
#endif

extern "C" __global__ void __launch_bounds__(GPU_BLOCK) wick_random(const gpu_random_arguments given) {
    gpu_random_arguments p = given;
    if (p.origin) {
        p.seed = ((const u64 *)p.origin)[0];
        p.counter = ((const u64 *)p.origin)[1];
    }
    for (u64 draw = (u64)blockIdx.x * GPU_BLOCK + threadIdx.x; draw < p.draws; draw += (u64)gridDim.x * GPU_BLOCK) {
        Element elements[PER_DRAW];
        DRAW(&p, draw, elements);
        /* A draw's elements lie far apart, so that neighbouring threads write neighbouring places. */
        EACH_ELEMENT if (j * p.draws + draw < p.count)((Element *)p.data)[j * p.draws + draw] = elements[j];
    }
}
