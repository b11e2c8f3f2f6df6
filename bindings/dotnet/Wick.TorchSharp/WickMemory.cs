using static Wick.TorchSharp.Conventions;

namespace Wick.TorchSharp;

// Inside the namespace, so that TorchSharp's names come before Wick's own.
using static global::TorchSharp.torch;

/// <summary>The caching allocator of a device, as PyTorch's <c>torch.cuda</c> offers it. It serves the CPU too.</summary>
public static class WickMemory
{
    /// <summary>The bytes that tensors take: <c>memory_allocated</c>.</summary>
    public static long Allocated(Device device) => Statistic(device, "allocated_bytes.all.current");

    /// <summary>The most that they have taken: <c>max_memory_allocated</c>.</summary>
    public static long MaxAllocated(Device device) => Statistic(device, "allocated_bytes.all.peak");

    /// <summary>The bytes that Wick has from the system, its cache included: <c>memory_reserved</c>.</summary>
    public static long Reserved(Device device) => Statistic(device, "reserved_bytes.all.current");

    /// <summary>The most that it has had: <c>max_memory_reserved</c>.</summary>
    public static long MaxReserved(Device device) => Statistic(device, "reserved_bytes.all.peak");

    /// <summary>A counter by its key in <c>memory_stats</c>, as in "segment.large_pool.current".</summary>
    public static long Statistic(Device device, string name) => Check(() => DeviceOf(device).Statistic(name));

    /// <summary>The bytes that the device has in all.</summary>
    public static long Total(Device device) => Check(() => DeviceOf(device).TotalMemory);

    /// <summary>Sets each peak to its current value: <c>reset_peak_memory_stats</c>.</summary>
    public static void ResetPeaks(Device device) => Check(DeviceOf(device).ResetPeaks);

    /// <summary>Returns cached, unused memory to the system: <c>empty_cache</c>.</summary>
    public static void EmptyCache(Device device) => Check(DeviceOf(device).EmptyCache);

    /// <summary>Limits the bytes that Wick reserves from now on. 0 lifts the limit.</summary>
    public static void SetLimit(Device device, long bytes) => Check(() => DeviceOf(device).SetMemoryLimit(bytes));
}
