using System.Runtime.CompilerServices;

namespace Wick;

/// <summary>A change of <see cref="Modes"/>, until it is disposed. Scopes nest.</summary>
public sealed class ModeScope : IDisposable
{
    readonly ModeScope? outer = Current;

    internal ModeScope(ModeState state)
    {
        State = state;
        Ambient<ModeScope>.Value = this;
    }

    internal static ModeScope? Current => Ambient<ModeScope>.Value;

    internal ModeState State { get; }

    /// <summary>Goes back to the modes from before. Tasks that were started meanwhile keep the scope's.</summary>
    public void Dispose()
    {
        for (ModeScope? each = Current; each is not null; each = each.outer)
        {
            if (each == this)
            {
                Ambient<ModeScope>.Value = outer;
            }
        }
    }
}

/// <summary>The innermost scope of a kind in this flow of control.</summary>
internal static class Ambient<T> where T : class
{
    // Until a program opens such a scope, its ops need not look at the thread.
    static AsyncLocal<T?>? innermost;

    public static T? Value
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => innermost?.Value;
        set => LazyInitializer.EnsureInitialized(ref innermost, static () => new()).Value = value;
    }
}
