using System.Runtime.InteropServices;
using TorchSharp;
using Wick.Interop;

namespace Wick.TorchSharp;

/// <summary>
/// Wick's devices and errors as TorchSharp has them. Nothing here touches <c>torch</c>, whose first use starts the GPU's
/// driver.
/// </summary>
internal static unsafe class Conventions
{
    /// <summary>The kind of GPU that answers to TorchSharp's CUDA.</summary>
    public static int GpuKind => ((delegate* unmanaged<int>)NativeLibrary.GetExport(WickBackend.Library, "wick_torchsharp_gpu_kind"))();

    public static Device DeviceOf(torch.Device device) => device.type switch
    {
        DeviceType.CPU => Device.Cpu,
        // With no index it is the process's own GPU, which in a group need not be the first.
        DeviceType.CUDA when device.index < 0 => Device.Best is var best && (int)best.Kind == GpuKind ? best : new(GpuKind),
        DeviceType.CUDA when device.index < Native.WICK_DEVICES_PER_KIND => new(GpuKind + device.index),
        _ => throw new ArgumentException($"Wick has no device {device}.", nameof(device)),
    };

    /// <summary>Makes a call whose errors are of the very type that TorchSharp throws for all other native errors.</summary>
    public static T Check<T>(Func<T> call)
    {
        try
        {
            return call();
        }
        catch (WickException error)
        {
#pragma warning disable CA2201
            throw new ExternalException(error.Message, error);
#pragma warning restore CA2201
        }
    }

    public static void Check(Action call) => Check(() =>
    {
        call();
        return 0;
    });
}
