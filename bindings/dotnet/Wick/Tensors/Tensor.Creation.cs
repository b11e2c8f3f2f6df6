using System.Runtime.InteropServices;
using Wick.Interop;

namespace Wick;

// Tensors from .NET's memory, and the usual shorthands for new ones.
public sealed unsafe partial class Tensor
{
    /// <summary>A float32 scalar on the CPU, as for <c>x[0] = 1f</c>. Operators and operands take a number as it is.</summary>
    public static implicit operator Tensor(float value) => Scalar(value, Device.Cpu);

    /// <summary>A float64 scalar on the CPU.</summary>
    public static implicit operator Tensor(double value) => Scalar(value, Device.Cpu);

    /// <summary>An int64 scalar on the CPU.</summary>
    public static implicit operator Tensor(long value) => Scalar(value, Device.Cpu);

    /// <summary>A bool scalar on the CPU.</summary>
    public static implicit operator Tensor(bool value) => Scalar(value, Device.Cpu);

    /// <summary>A tensor with a copy of row-major data.</summary>
    /// <param name="data">Elements of bool, byte, sbyte, short, int, long, Half, float or double.</param>
    /// <param name="shape">The sizes, whose product is the number of elements.</param>
    /// <param name="device">Where the tensor goes; null for <see cref="Modes.DefaultDevice"/>.</param>
    public static Tensor From<TElement>(ReadOnlySpan<TElement> data, ReadOnlySpan<long> shape, Device? device = null)
        where TElement : unmanaged
    {
        fixed (TElement* first = data)
        {
            return Copy(first, (long)data.Length * sizeof(TElement), shape, Elements.TypeOf<TElement>(), device);
        }
    }

    /// <inheritdoc cref="From{TElement}(ReadOnlySpan{TElement}, ReadOnlySpan{long}, Device?)"/>
    public static Tensor From<TElement>(TElement[] data, ReadOnlySpan<long> shape, Device? device = null) where TElement : unmanaged =>
        From(new ReadOnlySpan<TElement>(data ?? throw new ArgumentNullException(nameof(data))), shape, device);

    /// <summary>A vector with a copy of the data.</summary>
    public static Tensor From<TElement>(ReadOnlySpan<TElement> data, Device? device = null) where TElement : unmanaged =>
        From(data, [data.Length], device);

    /// <summary>A vector with a copy of the data.</summary>
    public static Tensor From<TElement>(TElement[] data, Device? device = null) where TElement : unmanaged =>
        From(data, [data?.Length ?? 0], device);

    /// <summary>A matrix with a copy of the data.</summary>
    public static Tensor From<TElement>(TElement[,] data, Device? device = null) where TElement : unmanaged =>
        Copy<TElement>(data, device);

    /// <summary>A tensor of three dimensions with a copy of the data.</summary>
    public static Tensor From<TElement>(TElement[,,] data, Device? device = null) where TElement : unmanaged =>
        Copy<TElement>(data, device);

    /// <summary>A tensor with a copy of row-major bytes, for any type, BFloat16 too.</summary>
    public static Tensor FromBytes(ReadOnlySpan<byte> bytes, ReadOnlySpan<long> shape, DType dtype, Device? device = null)
    {
        fixed (byte* first = bytes)
        {
            return Copy(first, bytes.Length, shape, dtype, device);
        }
    }

    /// <summary>A tensor of no dimensions.</summary>
    public static Tensor Scalar<TElement>(TElement value, Device? device = null) where TElement : unmanaged =>
        Copy(&value, sizeof(TElement), [], Elements.TypeOf<TElement>(), device);

    /// <summary>
    /// A CPU tensor over row-major memory, without a copy: each sees the other's writes. The memory stays pinned until
    /// nothing uses it. Ops on it are not fused, so prefer <c>From</c> unless the sharing matters.
    /// </summary>
    public static Tensor Wrap<TElement>(Memory<TElement> memory, ReadOnlySpan<long> shape) where TElement : unmanaged
    {
        var dtype = (int)Elements.TypeOf<TElement>();
        long bytes = (long)memory.Length * sizeof(TElement);
        System.Buffers.MemoryHandle pin = memory.Pin();
        void* state = Handles.NewState(pin);
        ulong result;
        fixed (long* sizes = shape)
        {
            Handles.CheckOrFree(Native.wick_wrap(pin.Pointer, bytes, sizes, shape.Length, dtype, 1, &Handles.FreeState, state, &result), state);
        }
        return new(new Owned(result));
    }

    /// <summary>A tensor of ones, float32 by default.</summary>
    public static Tensor Ones(ReadOnlySpan<long> shape, DType? dtype = null, Device? device = null) => Full(shape, 1.0, dtype, device);

    /// <summary>The integers from 0 up to but not including <paramref name="end"/>, int64 by default.</summary>
    public static Tensor Arange(long end, DType? dtype = null, Device? device = null) => Arange(0, end, 1, dtype, device);

    /// <summary>The values from <paramref name="start"/> up to but not including <paramref name="end"/>, 1 apart.</summary>
    public static Tensor Arange(Number start, Number end, DType? dtype = null, Device? device = null) => Arange(start, end, 1, dtype, device);

    /// <inheritdoc cref="Arange(Number, Number, DType?, Device?)"/>
    // Without this, C# would take the 0 in Arange(-3, 0) for a DType.
    public static Tensor Arange(int start, int end, DType? dtype = null, Device? device = null) => Arange(start, end, 1, dtype, device);

    /// <summary>Numbers drawn uniformly from [0, 1), float32 by default.</summary>
    public static Tensor Rand(ReadOnlySpan<long> shape, DType? dtype = null, Device? device = null, Generator? generator = null)
    {
        Tensor result = Zeros(shape, dtype, device);
        result.UniformInPlace(generator: generator);
        return result;
    }

    /// <summary>Numbers drawn from the standard normal distribution, float32 by default.</summary>
    public static Tensor Randn(ReadOnlySpan<long> shape, DType? dtype = null, Device? device = null, Generator? generator = null)
    {
        Tensor result = Zeros(shape, dtype, device);
        result.NormalInPlace(generator: generator);
        return result;
    }

    /// <summary>Whole numbers drawn uniformly from [low, high), int64 by default.</summary>
    public static Tensor Randint(
        long low, long high, ReadOnlySpan<long> shape, DType? dtype = null, Device? device = null, Generator? generator = null)
    {
        Tensor result = Zeros(shape, dtype ?? DType.Int64, device);
        result.RandintInPlace(low, high, generator);
        return result;
    }

    /// <summary>Zeros in this tensor's shape, and by default its type and device.</summary>
    public Tensor ZerosLike(DType? dtype = null, Device? device = null) => FullLike(0, dtype, device);

    /// <summary>Ones in this tensor's shape, and by default its type and device.</summary>
    public Tensor OnesLike(DType? dtype = null, Device? device = null) => FullLike(1, dtype, device);

    static Tensor Copy<TElement>(Array data, Device? device) where TElement : unmanaged
    {
        ArgumentNullException.ThrowIfNull(data);
        long[] shape = [.. Enumerable.Range(0, data.Rank).Select(data.GetLongLength)];
        fixed (byte* first = &MemoryMarshal.GetArrayDataReference(data))
        {
            return Copy(first, data.LongLength * sizeof(TElement), shape, Elements.TypeOf<TElement>(), device);
        }
    }

    static Tensor Copy(void* data, long bytes, ReadOnlySpan<long> shape, DType dtype, Device? device)
    {
        ulong result;
        fixed (long* sizes = shape)
        {
            int where = device?.Id ?? Native.WICK_DEVICE_AUTO;
            Errors.Check(Native.wick_from_data(Modes.Handle, data, bytes, sizes, shape.Length, (int)dtype, where, &result));
        }
        return new(new Owned(result));
    }
}
