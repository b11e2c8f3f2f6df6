namespace Oracle.Records;

/// <summary>ordering.h</summary>
internal static class OrderingOps
{
    /// <summary>Only a stable sort says which of two equal elements comes first. Every type but float64 has some.</summary>
    private static readonly string[] WithTies = ["bool", "*int*", "*float16", "ties*", "special *", "expanded", "large*"];

    public static IEnumerable<Op> All =>
    [
        .. Exact(
            Op("sort", x => x.sort(stable: true), Wide),
            Op("sort.descending", x => x.sort(1, descending: true, stable: true)),
            Op("sort.long", x => x.sort(stable: true), "w") with { Work = 20_000 },
            Op("argsort", x => (x.argsort(), x.argsort(0, descending: true)), "ab") with { Undefined = WithTies },
            Op("msort", x => x.msort(), "wa") with { Differentiable = false },
            Op("topk", x => (x.topk(2), x.topk(3, 1, largest: false))) with { Undefined = WithTies },
            Op("kthvalue", x => (x.kthvalue(2, 1), x.kthvalue(4, null, keepdim: true))) with { Undefined = WithTies },
            Op("topk.values", x => (x.topk(4).values, x.topk(1, 0, largest: false).values), Wide) with { Differentiable = false },
            Op("cummax", x => (x.cummax(x.ndim / 2), x.cummin(-1))),
            Op("searchsorted", (rows, x) => (searchsorted(Ascending(rows), x), searchsorted(Ascending(rows), x, true, right: true)), "aw", "ab") with { Differentiable = false },
            Op("searchsorted.sorter", x => searchsorted(x, 1.5, false, true, x.argsort()), Constant("w", Domain.Ordinary)),
            Op("bucketize", (x, edges) => x.bucketize(Ascending(edges)), "ab", "w") with { Differentiable = false },

            // libtorch takes a view of the members where it needs a reshape.
            Op("isin", (x, members) => (x.isin(members.flatten()), x.isin(members.contiguous(), invert: true)), "aw", "dc") with { Differentiable = false },
            Distinct("unique", x => x.unique(true, true, true), "aw"),
            Distinct("unique.consecutive", x => (x.unique_consecutive(true, true), x.unique_consecutive(true, true, 0)), "w2"),
            Distinct("unique.dim", x => cat([x, x.flip(1)], 1).unique(true, true, true, 1), "abd")),
        Op("logcumsumexp", x => (x.logcumsumexp(1), x.logcumsumexp(-1))) with { Work = 5000 },
        Op("cumsum", x => x.cumsum(-1), Wide),
        Op("cumsum.middle", x => (x.cumsum(1), x.cumsum(0, ScalarType.Float64))),
        Op("cumprod", x => (x.cumprod(1), x.cumprod(-1)), Data("abc", new(0.8, 1.2))),
    ];

    /// <summary>libtorch's sort for these puts NaN anywhere.</summary>
    private static Op Distinct(string name, Func<Tensor, object> call, string shape) =>
        Op(name, call, shape) with { Differentiable = false, Work = 20_000, Undefined = ["special *"] };

    /// <summary>With no NaN, which misleads libtorch's search.</summary>
    private static Tensor Ascending(Tensor x) => x.masked_fill(x.isnan(), 0).sort().Values;
}
