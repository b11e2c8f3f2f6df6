using System.IO.Enumeration;
using System.Runtime.CompilerServices;

namespace Oracle.Timing;

/// <summary>Does what one iteration needs beforehand, and returns the part that is timed.</summary>
internal delegate Action Iteration();

/// <summary>One line of the benchmark.</summary>
/// <param name="Record">As "family.record".</param>
/// <param name="Prepare">Makes the inputs.</param>
internal sealed record TimedCase(string Record, string Size, ScalarType Dtype, Func<Iteration> Prepare)
{
    public string Layout { get; init; } = "contiguous";

    public string Pass { get; init; } = "forward";

    /// <summary>The bytes that must be read and written, where memory should be the limit.</summary>
    public (long Read, long Written)? Traffic { get; init; }

    public string Family => Record.Split('.')[0];

    public string Name => $"{Record} {Size} {Dtype.Name()} {Layout} {Pass}";

    public static IEnumerable<TimedCase> All() => [.. RecordTimings.All(), .. HostTimings.All(), .. MemoryTimings.All()];

    /// <summary>
    /// Asks for the address of each tensor's elements. They must then exist, in memory of their own, and yet nothing is
    /// copied. On Wick, nothing that reads them is deferred until the tensor is disposed.
    /// </summary>
    public static void Realize(object? result)
    {
        foreach (Tensor x in TensorsIn(result))
        {
            _ = x.dtype switch
            {
                ScalarType.Bool => x.data<bool>(),
                ScalarType.Byte => x.data<byte>(),
                ScalarType.Int8 => x.data<sbyte>(),
                ScalarType.Int16 => x.data<short>(),
                ScalarType.Int32 => x.data<int>(),
                ScalarType.Int64 => x.data<long>(),
                ScalarType.Float16 => x.data<Half>(),
                ScalarType.BFloat16 => x.data<BFloat16>(),
                ScalarType.Float32 => x.data<float>(),
                _ => (object)x.data<double>(),
            };
        }
    }

    /// <summary>An input whose elements exist, and on which Wick may still defer work.</summary>
    public static Tensor Computed(Tensor x)
    {
        using Tensor alias = x.detach();
        Realize(alias);
        return x;
    }

    public static Tensor[] TensorsIn(object? result) => result switch
    {
        Tensor x => x.IsInvalid ? [] : [x],
        IEnumerable<Tensor> tensors => [.. tensors.SelectMany(TensorsIn)],
        ITuple tuple => [.. Enumerable.Range(0, tuple.Length).SelectMany(i => TensorsIn(tuple[i]))],
        _ => [],
    };

    public static Iteration Repeating(Func<object> call) => () => () => Realize(call());

    public bool Matches(string pattern) =>
        FileSystemName.MatchesSimpleExpression(pattern, Record) || FileSystemName.MatchesSimpleExpression(pattern, Name);
}
