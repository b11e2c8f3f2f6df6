using System.Runtime.CompilerServices;
using System.Runtime.ConstrainedExecution;
using System.Runtime.InteropServices;
using Wick.Interop;

namespace Wick;

/// <summary>
/// Releases the handle of an object that was never disposed. Only that object refers to it, so the two die together.
/// An object with a finalizer takes longer to allocate than a small op to run, so each thread reuses its guards.
/// </summary>
// As a critical finalizer it runs after the program's own, which may therefore still use their tensors.
internal sealed unsafe class HandleGuard : CriticalFinalizerObject
{
    const int MostIdle = 1024;

    [ThreadStatic]
    static HandleGuard? idle;

    // A collection clears this as it queues the finalizer. Such a guard can still be retired, by another object's
    // finalizer, but must not go on to guard a live handle.
    GCHandle whileReachable;
    HandleGuard? next;
    int idleCount;
    ulong handle;

    HandleGuard()
    {
        whileReachable = GCHandle.Alloc(this, GCHandleType.Weak);
        Collector.Offer();
    }

    ~HandleGuard()
    {
        if (handle != 0)
        {
            Errors.Discard(Native.wick_release(handle));
        }
        if (whileReachable.IsAllocated)
        {
            whileReachable.Free();
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static HandleGuard Over(ulong handle)
    {
        ref HandleGuard? top = ref idle;
        HandleGuard guard = top ?? new();
        top = guard.next;
        guard.next = null;
        guard.handle = handle;
        return guard;
    }

    /// <summary>Follows the release of the handle.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Retire()
    {
        handle = 0;
        ref HandleGuard? top = ref idle;
        GCHandle weak = whileReachable;
        idleCount = (top?.idleCount ?? 0) + 1;
        if (idleCount <= MostIdle && weak.IsAllocated && ReferenceEquals(weak.Target, this))
        {
            next = top;
            top = this;
        }
    }
}
