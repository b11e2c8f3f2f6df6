using TorchSharp;
using static TorchSharp.torch;
#if WICK
using Wick.TorchSharp;
#endif

namespace Wick.Benchmarks;

/// <summary>Steps that Wick replays. TorchSharp has no graphs on libtorch, so there they are ordinary steps.</summary>
internal static class Replays
{
    private const double Rate = 3e-4, Decay = 0.1;

    public static readonly Workload[] All =
    [
        new("mlp-replay", "AdamW step, 64-128-10, batch 32",
            data => Train(data.Seeded(Models.Mlp([64, 128, 10])), data.Uniform(32, 64), () => data.Indices(10, 32))),
        new("gpt-replay", "AdamW step, 3 layers of 192, 6 heads, 6 × 96 tokens",
            data => Train(data.Seeded(SequenceNetworks.Gpt(211, 96, 192, 6, 3)), data.Indices(211, 6, 96), () => data.Indices(211, 6 * 96))),
    ];

    private static Step Train(Layer model, Tensor x, Func<Tensor> makeLabels)
    {
        var labels = Enumerable.Range(0, 16).Select(_ => makeLabels()).ToArray();
        var (present, steps) = (labels[0].clone(), 0);
#if WICK
        var optimizer = WickOptimizer.AdamW(model.parameters(), Rate, weightDecay: Decay);
        var replay = new StepReplay(x.device, Learn);
        Step run = () => replay.Run()[0];
#else
        var optimizer = optim.AdamW(model.parameters(), Rate, weight_decay: Decay);
        Step run = Learn;
#endif
        return () =>
        {
            present.copy_(labels[steps++ % labels.Length]);
            return run();
        };

        Tensor Learn()
        {
            optimizer.zero_grad();
            var logits = model.call(x);
            nn.functional.cross_entropy(logits, present).backward();
            optimizer.step();
            return logits.detach();
        }
    }
}
