namespace Wick.Tests.Binding;

internal static class Checks
{
    /// <summary>The elements, in row-major order, are these.</summary>
    public static void Holds(Tensor? actual, params double[] expected)
    {
        Assert.NotNull(actual);
        using var scope = new TensorScope();
        Assert.Equal(expected, actual.Detach().To(DType.Float64).ToArray<double>(), (a, b) => Math.Abs(a - b) <= 1e-5 * Math.Max(1, Math.Abs(a)));
    }

    public static Tensor Vector(params float[] values) => Tensor.From(values);

    public static Tensor Leaf(params float[] values) => Vector(values).RequireGrad();

    public static void Collect()
    {
        // An object that a finalizer lets go of takes another round.
        for (int round = 0; round < 3; round++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }
}

internal sealed class TemporaryFolder : IDisposable
{
    private readonly string root = Directory.CreateTempSubdirectory("wick-binding-").FullName;

    public string this[string name] => Path.Combine(root, name);

    public void Dispose() => Directory.Delete(root, recursive: true);
}
