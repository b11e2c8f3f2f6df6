// The workloads that each binding's benchmark repeats, from C#. It prints the median batch's nanoseconds an iteration.
using System.Diagnostics;
using Wick;
using Wick.Layers;

const double LeastBatchSeconds = 2e-3, JitSeconds = 1;

if (args is not [("add" or "step") and var name, var duration] || !double.TryParse(duration, out double seconds) || !(seconds >= 0))
{
    Console.Error.WriteLine("Usage: bench_binding_dotnet add|step SECONDS");
    return 2;
}
Action<long> workload = name == "add" ? Add() : Step();

long size = 1;
for (var clock = Stopwatch.StartNew(); clock.Elapsed.TotalSeconds < JitSeconds + seconds / 4;)
{
    size *= TimeBatch() < LeastBatchSeconds ? 2 : 1;
}
List<double> times = [];
for (var clock = Stopwatch.StartNew(); times.Count == 0 || clock.Elapsed.TotalSeconds < seconds;)
{
    times.Add(TimeBatch());
}
times.Sort();
Console.WriteLine($"{times[times.Count / 2] * 1e9 / size:F1}");
return 0;

double TimeBatch()
{
    long start = Stopwatch.GetTimestamp();
    workload(size);
    return Stopwatch.GetElapsedTime(start).TotalSeconds;
}

static Action<long> Add()
{
    Tensor a = Tensor.Arange(16, DType.Float32), b = Tensor.Arange(16, DType.Float32);
    var values = new float[16];
    return count =>
    {
        for (long i = 0; i < count; i++)
        {
            using Tensor sum = a + b;
            sum.CopyTo(values);
        }
        Trace.Assert(values[^1] == 30, "the sum is wrong");
    };
}

static Action<long> Step()
{
    Generator.ManualSeed(1);
    Tensor images = Tensor.Randn([64, 64]), labels = Tensor.From([.. Enumerable.Range(0, 64).Select(i => i % 10L)]);
    var model = new Sequential(new Linear(64, 128), new Relu(), new Linear(128, 10));
    var optimizer = Optimizer.AdamW(model.Parameters());
    return count =>
    {
        float last = -1;
        for (long i = 0; i < count; i++)
        {
            using var scope = new TensorScope();
            Tensor loss = model.Forward(images).CrossEntropy(labels);
            optimizer.ZeroGrad();
            loss.Backward();
            optimizer.Step();
            last = loss.Item<float>();
        }
        Trace.Assert(last is >= 0 and < 10, "the loss is wrong");
    };
}
