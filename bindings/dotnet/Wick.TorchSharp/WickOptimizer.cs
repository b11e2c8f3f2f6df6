using System.Runtime.InteropServices;
using TorchSharp;
using TorchSharp.Modules;

namespace Wick.TorchSharp;

/// <summary>
/// Wick's own optimizers, for TorchSharp's modules and learning-rate schedulers. Unlike TorchSharp's, they can be part of
/// a <see cref="StepReplay"/>. Make one after the module has been moved to its device, and one for each group of settings.
/// </summary>
public sealed class WickOptimizer : torch.optim.Optimizer, torch.optim.ILearningRateController
{
    readonly Parameter[] trained;
    readonly Optimizer optimizer;

    WickOptimizer(IEnumerable<Parameter> parameters, Func<Tensor[], Optimizer> make) : base(0)
    {
        ArgumentNullException.ThrowIfNull(parameters);
        trained = [.. parameters];
        using var scope = new TensorScope();
        optimizer = Conventions.Check(() => make(Array.ConvertAll(trained, WickConversions.ToWick)));
        InitialLearningRate = LearningRate;
    }

    /// <summary>The rate of later steps, replayed or not.</summary>
    public double LearningRate
    {
        get => optimizer.Rate;
        set => Conventions.Check(() => optimizer.Rate = value);
    }

    /// <summary>The rate that schedulers start from.</summary>
    public double InitialLearningRate { get; set; }

    /// <summary>The optimizer itself, which is its one group.</summary>
    public override IEnumerable<torch.optim.ILearningRateController> ParamGroups => [this];

    /// <summary>Adam with decoupled weight decay. With a decay of 0 it is Adam.</summary>
    public static WickOptimizer AdamW(IEnumerable<Parameter> parameters, double lr = 1e-3, double beta1 = 0.9, double beta2 = 0.999, double eps = 1e-8, double weightDecay = 0.01) =>
        new(parameters, ours => Optimizer.AdamW(ours, lr, beta1, beta2, eps, weightDecay));

    /// <summary>Stochastic gradient descent.</summary>
    public static WickOptimizer SGD(IEnumerable<Parameter> parameters, double lr, double momentum = 0, double weightDecay = 0, bool nesterov = false) =>
        new(parameters, ours => Optimizer.Sgd(ours, lr, momentum, weightDecay, nesterov));

    /// <inheritdoc/>
    public override IEnumerable<Parameter> parameters() => trained.AsReadOnly();

    /// <summary>Removes the parameters' gradients.</summary>
    public override void zero_grad() => Conventions.Check(optimizer.ZeroGrad);

    /// <summary>Calls the closure if there is one, updates each parameter that has a gradient, and gives the closure's result.</summary>
    public override torch.Tensor step(Func<torch.Tensor>? closure = null)
    {
        torch.Tensor? loss = closure?.Invoke();
        Conventions.Check(optimizer.Step);
        return loss!;
    }

    /// <summary>As <c>clip_grad_norm_</c>, but the norm stays on the device, so that a replayed step can use it.</summary>
    public torch.Tensor ClipGradNorm(double limit, double p = 2) => Conventions.Check(() =>
    {
        using var scope = new TensorScope();
        return Autograd.ClipGradNorm(Array.ConvertAll(trained, WickConversions.ToWick), limit, p).ToTorchSharp();
    });

    /// <summary>Writes the rate, the counts of steps and the moments to a safetensors file.</summary>
    /// <exception cref="ExternalException">The file cannot be written.</exception>
    public void Save(string path) => Conventions.Check(() =>
    {
        using TensorDictionary state = optimizer.GetState();
        state.Save(path);
    });

    /// <summary>Takes on what <see cref="Save"/> wrote. A failure changes nothing.</summary>
    /// <exception cref="ExternalException">The file cannot be read, or does not fit.</exception>
    public void Load(string path) => Conventions.Check(() =>
    {
        using var state = TensorDictionary.Load(path, Device.Cpu);
        optimizer.Restore(state);
    });

    /// <inheritdoc/>
    protected override void Dispose(bool disposing)
    {
        if (disposing)
        {
            optimizer.Dispose();
        }
        base.Dispose(disposing);
    }
}
