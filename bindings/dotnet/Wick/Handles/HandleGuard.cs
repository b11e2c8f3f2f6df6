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
    [ThreadStatic]
    static Shelf? idle;

    // A collection clears this as it queues the finalizer. Such a guard can still be retired, by another object's
    // finalizer, but must not go on to guard a live handle.
    GCHandle whileReachable;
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
        HandleGuard guard = idle?.Take() ?? Make();
        guard.handle = handle;
        return guard;
    }

    /// <summary>Follows the release of the handle.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Retire()
    {
        handle = 0;
        GCHandle weak = whileReachable;
        if (weak.IsAllocated && ReferenceEquals(weak.Target, this))
        {
            idle?.Put(this);
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static HandleGuard Make()
    {
        idle ??= new();
        return new();
    }

    // An array, since a linked list takes twice the write barriers.
    sealed class Shelf
    {
        const int Capacity = 1024;

        Places places;
        int count;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public HandleGuard? Take()
        {
            if (count == 0)
            {
                return null;
            }
            ref HandleGuard? top = ref places[--count];
            HandleGuard? guard = top;
            top = null;
            return guard;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Put(HandleGuard guard)
        {
            if (count < Capacity)
            {
                places[count++] = guard;
            }
        }

        [InlineArray(Capacity)]
        struct Places
        {
            HandleGuard? first;
        }
    }
}
