using System.Runtime.InteropServices;
using TorchSharp;

namespace Wick.TorchSharp;

/// <summary>
/// A training or inference step that a GPU repeats as a CUDA or HIP graph. The first two runs call the step, and later
/// ones do not, so its own numbers and decisions are frozen. Give it new data with <c>copy_</c> between runs, and train
/// with a <see cref="WickOptimizer"/>. On the CPU, every run calls the step.
/// </summary>
public sealed unsafe class StepReplay : IDisposable
{
    static readonly delegate* unmanaged<ulong> ThreadsContext =
        (delegate* unmanaged<ulong>)NativeLibrary.GetExport(WickBackend.Library, "wick_torchsharp_context");

    readonly Replay replay;

    /// <summary>Runs nothing yet.</summary>
    /// <param name="device">Where the step works.</param>
    /// <param name="resultCount">How many tensors it returns.</param>
    /// <param name="step">It runs in a <see cref="DisposeScope"/>, and keeps none of the tensors that it makes.</param>
    public StepReplay(torch.Device device, int resultCount, Func<IEnumerable<torch.Tensor>> step)
    {
        ArgumentNullException.ThrowIfNull(device);
        ArgumentNullException.ThrowIfNull(step);
        replay = Conventions.Check(() => new Replay(Conventions.DeviceOf(device), resultCount, () =>
        {
            using var scope = torch.NewDisposeScope();
            return [.. step().Select(WickConversions.ToWick)];
        }));
    }

    /// <summary>Likewise, for a step with one result.</summary>
    public StepReplay(torch.Device device, Func<torch.Tensor> step) : this(device, 1, step is null ? null! : () => [step()])
    {
    }

    /// <summary>How many runs have launched a graph.</summary>
    public long Launches => replay.Launches();

    /// <summary>Has the effects of one call of the step, and gives its results as new tensors with no history.</summary>
    /// <exception cref="ExternalException">The last run did what a graph cannot repeat, and this one has done nothing.</exception>
    public torch.Tensor[] Run() => Conventions.Check(() =>
    {
        ulong context = ThreadsContext();
        torch.CheckForErrors();
        using var scope = new TensorScope();
        return Array.ConvertAll(replay.Run(context), WickConversions.ToTorchSharp);
    });

    /// <summary>Frees the graph and its memory.</summary>
    public void Dispose() => replay.Dispose();
}
