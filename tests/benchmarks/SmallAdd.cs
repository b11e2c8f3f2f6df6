using System.Diagnostics;
using static TorchSharp.torch;

namespace Wick.Benchmarks;

/// <summary>The bindings' <c>add</c> workload through TorchSharp, timed as native/binding.c does it.</summary>
internal static class SmallAdd
{
    public const string Option = "--small-add";
    private const int Elements = 16, BatchSize = 2000;

    /// <summary>Prints the median batch's nanoseconds per iteration.</summary>
    public static void Report(double seconds)
    {
        float[] values = [.. Enumerable.Range(0, Elements).Select(index => (float)index)];
        using Tensor a = tensor(values), b = tensor(values);
        // The first stretch lets .NET finish compiling.
        MedianBatch(a, b, seconds);
        Console.WriteLine($"{MedianBatch(a, b, seconds):F1}");
    }

    private static double MedianBatch(Tensor a, Tensor b, double seconds)
    {
        var times = new List<double>();
        var clock = Stopwatch.StartNew();
        do
        {
            var start = Stopwatch.GetTimestamp();
            Batch(a, b);
            times.Add(Stopwatch.GetElapsedTime(start).TotalNanoseconds / BatchSize);
        } while (clock.Elapsed.TotalSeconds < seconds);
        return times.Order().ElementAt(times.Count / 2);
    }

    private static void Batch(Tensor a, Tensor b)
    {
        Span<float> values = stackalloc float[Elements];
        for (var i = 0; i < BatchSize; i++)
        {
            using var sum = a + b;
            using var elements = sum.data<float>();
            elements.CopyTo(values);
        }
        if (values[^1] != 2 * (Elements - 1))
            throw new BenchmarkException("The sum is wrong.");
    }
}
