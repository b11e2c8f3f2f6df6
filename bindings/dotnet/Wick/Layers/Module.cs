using System.Diagnostics.CodeAnalysis;

namespace Wick.Layers;

/// <summary>
/// A model or a part of one: named parameters, buffers and modules, which it owns. Names are joined with dots, as in
/// PyTorch, so the two read each other's files.
/// </summary>
[SuppressMessage("Naming", "CA1716", Justification = "It is the name that PyTorch's users know.")]
public abstract class Module : IDisposable
{
    readonly List<(string Name, Tensor Tensor, bool IsParameter)> tensors = [];
    readonly List<(string Name, Module Module)> children = [];
    bool isTraining = true;

    /// <summary>Whether it is being trained, as it is at first. Setting this sets its modules' too.</summary>
    public bool IsTraining
    {
        get => isTraining;
        set
        {
            isTraining = value;
            children.ForEach(child => child.Module.IsTraining = value);
        }
    }

    /// <summary>Its parameters and then its modules', with their full names. One that is shared is listed once.</summary>
    public IEnumerable<(string Name, Tensor Tensor)> NamedParameters() =>
        Walk("").Where(each => each.IsParameter).DistinctBy(each => each.Tensor).Select(each => (each.Name, each.Tensor));

    /// <summary>The parameters of <see cref="NamedParameters"/>, as an optimizer takes them.</summary>
    public Tensor[] Parameters() => [.. NamedParameters().Select(each => each.Tensor)];

    /// <summary>Its parameters and buffers, each once, as <see cref="Group.Replicate"/> takes them.</summary>
    public Tensor[] Tensors() => [.. Walk("").Select(each => each.Tensor).Distinct()];

    /// <summary>Its parameters and buffers under their full names: the tensors themselves, not copies.</summary>
    public TensorDictionary GetState() => new(Walk("").Select(each => KeyValuePair.Create(each.Name, each.Tensor)));

    /// <summary>Writes its state to a safetensors file. A failure leaves any earlier file whole.</summary>
    public void Save(string path, IReadOnlyDictionary<string, string>? metadata = null)
    {
        using TensorDictionary state = GetState();
        state.Save(path, metadata);
    }

    /// <summary>Copies in the state from a safetensors file with the same names and shapes. A failure changes nothing.</summary>
    public void Load(string path)
    {
        using TensorDictionary file = TensorDictionary.Load(path, Device.Cpu), state = GetState();
        state.Restore(file);
    }

    /// <summary>Disposes its tensors and modules.</summary>
    public void Dispose()
    {
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }

    internal void Convert(DType? dtype, Device? device)
    {
        using var scope = new TensorScope();
        var moves = new List<(Tensor From, Tensor To)>();
        foreach (Tensor tensor in Tensors())
        {
            DType type = Elements.IsFloatingPoint(tensor.DType) ? dtype ?? tensor.DType : tensor.DType;
            if (type != tensor.DType || (device ?? tensor.Device) != tensor.Device)
            {
                Tensor moved = tensor.Detach().To(type, device ?? tensor.Device);
                moved.RequiresGrad = tensor.RequiresGrad;
                moved.Grad = tensor.Grad?.Detach().To(type, moved.Device);
                moves.Add((tensor, moved));
            }
        }
        moves.ForEach(move => move.From.Rebind(move.To));
    }

    /// <summary>Disposes its tensors and modules.</summary>
    protected virtual void Dispose(bool disposing)
    {
        tensors.ForEach(each => each.Tensor.Dispose());
        children.ForEach(child => child.Module.Dispose());
    }

    /// <summary>Takes on a tensor to be trained, which leaves its scope and from now on requires a gradient.</summary>
    protected Tensor AddParameter(string name, Tensor tensor)
    {
        ArgumentNullException.ThrowIfNull(tensor);
        if (!tensor.IsLeaf)
        {
            throw new ArgumentException("A parameter must have no history. Detach it first.", nameof(tensor));
        }
        tensors.Add((Unused(name), tensor.RequireGrad().Keep(), true));
        return tensor;
    }

    /// <summary>Takes on a tensor that is saved and moved with the parameters, but not trained. It leaves its scope.</summary>
    protected Tensor AddBuffer(string name, Tensor tensor)
    {
        ArgumentNullException.ThrowIfNull(tensor);
        tensors.Add((Unused(name), tensor.Keep(), false));
        return tensor;
    }

    /// <summary>Takes on a module.</summary>
    protected T AddModule<T>(string name, T module) where T : Module
    {
        ArgumentNullException.ThrowIfNull(module);
        if (module.Holds(this))
        {
            throw new ArgumentException("A module cannot be part of itself.", nameof(module));
        }
        children.Add((Unused(name), module));
        return module;
    }

    bool Holds(Module module) => module == this || children.Any(child => child.Module.Holds(module));

    string Unused(string name)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        bool isTaken = tensors.Any(each => each.Name == name) || children.Any(child => child.Name == name);
        return isTaken || name.Contains('.') ? throw new ArgumentException($"The name '{name}' is taken, or has a dot.", nameof(name)) : name;
    }

    IEnumerable<(string Name, Tensor Tensor, bool IsParameter)> Walk(string prefix) =>
        tensors.Select(each => each with { Name = prefix + each.Name })
            .Concat(children.SelectMany(child => child.Module.Walk($"{prefix}{child.Name}.")));
}

/// <summary>Methods that give a module back as its own type.</summary>
public static class ModuleExtensions
{
    /// <summary>Moves a module's tensors to a device. Do so before making an optimizer, which would keep the earlier ones.</summary>
    public static T To<T>(this T module, Device device) where T : Module
    {
        ArgumentNullException.ThrowIfNull(module);
        module.Convert(null, device);
        return module;
    }

    /// <summary>Converts a module's floating-point tensors. Do so before making an optimizer, which would keep the earlier ones.</summary>
    public static T To<T>(this T module, DType dtype) where T : Module
    {
        ArgumentNullException.ThrowIfNull(module);
        module.Convert(Elements.IsFloatingPoint(dtype) ? dtype : throw new WickDTypeException($"Parameters cannot be {dtype}."), null);
        return module;
    }
}
