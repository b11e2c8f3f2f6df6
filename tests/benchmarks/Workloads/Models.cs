using TorchSharp;
using static TorchSharp.torch;
using static Wick.Benchmarks.ImageNetworks;
using static Wick.Benchmarks.OtherNetworks;
using static Wick.Benchmarks.SequenceNetworks;

namespace Wick.Benchmarks;

/// <summary>Steps of training and of inference. None has dropout, which would make the runtimes' results differ.</summary>
internal static class Models
{
    // bfloat16 has 8 significant bits, and the runtimes round to them at different places in every layer.
    private const double BFloat16Tolerance = 4.0 / 128;

    public static readonly Workload[] All =
    [
        new("mlp-small", "Adam step, 64-128-10, batch 32", data => TrainMlp(data, 32, [64, 128, 10], Adam)),
        new("mlp-odd", "Adam step, 301-173-59-7, batch 37", data => TrainMlp(data, 37, [301, 173, 59, 7], Adam)),
        new("mlp-large", "Adam step, 1024-2048-2048-100, batch 256", data => TrainMlp(data, 256, [1024, 2048, 2048, 100], Adam)),
        new("mlp-sgd", "SGD step with momentum, 512-512-10, batch 128", data => TrainMlp(data, 128, [512, 512, 10], Sgd)),
        new("mlp-infer", "forward pass, 256-256-256-10, batch 1", data => Infer(data.Seeded(Mlp([256, 256, 256, 10])), data.Uniform(1, 256))),
        new("cnn", "Adam step, 3 convolutions with batch norm, 24 images of 40 × 40",
            data => Train(data.Seeded(Cnn(12)), data.Uniform(24, 3, 40, 40), () => data.Indices(12, 24), Adam)),
        new("mobilenet", "SGD step, 6 depthwise-separable blocks, 8 images of 96 × 96",
            data => Train(data.Seeded(MobileNet(20)), data.Uniform(8, 3, 96, 96), () => data.Indices(20, 8), SlowSgd)),
        new("resnet", "SGD step, 6 residual blocks of 24 to 96 channels, 12 images of 36 × 36",
            data => Train(data.Seeded(ResNet(15)), data.Uniform(12, 3, 36, 36), () => data.Indices(15, 12), SlowSgd)),
        new("unet", "Adam step, 3 levels with group norm, 4 images of 56 × 72",
            data => Train(data.Seeded(UNet(5)), data.Uniform(4, 3, 56, 72), () => data.Indices(5, 4, 56, 72), Adam)),
        new("lstm", "Adam step, language model, 2 layers of 200, 20 × 35 tokens",
            data => Train(data.Seeded(LstmLanguageModel(307, 96, 200)), data.Indices(307, 35, 20), () => data.Indices(307, 35 * 20), Adam)),
        new("gru", "Adam step, bidirectional, 80 wide, 24 sequences of 70 × 40",
            data => Train(data.Seeded(GruClassifier(40, 80, 6)), data.Uniform(24, 70, 40), () => data.Indices(6, 24), Adam)),
        new("gpt", "AdamW step, 3 layers of 192, 6 heads, 6 × 96 tokens", data => TrainGpt(data, ScalarType.Float32)),
        new("gpt-bfloat16", "the same in bfloat16", data => TrainGpt(data, ScalarType.BFloat16), BFloat16Tolerance),
        new("gpt-prompt", "forward pass, 3 layers of 320, 5 heads, 23 tokens",
            data => Infer(data.Seeded(Gpt(2003, 128, 320, 5, 3)), data.Indices(2003, 1, 23))),
        new("encoder", "Adam step, TransformerEncoder, 2 layers of 144, 12 × 40 tokens",
            data => Train(data.Seeded(EncoderClassifier(503, 144, 4, 2, 4)), data.Indices(503, 40, 12), () => data.Indices(4, 12), Adam)),
        new("embedding", "clipped Adam step, 384 × 26 lookups in 50021 × 48, then an MLP", TrainEmbedding),
        new("mixer", "AdamW step, MLP-Mixer, 3 layers of 109, 11 images of 45 × 55",
            data => Train(data.Seeded(Mixer(5, 9 * 11, 109, 3, 13)), data.Uniform(11, 3, 45, 55), () => data.Indices(13, 11), AdamW)),
        new("wavenet", "Adam step, 5 gated dilated convolutions of 37, 5 signals of 733",
            data => Train(data.Seeded(WaveNet(11, 37, 5, 29)), data.Uniform(5, 11, 733), () => data.Indices(29, 5, 733), Adam)),
        new("graph", "Adam step, 3 rounds of messages of 59, 1709 nodes and 10007 edges", data => Train(
            data.Seeded(GraphNetwork(data.Indices(1709, 10007), data.Indices(1709, 10007), 43, 59, 3, 7)), data.Uniform(1709, 43), () => data.Indices(7, 1709), Adam)),
    ];

    private static optim.Optimizer Adam(Layer model) => optim.Adam(model.parameters(), lr: 1e-3);

    private static optim.Optimizer AdamW(Layer model) => optim.AdamW(model.parameters(), lr: 3e-4, weight_decay: 0.1);

    private static optim.Optimizer Sgd(Layer model) => optim.SGD(model.parameters(), 0.05, momentum: 0.9);

    private static optim.Optimizer SlowSgd(Layer model) => optim.SGD(model.parameters(), 0.002, momentum: 0.9, weight_decay: 1e-4);

    /// <summary>Linear layers of the given widths, with ReLU between them.</summary>
    public static Layer Mlp(int[] widths) =>
        nn.Sequential(widths.Zip(widths.Skip(1), (inputs, outputs) => new Layer[] { nn.Linear(inputs, outputs), nn.ReLU() })
            .SelectMany(pair => pair).SkipLast(1).ToArray());

    private static Step TrainMlp(Inputs data, int batch, int[] widths, Func<Layer, optim.Optimizer> makeOptimizer) =>
        Train(data.Seeded(Mlp(widths)), data.Uniform(batch, widths[0]), () => data.Indices(widths[^1], batch), makeOptimizer);

    private static Step TrainGpt(Inputs data, ScalarType type) =>
        Train(data.Seeded(Gpt(211, 96, 192, 6, 3), type), data.Indices(211, 6, 96), () => data.Indices(211, 6 * 96), AdamW);

    private static Step TrainEmbedding(Inputs data)
    {
        var model = data.Seeded(nn.Sequential(nn.Embedding(50021, 48), nn.Flatten(), Mlp([26 * 48, 160, 2])));
        return Train(model, data.Indices(50021, 384, 26), () => data.Indices(2, 384), Adam, largestNorm: 0.05);
    }

    private static Step Train(Layer model, Tensor x, Func<Tensor> makeLabels, Func<Layer, optim.Optimizer> makeOptimizer, double? largestNorm = null)
    {
        var optimizer = makeOptimizer(model);
        // With one set of labels the model would learn it, and vanishing gradients would make the steps untypical.
        var labels = Enumerable.Range(0, 16).Select(_ => makeLabels()).ToArray();
        var steps = 0;
        return () =>
        {
            optimizer.zero_grad();
            var logits = model.call(x);
            nn.functional.cross_entropy(logits, labels[steps++ % labels.Length]).backward();
            if (largestNorm is { } norm)
                nn.utils.clip_grad_norm_(model.parameters(), norm);
            optimizer.step();
            return logits.detach();
        };
    }

    private static Step Infer(Layer model, Tensor x)
    {
        model.eval();
        return () =>
        {
            using var noGrad = no_grad();
            return model.call(x);
        };
    }
}
