using Wick.Interop;

namespace Wick;

public sealed unsafe partial class Tensor
{
    const int SubscriptsOnStack = 8;

    /// <summary>
    /// A part of the tensor, as in <c>x[0, 1..^1]</c> or <c>x[x &gt; 0]</c>: a view, or a copy if any subscript is a
    /// tensor. Setting it writes a number, or a tensor that broadcasts, into that part.
    /// </summary>
    [System.Runtime.CompilerServices.IndexerName("Part")] // Item is a method.
    public Tensor this[params Subscript[] subscripts]
    {
        get
        {
            ArgumentNullException.ThrowIfNull(subscripts);
            ulong result;
            fixed (wick_subscript* raw = Convert(subscripts, stackalloc wick_subscript[SubscriptsOnStack]))
            {
                wick_error* error = Native.wick_index(Modes.Handle, Handle, raw, subscripts.Length, &result);
                GC.KeepAlive(subscripts);
                Check(error);
            }
            return new(new Owned(result));
        }
        set
        {
            ArgumentNullException.ThrowIfNull(subscripts);
            ArgumentNullException.ThrowIfNull(value);
            // A number arrives here as a scalar on the CPU, and suits a tensor of any type and device.
            bool isNumber = value.Describe() is { ndim: 0, device: Native.WICK_CPU, requires_grad: 0 };
            IndexPutInPlace(subscripts, isNumber ? (Operand)Number.Of(value.ReadItem()) : (Operand)value);
        }
    }

    /// <summary>Writes into the part that the indexer would give.</summary>
    /// <param name="subscripts">The part.</param>
    /// <param name="value">A number, or a tensor that broadcasts to the part.</param>
    /// <param name="accumulate">Whether to add to what is there, with repeated positions adding up.</param>
    public void IndexPutInPlace(ReadOnlySpan<Subscript> subscripts, Operand value, bool accumulate = false)
    {
        value.ThrowIfAbsent(nameof(value));
        fixed (wick_subscript* raw = Convert(subscripts, stackalloc wick_subscript[SubscriptsOnStack]))
        {
            OpenOperand open = value.Open();
            wick_error* error = Native.wick_index_put_inplace(Modes.Handle, Handle, raw, subscripts.Length, open.Handle, accumulate ? (byte)1 : (byte)0);
            open.Close();
            foreach (Subscript each in subscripts)
            {
                GC.KeepAlive(each.Tensor);
            }
            Check(error);
        }
    }

    static Span<wick_subscript> Convert(ReadOnlySpan<Subscript> subscripts, Span<wick_subscript> room)
    {
        Span<wick_subscript> raw = subscripts.Length <= room.Length ? room : new wick_subscript[subscripts.Length];
        for (int i = 0; i < subscripts.Length; i++)
        {
            raw[i] = subscripts[i].Raw;
        }
        return raw;
    }
}
