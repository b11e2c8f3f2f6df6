namespace Oracle.Records;

/// <summary>linalg.h, and the matrices that TorchSharp's layer composes.</summary>
internal static class LinalgOps
{
    private const double Infinity = double.PositiveInfinity;

    public static IEnumerable<Op> All =>
    [
        Op("cross", (a, b) => linalg.cross(a, b, 1), "a3c", "13c"),
        Op("vecdot", (a, b) => linalg.vecdot(a, b), "ab", "b"),
        Op("inner", (a, b) => a.inner(b), "dab", "cb"),
        Op("tensordot", (a, b) => a.tensordot(b, [2, 0], [0, -2]), "abc", "cad"),
        Op("tensordot.broadcast", (a, b) => (a.tensordot(b, [1], [0]), a.tensordot(b, Array.Empty<long>(), [])), "ab", "1c") with { Work = 5000 },
        Op("multi_dot", (a, b, c) => (linalg.multi_dot([a, b, c]), linalg.multi_dot([c, b.t(), a.t(), a, b, c])), Positive("ab"), Positive("bc"), Positive("c")) with { Work = 5000 },
        Op("matrix_power", x => (x.matrix_power(0), x.matrix_power(1), x.matrix_power(5)), Data("daa", new(0, 0.5))) with { Work = 500 },

        // For the 16-bit types, libtorch gives infinities whatever the matrix.
        Op("matrix_exp", x => x.matrix_exp(), Data("daa", new(-0.5, 0.7))) with { Work = 100, HasLongSums = true, Undefined = ["*float16"] },
        Op("norm", x => (linalg.norm(x), linalg.norm(x, "fro"), linalg.norm(x, 1), linalg.norm(x, 3.0, [1], true)), "ab") with { Work = 2000 },
        Op("matrix_norm", x => (linalg.matrix_norm(x, -1), linalg.matrix_norm(x, Infinity, [2, 0], true), linalg.matrix_norm(x))),
        Singular(Op("spectral_norm", x => linalg.matrix_norm(x, 2), "dab")),
        Singular(Op("spectral_norm.least", x => linalg.norm(x, -2, keepdim: true), "ba")),
        Singular(Op("nuclear_norm", x => linalg.matrix_norm(x, "nuc", [0, 2]), "bda")),
        Op("cdist", (a, b) => cdist(a, b, 2, compute_mode.donot_use_mm_for_euclid_dist), "dab", "cb"),
        Op("cdist.orders", (a, b) => new[] { 0, 1, 1.5 }.Select(p => cdist(a, b, p)).ToArray(), "ab", "wb"),

        // libtorch's maximum passes over NaN here, though not in its norms.
        Op("cdist.greatest", (a, b) => cdist(a, b, Infinity), "ab", "wb") with { Undefined = ["special *"] },
        Op("cdist.product", (a, b) => cdist(a, b, 2, compute_mode.use_mm_for_euclid_dist), "aw", "dcw"),
        Op("renorm", x => (x.renorm(2, 1, 5), x.renorm(1, -1, 20))) with { Work = 5000 },

        // libtorch views the operands in a way that fails for other layouts, and that hides later writes from backward.
        Op("kron", (a, b) => a.contiguous().kron(b.contiguous()), "ab", "dc2") with { Undefined = ["operands changed*"] },
        Op("vander", x => linalg.vander(x, 4), "aw"),

        // This older form overwrites what its own derivative needs.
        Op("vander.decreasing", x => (x.vander(4), x.vander(1, increasing: true)), Constant("w", Domain.Ordinary)),
        .. Exact(
            // After an empty block, libtorch reads the later blocks' gradients from the wrong places.
            Op("block_diag", (a, b) => block_diag(a, b, a), "ab", "c") with { Work = 5000, Undefined = ["empty c"] },
            Op("diag_embed", x => (x.diag_embed(), x.diag_embed(-1, 2, 0)), "ab") with { Work = 2000 }),
    ];

    private static Operand Positive(string shape) => Data(shape, Domain.Positive);

    /// <summary>Where singular values are zero or equal, the gradient is any one of many.</summary>
    private static Op Singular(Op op) => op with { Work = 400, HasLongSums = true, Undefined = ["expanded"] };
}
