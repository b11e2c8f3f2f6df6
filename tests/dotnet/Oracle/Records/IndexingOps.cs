namespace Oracle.Records;

/// <summary>indexing.h</summary>
internal static class IndexingOps
{
    /// <summary>libtorch takes these indices modulo the size. Wick refuses them.</summary>
    private static readonly string[] Unchecked = ["index past the end", "index before the start"];

    /// <summary>libtorch copies the whole storage, gaps and all. Wick's copy is dense.</summary>
    private static readonly string[] WithGaps = ["strided*"];

    public static IEnumerable<Op> All =>
    [
        .. Exact(
            Op("integers", x => (x[1], x[-1, 2], x[0, 1, -2])),
            Op("integers.many", x => (x[1, 0, 1, 0], x[1, 0, 1, 0, 1], x[1, 0, 1, 0, 1, 1]), "a22222"),
            Op("slices", x => x[TensorIndex.Slice(1), TensorIndex.Colon, TensorIndex.Slice(-3, null, 2)]),
            Op("ellipsis", x => (x[TensorIndex.Ellipsis, TensorIndex.Single(0)], x[TensorIndex.None, TensorIndex.Ellipsis, TensorIndex.None])),
            Op("ellipses", x => x[TensorIndex.Single(1), TensorIndex.Ellipsis, TensorIndex.Ellipsis]),
            Op("tensor", (x, i) => x[At(i)], "ab", Indices("c", below: 'a')),
            Op("tensor.int32", (x, i) => x.index(i.to(ScalarType.Int32)), "ab", Indices("cd", below: 'a')),
            Op("tensor.inner", (x, i) => x[TensorIndex.Colon, At(i)], "abc", Indices("d", below: 'b')),
            Op("tensor.after_integer", (x, i) => x[TensorIndex.Single(1), TensorIndex.Colon, At(i)], "abc", Indices("d", below: 'c')),
            Op("tensors.adjacent", (x, i, j) => x[TensorIndex.Colon, At(i), At(j)], "abc", Indices("d1", below: 'b'), Indices("e", below: 'c')),
            Op("tensors.apart", (x, i, j) => x[At(i), TensorIndex.Colon, At(j)], "abc", Indices("d", below: 'a'), Indices("d", below: 'c')),
            Mutating(Op("put.integers", (x, row) => Assigned(x, () => x[1] = row), "ab", "b")),
            Mutating(Op("put.element", (x, value) => Assigned(x, () => x[1, -1] = x[0, 1] = value), "ab", "")),
            Mutating(Op("put.slices", (x, value) => x.index_put_(value, TensorIndex.Slice(1), TensorIndex.Ellipsis), "ab", "b")),
            Mutating(Op("put.scalar", x => x.index_put_(7, TensorIndex.Ellipsis, TensorIndex.Slice(null, null, 2)))),
            Mutating(Op("put.tensor", (x, i, row) => x.index_put_(row, At(i)), "ab", Indices("c", below: 'a'), "b")),
            Mutating(Op("put.tensor_scalar", (x, i) => x.index_put_(2.5, TensorIndex.Colon, At(i)), "ab", Indices("c", below: 'b'))),
            Op("index_select", (x, i) => x.index_select(0, i), "ab", Indices("c", below: 'a')),
            Op("index_select.last", (x, i) => x.index_select(-1, i), "abc", Indices("e", below: 'c')),
            Op("gather", (x, i) => x.gather(1, i), "ab", Indices("ac", below: 'b')),
            Op("gather.first", (x, i) => x.gather(0, i), "ab4", Indices("cb2", below: 'a')),
            Op("one_hot", labels => F.one_hot(labels, 5), Indices("ab", below: '5')),
            Op("one_hot.inferred", labels => F.one_hot(labels), Indices("a", below: '5'))),
        Mutating(Op("put.accumulate", (x, i, rows) => x.index_put_(rows, [At(i)], accumulate: true), "ab", Indices("c", below: 'a'), "cb")),
        .. Exact(
            Op("mask", (x, mask) => x[At(mask)], "abc", Mask("ab")),
            Mutating(Op("put.mask", (x, mask, row) => x.index_put_(row, At(mask)), "ab", Mask("a"), "b")),
            Racing(Mutating(Op("put.mask_scalar", (x, mask) => x.index_put_(2, At(mask)), "ab", Mask("ab")))),
            Op("truth", x => (x[TensorIndex.Bool(true)], x[TensorIndex.Colon, TensorIndex.Bool(false)])),
            Mutating(Op("put.many", (x, v) => Assigned(x, () => x[1, 0, 1] = x[1, 1, 1, 0] = x[0, 0, 1, 0, 1] = x[0, 1, 1, 0, 1, 1] = v), "a22222", "")),
            Op("masked_select", (x, mask) => x.masked_select(mask), "ab", Mask("b")),
            Op("nonzero", x => (x.nonzero(), x.argwhere(), where(x)), "ab"),
            Op("take", (x, i) => x.take(i), "ab", Indices("cd", below: 'b')),
            Op("take_along_dim", (x, i) => x.take_along_dim(i, 1), "ab", Indices("1c", below: 'b')) with { Undefined = Unchecked },
            Op("take_along_dim.flat", (x, i) => x.take_along_dim(i), "ab", Indices("dc", below: 'b')),
            Op("select_scatter", (x, row) => x.select_scatter(row, 1, -2), "abc", "ac") with { Undefined = WithGaps },
            Op("slice_scatter", (x, part) => (x.slice_scatter(part, 1, 1, null, 2), x.slice_scatter(part, -1, null, 3)), "a6", "a3") with { Undefined = WithGaps },
            Op("diagonal_scatter", (x, part) => x.diagonal_scatter(part, 1, 2, 1), "a43", "a3") with { Undefined = WithGaps },
            Op("repeat_interleave", (x, counts) => x.repeat_interleave(counts, 1), "ab", Indices("b", below: '3')),
            Writing("scatter", t => t[0].scatter(1, Distinct(t[1]), t[1]), t => t[0].scatter_(1, Distinct(t[1]), t[1]), "a6", "a4"),
            Writing("index_copy", t => t[0].index_copy(0, Distinct(t[1]).select(0, 0), t[1]), t => t[0].index_copy_(0, Distinct(t[1]).select(0, 0), t[1]), "64", "44"),
            Writing("index_fill", t => t[0].index_fill(-2, t[1], 2.5), t => t[0].index_fill_(-2, t[1], 2.5), "abc", Indices("d", below: 'b')),
            Writing("masked_scatter", t => t[0].masked_scatter(t[1], t[2]), t => t[0].masked_scatter_(t[1], t[2]), "ab", Mask("b"), "ba")),
        Writing("scatter_add", t => t[0].scatter_add(0, t[1], t[2]), t => t[0].scatter_add_(0, t[1], t[2]), "ab", Indices("cb", below: 'a'), "cb"),
        // libtorch does not check the indices into an empty tensor.
        Writing("index_add", t => t[0].index_add(1, t[1], t[2], 2), t => t[0].index_add_(1, t[1], t[2], 2), "ab", Indices("c", below: 'b'), "ac") with { Undefined = ["empty b"] },
    ];

    private static Op Writing(string name, Func<Tensor[], Tensor> call, Func<Tensor[], Tensor> inPlace, params Operand[] operands) =>
        Racing(new(name, (t, _) => call(t), operands) { InPlaceForm = (t, _) => inPlace(t) });

    /// <summary>Rows of four places below 6, with none repeated: which of two writes to one place wins is not defined.</summary>
    private static Tensor Distinct(Tensor like) => tensor(new long[] { 4, 0, 5, 2 }, device: like.device).expand(like.size(0), 4);

    private static TensorIndex At(Tensor positions) => TensorIndex.Tensor(positions);

    private static Tensor Assigned(Tensor x, Action assign)
    {
        assign();
        return x;
    }
}
