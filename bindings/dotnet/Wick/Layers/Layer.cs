using System.Globalization;

namespace Wick.Layers;

/// <summary>A module that makes one tensor of another.</summary>
public abstract class Layer : Module
{
    /// <summary>Makes a layer without parameters of a function, as in <c>Layer.Of(x =&gt; x.Tanh())</c>.</summary>
    public static Layer Of(Func<Tensor, Tensor> forward) => new Lambda(forward ?? throw new ArgumentNullException(nameof(forward)));

    /// <summary>Computes the layer's output.</summary>
    public abstract Tensor Forward(Tensor x);

    sealed class Lambda(Func<Tensor, Tensor> forward) : Layer
    {
        public override Tensor Forward(Tensor x) => forward(x);
    }
}

/// <summary>Layers in a row, named "0", "1" and so on.</summary>
public sealed class Sequential : Layer
{
    readonly Layer[] layers;

    /// <summary>Takes on the layers.</summary>
    public Sequential(params Layer[] layers) =>
        this.layers = [.. layers.Select((layer, position) => AddModule(position.ToString(CultureInfo.InvariantCulture), layer))];

    /// <summary>The number of layers.</summary>
    public int Count => layers.Length;

    /// <summary>The layer at a position.</summary>
    public Layer this[int position] => layers[position];

    /// <summary>Gives each layer the output of the one before, and disposes all that they make but the last output.</summary>
    public override Tensor Forward(Tensor x)
    {
        ArgumentNullException.ThrowIfNull(x);
        using var scope = new TensorScope();
        Tensor result = x;
        foreach (Layer layer in layers)
        {
            result = layer.Forward(result);
        }
        // The caller may dispose the output, which must not end the input.
        return scope.Escape(result == x ? x.Alias() : result);
    }
}
