namespace Oracle.Scenarios;

/// <summary>What the records of the ops on shapes, ranks and matrices cannot say with their operands.</summary>
internal static class ShapeScenarios
{
    public static IEnumerable<Record> All =>
    [
        Scenario("triangle_indices", TriangleIndices),
        Scenario("outputs", Outputs),
        Scenario("deficient_matrices", DeficientMatrices),
        Scenario("many_distances", ManyDistances),
        Scenario("large_borders", LargeBorders),
        Scenario("many_indices", ManyIndices),
        Scenario("refusals", Refusals),
    ];

    private static void TriangleIndices(Trial trial)
    {
        foreach ((long rows, long columns, long offset) in new[] { (4, 3, 0), (3, 5, -1), (5, 4, 2), (3, 3, 9), (3, 3, -9), (0, 2, 0), (2, 0, 1) })
        {
            trial.Observe($"lower {rows} {columns} {offset}", tril_indices(rows, columns, offset, device: trial.Device));
            trial.Observe($"upper {rows} {columns} {offset}", triu_indices(rows, columns, offset, ScalarType.Int32, trial.Device));
        }
        trial.Refuses("a negative size", () => tril_indices(-1, 2, device: trial.Device));
    }

    private static void Outputs(Trial trial)
    {
        Tensor x = trial.Data(4, 9), edges = arange(-2f, 3f, device: trial.Device), dots = zeros(4, device: trial.Device);
        linalg.vecdot(x, x, 1, dots);
        trial.Observe("vecdot", dots);
        trial.Note("unique alone", x.unique() is (_, null, null));

        // TorchSharp's own native library writes through the pointers that it should fill, and crashes.
        (Tensor hist, Tensor bin_edges) even, given;
        var returned = trial.IsRecording
            ? new[] { even = histogram(x, 5), given = histogram(x, edges) }
            : [histogram(x, 5, out even), histogram(x, edges, out given)];
        foreach ((int index, (Tensor counts, Tensor bins)) in returned.Append(even).Append(given).Index())
        {
            trial.Observe($"counts {index}", counts);
            trial.Observe($"edges {index}", bins);
        }
    }

    private static void DeficientMatrices(Trial trial)
    {
        Tensor column = trial.Data(ScalarType.Float64, 5, 1), identity = eye(4, dtype: ScalarType.Float64, device: trial.Device);
        Tensor graded = tensor(new[] { 1, 1 - 1e-9, 1e-7, 1e-13 }, device: trial.Device).diag();
        foreach ((int index, Tensor x) in new[] { column.mm(column.t()), identity, identity * 0, identity * 1e200, graded }.Index())
        {
            Tensor[] norms = [linalg.matrix_norm(x, 2), linalg.matrix_norm(x, "nuc"), linalg.matrix_norm(x, -2)];
            trial.Observe($"norms {index}", stack(norms));
        }
        trial.Observe("a wide rotation", tensor(new[,] { { 0.0, 40 }, { -40, 0 } }, device: trial.Device).matrix_exp(), steps: 8);
    }

    /// <summary>More differences than are stored at a time.</summary>
    private static void ManyDistances(Trial trial)
    {
        Tensor a = trial.Leaf(301, 100), b = trial.Leaf(290, 100), distances = cdist(a, b, 1);
        distances.sum().backward();
        trial.Observe("distances", distances);
        trial.Observe("gradient", b.grad);
        trial.Observe("by default, through a product", cdist(a, b));
    }

    /// <summary>So many places that the borders are looked up apart from the inside.</summary>
    private static void LargeBorders(Trial trial)
    {
        foreach ((PaddingModes mode, long[] amounts) in new (PaddingModes, long[])[]
            { (PaddingModes.Reflect, [3, 2, 1, 4]), (PaddingModes.Replicate, [-2, 5, 3, 0]), (PaddingModes.Circular, [2, -1, 0, 3]) })
        {
            Tensor x = trial.Leaf(2, 170, 201), y = F.pad(x, amounts, mode);
            (y * trial.Data(y.shape)).sum().backward();
            trial.Observe($"{mode}", y, Accuracy.Exact);
            trial.Observe($"{mode}'s gradient", x.grad);
        }
    }

    /// <summary>So many that the CPU checks them without storing their offsets.</summary>
    private static void ManyIndices(Trial trial)
    {
        Tensor x = trial.Data(50), index = arange(20_000, device: trial.Device).remainder(50), picked = x.index_select(0, index);
        index[777] = tensor(-1L, device: trial.Device);
        trial.Observe("before the index changed", picked, Accuracy.Exact);
        trial.Observe("from the end", x[TensorIndex.Tensor(index)], Accuracy.Exact);
        trial.Refuses("a negative index", () => x.gather(0, index).cpu());
        trial.Refuses("an index past the end", () => x.gather(0, index + 1).cpu());
    }

    private static void Refusals(Trial trial)
    {
        Tensor x = trial.Data(3, 3);
        trial.Observe("a fraction of 1", x.quantile(tensor(1f, device: trial.Device)));
        trial.Refuses("a fraction above 1", () => x.quantile(tensor(1.5f, device: trial.Device)));
        trial.Refuses("a subscript after two ellipses", () => _ = x[TensorIndex.Ellipsis, TensorIndex.Ellipsis, TensorIndex.Single(0)]);
        trial.Refuses("a negative bin", () => tensor(new[] { 1, -1 }, device: trial.Device).bincount(null));
        trial.Refuses("a descending range", () => x.histc(3, 2, 1));
        trial.Refuses("an order of 3", () => linalg.matrix_norm(x, 3));
        trial.Refuses("an unknown order", () => linalg.norm(x, "max"));
        trial.Refuses("a vector in the middle", () => linalg.multi_dot([x, x[0], x]));
        trial.Refuses("negative frequencies", () => x.cov(1, tensor(new[] { 1, -1, 2 }, device: trial.Device)));
        if (!trial.IsRecording)
        {
            // libtorch has an inverse, and TorchSharp's own native library takes the number for a tensor.
            Trial.Require(Throws(() => x.matrix_power(-1)) && Throws(() => x.cross(2, 0)), "a negative power and a cross product with a number are refused");
        }
    }

    private static bool Throws(Action action) => !new Trial(CPU, null).Attempt("", action);
}
