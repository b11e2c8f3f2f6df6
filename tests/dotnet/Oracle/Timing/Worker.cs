using System.Diagnostics;
using System.Runtime.InteropServices;

namespace Oracle.Timing;

/// <summary>Times each case that is named on a line of its input, and answers with the seconds, or 0 if it is refused.</summary>
internal static class Worker
{
    /// <summary>Asks for an answer once the runtime's threads have stopped spinning, and so left the cores to the other.</summary>
    public const string Rest = "rest";

    private const double BatchSeconds = 1e-4;
    private const int ThreadCpuClock = 3, MostInBatch = 64;

    public static void Serve(TimingOptions options)
    {
        if (options.CpuTime)
        {
            set_num_threads(1);
        }
        var cases = TimedCase.All().ToDictionary(@case => @case.Name);
        while (Console.ReadLine() is { } line)
        {
            Console.WriteLine(line == Rest ? AwaitQuiet() : Time(cases[line], options));
        }
    }

    /// <summary>The mean over the fastest batch, since whatever else the machine does can only add time.</summary>
    private static double Time(TimedCase @case, TimingOptions options)
    {
        using var inputs = NewDisposeScope();
        Iteration iteration;
        try
        {
            iteration = @case.Prepare();
            TimeBatch(iteration, 1, options);
        }
        catch (Exception refusal) when (refusal is ExternalException or ArgumentException or NotSupportedException or InvalidOperationException or NotImplementedException)
        {
            return 0;
        }
        double left = options.Effort * @case.Size switch { "tiny" => 5e-4, "large" => 1.5e-3, _ => 0.1 }, best = double.PositiveInfinity;
        int count = 1, batches = 0;
        do
        {
            double seconds = TimeBatch(iteration, count, options);
            left -= seconds;
            best = Math.Min(best, seconds / count);
            count = (int)Math.Clamp(BatchSeconds / best, 1, MostInBatch);
        }
        while (++batches < 2 * options.Effort || left > 0);
        return best;
    }

    private static double TimeBatch(Iteration iteration, int count, TimingOptions options)
    {
        using var prepared = NewDisposeScope();
        Action[] actions = [.. Enumerable.Range(0, count).Select(_ => iteration())];
        long start = Nanoseconds(options);
        foreach (Action action in actions)
        {
            using var results = NewDisposeScope();
            action();
        }
        return (Nanoseconds(options) - start) * 1e-9;
    }

    private static long Nanoseconds(TimingOptions options)
    {
        if (!options.CpuTime)
        {
            return (long)((Int128)Stopwatch.GetTimestamp() * 1_000_000_000 / Stopwatch.Frequency);
        }
        long[] time = new long[2];
        _ = clock_gettime(ThreadCpuClock, time);
        return (time[0] * 1_000_000_000) + time[1];
    }

    private static double AwaitQuiet()
    {
        TimeSpan before;
        int tries = 0;
        do
        {
            before = Environment.CpuUsage.TotalTime;
            Thread.Sleep(2);
        }
        while ((Environment.CpuUsage.TotalTime - before).TotalMilliseconds > 0.5 && ++tries < 200);
        return 0;
    }

    [DllImport("libc")]
    private static extern int clock_gettime(int clock, [Out] long[] time);
}
