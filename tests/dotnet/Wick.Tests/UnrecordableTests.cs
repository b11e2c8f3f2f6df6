namespace Wick.Tests;

/// <summary>Functions with no record, since TorchSharp's own native library takes other arguments than it is given.</summary>
public sealed class UnrecordableTests
{
    /// <summary>
    /// The exports that no record reaches: those tested here, and one that libtorch's CPU build never gets to, which
    /// <see cref="DistributedTests"/> calls.
    /// </summary>
    public static readonly string[] Functions =
    [
        "THSTensor_cuda", "THSTensor_nanmean", "THSTensor_rand_out", "THSTensor_randint_out", "THSTensor_randn_out",
        "THSTensor_upsample_nearest1d_backward", "THSTensor_upsample_nearest2d_backward", "THSTensor_upsample_nearest3d_backward",
    ];

    [Fact]
    public void NanMean()
    {
        Tensor x = tensor(new[,] { { 1, float.NaN, 3 }, { float.NaN, float.NaN, 8 } });
        Assert.Equal(4, x.nanmean().item<float>());
        Assert.Equal([1, float.NaN, 5.5f], x.nanmean(0).data<float>());
        Assert.Equal([2, 1], x.nanmean(1, keepdim: true).shape);
    }

    [Fact]
    public void BiasedVariance()
    {
        Tensor x = tensor(new float[] { 1, 2, 3, 6 });
        Assert.Equal(3.5f, x.var(unbiased: false).item<float>());
    }

    [Fact]
    public void PoissonLossOfRates()
    {
        Tensor loss = F.poisson_nll_loss(tensor(0.5f), tensor(3f), log_input: false, eps: 1.5f);
        Assert.Equal(0.5 - (3 * Math.Log(2)), loss.item<float>(), tolerance: 1e-6);
    }

    [Fact]
    public void AdaptiveMaxPool3d()
    {
        (Tensor values, Tensor indices) = F.adaptive_max_pool3d_with_indices(arange(12f).view(1, 2, 2, 3), [2, 1, 2]);
        Assert.Equal([1, 2, 1, 2], values.shape);
        Assert.Equal([4, 5, 10, 11], values.data<float>());
        Assert.Equal([4, 5, 10, 11], indices.data<long>());
    }

    [Fact]
    public void PretrainedEmbeddingsAreTheParameter()
    {
        Tensor table = arange(6f).view(3, 2);
        Assert.Equal(table, Assert.Single(nn.Embedding_from_pretrained(table, freeze: false).parameters()));
    }

    [Fact]
    public void PretrainedBagsAreTheParameter()
    {
        Tensor table = arange(6f).view(3, 2);
        var bags = nn.EmbeddingBag_from_pretrained(table, freeze: false, mode: EmbeddingBagMode.Sum);
        Assert.Equal(table, Assert.Single(bags.parameters()));
        Assert.Equal([4, 6], bags.call(tensor(new long[,] { { 0, 2 } })).data<float>());
    }

    [Fact]
    public void GradientsOfNearestUpsampling()
    {
        Assert.Equal([1, 5], F.upsample_nearest1d_backward(arange(4f).view(1, 1, 4), 4, 2, null).data<float>());
        Assert.Equal([10, 18], F.upsample_nearest2d_backward(arange(8f).view(1, 1, 2, 4), [1, 1, 1, 2], [2, 4]).data<float>());
        Assert.Equal([28], F.upsample_nearest3d_backward(arange(8f).view(1, 1, 2, 2, 2), [1, 1, 1], null, [2, 2, 2]).data<float>());
    }

    [Fact]
    public Task RandomNumbersIntoATensor() => FreshProcess.Run(DrawIntoTensors);

    private static void DrawIntoTensors()
    {
        manual_seed(3);
        Tensor[] expected = [rand(5), randn(5), randint(7, [5], ScalarType.Float32)], filled = [zeros(5), zeros(5), zeros(5)];
        manual_seed(3);
        filled[0].rand_out(5);
        filled[1].randn_out(5);
        filled[2].randint_out(7, [5]);
        Assert.Equal(cat(expected).data<float>(), cat(filled).data<float>());
    }
}
