using System.Runtime.CompilerServices;
using Wick.Interop;

namespace Wick;

/// <summary>A tensor or a number. Both convert to it implicitly, with no allocation; the default is no operand.</summary>
public readonly unsafe struct Operand
{
    // The two fields fit in registers: a tensor, or one of these boxes to say what the bits are.
    static readonly object Real = DType.Float64, Integer = DType.Int64, Truth = DType.Bool;

    readonly object? source;
    readonly long bits;

    Operand(object? source, long bits) => (this.source, this.bits) = (source, bits);

    internal Tensor? Tensor => source as Tensor;

    /// <summary>A tensor, or for null no operand.</summary>
    public static implicit operator Operand(Tensor? tensor) => new(tensor, 0);

    /// <summary>A floating-point number.</summary>
    public static implicit operator Operand(double value) => new(Real, BitConverter.DoubleToInt64Bits(value));

    /// <summary>An integer.</summary>
    public static implicit operator Operand(long value) => new(Integer, value);

    /// <summary>A truth value.</summary>
    public static implicit operator Operand(bool value) => new(Truth, value ? 1 : 0);

    /// <inheritdoc/>
    public override string ToString() =>
        source == Real ? FormattableString.Invariant($"{BitConverter.Int64BitsToDouble(bits)}")
        : source == Integer ? FormattableString.Invariant($"{bits}")
        : source == Truth ? $"{bits != 0}"
        : $"{source}";

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal void ThrowIfAbsent(string name) => ArgumentNullException.ThrowIfNull(source, name);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal OpenOperand Open() => source is Tensor tensor ? new(tensor.Handle, tensor) : new(NewNumber(source, bits), null);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static ulong NewNumber(object? kind, long bits)
    {
        ulong number = 0;
        Errors.Check(kind == Real ? Native.wick_number_real(BitConverter.Int64BitsToDouble(bits), &number)
            : kind == Integer ? Native.wick_number_integer(bits, &number)
            : kind == Truth ? Native.wick_number_bool((byte)bits, &number)
            : null);
        return number;
    }
}

/// <summary>An operand's handle, for the length of one call.</summary>
internal readonly unsafe struct OpenOperand(ulong handle, Tensor? owner)
{
    public ulong Handle => handle;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Close()
    {
        if (owner is null)
        {
            ReleaseNumber(handle);
        }
        GC.KeepAlive(owner);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void ReleaseNumber(ulong number) => Errors.Discard(Native.wick_release(number));
}
