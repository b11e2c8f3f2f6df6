using System.Collections.Concurrent;
using Wick.Interop;

namespace Wick;

/// <summary>
/// A native context that never changes, so that any number of tasks can share it. Those that scopes derive from it are
/// kept, since a loop opens the same scopes again and again.
/// </summary>
internal sealed unsafe class ModeState
{
    public static readonly ModeState Default = new(borrowed: 0);

    // It has the finalizer. A flow's scope keeps its state alive, so no op needs to.
    readonly Context? owned;
    ConcurrentDictionary<(string Mode, object Value), ModeState>? derived;

    public ModeState(Context context) => (owned, Handle) = (context, context.Handle);

    /// <summary>The context that a callback was given.</summary>
    public ModeState(ulong borrowed) => Handle = borrowed;

    public ulong Handle { get; private set; }

    public static Context CopyOf(ulong context)
    {
        ulong copy;
        Errors.Check(Native.wick_context_copy(context, &copy));
        return new(new Owned(copy));
    }

    public ModeState With<T>(string mode, T value, Action<Context, T> set) where T : struct =>
        LazyInitializer.EnsureInitialized(ref derived, static () => new(concurrencyLevel: 1, capacity: 4)).GetOrAdd(
            (mode, value),
            static (_, change) =>
            {
                Context context = CopyOf(change.from.Handle);
                GC.KeepAlive(change.from.owned);
                change.set(context, change.value);
                return new(context);
            },
            (from: this, value, set));

    /// <summary>Ends a loan. A task that outlives the callback goes on under the default modes.</summary>
    public void GiveBack() => Handle = 0;
}
