using System.IO.Enumeration;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Oracle.Timing;

/// <summary>Does what one iteration needs beforehand, and returns the part that is timed.</summary>
internal delegate Action Iteration();

/// <summary>One line of the benchmark.</summary>
/// <param name="Record">As "family.record".</param>
/// <param name="Prepare">Makes the inputs.</param>
internal sealed record TimedCase(string Record, string Size, ScalarType Dtype, Func<Iteration> Prepare)
{
    private static readonly nint Strides = Marshal.AllocHGlobal(64 * sizeof(long));
    private static readonly Allocator GiveStrides = _ => Strides;
    private static readonly nint StridesRoom = Marshal.GetFunctionPointerForDelegate(GiveStrides);

    private delegate nint Allocator(nint length);

    public string Layout { get; init; } = "contiguous";

    public string Pass { get; init; } = "forward";

    /// <summary>The bytes that must be read and written, where memory should be the limit.</summary>
    public (long Read, long Written)? Traffic { get; init; }

    public string Family => Record.Split('.')[0];

    public string Name => $"{Record} {Size} {Dtype.Name()} {Layout} {Pass}";

    public static IEnumerable<TimedCase> All() => [.. RecordTimings.All(), .. HostTimings.All(), .. MemoryTimings.All()];

    /// <summary>
    /// Asks for the address of each tensor's elements. They must then exist, in memory of their own, and yet nothing is
    /// copied. These are the native calls of <c>data&lt;T&gt;()</c>, whose managed part would swamp a tiny op. On Wick,
    /// nothing that reads the elements is deferred until the tensor is disposed.
    /// </summary>
    public static void Realize(object? result) => ForEachTensor(result, static x =>
    {
        THSTensor_strides(x.Handle, StridesRoom);
        if (THSTensor_data(x.Handle) == 0)
        {
            CheckForErrors();
        }
    });

    /// <summary>An input whose elements exist, and on which Wick may still defer work.</summary>
    public static Tensor Computed(Tensor x)
    {
        using Tensor alias = x.detach();
        Realize(alias);
        return x;
    }

    public static List<Tensor> TensorsIn(object? result)
    {
        List<Tensor> found = [];
        ForEachTensor(result, found.Add);
        return found;
    }

    public static Iteration Repeating(Func<object> call) => () => () => Realize(call());

    public bool Matches(string pattern) =>
        FileSystemName.MatchesSimpleExpression(pattern, Record) || FileSystemName.MatchesSimpleExpression(pattern, Name);

    private static void ForEachTensor(object? result, Action<Tensor> action)
    {
        if (result is Tensor { IsInvalid: false } x)
        {
            action(x);
        }
        for (int i = 0; result is IList<Tensor> list && i < list.Count; i++)
        {
            ForEachTensor(list[i], action);
        }
        for (int i = 0; result is ITuple tuple && i < tuple.Length; i++)
        {
            ForEachTensor(tuple[i], action);
        }
    }

    [DllImport("LibTorchSharp")]
    private static extern void THSTensor_strides(nint x, nint allocator);

    [DllImport("LibTorchSharp")]
    private static extern nint THSTensor_data(nint x);
}
