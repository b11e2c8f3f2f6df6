using System.Text.Json;
using Wick.Benchmarks;

try
{
    if (args is [StartUp.Option, var name, var device])
        StartUp.Report(name, device);
    else if (args is [SmallAdd.Option, var seconds] && double.TryParse(seconds, out var duration))
        SmallAdd.Report(duration);
    else
        Run(args);
    return 0;
}
catch (BenchmarkException failure)
{
    Console.Error.WriteLine(failure.Message);
    return 1;
}

// A function of its own, so that a process whose start is being timed loads nothing that this needs.
static void Run(string[] args)
{
    if (args.Contains("--help") || args.Contains("-h"))
    {
        Console.WriteLine(Options.Usage);
        return;
    }
    var options = new Options(args);
    var isSimulated = options.Device == Simulation.Device;
    if (options.Measure)
    {
        foreach (var workload in options.Chosen)
        {
            object taken = isSimulated ? Simulation.Take(workload, options.Seconds) : Measurement.Take(workload, options.Device, options.Seconds);
            Console.WriteLine(JsonSerializer.Serialize(taken, Runtime.Json));
        }
        return;
    }

    var processor = File.ReadLines("/proc/cpuinfo").FirstOrDefault(line => line.StartsWith("model name"))?.Split(':', 2)[1].Trim();
    Console.WriteLine($"Device {options.Device}; {processor ?? "unnamed processor"}, {Environment.ProcessorCount} logical cores; .NET {Environment.Version}.");
    if (isSimulated)
        Simulation.Print(options);
    else
        new Comparison(options).Print();
}
