using System.Diagnostics;
using System.Numerics;
using System.Runtime.InteropServices;
using static Oracle.Timing.TimedCase;

namespace Oracle.Timing;

/// <summary>Ops on more elements than any cache holds, and how fast memory is without them.</summary>
internal static class MemoryTimings
{
    private const int Rows = 5791, Columns = 5801, Count = Rows * Columns;

    public static IEnumerable<TimedCase> All() =>
    [
        Case("add", 2, 1, t => t[0] + t[1]),
        Case("add_", 2, 1, t => t[0].alias().add_(t[1])),
        Case("add.row", 1, 1, t => t[0] + t[0][0]),
        Case("mul.scalar", 1, 1, t => t[0] * 3),
        Case("addcmul", 3, 1, t => t[0].addcmul(t[1], t[2], 2)),
        Case("relu", 1, 1, t => t[0].relu()),
        Case("exp", 1, 1, t => t[0].exp()),
        Case("sigmoid", 1, 1, t => t[0].sigmoid()),
        Case("clone", 1, 1, t => t[0].clone()),
        Case("sum", 1, 0, t => t[0].sum()),
        Case("sum.first", 1, 0, t => t[0].sum(0)),
        Case("sum.last", 1, 0, t => t[0].sum(1)),
        Case("max", 1, 0, t => t[0].max()),
        Case("norm", 1, 0, t => t[0].norm()),
        Case("dot", 2, 0, t => t[0].view(-1).dot(t[1].view(-1))),
    ];

    /// <summary>In bytes a second: of a loop that only reads, and of a copy, whose reads and writes both count.</summary>
    public static (double Reading, double Copying) Bandwidth(int threads)
    {
        float[] source = new float[Count], target = new float[Count];
        Array.Fill(source, 1);
        int share = Count / threads;
        double Best(Action<int> work) => sizeof(float) * (double)share * threads / Enumerable.Range(0, 9).Min(_ =>
        {
            long start = Stopwatch.GetTimestamp();
            Parallel.For(0, threads, part => work(part * share));
            return Stopwatch.GetElapsedTime(start).TotalSeconds;
        });
        return (Best(first => target[first] = Total(source.AsSpan(first, share))), 2 * Best(first => Array.Copy(source, first, target, first, share)));
    }

    private static float Total(ReadOnlySpan<float> values)
    {
        Vector<int> bits = default;
        foreach (Vector<int> each in MemoryMarshal.Cast<float, Vector<int>>(values))
        {
            bits |= each;
        }
        return Vector.Sum(bits);
    }

    private static TimedCase Case(string name, int inputs, int outputs, Func<Tensor[], Tensor> call) => new($"memory.{name}", "huge", ScalarType.Float32, () =>
    {
        Tensor[] operands = [.. Enumerable.Range(0, inputs).Select(_ => Computed(rand(Rows, 1) + rand(Columns)))];
        return Repeating(() => call(operands));
    })
    { Traffic = (4L * Count * inputs, 4L * Count * outputs) };
}
