using System.Runtime.InteropServices;

namespace Wick.TorchSharp;

/// <summary>Crash dumps and traces.</summary>
public static class WickDiagnostics
{
    /// <summary>Has a native crash inside Wick write a minidump into a directory. Null turns that off.</summary>
    /// <exception cref="ExternalException">The directory cannot be made or written.</exception>
    public static void SetMinidumpDirectory(string? directory) => Conventions.Check(() => Runtime.SetMinidumpDirectory(directory));

    /// <summary>Writes a minidump of the process now, which only the user can read.</summary>
    /// <exception cref="ExternalException">The file cannot be written.</exception>
    public static void WriteMinidump(string file) => Conventions.Check(() => Runtime.WriteMinidump(file));

    /// <summary>Ends the trace in progress, and unless the file is null starts one there, for Perfetto.</summary>
    /// <exception cref="ExternalException">The file cannot be written.</exception>
    public static void SetTraceFile(string? file) => Conventions.Check(() => Runtime.SetTraceFile(file));
}
