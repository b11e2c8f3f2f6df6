using Wick.Layers;

namespace Wick.Tests.Binding;

/// <summary>Moving a module replaces its parameters, which must never end the exchange of gradients in silence.</summary>
public class MovedReplicaTests
{
    [Fact]
    public Task BackwardFailsUntilTheModuleIsReplicatedAgain() => FreshProcess.Launch(2, Convert);

    private static void Convert()
    {
        using Group group = Group.Join(60);
        using var layer = new Linear(2, 2);
        group.Replicate(layer.Tensors()).Dispose();
        Tensor weight = layer.To(DType.Float64).Parameters()[0];
        Assert.Contains("replicate the model again", Assert.Throws<WickException>(() => weight.Sum().Backward()).Message);
        group.Replicate(layer.Tensors()).Dispose();
        weight.Grad = null;
        (weight * group.Rank).Sum().Backward();
        Assert.Equal([0.5, 0.5, 0.5, 0.5], weight.Grad!.ToArray<double>());
    }
}
