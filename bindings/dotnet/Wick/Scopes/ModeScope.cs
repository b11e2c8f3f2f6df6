using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;

namespace Wick;

/// <summary>A change of <see cref="Modes"/>, until it is disposed. Scopes nest.</summary>
public sealed class ModeScope : IDisposable
{
    readonly ModeScope? outer = Current;
    bool hasEnded;

    internal ModeScope(ModeState state)
    {
        State = state;
        Ambient<ModeScope>.Value = this;
    }

    internal static ModeScope? Current => Ambient<ModeScope>.Value;

    internal ModeState State { get; }

    /// <summary>Goes back to the modes from before. Tasks that were started meanwhile keep the scope's.</summary>
    /// <exception cref="InvalidOperationException">An async iterator has yielded inside the scope, and gone on without its modes.</exception>
    public void Dispose()
    {
        ModeScope? innermost = Current, found = innermost;
        while (found is not null && found != this)
        {
            found = found.outer;
        }
        bool isLost = found is null && !hasEnded;
        hasEnded = true;
        if (found is not null)
        {
            for (ModeScope each = innermost!; each != this; each = each.outer!)
            {
                each.hasEnded = true;
            }
            Ambient<ModeScope>.Value = outer;
        }
        else if (isLost && IsCalledByAsyncIterator())
        {
            throw new InvalidOperationException(
                "A scope of Modes had a 'yield return' inside it, after which an async iterator runs under its consumer's modes. "
                + "End the scope before each 'yield return', or open it around the 'await foreach'.");
        }
    }

    // .NET resumes an async iterator in its consumer's flow, and tells nobody: only the scope's end can notice. Any other
    // flow that disposes a scope which it is not in has lost nothing.
    [UnconditionalSuppressMessage("Trimming", "IL2026", Justification = "A caller without metadata counts as no iterator.")]
    static bool IsCalledByAsyncIterator()
    {
        Type? caller = new StackTrace().GetFrames().Select(frame => frame.GetMethod()?.DeclaringType).FirstOrDefault(type => type != typeof(ModeScope));
        return typeof(IAsyncStateMachine).IsAssignableFrom(caller) && typeof(IAsyncDisposable).IsAssignableFrom(caller);
    }
}
