using Wick.Interop;

namespace Wick;

/// <summary>
/// One of the subscripts in <c>x[a, b, c]</c>. An integer, an <see cref="Index"/>, a <see cref="Range"/> and a tensor of
/// positions or of truth values convert to it implicitly.
/// </summary>
public readonly struct Subscript
{
    readonly int kind;
    readonly long start, end, step;

    Subscript(int kind, long start = 0, long end = 0, long step = 1, Tensor? tensor = null) =>
        (this.kind, this.start, this.end, this.step, Tensor) = (kind, start, end, step, tensor);

    /// <summary>All the dimensions that no other subscript names: Python's <c>...</c>.</summary>
    public static Subscript Ellipsis => new(Native.WICK_SUBSCRIPT_ELLIPSIS);

    /// <summary>A new dimension of size 1: Python's <c>None</c>.</summary>
    public static Subscript NewAxis => new(Native.WICK_SUBSCRIPT_NEW_AXIS);

    internal Tensor? Tensor { get; }

    internal wick_subscript Raw => new() { kind = kind, start = start, end = end, step = step, tensor = Tensor?.Handle ?? 0 };

    /// <summary>One position, counted from the end if negative. The dimension is dropped.</summary>
    public static implicit operator Subscript(long position) => new(Native.WICK_SUBSCRIPT_INTEGER, position);

    /// <summary>One position, counted from the end if negative. F# would not widen it.</summary>
    public static implicit operator Subscript(int position) => (long)position;

    /// <summary>One position. The dimension is dropped.</summary>
    public static implicit operator Subscript(Index index) =>
        index.Equals(^0) ? throw new WickIndexException("The index ^0 is past the end; the last position is ^1.") : Position(index);

    /// <summary>The positions of a range. As in Python, what lies outside the dimension is left out.</summary>
    public static implicit operator Subscript(Range range) => Slice(range, 1);

    /// <summary>The positions that an integer tensor holds, or those where a bool tensor is true.</summary>
    public static implicit operator Subscript(Tensor tensor) =>
        new(Native.WICK_SUBSCRIPT_TENSOR, tensor: tensor ?? throw new ArgumentNullException(nameof(tensor)));

    /// <summary>Every <paramref name="step"/>th position of a range.</summary>
    public static Subscript Slice(Range range, long step) => Slice(Position(range.Start), Position(range.End), step);

    /// <summary>Python's <c>start:end:step</c>, for positions of any size.</summary>
    public static Subscript Slice(long start = 0, long end = long.MaxValue, long step = 1) => new(Native.WICK_SUBSCRIPT_SLICE, start, end, step);

    static long Position(Index index) => !index.IsFromEnd ? index.Value : index.Value == 0 ? long.MaxValue : -index.Value;
}
