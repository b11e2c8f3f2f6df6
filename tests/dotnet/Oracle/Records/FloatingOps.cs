namespace Oracle.Records;

/// <summary>floating.h</summary>
internal static class FloatingOps
{
    public static IEnumerable<Op> All =>
    [
        .. Exact(
            Binary("copysign", (a, b) => a.copysign(b), (a, b) => a.copysign_(b)),
            Binary("nextafter", (a, b) => a.nextafter(b), (a, b) => a.nextafter_(b)),
            Binary("heaviside", (a, b) => a.heaviside(b), (a, b) => a.heaviside_(b)),
            Unary("signbit", x => x.signbit()),
            Unary("angle", x => x.angle()),
            Mutating(Unary("conj_physical_", x => x.conj_physical_())),
            Op("frexp", x => x.frexp(), Wide) with { Elementwise = true }),
        .. Rounded(
            Binary("ldexp", (a, b) => a.ldexp(b), (a, b) => a.ldexp_(b)),
            Binary("hypot", (a, b) => a.hypot(b)),
            Binary("xlogy", (a, b) => a.xlogy(b), (a, b) => a.xlogy_(b), right: Domain.Positive),
            WithScalar("xlogy", (x, s) => x.xlogy(s), (x, s) => x.xlogy_(s)),
            Binary("xlog1py", special.xlog1py, right: Domain.Positive),
            Unary("entr", special.entr, domain: Domain.Positive)),
        Binary("logaddexp", (a, b) => a.logaddexp(b)),
        Binary("logaddexp2", (a, b) => a.logaddexp2(b)),
        Unary("sinc", x => x.sinc(), x => x.sinc_(), Domain.NonZero),
    ];
}
