namespace Wick.Layers;

/// <summary><see cref="Tensor.Relu"/> as a layer.</summary>
public sealed class Relu : Layer
{
    /// <inheritdoc/>
    public override Tensor Forward(Tensor x) => x.Relu();
}

/// <summary><see cref="Tensor.Gelu"/> as a layer.</summary>
public sealed class Gelu(bool approximate = false) : Layer
{
    /// <inheritdoc/>
    public override Tensor Forward(Tensor x) => x.Gelu(approximate);
}

/// <summary><see cref="Tensor.Dropout"/> while <see cref="Module.IsTraining"/>, and otherwise no change.</summary>
public sealed class Dropout(double probability = 0.5) : Layer
{
    /// <inheritdoc/>
    public override Tensor Forward(Tensor x) => IsTraining ? x.Dropout(probability) : x.Alias();
}
