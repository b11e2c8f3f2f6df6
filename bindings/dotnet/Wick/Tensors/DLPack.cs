using Wick.Interop;

namespace Wick;

/// <summary>
/// Shares tensors with other libraries through DLPack 1.x, without a copy. An address here is that of a
/// <c>DLManagedTensorVersioned</c>, and streams are numbered as for Python's <c>__dlpack__</c>.
/// </summary>
public static unsafe class DLPack
{
    /// <summary>Lends a tensor's elements, without their history, until the consumer calls the result's deleter.</summary>
    /// <param name="tensor">The tensor, which may be disposed afterwards.</param>
    /// <param name="consumerStream">On a GPU, the stream whose later work must wait for the elements; 0 for the default one.</param>
    public static nint Export(Tensor tensor, long consumerStream = 0)
    {
        ArgumentNullException.ThrowIfNull(tensor);
        void* managed;
        wick_error* error = Native.wick_dlpack_export(Modes.Handle, tensor.Handle, consumerStream, &managed);
        GC.KeepAlive(tensor);
        Errors.Check(error);
        return (nint)managed;
    }

    /// <summary>
    /// Makes a tensor over a producer's memory. Unless this throws, Wick calls the deleter. On a GPU, the producer must have
    /// been given <see cref="Device.DLPackStream"/>.
    /// </summary>
    public static Tensor Import(nint managed)
    {
        ulong result;
        Errors.Check(Native.wick_dlpack_import(Modes.Handle, (void*)managed, &result));
        return new(new Owned(result));
    }

    /// <summary>Calls the deleter of what no consumer has taken, whoever made it.</summary>
    public static void Delete(nint managed) => Native.wick_dlpack_delete((void*)managed);
}
