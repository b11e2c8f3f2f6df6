using System.Runtime.CompilerServices;

namespace Wick;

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
