using System.Runtime.InteropServices;
using Wick.TorchSharp;

namespace Wick.Tests;

/// <summary>Moving a module replaces its parameters, which must never end the exchange of gradients in silence.</summary>
public sealed class MovedReplicaTests
{
    [GpuFact]
    public Task BackwardFailsUntilTheModuleIsReplicatedAgain() => FreshProcess.Launch(2, MoveModules, Child.OnSimulatedGpu);

    private static void MoveModules()
    {
        var group = ProcessGroup.Join(TimeSpan.FromMinutes(2));
        Action<nn.Module>[] moves = [module => module.to(ScalarType.Float64), module => module.to(group.Device), module => module.cuda().cpu()];
        foreach (Action<nn.Module> move in moves)
        {
            // TorchSharp holds the first one's parameters, and its native half the second's.
            foreach (nn.Module module in new nn.Module[] { nn.Linear(2, 2), nn.Embedding(2, 2) })
            {
                group.Replicate(module);
                move(module);
                Tensor weight = module.parameters().First();
                Assert.Contains("replicate the model again", Assert.Throws<ExternalException>(() => weight.sum().backward()).Message);
                group.Replicate(module);
                module.zero_grad();
                (weight * group.Rank).sum().backward();
                Assert.Equal(0.5, weight.grad!.cpu()[0, 0].ToDouble());
            }
        }
    }
}
