using System.Runtime.CompilerServices;

namespace Oracle.Harness;

/// <summary>One call of an op on fresh inputs.</summary>
internal sealed class Invocation(Trial trial, Setup setup)
{
    /// <summary>The weights of results in the scalar that is differentiated.</summary>
    private static readonly Domain SeedDomain = new(-1, 2);

    public Input[] Inputs { get; } = setup.Inputs(trial.Device);

    public object[] Results { get; private set; } = [];

    public Tensor[] Tensors => [.. Results.OfType<Tensor>()];

    public Tensor[] Differentiable => [.. Tensors.Where(result => result.requires_grad)];

    public Tensor[] Leaves => [.. Inputs.Select(input => input.Leaf).OfType<Tensor>()];

    /// <summary>The type that limits the accuracy of gradients.</summary>
    public ScalarType Coarsest => Tolerance.Coarsest(Inputs.Select(input => input.Tensor).Concat(Tensors).Select(x => x.dtype));

    /// <summary>A seeded tensor like <paramref name="x"/>.</summary>
    public static Tensor Seed(Tensor x, int position) =>
        Dtypes.Encode(Samples.Random(SeedDomain, x.dtype, (int)x.numel(), 50 + position), x.shape, x.dtype, x.device);

    public void Call()
    {
        if (setup.Op.Draws)
        {
            manual_seed(2024);
        }
        bool widens = setup.IsRecordedInFloat64 && trial.IsRecording && setup.Dtype == ScalarType.Float32;
        Tensor[] operands = [.. Inputs.Select(input => widens && input.Tensor.is_floating_point() ? input.Tensor.to(ScalarType.Float64) : input.Tensor)];
        Results = [.. Flatten(setup.Op.Call(operands, setup.Scalar)).Select(result => widens && result is Tensor x ? x.to(setup.Dtype) : result)];
    }

    public void Backward() => autograd.backward(Differentiable, [.. Differentiable.Select(Seed)]);

    private static IEnumerable<object> Flatten(object result) => result switch
    {
        Tensor[] tensors => [tensors.Length, .. tensors],
        ITuple tuple => Enumerable.Range(0, tuple.Length).SelectMany(i => Flatten(tuple[i]!)),
        _ => [result],
    };
}
