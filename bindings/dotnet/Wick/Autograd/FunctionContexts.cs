namespace Wick;

/// <summary>What one run of an <see cref="AutogradFunction"/> leaves for its backward pass.</summary>
public sealed class ForwardContext
{
    internal ForwardContext()
    {
    }

    /// <summary>Anything but tensors, for <see cref="BackwardContext.State"/>.</summary>
    public object? State { get; set; }

    internal List<Tensor> Saved { get; } = [];

    internal List<Tensor> Dirty { get; } = [];

    internal List<Tensor> Constant { get; } = [];

    /// <summary>Adds to <see cref="BackwardContext.Saved"/>. The pass fails if one has been changed in place by then.</summary>
    public void Save(params Tensor[] tensors) => Saved.AddRange(tensors);

    /// <summary>Says that outputs are inputs that were changed in place.</summary>
    public void MarkDirty(params Tensor[] outputs) => Dirty.AddRange(outputs);

    /// <summary>Says that outputs have no gradient.</summary>
    public void MarkNonDifferentiable(params Tensor[] outputs) => Constant.AddRange(outputs);
}

/// <summary>What the backward pass of an <see cref="AutogradFunction"/> has to work with.</summary>
public sealed class BackwardContext
{
    readonly bool[] needs;

    internal BackwardContext(Tensor[] saved, bool[] needs, object? state) => (Saved, this.needs, State) = (saved, needs, state);

    /// <summary>The tensors that were given to <see cref="ForwardContext.Save"/>, in order.</summary>
    public IReadOnlyList<Tensor> Saved { get; }

    /// <summary>What was put in <see cref="ForwardContext.State"/>.</summary>
    public object? State { get; }

    /// <summary>Whether this pass wants the gradient of the input at a position.</summary>
    public bool NeedsGradient(int input) => needs[input];
}
