using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Wick.Interop;

namespace Wick;

/// <summary>
/// A floating-point number, an integer or a truth value, each of which converts to it implicitly. Like a Python number
/// in PyTorch, it has no device, and does not widen a tensor of its own kind.
/// </summary>
public readonly unsafe struct Number
{
    readonly Operand value;

    Number(Operand value) => this.value = value;

    /// <summary>A floating-point number.</summary>
    public static implicit operator Number(double value) => new(value);

    /// <summary>An integer.</summary>
    public static implicit operator Number(long value) => new(value);

    /// <summary>A truth value.</summary>
    public static implicit operator Number(bool value) => new(value);

    /// <summary>The number as an operand.</summary>
    public static implicit operator Operand(Number number) => number.value;

    /// <inheritdoc/>
    public override string ToString() => value.ToString();

    /// <summary>Reads a number or a one-element tensor.</summary>
    internal static (DType Kind, double Real, long Integer) Read(ulong operand)
    {
        int kind;
        double real;
        long integer;
        Errors.Check(Native.wick_item(operand, &kind, &real, &integer));
        return ((DType)kind, real, integer);
    }

    internal static Number Of((DType Kind, double Real, long Integer) item) => item.Kind switch
    {
        DType.Bool => (Number)(item.Integer != 0),
        DType.Int64 => (Number)item.Integer,
        _ => (Number)item.Real,
    };

    /// <summary>Reads a handle that a call gave, and releases it.</summary>
    internal static Number Take(ulong handle)
    {
        Number number = Of(Read(handle));
        Errors.Check(Native.wick_release(handle));
        return number;
    }

    internal static ReadOnlySpan<Operand> AsOperands(ReadOnlySpan<Number> numbers) =>
        MemoryMarshal.CreateReadOnlySpan(ref Unsafe.As<Number, Operand>(ref MemoryMarshal.GetReference(numbers)), numbers.Length);

    internal void ThrowIfAbsent(string name) => value.ThrowIfAbsent(name);

    internal OpenOperand Open() => value.Open();
}
