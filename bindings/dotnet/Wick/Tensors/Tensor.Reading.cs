using System.Runtime.CompilerServices;
using Wick.Interop;

namespace Wick;

// Getting the elements out.
public sealed unsafe partial class Tensor
{
    /// <summary>The only element.</summary>
    public static explicit operator float(Tensor x) => NotNull(x).Item<float>();

    /// <summary>The only element.</summary>
    public static explicit operator double(Tensor x) => NotNull(x).Item<double>();

    /// <summary>The only element, truncated.</summary>
    public static explicit operator long(Tensor x) => NotNull(x).Item<long>();

    /// <summary>The only element, truncated.</summary>
    public static explicit operator int(Tensor x) => NotNull(x).Item<int>();

    /// <summary>Whether the only element is nonzero.</summary>
    public static explicit operator bool(Tensor x) => NotNull(x).Item<bool>();

    /// <summary>The only element, from any device, converted as a checked cast would.</summary>
    /// <exception cref="WickShapeException">It has more than one element, or none.</exception>
    public TElement Item<TElement>() where TElement : unmanaged => Elements.Convert<TElement>(ReadItem());

    /// <summary>Copies the elements, from any device, in row-major order.</summary>
    /// <exception cref="WickDTypeException">They are of another type.</exception>
    /// <exception cref="WickShapeException">The span's length is not their number.</exception>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void CopyTo<TElement>(Span<TElement> destination) where TElement : unmanaged
    {
        fixed (TElement* first = destination)
        {
            Check(Native.wick_read_typed(Handle, (int)Elements.TypeOf<TElement>(), first, (long)destination.Length * sizeof(TElement)));
        }
    }

    /// <inheritdoc cref="CopyTo{TElement}(Span{TElement})"/>
    public void CopyTo<TElement>(TElement[] destination) where TElement : unmanaged =>
        CopyTo(new Span<TElement>(destination ?? throw new ArgumentNullException(nameof(destination))));

    /// <summary>Copies the elements' bytes, whatever their type, in row-major order. The span must be exactly as long.</summary>
    public void CopyBytesTo(Span<byte> destination)
    {
        fixed (byte* first = destination)
        {
            Check(Native.wick_read(Handle, first, destination.Length));
        }
    }

    /// <summary>The elements, from any device, in row-major order.</summary>
    /// <exception cref="WickDTypeException">They are of another type.</exception>
    public TElement[] ToArray<TElement>() where TElement : unmanaged
    {
        TElement[] elements = GC.AllocateUninitializedArray<TElement>(Elements.Length(ElementCount));
        CopyTo(elements);
        return elements;
    }

    /// <summary>Lends the elements of a contiguous CPU tensor as a span, to read and write without a copy.</summary>
    /// <returns>The loan, which keeps the elements alive until it is disposed. No finalizer ends it.</returns>
    public TensorMemory<TElement> Borrow<TElement>() where TElement : unmanaged
    {
        wick_tensor_info info = Describe();
        Elements.Require<TElement>((DType)info.dtype);
        if (info.device != Native.WICK_CPU)
        {
            throw new WickDeviceException($"A span cannot reach the memory of {Device}. Use CopyTo, or To(Device.Cpu) first.");
        }
        if (info.is_contiguous == 0)
        {
            throw new WickShapeException("A span needs the elements in row-major order with no gaps. Use Contiguous first.");
        }
        var loan = new TensorMemory<TElement>(Handle, Elements.Length(info.numel));
        GC.KeepAlive(this);
        return loan;
    }

    /// <summary>
    /// The first element's address on its device, which is valid while any view of the storage is alive. From now on, ops
    /// on that storage are not fused.
    /// </summary>
    public nint DataPointer()
    {
        void* address;
        Check(Native.wick_data_pointer(Handle, &address));
        return (nint)address;
    }

    (DType Kind, double Real, long Integer) ReadItem()
    {
        var item = Number.Read(Handle);
        GC.KeepAlive(this);
        return item;
    }
}
