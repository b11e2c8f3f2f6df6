using System.Runtime.InteropServices;
using System.Text.Json.Nodes;

namespace Wick.TorchSharp;

/// <summary>
/// What Wick found on this machine, what it did not, and why. A report starts the GPU's driver, so change any
/// <see cref="WickSettings"/> first. It makes no context on a GPU.
/// </summary>
public static class WickReport
{
    /// <summary>The report as text, to paste into a bug report.</summary>
    /// <param name="app">The folder of the app whose packages to list; by default the running one.</param>
    /// <param name="packages">Patterns such as <c>Torch*</c> for the packages and libraries to list, in place of the usual ones.</param>
    public static string Text(string? app = null, IEnumerable<string>? packages = null) => Make(json: false, app, packages);

    /// <summary>The report as JSON.</summary>
    /// <inheritdoc cref="Text" path="/param"/>
    public static string Json(string? app = null, IEnumerable<string>? packages = null) => Make(json: true, app, packages);

    static string Make(bool json, string? app, IEnumerable<string>? packages)
    {
        try
        {
            return Conventions.Check(() => Runtime.Report(json, check: false, app, packages).Text);
        }
        catch (Exception error) when (error is DllNotFoundException or EntryPointNotFoundException)
        {
            return WithoutLibrary(json, error);
        }
    }

    static string WithoutLibrary(bool json, Exception error)
    {
        const string Fix = "publish the app for linux-x64 again; `wick doctor --library FILE` says why a libwick.so does not load";
        var status = error is DllNotFoundException ? "missing" : "too_old";
        var os = RuntimeInformation.OSDescription;
        return !json
            ? $"wick:\n  status: {status}\n  problem: {error.Message}\n  fix: {Fix}\nsystem:\n  os: {os}\n"
            : new JsonObject
            {
                ["wick"] = new JsonObject { ["status"] = status, ["problem"] = error.Message, ["fix"] = Fix },
                ["system"] = new JsonObject { ["os"] = os },
            }.ToJsonString();
    }
}
