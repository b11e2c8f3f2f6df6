namespace Wick.Layers;

// Parameters start as in PyTorch, in float32, on Modes.DefaultDevice.

/// <summary>An affine map of the last dimension.</summary>
public sealed class Linear : Layer
{
    /// <summary>Makes the layer, on <see cref="Modes.DefaultDevice"/>.</summary>
    public Linear(long inputs, long outputs, bool bias = true)
    {
        Weight = AddParameter("weight", Tensor.ParameterUniform([outputs, inputs], inputs));
        Bias = bias ? AddParameter("bias", Tensor.ParameterUniform([outputs], inputs)) : null;
    }

    /// <summary>Of shape [outputs, inputs].</summary>
    public Tensor Weight { get; }

    /// <summary>Of shape [outputs], if there is one.</summary>
    public Tensor? Bias { get; }

    /// <inheritdoc/>
    public override Tensor Forward(Tensor x) => x.Linear(Weight, Bias);
}

/// <summary>A convolution with a square kernel, over images of shape [batch, channels, height, width].</summary>
public sealed class Conv2d : Layer
{
    readonly long stride, padding, dilation, groups;

    /// <summary>Makes the layer, on <see cref="Modes.DefaultDevice"/>.</summary>
    public Conv2d(
        long inputChannels, long outputChannels, long kernel, long stride = 1, long padding = 0, long dilation = 1, long groups = 1, bool bias = true)
    {
        if (groups < 1 || inputChannels % groups != 0 || outputChannels % groups != 0)
        {
            throw new ArgumentException($"{inputChannels} and {outputChannels} channels do not split into {groups} groups.", nameof(groups));
        }
        (this.stride, this.padding, this.dilation, this.groups) = (stride, padding, dilation, groups);
        long fanIn = inputChannels / groups * kernel * kernel;
        Weight = AddParameter("weight", Tensor.ParameterUniform([outputChannels, inputChannels / groups, kernel, kernel], fanIn));
        Bias = bias ? AddParameter("bias", Tensor.ParameterUniform([outputChannels], fanIn)) : null;
    }

    /// <summary>Of shape [output channels, input channels / groups, kernel, kernel].</summary>
    public Tensor Weight { get; }

    /// <summary>Of shape [output channels], if there is one.</summary>
    public Tensor? Bias { get; }

    /// <inheritdoc/>
    public override Tensor Forward(Tensor x) => x.Conv2d(Weight, Bias, stride, padding, dilation, groups);
}

/// <summary>A table of vectors, looked up by integers.</summary>
public sealed class Embedding : Layer
{
    /// <summary>Makes the layer, on <see cref="Modes.DefaultDevice"/>.</summary>
    public Embedding(long count, long width) => Weight = AddParameter("weight", Tensor.ParameterNormal([count, width]));

    /// <summary>Of shape [count, width].</summary>
    public Tensor Weight { get; }

    /// <inheritdoc/>
    public override Tensor Forward(Tensor x) => Weight.Embedding(x);
}

/// <summary>Normalizes the last dimension, then scales and shifts it.</summary>
public sealed class LayerNorm : Layer
{
    readonly long width;
    readonly double epsilon;

    /// <summary>Makes the layer, on <see cref="Modes.DefaultDevice"/>.</summary>
    public LayerNorm(long width, double epsilon = 1e-5)
    {
        (this.width, this.epsilon) = (width, epsilon);
        Weight = AddParameter("weight", Tensor.Ones([width]));
        Bias = AddParameter("bias", Tensor.Zeros([width]));
    }

    /// <summary>The scale, of shape [width].</summary>
    public Tensor Weight { get; }

    /// <summary>The shift, of shape [width].</summary>
    public Tensor Bias { get; }

    /// <inheritdoc/>
    public override Tensor Forward(Tensor x) => x.LayerNorm([width], Weight, Bias, epsilon);
}
