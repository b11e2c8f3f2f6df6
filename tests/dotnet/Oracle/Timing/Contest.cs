using System.Diagnostics;

namespace Oracle.Timing;

/// <summary>The seconds that one case takes on each runtime.</summary>
internal sealed record Outcome(TimedCase Case, double Libtorch, double Wick)
{
    public double SpeedUp => Libtorch / Wick;
}

/// <summary>Has a process on each runtime time the cases, a record at a time in turn.</summary>
internal static class Contest
{
    public static bool Run(string peerProgram, string peerLibraries, TimingOptions options)
    {
        TimedCase[] cases = [.. TimedCase.All().Where(@case => options.Patterns.Length == 0 || options.Patterns.Any(@case.Matches))];
        using Runtime wick = new(typeof(Contest).Assembly.Location, null, options), libtorch = new(peerProgram, peerLibraries, options);
        List<Outcome> outcomes = [];
        foreach (IGrouping<string, TimedCase> record in cases.GroupBy(@case => @case.Record))
        {
            // Wick goes first, since libtorch dies of some of the cases that both refuse.
            (TimedCase Case, double Seconds)[] ours = [.. record.Select(@case => (@case, wick.Ask(@case.Name)))];
            wick.Ask(Worker.Rest);
            outcomes.AddRange(ours.Where(each => each.Seconds > 0)
                .Select(each => new Outcome(each.Case, libtorch.Ask(each.Case.Name), each.Seconds)).Where(outcome => outcome.Libtorch > 0));
            libtorch.Ask(Worker.Rest);
        }
        if (outcomes.Count == 0)
        {
            Console.Error.WriteLine(cases.Length == 0 ? "No case matches." : "No case ran on both runtimes.");
            return false;
        }
        Report.Print(outcomes, options);
        Console.WriteLine($"\nLeft out: {cases.Length - outcomes.Count} cases that have no gradient, or that a runtime refuses.");
        libtorch.Deaths.ForEach(name => Console.WriteLine($"libtorch's process died of {name}."));
        wick.Deaths.ForEach(name => Console.Error.WriteLine($"Wick's process died of {name}."));
        return wick.Deaths.Count == 0;
    }

    /// <summary>A <see cref="Worker"/>, which is started again if it dies.</summary>
    private sealed class Runtime(string program, string? libraries, TimingOptions options) : IDisposable
    {
        private Process? process;

        public List<string> Deaths { get; } = [];

        public double Ask(string request)
        {
            process ??= Start();
            process.StandardInput.WriteLine(request);
            if (process.StandardOutput.ReadLine() is { } answer)
            {
                return double.Parse(answer);
            }
            Deaths.Add(request);
            Dispose();
            return 0;
        }

        public void Dispose()
        {
            process?.StandardInput.Close();
            process?.WaitForExit();
            process?.Dispose();
            process = null;
        }

        private Process Start()
        {
            var start = new ProcessStartInfo(Environment.ProcessPath!, [program, "serve", .. options.ForWorker()])
            {
                RedirectStandardInput = true,
                RedirectStandardOutput = true,

                // No case runs long enough for its managed code to be compiled a second time, with optimization.
                Environment = { ["DOTNET_TieredCompilation"] = "0", ["TORCH_CPP_LOG_LEVEL"] = "ERROR" },
            };
            if (libraries is not null)
            {
                start.Environment["LD_LIBRARY_PATH"] = libraries;
            }
            return Process.Start(start)!;
        }
    }
}
