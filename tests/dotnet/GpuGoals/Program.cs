// Usage: GpuGoals WORKLOAD DEVICE SECONDS SHRINK. on_pytorch.py takes the same, and prints the same line of JSON.
using System.Diagnostics;
using System.Text.Json;
using System.Text.Json.Serialization;

const int CheckedSteps = 6;

var seconds = double.Parse(args[2]);
var step = new Workloads(device(args[1]), int.Parse(args[3])).Named(args[0]);
var clock = Stopwatch.StartNew();
List<float> results = [Finish()];
var first = clock.Elapsed.TotalSeconds;
results.AddRange(Enumerable.Range(1, CheckedSteps - 1).Select(_ => Finish()));
// The first stretch lets .NET finish compiling.
var each = seconds > 0 ? new[] { Stretch(), Stretch() }[1] : 0;
var format = new JsonSerializerOptions { NumberHandling = JsonNumberHandling.AllowNamedFloatingPointLiterals };
Console.WriteLine(JsonSerializer.Serialize(new { results, first, each }, format));

// Reading the result makes a step wait for its own work.
float Finish()
{
    using var scope = NewDisposeScope();
    return step().item<float>();
}

double Stretch()
{
    var steps = 0;
    for (clock.Restart(); steps == 0 || clock.Elapsed.TotalSeconds < seconds; steps++)
        Finish();
    return clock.Elapsed.TotalSeconds / steps;
}
