using System.Runtime.InteropServices;
using Wick.Interop;

namespace Wick;

/// <summary>What belongs to the whole process: threads, settings, the log, diagnostics and the environment report.</summary>
public static unsafe partial class Runtime
{
    static Action<WickLogLevel, string>? logger;

    /// <summary>The native library's version, as in "1.2.3".</summary>
    public static string Version => Utf8.Decode(Native.wick_version())!;

    /// <summary>The version of the native library's ABI.</summary>
    public static int AbiVersion => Native.wick_abi_version();

    /// <summary>Counts the native objects that have not been released, for finding leaks.</summary>
    public static long LiveHandles => Native.wick_live_handles();

    /// <summary>Sends the log to a function, beginning with the lines from when the library was loaded.</summary>
    /// <param name="handler">
    /// Takes a line, on any thread. It must not call Wick, and what it throws is ignored. Null sends the log to standard
    /// error again, as far as the setting <c>WICK_LOG</c> asks.
    /// </param>
    /// <param name="level">The least important lines to send.</param>
    public static void SetLogger(Action<WickLogLevel, string>? handler, WickLogLevel level = WickLogLevel.Info)
    {
        logger = handler;
        Errors.Check(Native.wick_set_logger(handler is null ? null : &TakeLine, null, (int)level));
    }

    /// <summary>
    /// Says what Wick found on this machine, what it did not, and why. It starts the GPUs' drivers, so change any
    /// settings first.
    /// </summary>
    /// <param name="json">Whether to give JSON, in place of text for people.</param>
    /// <param name="check">Whether to try a small forward and backward pass on each device.</param>
    /// <param name="app">The folder of the app whose packages to list; by default the running one.</param>
    /// <param name="packages">Patterns such as <c>Torch*</c> for the packages and libraries to list, in place of the usual ones.</param>
    public static EnvironmentReport Report(bool json = false, bool check = false, string? app = null, IEnumerable<string>? packages = null)
    {
        uint flags = (json ? Native.WICK_REPORT_JSON : 0) | (check ? Native.WICK_REPORT_CHECK : 0), findings;
        string? text = null;
        fixed (byte* folder = Utf8.Encode(app ?? AppContext.BaseDirectory, nameof(app)))
        fixed (byte* patterns = Utf8.EncodeOrNull(packages is null ? null : string.Join(',', packages), nameof(packages)))
        {
#pragma warning disable CS8500 // A local does not move, and the collector updates it however it was written.
            Errors.Check(Native.wick_report(flags, folder, patterns, &TakeReport, &text, &findings));
        }
        return new(text!, (ReportFindings)findings);
    }

    [UnmanagedCallersOnly]
    static void TakeReport(void* state, byte* text) => *(string?*)state = Utf8.Decode(text);
#pragma warning restore CS8500

    [UnmanagedCallersOnly]
    static void TakeLine(void* state, int level, byte* line)
    {
        try
        {
            logger?.Invoke((WickLogLevel)level, Utf8.Decode(line)!);
        }
        catch (Exception)
        {
            // An exception would end the process as it crossed into native code, and there is no call to fail.
        }
    }
}

/// <summary>What <see cref="Runtime.Report"/> found.</summary>
/// <param name="Text">The report, to paste into a bug report.</param>
/// <param name="Findings">What is missing or broken.</param>
public sealed record EnvironmentReport(string Text, ReportFindings Findings)
{
    /// <summary>The report's text.</summary>
    public override string ToString() => Text;
}
