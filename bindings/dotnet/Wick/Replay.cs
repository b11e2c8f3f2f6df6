using System.Runtime.InteropServices;
using Wick.Interop;

namespace Wick;

public sealed unsafe partial class Replay
{
    /// <summary>
    /// A step that a GPU repeats as a graph. The first two runs call it, and later ones do not, so its own numbers and
    /// decisions are frozen. On the CPU, every run calls it.
    /// </summary>
    /// <param name="device">Where the step works.</param>
    /// <param name="resultCount">How many tensors it returns.</param>
    /// <param name="step">It runs in a <see cref="TensorScope"/>, and keeps none of the tensors that it makes.</param>
    public Replay(Device device, int resultCount, Func<IReadOnlyList<Tensor>> step)
    {
        ArgumentNullException.ThrowIfNull(step);
        void* state = Handles.NewState(step);
        ulong handle;
        Handles.CheckOrFree(Native.wick_replay_new(device.Id, resultCount, &RunStep, &Handles.FreeState, state, &handle), state);
        Adopt(new Owned(handle));
    }

    /// <summary>Likewise, for a step with one result.</summary>
    public Replay(Device device, Func<Tensor> step) : this(device, 1, step is null ? null! : () => [step()])
    {
    }

    /// <summary>Has the effects of one call of the step, and gives its results as new tensors with no history.</summary>
    /// <exception cref="WickException">
    /// With <see cref="WickStatus.Capture"/>: the last run did what a graph cannot repeat, and this one has done nothing.
    /// </exception>
    public Tensor[] Run() => Run(Modes.Handle);

    internal Tensor[] Run(ulong context)
    {
        var handles = new ulong[ResultCount()];
        wick_error* error;
        fixed (ulong* results = handles)
        {
            error = Native.wick_replay_run(context, Handle, results, handles.Length);
        }
        GC.KeepAlive(this);
        Errors.Check(error);
        return Array.ConvertAll(handles, handle => new Tensor(new Owned(handle)));
    }

    [UnmanagedCallersOnly]
    static wick_error* RunStep(void* state, ulong modes, ulong* results, long count)
    {
        try
        {
            using var pass = new PassModes(modes);
            using var scope = new TensorScope();
            IReadOnlyList<Tensor> given = Handles.Target<Func<IReadOnlyList<Tensor>>>(state)();
            if (given?.Count != count || given.Any(each => each is null))
            {
                throw new InvalidOperationException($"The step must return {count} tensors, and no null.");
            }
            for (int i = 0; i < count; i++)
            {
                results[i] = given[i].NewHandle();
            }
            return null;
        }
        catch (Exception exception)
        {
            return Errors.Carry(exception);
        }
    }
}
