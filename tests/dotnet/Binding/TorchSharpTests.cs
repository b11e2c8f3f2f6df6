using System.Runtime.InteropServices;
using Wick.TorchSharp;

namespace Wick.Tests.Binding;

public sealed class TorchSharpTests : IDisposable
{
    private readonly TemporaryFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void ConversionsShareElementsButNotLifetimes()
    {
        torch.Tensor theirs = torch.zeros(2);
        Tensor ours = theirs.ToWick();
        torch.Tensor back = ours.ToTorchSharp();

        ours[0] = 1;
        theirs.add_(1);
        theirs.Dispose();
        Holds(ours, 2, 1);
        ours.Dispose();
        Assert.Equal([2f, 1f], back.data<float>());
        Assert.Throws<ObjectDisposedException>(ours.ToTorchSharp);
    }

    [Fact]
    public void HistoryCrossesBothWays()
    {
        torch.Tensor x = torch.tensor(2f, requires_grad: true);
        Tensor y = Leaf(5);

        (new AutogradTests.Cube().Apply((x * 1).ToWick()) * y).ToTorchSharp().sum().backward();

        Assert.Equal(60, x.grad!.item<float>());
        Holds(y.Grad, 8);
    }

    [Fact]
    public void AHooksExceptionFailsTorchSharpsBackward()
    {
        Tensor x = Leaf(1);
        x.OnGradient(_ => throw new TimeoutException("mine"));

        Assert.Contains("TimeoutException: mine", Assert.Throws<ExternalException>(() => (x * 2).ToTorchSharp().backward()).Message);
    }

    [Fact]
    public void LayersAgreeWithTorchSharpsThroughAFile()
    {
        var theirs = torch.nn.Sequential(
            torch.nn.Embedding(9, 6), torch.nn.Conv2d(2, 4, 3, stride: 2, padding: 1, groups: 2), torch.nn.GELU(), torch.nn.LayerNorm(3), torch.nn.Linear(3, 2));
        var ours = new Sequential(new Embedding(9, 6), new Conv2d(2, 4, 3, stride: 2, padding: 1, groups: 2), new Gelu(), new LayerNorm(3), new Linear(3, 2));
        Tensor tokens = Tensor.Randint(0, 9, [3, 2, 5]);
        float[] expected = [.. theirs.call(tokens.ToTorchSharp()).data<float>()];

        theirs.SaveSafetensors(folder["theirs"]);
        ours.Load(folder["theirs"]);
        Assert.Equal(expected, ours.Forward(tokens).ToArray<float>());

        ours.Parameters()[^1].Detach().AddInPlace(1);
        ours.Save(folder["ours"]);
        theirs.LoadSafetensors(folder["ours"]);
        Assert.Equal(ours.Forward(tokens).ToArray<float>(), theirs.call(tokens.ToTorchSharp()).data<float>());
    }

    [Fact]
    public void BuffersLoadAndOtherNamesNeedLeave()
    {
        var norm = torch.nn.BatchNorm1d(2);
        var tensors = new Dictionary<string, torch.Tensor> { ["running_mean"] = torch.full(2, 7.0, torch.float64), ["other"] = torch.tensor(1L) };
        WickSafetensors.Save(tensors, folder["file"], new Dictionary<string, string> { ["format"] = "pt" });

        Assert.Throws<ExternalException>(() => norm.LoadSafetensors(folder["file"]));
        Assert.Equal([0f, 0f], norm.running_mean!.data<float>());
        var (missing, unexpected) = norm.LoadSafetensors(folder["file"], strict: false);
        Assert.Equal([7f, 7f], norm.running_mean.data<float>());
        Assert.Contains("weight", missing);
        Assert.Equal(["other"], unexpected);

        var loaded = WickSafetensors.Load(folder["file"], out var metadata);
        Assert.Equal((1L, torch.float64, "pt"), (loaded["other"].item<long>(), loaded["running_mean"].dtype, metadata["format"]));
    }
}
