using System.Runtime.CompilerServices;
using Wick.Interop;

// Every stack buffer here is written before it is read, and zeroing one would cost as much as a small op.
[module: SkipLocalsInit]

namespace Wick;

/// <summary>A handle that its receiver must release.</summary>
internal readonly record struct Owned(ulong Handle);

/// <summary>
/// An object of the native library. Dispose it to free it now; otherwise it is freed after a garbage collection.
/// Disposing is safe at any time and on any thread: a call in progress finishes, and later ones throw
/// <see cref="ObjectDisposedException"/>.
/// </summary>
#pragma warning disable CA1816 // The guard has the finalizer, and only this assembly can derive from the class.
public unsafe class WickObject : IDisposable
{
    HandleGuard? guard;

    private protected WickObject()
    {
    }

    internal WickObject(Owned handle) => Adopt(handle);

    /// <summary>
    /// The handle, for <see cref="Native"/>. The object still owns it, so follow the call with
    /// <see cref="GC.KeepAlive"/>.
    /// </summary>
    // It keeps its value once released: Wick refuses a stale handle, but would take 0 for an argument left out.
    public ulong Handle { get; private set; }

    /// <summary>Whether it has been disposed.</summary>
    public bool IsDisposed => guard is null;

    /// <summary>Releases the handle. Whatever else uses the object, such as a view or a graph, keeps it alive.</summary>
    public void Dispose()
    {
        if (guard is not { } mine)
        {
            return;
        }
        // Only one release of a handle succeeds, which settles a race between threads with no atomic step here.
        wick_error* error = Native.wick_release(Handle);
        guard = null;
        if (error is null)
        {
            mine.Retire();
        }
        else
        {
            Errors.Discard(error);
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private protected void Adopt(Owned handle)
    {
        Handle = handle.Handle;
        guard = HandleGuard.Over(handle.Handle);
    }
}
