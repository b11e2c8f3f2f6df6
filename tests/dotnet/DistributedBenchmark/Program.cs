// Usage: DistributedBenchmark BATCH STEPS. Trains the example's GPT on one thread a rank, and prints the seconds of a median step.
using System.Diagnostics;
using Wick.TorchSharp;

const int Alphabet = 65;
int batch = int.Parse(args[0]), steps = int.Parse(args[1]);
var group = ProcessGroup.Join();
set_num_threads(1);
manual_seed(group.Rank);
var model = new Gpt(Alphabet);
group.Replicate(model);
var optimizer = optim.AdamW(model.parameters());
List<double> seconds = [];
for (int step = 0; step < steps; step++)
{
    long start = Stopwatch.GetTimestamp();
    using (NewDisposeScope())
    {
        Tensor text = randint(Alphabet, [batch, Gpt.Context + 1]);
        Tensor loss = nn.functional.cross_entropy(model.call(text[.., ..^1]).flatten(0, 1), text[.., 1..].flatten());
        optimizer.zero_grad();
        loss.backward();
        optimizer.step();
        _ = loss.ToSingle();
    }
    seconds.Add(Stopwatch.GetElapsedTime(start).TotalSeconds);
}
if (group.Rank == 0)
{
    Console.WriteLine(seconds.Skip(steps / 3).Order().ElementAt((steps - (steps / 3)) / 2));
}
