using System.Runtime.InteropServices;

namespace Wick.Tests;

internal static class SimulatedGpu
{
    /// <summary>How often this process has called a function of the simulated driver, compiler or BLAS.</summary>
    [DllImport("libcuda.so.1", EntryPoint = "wick_sim_call_count")]
    public static extern long Calls([MarshalAs(UnmanagedType.LPUTF8Str)] string function);

    /// <summary>Bit N is set if device N has a context.</summary>
    [DllImport("libcuda.so.1", EntryPoint = "wick_sim_contexts")]
    public static extern ulong Contexts();
}
