/* A team of threads scans a segment of one line, a stretch at a time. If a line has several segments, an earlier
 * launch has found their totals. */
#if IS_MAX || IS_MIN
typedef Element Total;
#elif IS_REAL
typedef f64 Total; /* as in libtorch on the CPU, so that a long line stays accurate */
#else
typedef Unsigned Total; /* so that overflow wraps */
#endif

#if IS_LOGARITHMIC
#define IDENTITY (-(Total)INFINITE)
DEVICE Total COMBINE(Total a, Total b) {
    return (a > b ? a : b) + log1p(a == b ? 1.0 : exp(-fabs(a - b)));
}
#elif IS_MAX || IS_MIN
#if IS_REAL
#define IDENTITY (IS_MAX ? -INFINITE : INFINITE)
#else
#define IDENTITY ((Total)((~(Unsigned)0 >> 1) + IS_MAX))
#endif
DEVICE Total COMBINE(Total a, Total b) {
    return a != a || (IS_MAX ? a > b : a < b) ? a : b;
}
#else
#define IDENTITY ((Total)IS_PRODUCT)
#define COMBINE(a, b) (IS_PRODUCT ? (a) * (b) : (a) + (b))
#endif

/* Returns what the earlier members' values come to, and sets what all do. Every thread of the block must call it. */
DEVICE Total scan_team(const gpu_scan_arguments *p, u32 member, Total value, Total *all) {
    __shared__ Total exchange[2][GPU_BLOCK];
    u32 team = 1U << p->team_bits, side = 0;
    __syncthreads();
    for (u32 distance = 1;; distance *= 2, side ^= 1) {
        exchange[side][threadIdx.x] = value;
        __syncthreads();
        if (distance == team)
            break;
        if (member >= distance)
            value = COMBINE(exchange[side][threadIdx.x - (distance << p->spread_bits)], value);
    }
    *all = exchange[side][threadIdx.x + ((team - 1 - member) << p->spread_bits)];
    return member > 0 ? exchange[side][threadIdx.x - (1U << p->spread_bits)] : IDENTITY;
}

extern "C" __global__ void __launch_bounds__(GPU_BLOCK) wick_scan(const gpu_scan_arguments p) {
    u32 team = 1U << p.team_bits, teams = GPU_BLOCK >> p.team_bits,
        member = (threadIdx.x >> p.spread_bits) & (team - 1);
    u64 line = (u64)blockIdx.x * teams + (p.spread_bits ? threadIdx.x & (teams - 1) : threadIdx.x >> p.team_bits);
    u64 origin = line / p.inner * p.length * p.inner + line % p.inner;
    u64 start = blockIdx.y * p.segment_length, end = LEAST(start + p.segment_length, p.length);
    int is_live = line < p.lines;

    Total carry = IDENTITY, all;
    if (p.y && blockIdx.y > 0) {
        for (u32 segment = member; is_live && segment < blockIdx.y; segment += team)
            carry = COMBINE(carry, ((const Total *)p.totals)[line * gridDim.y + segment]);
        scan_team(&p, member, carry, &carry);
    }
    for (; start < end; start += team * GPU_SCAN_ITEMS) {
        u64 first = start + member * GPU_SCAN_ITEMS;
        Total running[GPU_SCAN_ITEMS];
        EACH(i, GPU_SCAN_ITEMS)
            running[i] =
                is_live && first + i < end ? (Total)((const Element *)p.x)[origin + (first + i) * p.inner] : IDENTITY;
        EACH(i, GPU_SCAN_ITEMS - 1)
            running[i + 1] = COMBINE(running[i], running[i + 1]);
        Total earlier = scan_team(&p, member, running[GPU_SCAN_ITEMS - 1], &all), before = COMBINE(carry, earlier);
        EACH(i, GPU_SCAN_ITEMS) {
            if (p.y && is_live && first + i < end)
                ((Element *)p.y)[origin + (first + i) * p.inner] = (Element)COMBINE(before, running[i]);
        }
        carry = COMBINE(carry, all);
    }
    if (!p.y && is_live && member == 0)
        ((Total *)p.totals)[line * gridDim.y + blockIdx.y] = carry;
}
