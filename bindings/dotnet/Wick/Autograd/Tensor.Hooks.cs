using System.Runtime.InteropServices;
using Wick.Interop;

namespace Wick;

public sealed unsafe partial class Tensor
{
    /// <summary>
    /// Has each backward pass call a function with this tensor's whole gradient, and go on with what that returns, or for
    /// null with the gradient as it was. What it throws comes out of the call that started the pass.
    /// </summary>
    /// <param name="hook">
    /// It must not change the gradient in place. If it refers to this tensor, the garbage collector cannot free either, so
    /// dispose one of them.
    /// </param>
    /// <returns>What to dispose to remove the hook. Dropping it leaves the hook in place.</returns>
    public IDisposable AddHook(Func<Tensor, Tensor?> hook)
    {
        ArgumentNullException.ThrowIfNull(hook);
        var target = new HookTarget { Function = hook };
        void* state = Handles.NewState(target);
        long id;
        wick_error* error = Native.wick_add_hook(Handle, &RunHook, &Handles.FreeState, state, &id);
        GC.KeepAlive(this);
        Handles.CheckOrFree(error, state);
        return new HookRemover(Handle, id, target);
    }

    /// <summary>As <see cref="AddHook"/>, for a function that only looks at the gradient.</summary>
    public IDisposable OnGradient(Action<Tensor> observer)
    {
        ArgumentNullException.ThrowIfNull(observer);
        return AddHook(gradient =>
        {
            observer(gradient);
            return null;
        });
    }

    [UnmanagedCallersOnly]
    static wick_error* RunHook(void* state, ulong modes, ulong gradient, ulong* replacement)
    {
        try
        {
            using var pass = new PassModes(modes);
            *replacement = Handles.Target<HookTarget>(state).Function?.Invoke(new Tensor(Handles.Retain(gradient)))?.NewHandle() ?? 0;
            return null;
        }
        catch (Exception exception)
        {
            return Errors.Carry(exception);
        }
    }

    sealed class HookTarget
    {
        public Func<Tensor, Tensor?>? Function { get; set; }
    }

    sealed class HookRemover(ulong tensor, long id, HookTarget target) : IDisposable
    {
        // The graph may have outlived the tensor's handle. The hook then stays there, and does nothing.
        public void Dispose()
        {
            target.Function = null;
            Errors.Discard(Native.wick_remove_hook(tensor, id));
        }
    }
}
