using System.Runtime.InteropServices;
using Wick.Interop;

namespace Wick;

/// <summary>Lends Wick the garbage collector, which cannot see how much memory a forgotten tensor holds.</summary>
internal static unsafe class Collector
{
    /// <summary>
    /// The switch that Wick.TorchSharp sets once it has lent the collector. Its own also releases what TorchSharp has
    /// finalized, so it must stay. Being a constant, this loads no assembly there.
    /// </summary>
    public const string IsLentSwitch = "Wick.IsCollectorLent";

    static bool isOffered;

    public static void Offer()
    {
        if (isOffered)
        {
            return;
        }
        isOffered = true;
        if (!(AppContext.TryGetSwitch(IsLentSwitch, out bool isLent) && isLent))
        {
            Errors.Check(Native.wick_set_collector(&Collect, null));
        }
    }

    [UnmanagedCallersOnly]
    static void Collect(void* state)
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }
}
