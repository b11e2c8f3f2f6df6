namespace Oracle.Records;

/// <summary>statistics.h, and the statistics that TorchSharp's layer composes.</summary>
internal static class StatisticsOps
{
    private static readonly Domain Ordinary = Domain.Ordinary;

    public static IEnumerable<Op> All =>
    [
        .. Exact(
            Op("median", x => (x.median(), x.nanmedian()), "ab"),

            // libtorch's sort of more than 16 elements is not stable, and does not order NaN.
            Op("mode", x => (x.mode(), x.mode(0, keepdim: true)), "ab") with { Undefined = ["large*", "special *"] },
            Op("mode.values", x => x.mode(1).values, Constant("aw", Ordinary)),
            Op("bincount", x => (x.bincount(null), x.bincount(null, 12)), Constant("w", Domain.Positive)),
            Op("histc", x => (x.histc(7), x.histc(4, -1, 2)), "aw") with { Differentiable = false }),
        Op("bincount.weights", (i, weights) => i.bincount(weights), Indices("w", below: '7'), "w") with { Differentiable = false },
        Op("quantile", (x, q) => (x.quantile(q, 1), x.nanquantile(q, 0, keepdim: true)), "abc", Data("d", Domain.Probability)) with { Work = 5000 },
        Op("quantile.all", x => (x.quantile(Fraction(0.3, x)), x.nanquantile(Fraction(0.5, x), keepdim: true)), "ab") with { Work = 1000 },
        Op("histogram", x => (histogram(x, 5), histogram(x, 4, (-1, 1), density: true)), "aw") with { Differentiable = false },
        Op("histogram.edges", (x, weights) => histogram(x, Edges(x), weights), "aw", "aw") with { Differentiable = false, HasLongSums = true },
        Op("cov", x => (x.cov(), x.cov(0), x.corrcoef()), "aw") with { Work = 2000 },
        Op("cov.weights", (x, counts, weights) => x.cov(1, counts + 1, weights), "aw", Indices("w", below: '3'), Data("w", Domain.Positive)) with { Work = 2000 },
        Op("diff", x => (x.diff(), x.diff(1, 0))),
        Op("diff.ends", (x, end) => (x.diff(1, 1, end), x.diff(1, -1, end, end), x.diff(append: end)), "ab", "ac"),
        Op("trapezoid", y => (y.trapezoid(0.5), y.cumulative_trapezoid(3, 0)), "ab"),
        Op("trapezoid.places", (y, x) => (y.trapezoid(x, 1), y.cumulative_trapezoid(x, 1)), "abc", "b") with { Work = 1000 },
        Op("trapezoid.broadcast", (y, x) => y.trapezoid(x), "abc", "bc") with { Work = 1000 },
    ];

    private static Tensor Fraction(double q, Tensor like) => tensor(q, like.dtype, like.device);

    private static Tensor Edges(Tensor like) => tensor(new[] { -1.5, 0, 0.25, 2 }, device: like.device).to(like.dtype);
}
