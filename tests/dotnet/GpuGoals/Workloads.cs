using Wick.Benchmarks;
using Wick.TorchSharp;
using static TorchSharp.torch.nn;

/// <summary>Steps that give one number. on_pytorch.py has the same ones, with the same weights and inputs.</summary>
/// <param name="device">Where they run.</param>
/// <param name="shrink">Divides the sizes of batches.</param>
internal sealed class Workloads(Device device, int shrink)
{
    private const double Rate = 1e-4;

    public Func<Tensor> Named(string name) => name switch
    {
        "tiny-ops" => TinyOps(),
        "chain" => Chain(),
        "gpt-infer" => Infer(Seeded(SequenceNetworks.Gpt(1000, 16, 256, 4, 4)), Indices(1000, 1, 16)),
        _ when name.EndsWith("-replay") => Replay(Classifier(name[..^"-replay".Length])),
        _ => Train(Classifier(name)),
    };

    private (Layer Model, Tensor X, int Classes) Classifier(string name) => name switch
    {
        "mlp" => (Sequential(Linear(784, 256), ReLU(), Linear(256, 128), ReLU(), Linear(128, 10)), Noise(Batch(64), 784), 10),
        "cnn" => (Cnn(), Noise(Batch(64), 1, 28, 28), 10),
        "lstm" => (Recurrent(), Noise(Batch(32), 50, 32), 10),
        "resnet18" => (torchvision.models.resnet18(100), Noise(Batch(64), 3, 224, 224), 100),
        "gpt-small" => (SequenceNetworks.Gpt(65, 64, 128, 4, 4), Indices(65, Batch(12), 64), 65),
        "gpt2-124m" => (SequenceNetworks.Gpt(50304, 1024, 768, 12, 12), Indices(50304, Batch(8), 1024), 50304),
        _ => throw new ArgumentException($"There is no workload {name}."),
    };

    private static Layer Cnn() => Sequential(
        Conv2d(1, 32, 3), ReLU(), MaxPool2d(2), Conv2d(32, 64, 3), ReLU(), MaxPool2d(2), Flatten(), Linear(1600, 128), ReLU(), Linear(128, 10));

    private static Layer Recurrent()
    {
        var lstm = LSTM(32, 128, numLayers: 2, batchFirst: true);
        return Sequential(new Composite(x => lstm.call(x).Item1.select(1, -1), lstm), Linear(128, 10));
    }

    private Func<Tensor> Train((Layer Model, Tensor X, int Classes) task) => Learning(task, optim.Adam(Seeded(task.Model).parameters(), Rate));

    private Func<Tensor> Replay((Layer Model, Tensor X, int Classes) task)
    {
        var replay = new StepReplay(device, Learning(task, WickOptimizer.AdamW(Seeded(task.Model).parameters(), Rate, weightDecay: 0)));
        var runs = 0;
        return () =>
        {
            var loss = replay.Run()[0];
            var isReplayed = ++runs <= 2 || device.type == DeviceType.CPU || replay.Launches == runs - 2;
            return isReplayed ? loss : throw new InvalidOperationException($"Run {runs} launched no graph.");
        };
    }

    private Func<Tensor> Learning((Layer Model, Tensor X, int Classes) task, optim.Optimizer optimizer)
    {
        // A language model has a label for each token.
        var labels = Indices(task.Classes, task.X.is_floating_point() ? task.X.shape[0] : task.X.numel()).flip(0);
        return () =>
        {
            optimizer.zero_grad();
            var loss = functional.cross_entropy(task.Model.call(task.X), labels);
            loss.backward();
            optimizer.step();
            return loss;
        };
    }

    private static Func<Tensor> Infer(Layer model, Tensor prompt) => () =>
    {
        using var noGrad = no_grad();
        return model.call(prompt)[-1].softmax(0).max();
    };

    private Func<Tensor> TinyOps()
    {
        var w = Noise(16).requires_grad_();
        return () =>
        {
            var x = w;
            for (var i = 0; i < 100; i++)
                x = (x * w + 0.5f).tanh() - w;
            x.sum().backward();
            return w.grad!.sum();
        };
    }

    private Func<Tensor> Chain()
    {
        var x = 2 * Noise(Batch(65536), 1024);
        return () =>
        {
            var gelu = 0.5f * x * (1f + (0.7978846f * (x + 0.044715f * x * x * x)).tanh());
            return (gelu * (gelu.square().mean([-1], keepdim: true) + 1e-6f).rsqrt()).mean();
        };
    }

    private long Batch(long size) => Math.Max(size / shrink, 1);

    /// <summary>Weights depend on their shapes alone, since the two sides list them in different orders.</summary>
    private Layer Seeded(Layer model)
    {
        model.to(device);
        using var noGrad = no_grad();
        foreach (var (name, weight) in model.named_parameters())
        {
            using var scope = NewDisposeScope();
            if (weight.ndim > 1)
                weight.copy_(Noise(weight.shape) * Math.Sqrt((double)weight.shape[0] / weight.numel()));
            else
                weight.fill_(name.Contains("bias") ? 0 : 1);
        }
        return model;
    }

    /// <summary>Integer arithmetic, which gives the same numbers everywhere.</summary>
    private Tensor Indices(long limit, params long[] shape)
    {
        using var scope = NewDisposeScope();
        var count = shape.Aggregate(1L, (product, size) => product * size);
        var places = arange(count, ScalarType.Int64) + count;
        return (places * places % 1000003 * places % 1000003 % limit).view(shape).to(device).MoveToOuterDisposeScope();
    }

    private Tensor Noise(params long[] shape)
    {
        using var scope = NewDisposeScope();
        return (Indices(65536, shape).to(ScalarType.Float32) / 32768 - 1).MoveToOuterDisposeScope();
    }
}
