using static Oracle.Timing.TimedCase;

namespace Oracle.Timing;

/// <summary>The timed cases that the op records stand for.</summary>
internal static class RecordTimings
{
    private const int LargeWork = 150_000;

    /// <summary>Records that keep their large cases small for the sake of a tolerance, which no timing needs.</summary>
    private static readonly string[] KeptSmall = ["normalization.*", "reduction.norm*", "reduction.dist", "linalg.norm", "linalg.renorm", "statistics.trapezoid*"];

    /// <summary>libtorch prints a warning at each call.</summary>
    private static readonly string[] Warning = ["spatial.*.defaults", "loss.kl_div"];

    public static IEnumerable<TimedCase> All() =>
        Catalog.Ops().Where(op => !OpCases.Matches(Warning, op.Name)).SelectMany(Of).Concat(TypicalShapes.All.SelectMany(setup => Variants(setup, "large")));

    private static IEnumerable<TimedCase> Of(Op op)
    {
        var tiny = new Setup(op);
        Setup large = tiny.Enlarged(OpCases.Matches(KeptSmall, op.Name) ? LargeWork : op.Work);
        return op.Letters.Length == 0 ? Variants(tiny, "tiny") : [.. Variants(tiny, "tiny"), .. Variants(large, "large")];
    }

    /// <summary>Each type in each layout.</summary>
    private static IEnumerable<TimedCase> Variants(Setup plain, string size)
    {
        Op op = plain.Op;
        List<(string Name, Setup Setup)> layouts = [("contiguous", plain)];
        if (op.Operands[0].Shape.Length > 1)
        {
            layouts.Add(("transposed", plain with { Arrangement = Arrangement.Mixed }));
        }
        if (op.Elementwise && op.Operands.Length > 1)
        {
            layouts.Add(("broadcast", plain with { Shapes = [Wide, "w", "a1"] }));
        }
        IEnumerable<(string, Setup)> variants =
            from dtype in new[] { ScalarType.Float32, ScalarType.Float64, ScalarType.BFloat16, ScalarType.Int64 }
            where !OpCases.Matches(op.Fatal, dtype.Name())
            where dtype == plain.Dtype || op.Operands.Any(operand => operand.TakesCaseType)
            from layout in layouts
            select (layout.Name, layout.Setup with { Dtype = dtype });
        foreach ((string layout, Setup setup) in variants)
        {
            yield return new(op.Name, size, setup.Dtype, () => Forward(setup with { Differentiates = false })) { Layout = layout };
            if (op.Differentiable && !op.Mutates && setup.Dtype.IsReal())
            {
                yield return new(op.Name, size, setup.Dtype, () => Backward(setup)) { Layout = layout, Pass = "backward" };
            }
        }
    }

    private static Tensor[] Operands(Setup setup) => [.. setup.Inputs(CPU).Select(input => Computed(input.Tensor))];

    private static Iteration Forward(Setup setup)
    {
        Tensor[] operands = Operands(setup);
        (Call call, Scalar scalar) = (setup.Op.Call, setup.Scalar);
        return () =>
        {
            // Values that were overwritten again and again would end as infinities, NaNs or subnormals.
            Tensor[] fresh = setup.Op.Mutates ? [Computed(operands[0].clone()), .. operands[1..]] : operands;
            return () => Realize(call(fresh, scalar));
        };
    }

    /// <summary>Includes the forward pass, since a runtime may move work between the two.</summary>
    private static Iteration Backward(Setup setup)
    {
        Tensor[] operands = Operands(setup), leaves = [.. operands.Where(operand => operand.requires_grad)];
        (Call call, Scalar scalar) = (setup.Op.Call, setup.Scalar);
        Tensor[] roots = [.. TensorsIn(call(operands, scalar)).Where(x => x.requires_grad)];
        Tensor[] seeds = [.. roots.Select((x, i) => Computed(Invocation.Seed(x, i)))];
        if (seeds.Length == 0 || leaves.Length == 0)
        {
            throw new NotSupportedException("no result has a gradient");
        }

        // On libtorch, an error inside autograd.grad kills the process, so backward goes first.
        autograd.backward(roots, seeds);
        return Repeating(() =>
        {
            List<Tensor> results = TensorsIn(call(operands, scalar));
            return (results, autograd.grad(results.FindAll(x => x.requires_grad), leaves, seeds, allow_unused: true));
        });
    }
}
