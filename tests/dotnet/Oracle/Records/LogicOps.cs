namespace Oracle.Records;

/// <summary>logic.h</summary>
internal static class LogicOps
{
    public static IEnumerable<Op> All =>
    [
        .. Exact(
            Comparison("eq", (a, b) => a.eq(b), (a, b) => a.eq_(b)),
            Comparison("ne", (a, b) => a.ne(b), (a, b) => a.ne_(b)),
            Comparison("lt", (a, b) => a.lt(b), (a, b) => a.lt_(b)),
            Comparison("le", (a, b) => a.le(b), (a, b) => a.le_(b)),
            Comparison("gt", (a, b) => a.gt(b), (a, b) => a.gt_(b)),
            Comparison("ge", (a, b) => a.ge(b), (a, b) => a.ge_(b)),
            WithoutGradient(Binary("logical_and", (a, b) => a.logical_and(b), (a, b) => a.logical_and_(b))),
            WithoutGradient(Binary("logical_or", (a, b) => a.logical_or(b), (a, b) => a.logical_or_(b))),
            WithoutGradient(Binary("logical_xor", (a, b) => a.logical_xor(b), (a, b) => a.logical_xor_(b))),
            Binary("bitwise_and", (a, b) => a.bitwise_and(b), (a, b) => a.bitwise_and_(b)),
            Binary("bitwise_or", (a, b) => a.bitwise_or(b), (a, b) => a.bitwise_or_(b)),
            Binary("bitwise_xor", (a, b) => a.bitwise_xor(b), (a, b) => a.bitwise_xor_(b)),
            Binary("bitwise_left_shift", (a, b) => a.bitwise_left_shift(b), (a, b) => a.bitwise_left_shift_(b)),
            Binary("bitwise_right_shift", (a, b) => a.bitwise_right_shift(b), (a, b) => a.bitwise_right_shift_(b)),
            WithScalar("eq", (x, s) => x.eq(s), (x, s) => x.eq_(s)),
            WithScalar("ne", (x, s) => x.ne(s), (x, s) => x.ne_(s)),
            WithScalar("lt", (x, s) => x.lt(s), (x, s) => x.lt_(s)),
            WithScalar("le", (x, s) => x.le(s), (x, s) => x.le_(s)),
            WithScalar("gt", (x, s) => x.gt(s), (x, s) => x.gt_(s)),
            WithScalar("ge", (x, s) => x.ge(s), (x, s) => x.ge_(s)),
            WithoutGradient(Unary("logical_not", x => x.logical_not(), x => x.logical_not_())),
            Unary("bitwise_not", x => x.bitwise_not(), x => x.bitwise_not_()),
            Unary("isnan", x => x.isnan()),
            Unary("isinf", x => x.isinf()),
            Unary("isfinite", x => x.isfinite()),
            Binary("isclose", (a, b) => a.isclose(b, 0.25, 0.5)),
            Binary("isclose.equal_nan", (a, b) => a.isclose(b, nanEqual: true)),
            Ternary("where", where) with { Operands = [Mask(Wide), Wide, Wide] },
            Racing(new Op("masked_fill", (t, s) => t[0].masked_fill(t[1], s), [Wide, Mask(Wide)])
            {
                InPlaceForm = (t, s) => t[0].masked_fill_(t[1], s),
                Scalars = UsualScalars,
                Elementwise = true,
            })),
        Op("allclose", (a, b) => (a.allclose(b), a.allclose(b, 1, 20), a.allclose(a), a.allclose(a, equal_nan: true)), "ab", "ab"),
        Op("equal", (a, b) => (a.Equals(b), a.Equals(a.clone()), a.Equals(a.unsqueeze(0))), "ab", "ab"),
        Op("isposinf", x => (x.isposinf(), x.isneginf(), x.isreal()), Wide),
        Op("is_nonzero", x => x.is_nonzero(), "1"),
    ];

    /// <summary>In place, libtorch leaves an integer tensor that claims to require a gradient.</summary>
    private static Op Comparison(string name, Func<Tensor, Tensor, Tensor> call, Func<Tensor, Tensor, Tensor> inPlace) =>
        Binary(name, call, inPlace) with { UndefinedInPlace = ["int64 and *float16"] };

    /// <summary>libtorch's in-place logic bypasses autograd, and leaves a gradient that finite differences refute.</summary>
    private static Op WithoutGradient(Op op) => op with { Differentiable = false };
}
