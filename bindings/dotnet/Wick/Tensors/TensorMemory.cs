using System.Buffers;
using Wick.Interop;

namespace Wick;

/// <summary>
/// A loan of a tensor's elements, from <see cref="Tensor.Borrow"/>. Until it is disposed they stay where they are, even if
/// the tensor is disposed, and ops on them are not fused.
/// </summary>
// It has no finalizer, because a span does not keep its source alive.
public sealed unsafe class TensorMemory<T> : MemoryManager<T>, IDisposable where T : unmanaged
{
    readonly T* first;
    readonly int length;
    ulong handle;

    internal TensorMemory(ulong tensor, int length)
    {
        handle = Handles.Retain(tensor).Handle;
        void* address;
        wick_error* error = Native.wick_borrow_data(handle, &address);
        if (error is not null)
        {
            Dispose();
        }
        Errors.Check(error);
        first = (T*)address;
        this.length = length;
    }

    /// <summary>The elements, in row-major order. Do not use the span once the loan has ended.</summary>
    public Span<T> Span => GetSpan();

    /// <inheritdoc/>
    public override Span<T> GetSpan()
    {
        ObjectDisposedException.ThrowIf(handle == 0, this);
        return new(first, length);
    }

    /// <inheritdoc/>
    public override MemoryHandle Pin(int elementIndex = 0)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)elementIndex, (uint)GetSpan().Length, nameof(elementIndex));
        return new(first + elementIndex, default, this);
    }

    /// <inheritdoc/>
    public override void Unpin()
    {
    }

    /// <summary>Ends the loan.</summary>
    public void Dispose() => Dispose(true);

    /// <inheritdoc/>
    protected override void Dispose(bool disposing) => Errors.Discard(Native.wick_release(Interlocked.Exchange(ref handle, 0)));
}
