using System.Runtime.InteropServices;
using TorchSharp;

namespace Wick.TorchSharp;

/// <summary>TorchSharp's modules and tensors in safetensors files, as Python's <c>safetensors</c> reads and writes them.</summary>
public static class WickSafetensors
{
    /// <summary>Writes a module's <c>state_dict</c>. A failure leaves any earlier file whole.</summary>
    /// <exception cref="ExternalException">The file cannot be written.</exception>
    public static void SaveSafetensors(this torch.nn.Module module, string path, IReadOnlyDictionary<string, string>? metadata = null)
    {
        ArgumentNullException.ThrowIfNull(module);
        using var scope = torch.NewDisposeScope();
        Save(module.state_dict(), path, metadata);
    }

    /// <summary>Copies a file's tensors into a module's parameters and buffers, converting their type and device.</summary>
    /// <param name="module">The module. After a failure it is as it was.</param>
    /// <param name="path">The file.</param>
    /// <param name="strict">Whether both must have the same names. If not, those that only one has are passed over.</param>
    /// <returns>The names that only the module has, and those that only the file has.</returns>
    /// <exception cref="ExternalException">The file cannot be read, is damaged, or does not fit the module.</exception>
    public static (IList<string> Missing, IList<string> Unexpected) LoadSafetensors(this torch.nn.Module module, string path, bool strict = true)
    {
        ArgumentNullException.ThrowIfNull(module);
        return Conventions.Check<(IList<string>, IList<string>)>(() =>
        {
            using var theirs = torch.NewDisposeScope();
            using var ours = new TensorScope();
            using var file = TensorDictionary.Load(path, Device.Cpu);
            var state = module.state_dict();
            using var targets = Gather(state.Where(each => strict || file.ContainsKey(each.Key)));
            using var source = new TensorDictionary(file.Where(each => strict || state.ContainsKey(each.Key)));
            targets.Restore(source);
            return ([.. state.Keys.Except(file.Keys)], [.. file.Keys.Except(state.Keys)]);
        });
    }

    /// <summary>Writes named tensors, from any device. A failure leaves any earlier file whole.</summary>
    /// <exception cref="ExternalException">The file cannot be written.</exception>
    public static void Save(IEnumerable<KeyValuePair<string, torch.Tensor>> tensors, string path, IReadOnlyDictionary<string, string>? metadata = null) =>
        Conventions.Check(() =>
        {
            using var scope = new TensorScope();
            using TensorDictionary file = Gather(tensors);
            file.Save(path, metadata);
        });

    /// <summary>Reads a file's tensors onto a device, by default the CPU.</summary>
    /// <exception cref="ExternalException">The file cannot be read, or is damaged.</exception>
    public static Dictionary<string, torch.Tensor> Load(string path, torch.Device? device = null) => Load(path, out _, device);

    /// <summary>Reads a file's tensors onto a device, by default the CPU, and its metadata.</summary>
    /// <exception cref="ExternalException">The file cannot be read, or is damaged.</exception>
    public static Dictionary<string, torch.Tensor> Load(string path, out IReadOnlyDictionary<string, string> metadata, torch.Device? device = null)
    {
        using var scope = new TensorScope();
        using var file = Conventions.Check(() => TensorDictionary.Load(path, device is null ? Device.Cpu : Conventions.DeviceOf(device)));
        metadata = file.Metadata;
        return file.ToDictionary(each => each.Key, each => each.Value.ToTorchSharp());
    }

    static TensorDictionary Gather(IEnumerable<KeyValuePair<string, torch.Tensor>> tensors) =>
        new(tensors.Select(each => KeyValuePair.Create(each.Key, each.Value.ToWick())));
}
