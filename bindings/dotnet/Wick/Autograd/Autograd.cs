namespace Wick;

/// <summary>Differentiation of several tensors at once, and the clipping of gradients.</summary>
public static partial class Autograd
{
    /// <summary>The gradients of a one-element tensor, which nothing accumulates. An input that it does not use gets null.</summary>
    public static Tensor?[] Gradients(Tensor output, ReadOnlySpan<Tensor> inputs, BackwardFlags flags = BackwardFlags.None) =>
        Gradients([output], [], inputs, flags);
}
