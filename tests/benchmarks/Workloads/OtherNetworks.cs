using TorchSharp;
using static TorchSharp.torch;
using static TorchSharp.torch.nn;

namespace Wick.Benchmarks;

/// <summary>Networks that no part of Wick was tuned for, to show whether its speed carries over.</summary>
internal static class OtherNetworks
{
    /// <summary>An MLP-Mixer, whose layers take turns along the patches and along the channels.</summary>
    public static Layer Mixer(int patch, int patches, int width, int layers, int classes)
    {
        Layer Transposed() => new Composite(x => x.transpose(1, 2));
        Layer Mix(int size) => Sequential(Linear(size, 2 * size + 1), GELU(), Linear(2 * size + 1, size));
        Layer Block() => Sequential(
            Composite.Residual(Sequential(LayerNorm(width), Transposed(), Mix(patches), Transposed())),
            Composite.Residual(Sequential(LayerNorm(width), Mix(width))));
        Layer[] stack =
        [
            Conv2d(3, width, patch, stride: patch), Flatten(2), Transposed(),
            .. Enumerable.Range(0, layers).Select(_ => Block()),
            LayerNorm(width), new Composite(x => x.mean([1])), Linear(width, classes),
        ];
        return Sequential(stack);
    }

    /// <summary>Classifies each moment of a signal, with gated and dilated causal convolutions.</summary>
    public static Layer WaveNet(int features, int width, int layers, int classes)
    {
        Layer Block(int dilation) => Composite.Residual(Sequential(
            new Composite(x => functional.pad(x, [2 * dilation, 0])), Conv1d(width, 2 * width, 3, dilation: dilation),
            new Composite(x => x.narrow(1, 0, width).tanh() * x.narrow(1, width, width).sigmoid()), Conv1d(width, width, 1)));
        Layer[] stack = [Conv1d(features, width, 1), .. Enumerable.Range(0, layers).Select(i => Block(1 << i)), ELU(), Conv1d(width, classes, 1)];
        return Sequential(stack);
    }

    /// <summary>Classifies the nodes of a graph. Each layer sums gated messages along the edges.</summary>
    public static Layer GraphNetwork(Tensor sources, Tensor targets, int features, int width, int layers, int classes)
    {
        Layer Block()
        {
            var (message, gate) = (Linear(width, width), Linear(width, width));
            Tensor Pass(Tensor x) =>
                zeros_like(x).index_add(0, targets, message.call(x).index_select(0, sources) * gate.call(x).index_select(0, targets).sigmoid(), 1);
            return Composite.Residual(Sequential(new Composite(Pass, message, gate), LayerNorm(width), SiLU()));
        }
        Layer[] stack = [Linear(features, width), .. Enumerable.Range(0, layers).Select(_ => Block()), Linear(width, classes)];
        return Sequential(stack);
    }
}
