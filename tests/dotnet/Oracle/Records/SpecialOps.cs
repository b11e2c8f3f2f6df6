namespace Oracle.Records;

/// <summary>special.h. tests/native/special holds these functions to their true values, over their whole ranges.</summary>
internal static class SpecialOps
{
    private static readonly Domain Far = new(0.2, 30), Degrees = new(-1, 7);

    public static IEnumerable<Op> All =>
    [
        Unary("lgamma", x => x.lgamma(), x => x.lgamma_()),
        Unary("digamma", x => x.digamma(), x => x.digamma_(), Domain.Positive),
        Unary("trigamma", x => x.polygamma(1), domain: Domain.Positive),
        Unary("polygamma", x => x.polygamma(2), x => x.polygamma_(2), Domain.Positive),
        Unary("mvlgamma", x => x.mvlgamma(3), x => x.mvlgamma_(3), Domain.AboveOne) with { Elementwise = false },
        Binary("zeta", special.zeta) with { Operands = [Data(Wide, Domain.AboveOne), Data(Wide, Domain.Positive)] },
        Binary("zeta.fixed_exponent", special.zeta) with { Operands = [Constant(Wide, Domain.AboveOne), Data(Wide, Domain.Positive)] },
        Binary("igamma", (a, x) => a.igamma(x), left: Domain.Positive, right: Domain.Positive),
        Op("igamma.fixed_shape", (a, x) => (a.igamma(x), a.igammac(x)), Constant(Wide, Domain.Positive), Data(Wide, Domain.Positive)),
        .. Rounded(
            Unary("erfinv", x => x.erfinv(), x => x.erfinv_(), Domain.InsideUnit),
            Unary("ndtri", special.ndtri, domain: Domain.Probability)),
        Unary("ndtr", special.ndtr),
        Unary("i0", x => x.i0(), x => x.i0_()),
        Unary("i1", special.i1),
        Unary("i0e", special.i0e),
        Unary("i1e", special.i1e, domain: Domain.InsideUnit),
        WithOut("airy_ai", Domain.Ordinary, special.airy_ai),
        WithOut("bessel_j", Domain.Ordinary, special.bessel_j0, special.bessel_j1),
        WithOut("bessel_y", Domain.Positive, special.bessel_y0, special.bessel_y1),
        WithOut("modified_bessel_i", Domain.Ordinary, special.modified_bessel_i0, special.modified_bessel_i1),
        WithOut("modified_bessel_k", Domain.Positive, special.modified_bessel_k0, special.modified_bessel_k1),
        WithOut("scaled_modified_bessel_k", Far, special.scaled_modified_bessel_k0, special.scaled_modified_bessel_k1),
        WithOut("spherical_bessel_j0", Far, special.spherical_bessel_j0),
        Polynomials("chebyshev", special.chebyshev_polynomial_t, special.chebyshev_polynomial_u, special.chebyshev_polynomial_v, special.chebyshev_polynomial_w),
        Polynomials("shifted_chebyshev", special.shifted_chebyshev_polynomial_t, special.shifted_chebyshev_polynomial_u, special.shifted_chebyshev_polynomial_v, special.shifted_chebyshev_polynomial_w),
        Polynomials("hermite", special.hermite_polynomial_h, special.hermite_polynomial_he),

        // libtorch takes a step for each degree, and would never end.
        Polynomials("laguerre", special.laguerre_polynomial_l) with { Undefined = ["extreme int64"] },
        Polynomials("legendre", special.legendre_polynomial_p),
    ];

    /// <summary>Functions of one family, each by itself and then into a given tensor.</summary>
    private static Op WithOut(string name, Domain domain, params Func<Tensor, Tensor?, Tensor>[] functions) =>
        Op(name, x => functions.SelectMany(function => BothForms(into => function(x, into))).ToArray(), Data(Wide, domain)) with { Elementwise = true };

    private static Op Polynomials(string name, params Func<Tensor, Tensor, Tensor?, Tensor>[] functions) =>
        Op(name, (x, n) => functions.SelectMany(function => BothForms(into => function(x, n, into))).ToArray(), Data(Wide, new(-1.2, 1.2)), Data(Wide, Degrees)) with
        {
            Elementwise = true,
            Work = 20_000,
        };

    private static Tensor[] BothForms(Func<Tensor?, Tensor> function)
    {
        Tensor result = function(null), into = zeros_like(result);
        function(into);
        return [result, into];
    }
}
