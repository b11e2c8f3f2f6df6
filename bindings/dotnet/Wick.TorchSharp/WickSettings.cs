using System.Runtime.InteropServices;

namespace Wick.TorchSharp;

/// <summary>
/// The environment variables that Wick and the GPU drivers read, which <c>Environment.SetEnvironmentVariable</c> does not
/// reach. Set a driver's, such as CUDA_VISIBLE_DEVICES, before the first use of <c>torch</c>.
/// </summary>
public static class WickSettings
{
    /// <summary>Sets a setting, or unsets it for null.</summary>
    /// <exception cref="ExternalException">There is no such setting, the value is bad, or it is too late.</exception>
    public static void Set(string name, string? value) => Conventions.Check(() => Runtime.SetSetting(name, value));

    /// <summary>A setting's value, or null if it is unset.</summary>
    public static string? Get(string name) => Conventions.Check(() => Runtime.GetSetting(name));

    /// <summary>How the GPU loads modules, "LAZY" or "EAGER", and who chose that: "user", "wick" or "driver".</summary>
    public static (string Mode, string Chooser) ModuleLoading() => Conventions.Check(() => new Device(Conventions.GpuKind).ModuleLoading());
}
