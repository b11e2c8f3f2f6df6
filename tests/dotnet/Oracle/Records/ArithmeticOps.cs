namespace Oracle.Records;

/// <summary>arithmetic.h</summary>
internal static class ArithmeticOps
{
    public static IEnumerable<Op> All =>
    [
        .. Exact(
            Binary("add", (a, b) => a.add(b), (a, b) => a.add_(b)) with { EveryPromotion = true },
            Binary("sub", (a, b) => a.sub(b), (a, b) => a.sub_(b)),
            Binary("mul", (a, b) => a.mul(b), (a, b) => a.mul_(b)),
            Binary("div", (a, b) => a.div(b), (a, b) => a.div_(b), right: Domain.NonZero),
            Binary("div.trunc", (a, b) => a.div(b, RoundingMode.trunc), (a, b) => a.div_(b, RoundingMode.trunc), right: Domain.NonZero),
            Binary("div.floor", (a, b) => a.div(b, RoundingMode.floor), (a, b) => a.div_(b, RoundingMode.floor), right: Domain.NonZero),
            Binary("true_divide", (a, b) => a.true_divide(b), (a, b) => a.true_divide_(b), right: Domain.NonZero),
            Binary("floor_divide", (a, b) => a.floor_divide(b), (a, b) => a.floor_divide_(b), right: Domain.NonZero),
            Binary("remainder", (a, b) => a.remainder(b), (a, b) => a.remainder_(b), right: Domain.NonZero),
            Binary("fmod", (a, b) => a.fmod(b), (a, b) => a.fmod_(b), right: Domain.NonZero),
            Binary("maximum", (a, b) => a.maximum(b)),
            Binary("minimum", (a, b) => a.minimum(b)),
            Unary("add.itself", x => x.add(x), x => x.add_(x)),
            Unary("mul.itself", x => x.mul(x), x => x.mul_(x)),
            WithScalar("add", (x, s) => x.add(s), (x, s) => x.add_(s)),
            WithScalar("sub", (x, s) => x.sub(s), (x, s) => x.sub_(s)),
            WithScalar("rsub", (x, s) => s - x),
            WithScalar("mul", (x, s) => x.mul(s), (x, s) => x.mul_(s)),
            WithScalar("div", (x, s) => x.div(s), (x, s) => x.div_(s)),
            WithScalar("div.trunc", (x, s) => x.div(s, RoundingMode.trunc), (x, s) => x.div_(s, RoundingMode.trunc)),
            WithScalar("div.floor", (x, s) => x.div(s, RoundingMode.floor), (x, s) => x.div_(s, RoundingMode.floor)),
            WithScalar("true_divide", (x, s) => x.true_divide(s), (x, s) => x.true_divide_(s)),
            WithScalar("floor_divide", (x, s) => x.floor_divide(s), (x, s) => x.floor_divide_(s)),
            WithScalar("remainder", (x, s) => x.remainder(s), (x, s) => x.remainder_(s)),
            WithScalar("fmod", (x, s) => x.fmod(s), (x, s) => x.fmod_(s)),
            Ternary("clamp", (x, low, high) => x.clamp(low, high), (x, low, high) => x.clamp_(low, high)),
            Binary("clamp.low", (x, low) => x.clamp(low, null), (x, low) => x.clamp_(low, null)),
            Binary("clamp.high", (x, high) => x.clamp(null, high), (x, high) => x.clamp_(null, high)),
            WithScalar("clamp", (x, s) => x.clamp(1, s), (x, s) => x.clamp_(1, s)),
            WithScalar("clamp.low", (x, s) => x.clamp(min: s), (x, s) => x.clamp_(min: s)),
            WithScalar("clamp_min", (x, s) => x.clamp_min(s), (x, s) => x.clamp_min_(s)),
            WithScalar("clamp_max", (x, s) => x.clamp_max(s), (x, s) => x.clamp_max_(s))),
        .. Rounded(
            Binary("pow", (a, b) => a.pow(b), (a, b) => a.pow_(b), left: Domain.Positive),
            WithScalar("pow", (x, s) => x.pow(s), (x, s) => x.pow_(s), Domain.Positive) with { Scalars = Exponents },
            Binary("atan2", (a, b) => a.atan2(b), (a, b) => a.atan2_(b))),
        Binary("add.alpha", (a, b) => a.add(b, 3), (a, b) => a.add_(b, 3)),
        Binary("add.real_alpha", (a, b) => a.add(b, -0.3), (a, b) => a.add_(b, -0.3)),
        WithScalar("add.alpha", (x, s) => x.add(s, 2), (x, s) => x.add_(s, 2)),
        Ternary("addcmul", (x, a, b) => x.addcmul(a, b, 2), (x, a, b) => x.addcmul_(a, b, 2)),
        Ternary("addcdiv", (x, a, b) => x.addcdiv(a, b, -0.3), (x, a, b) => x.addcdiv_(a, b, -0.3), last: Domain.NonZero),
        Ternary("lerp", (x, end, weight) => x.lerp(end, weight), (x, end, weight) => x.lerp_(end, weight), last: Domain.Probability),
        .. Exact(Binary("fmax", (a, b) => a.fmax(b)), Binary("fmin", (a, b) => a.fmin(b))),
        .. Rounded(Binary("float_power", (a, b) => a.float_power(b), (a, b) => a.float_power_(b), left: Domain.Positive)),
        Binary("gcd", (a, b) => a.gcd(b), (a, b) => a.gcd_(b)),

        // libtorch gets a divisor of -1 from the least integer, and dies dividing by it.
        Binary("lcm", (a, b) => a.lcm(b), (a, b) => a.lcm_(b)) with { Undefined = ["extreme int64"] },
    ];

    /// <summary>libtorch has a formula of its own for most of these.</summary>
    private static object[] Exponents => [2.5, 2, 3, 0.5, -0.5, -1, -2, 0, 1, true, 4.0];
}
