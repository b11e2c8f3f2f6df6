using System.Diagnostics;

namespace Wick.Tests;

/// <summary>What a .NET program did in a process of its own.</summary>
internal sealed record Child(int ExitCode, string Output)
{
    /// <summary>The environment that selects the simulated GPU, and keeps its kernels out of the user's cache.</summary>
    public static (string, string?)[] OnSimulatedGpu =>
        [("LD_LIBRARY_PATH", BuildFolder.SimulatedGpu), ("WICK_CACHE_PATH", BuildFolder.Oracle("kernels"))];

    public static Task<Child> Run(string[] arguments, params (string, string?)[] environment) => Run(new ProcessStartInfo("dotnet", arguments), environment);

    /// <summary>Runs it in several processes under the MPICH in WICK_MPICH_PATH, on this machine's loopback.</summary>
    public static Task<Child> Launch(int ranks, string[] arguments, params (string, string?)[] environment) => Run(
        new ProcessStartInfo(Path.Combine(Environment.GetEnvironmentVariable("WICK_MPICH_PATH") ?? "/usr", "bin/mpiexec"), ["-hosts", "127.0.0.1", "-n", $"{ranks}", "dotnet", .. arguments])
        {
            WorkingDirectory = BuildFolder.Oracle(""),
        },
        [("UCX_NET_DEVICES", "lo"), .. environment]);

    private static async Task<Child> Run(ProcessStartInfo start, (string Name, string? Value)[] environment)
    {
        start.RedirectStandardOutput = start.RedirectStandardError = true;
        start.Environment.Remove("WICK_FUSION");
        foreach ((string name, string? value) in environment)
        {
            start.Environment[name] = value;
        }
        using Process process = Process.Start(start)!;
        string[] streams = await Task.WhenAll(process.StandardOutput.ReadToEndAsync(), process.StandardError.ReadToEndAsync());
        await process.WaitForExitAsync();
        return new(process.ExitCode, string.Concat(streams));
    }
}
