using System.Diagnostics;

namespace Wick.Benchmarks;

/// <summary>Runs each workload in fresh processes, the two runtimes in turn, and prints tables.</summary>
internal sealed class Comparison(Options options)
{
    private readonly List<string> differences = [];

    /// <exception cref="BenchmarkException">A process failed, or the runtimes' results differ.</exception>
    public void Print()
    {
        if (options.Seconds == 0)
        {
            CheckInOneProcess();
        }
        else
        {
            var models = PrintSteps("model", [.. options.Chosen.Intersect(Models.All)]);
            if (options.Chart is { } path && models.Length > 0)
                Chart.Save(path, models);
            PrintSteps("replayed on Wick", [.. options.Chosen.Intersect(Replays.All)]);
            PrintSteps("op", [.. options.Chosen.Intersect(Ops.All)]);
        }
        if (options.HasStartUp)
            PrintStartUp();

        if (differences.Count > 0)
            throw new BenchmarkException($"Wick's results differ from libtorch's:\n{string.Join('\n', differences.Distinct())}");
        if (options.Chosen.Count > 0)
            Console.WriteLine(options.Peer is null ? "\nWick ran alone, so its results were not compared." : "\nAll results agree.");
    }

    private void CheckInOneProcess()
    {
        if (options.Chosen.Count == 0)
            return;
        var actual = Runtime.Wick.Measure<Measurement>(options.Device, 0, options.Chosen);
        foreach (var (index, expected) in (options.Peer?.Measure<Measurement>(options.Device, 0, options.Chosen) ?? []).Index())
            Compare(options.Chosen[index], actual[index], expected);
        Console.WriteLine($"\nWorkloads run without timing: {actual.Length}.");
    }

    private void Compare(Workload workload, Measurement actual, Measurement expected)
    {
        if (actual.DifferenceFrom(expected, workload.Tolerance) is { } why)
            differences.Add($"{workload.Name}: {why}");
    }

    private (string Name, double SpeedUp)[] PrintSteps(string kind, Workload[] workloads)
    {
        if (workloads.Length == 0)
            return [];
        BeginTable(kind, "one step");
        var speedUps = workloads
            .Select(workload => (workload.Name, SpeedUp: PrintRow(workload, runtime => runtime.Measure<Measurement>(options.Device, options.Seconds, workload)[0])))
            .Where(row => row.SpeedUp.HasValue).Select(row => (row.Name, SpeedUp: row.SpeedUp!.Value)).ToArray();
        if (speedUps.Length > 1)
            Console.WriteLine($"\nGeometric mean of the speed-ups: {Math.Exp(speedUps.Average(row => Math.Log(row.SpeedUp))):F2}×.");
        return speedUps;
    }

    private void PrintStartUp()
    {
        BeginTable("start-up", "from the start of the process to");
        foreach (var workload in StartUp.Cases)
            PrintRow(workload, runtime => StartUp.Measure(runtime, workload, options.Device));
        foreach (var program in options.Programs)
        {
            Console.WriteLine();
            using var process = Process.Start(program);
            process.WaitForExit();
            if (process.ExitCode != 0)
                throw new BenchmarkException($"{program} failed, with status {process.ExitCode}.");
        }
    }

    private void BeginTable(params string[] labels) =>
        Table.Begin(labels, options.Peer is null ? ["Wick ms", "Wick MB"] : ["libtorch ms", "Wick ms", "speed-up", "libtorch MB", "Wick MB"]);

    /// <returns>The speed-up, or null if Wick runs alone.</returns>
    private double? PrintRow(Workload workload, Func<Runtime, Measurement> measure)
    {
        var rounds = Enumerable.Range(0, options.Rounds)
            .Select(_ => (Peer: options.Peer is null ? null : measure(options.Peer), Wick: measure(Runtime.Wick))).ToArray();
        foreach (var round in rounds.Where(round => round.Peer is not null))
            Compare(workload, round.Wick, round.Peer!);

        var (peer, wick) = rounds.OrderBy(round => round.Wick.Seconds / (round.Peer?.Seconds ?? 1)).ElementAt(rounds.Length / 2);
        var speedUp = peer?.Seconds / wick.Seconds;
        var (time, memory) = (Table.Milliseconds(wick.Seconds), Table.Megabytes(wick.PeakBytes));
        string[] figures = peer is null
            ? [time, memory]
            : [Table.Milliseconds(peer.Seconds), time, $"{speedUp:F2}×", Table.Megabytes(peer.PeakBytes), memory];
        Table.Row([workload.Name, workload.Description, .. figures]);
        return speedUp;
    }
}
