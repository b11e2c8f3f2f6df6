using System.Collections.Concurrent;
using System.Text.Json;

namespace Wick.Tests;

/// <summary>Runs the op suite's checker once in each configuration, and makes a test of each record in each.</summary>
public sealed class OpSuiteTests
{
    private const string Off = "0", Default = "", Always = "always", LinkerLog = "symbols";

    private static readonly string Checker = BuildFolder.Oracle("wick/Oracle.dll");
    private static readonly Lazy<string[]> Names = new(() => Child.Run([Checker, "list"]).Result.Output.Split('\n', StringSplitOptions.RemoveEmptyEntries));
    private static readonly ConcurrentDictionary<(string Device, string Fusion), Lazy<Task<Report>>> Reports = [];

    public static TheoryData<string> Records => [.. Names.Value];

    [Theory]
    [MemberData(nameof(Records))]
    public Task MatchesLibtorchOnTheCpu(string record) => AssertPasses(record, "cpu", Off, Default, Always);

    [GpuTheory]
    [MemberData(nameof(Records))]
    public Task MatchesLibtorchOnTheSimulatedGpu(string record) => AssertPasses(record, "cuda", Off, Default);

    [AmdFact]
    public async Task MatchesLibtorchOnTheSimulatedAmdGpu()
    {
        // The other families' kernels do not depend on the size of a warp, and take minutes to compile.
        string[] records = Environment.GetEnvironmentVariable("WICK_TEST_FULL") == "1"
            ? []
            : ["reduction.*", "matmul.*", "normalization.*", "ordering.*", "sequence.*", "model.*", "seeding.*", "runtime.*"];
        Child child = await Child.Run(
            [Checker, "check", BuildFolder.Oracle("libtorch.results"), "cuda", .. records],
            [.. Child.OnSimulatedGpu, ("LD_LIBRARY_PATH", BuildFolder.SimulatedAmdGpu), ("WICK_LOG", "info")]);
        Assert.True(child.ExitCode == 0, child.Output);
        Assert.Contains("simulated_hip/libhiprtc", child.Output, StringComparison.Ordinal);
    }

    /// <summary>.NET looks a function up at its first call, and the dynamic linker logs that.</summary>
    [Fact]
    public async Task TheRecordsReachEveryExportedFunction()
    {
        await ReportOf("cpu", Default);
        IEnumerable<string> reached = Directory.GetFiles(BuildFolder.Oracle(""), $"{LinkerLog}.*")
            .SelectMany(File.ReadLines).Select(line => line.Split('`', '\'')).Where(parts => parts.Length > 2).Select(parts => parts[1]);
        Assert.Equal(string.Join(' ', UnrecordableTests.Functions), string.Join(' ', Imports.Exported.Except(reached)));
    }

    private static Task<Report> ReportOf(string device, string mode) => Reports.GetOrAdd((device, mode), key => new(() => Check(key.Device, key.Fusion))).Value;

    /// <summary>The record must match libtorch in each fusion mode, and give the same elementwise bits in all of them.</summary>
    private static async Task AssertPasses(string record, string device, params string[] modes)
    {
        Report[] reports = await Task.WhenAll(modes.Select(mode => ReportOf(device, mode)));
        List<string> failures = [];
        Verdict? unfused = reports[0].Verdicts.GetValueOrDefault(record);
        foreach ((string mode, Report report) in modes.Zip(reports))
        {
            IEnumerable<string> found = report.Verdicts.TryGetValue(record, out Verdict? verdict)
                ? verdict.Failures.Concat(OtherBits(unfused, verdict))
                : [];
            failures.AddRange(found.Concat(report.Crash).Select(failure => $"WICK_FUSION={mode}: {failure}"));
        }
        Assert.True(failures.Count == 0, string.Join('\n', failures));
    }

    private static IEnumerable<string> OtherBits(Verdict? unfused, Verdict verdict) => verdict.Bits
        .Where(bits => unfused?.Bits.GetValueOrDefault(bits.Key, bits.Value) is ulong expected && expected != bits.Value)
        .Select(bits => $"[{bits.Key}] has other bits than without fusion");

    private static async Task<Report> Check(string device, string fusion)
    {
        string path = BuildFolder.Oracle($"{device}-fusion{fusion}.jsonl");
        await File.WriteAllTextAsync(path, "");
        (string, string?)[] environment = [("WICK_FUSION", fusion == Default ? null : fusion), ("WICK_TEST_REPORT", path)];
        if ((device, fusion) == ("cpu", Default))
        {
            Array.ForEach(Directory.GetFiles(BuildFolder.Oracle(""), $"{LinkerLog}.*"), File.Delete);
            environment = [.. environment, ("LD_DEBUG", "bindings"), ("LD_DEBUG_OUTPUT", BuildFolder.Oracle(LinkerLog))];
        }
        Child child = await Child.Run(
            [Checker, "check", BuildFolder.Oracle("libtorch.results"), device], device == "cpu" ? environment : [.. environment, .. Child.OnSimulatedGpu]);
        var verdicts = File.ReadLines(path).Select(line => JsonSerializer.Deserialize<Verdict>(line)!).ToDictionary(verdict => verdict.Name);
        string? unfinished = Names.Value.FirstOrDefault(name => !verdicts.ContainsKey(name));
        return new(verdicts, unfinished is null && child.ExitCode is 0 or 1
            ? []
            : [$"the checker ended with code {child.ExitCode} in {unfinished ?? "its exit"}: {child.Output[^Math.Min(child.Output.Length, 400)..]}"]);
    }

    /// <summary>One line of the checker's report.</summary>
    private sealed record Verdict(string Name, string[] Failures, Dictionary<string, ulong> Bits);

    /// <param name="Crash">Empty, or how the checker died, which fails every record.</param>
    private sealed record Report(Dictionary<string, Verdict> Verdicts, string[] Crash);
}
