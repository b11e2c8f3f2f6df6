using System.Runtime.InteropServices;

namespace Wick.TorchSharp;

/// <summary>What the native library cannot do for itself. Its side of this is native/torchsharp/host.h.</summary>
internal static unsafe class HostServices
{
    public static void OfferTo(nint library)
    {
        if (!NativeLibrary.TryGetExport(library, "wick_torchsharp_connect", out var connect))
        {
            return; // The program has put another library of this name in Wick's place.
        }
        var mark = NativeLibrary.GetExport(library, "wick_torchsharp_mark_finalizer_thread");
        // Its finalizer runs after the first collection, which is also the first that can finalize a tensor.
        _ = new FinalizerThreadMarker(mark);
        ((delegate* unmanaged<delegate* unmanaged<void>, delegate* unmanaged<nint, long, int, byte>,
            delegate* unmanaged<byte>, void>)connect)(&Collect, &IsPrivateArray, &IsStreamingBytes);
        AppContext.SetSwitch(Collector.IsLentSwitch, true);
    }

    [UnmanagedCallersOnly]
    static void Collect()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    [UnmanagedCallersOnly]
    static byte IsPrivateArray(nint deleter, long elements, int dimensions) =>
        ArrayOwnership.IsPrivate(deleter, elements, dimensions) ? (byte)1 : (byte)0;

    [UnmanagedCallersOnly]
    static byte IsStreamingBytes() => AddressUse.IsStreamingBytes() ? (byte)1 : (byte)0;

    sealed class FinalizerThreadMarker(nint mark)
    {
        ~FinalizerThreadMarker() => ((delegate* unmanaged<void>)mark)();
    }
}
