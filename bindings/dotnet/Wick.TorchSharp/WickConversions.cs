using TorchSharp;

namespace Wick.TorchSharp;

/// <summary>
/// Passes tensors between TorchSharp and the package <c>Wick</c>, which a project that calls these must reference too.
/// Nothing is copied: both objects stand for one tensor, with its history and gradient, and each is disposed by itself.
/// </summary>
public static class WickConversions
{
    /// <summary>The tensor as Wick's own binding has it, in the current <see cref="TensorScope"/>.</summary>
    public static Tensor ToWick(this torch.Tensor tensor)
    {
        ArgumentNullException.ThrowIfNull(tensor);
        Owned second = Handles.Retain((ulong)tensor.Handle);
        GC.KeepAlive(tensor);
        return new(second);
    }

    /// <summary>The tensor as TorchSharp has it, in the current <see cref="DisposeScope"/>.</summary>
    public static torch.Tensor ToTorchSharp(this Tensor tensor)
    {
        ArgumentNullException.ThrowIfNull(tensor);
        return torch.Tensor.UnsafeCreateTensor((nint)tensor.NewHandle());
    }
}
