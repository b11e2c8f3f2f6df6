using System.Runtime.CompilerServices;

namespace Wick;

/// <summary>
/// Disposes, at its end, each tensor that was made while it was the innermost scope. Like <see cref="Modes"/>, it follows
/// the flow of control: it holds across <c>await</c> and in the tasks that are started inside it, and scopes in concurrent
/// tasks do not see each other.
/// </summary>
/// <example>
/// <code>
/// using var scope = new TensorScope();
/// return scope.Escape((x - x.Mean()) / x.Std());
/// </code>
/// </example>
public sealed class TensorScope : IDisposable
{
    readonly TensorScope? outer = Ambient<TensorScope>.Value;

    // Also the lock, since tasks share the scope.
    readonly List<Tensor> tensors = new(16);
    bool hasEnded;

    /// <summary>Starts a scope.</summary>
    public TensorScope() => Ambient<TensorScope>.Value = this;

    /// <summary>Hands one of this scope's tensors to the scope around it, or if there is none to the caller.</summary>
    /// <param name="tensor">It is left as it is unless this scope owns it.</param>
    public Tensor Escape(Tensor tensor)
    {
        ArgumentNullException.ThrowIfNull(tensor);
        if (tensor.Scope == this)
        {
            tensor.Scope = null;
            outer?.Add(tensor);
        }
        return tensor;
    }

    /// <summary>Disposes the scope's tensors. What a task makes later goes to the scope around this one.</summary>
    public void Dispose()
    {
        for (TensorScope? each = Ambient<TensorScope>.Value; each is not null; each = each.outer)
        {
            if (each == this)
            {
                // A scope inside this one may still be open, and stays in charge.
                Ambient<TensorScope>.Value = FirstOpen(Ambient<TensorScope>.Value);
            }
        }
        lock (tensors)
        {
            if (hasEnded)
            {
                return;
            }
            hasEnded = true;
        }
        foreach (Tensor tensor in tensors)
        {
            if (tensor.Scope == this)
            {
                tensor.Dispose();
            }
        }
        tensors.Clear();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static void Offer(Tensor tensor) => Ambient<TensorScope>.Value?.Add(tensor);

    TensorScope? FirstOpen(TensorScope? scope)
    {
        while (scope is not null && (scope == this || scope.hasEnded))
        {
            scope = scope.outer;
        }
        return scope;
    }

    void Add(Tensor tensor)
    {
        lock (tensors)
        {
            if (!hasEnded)
            {
                if (tensors.Count == tensors.Capacity)
                {
                    MakeRoom();
                }
                tensor.Scope = this;
                tensors.Add(tensor);
                return;
            }
        }
        outer?.Add(tensor);
    }

    // A long loop that disposes its own tensors must not grow the list. Half is left free, so sweeps stay rare.
    void MakeRoom()
    {
        tensors.RemoveAll(tensor => tensor.IsDisposed || tensor.Scope != this);
        tensors.EnsureCapacity(2 * tensors.Count);
    }
}
