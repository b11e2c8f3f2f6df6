using System.Reflection;
using System.Runtime.InteropServices;

namespace Wick.Tests;

/// <summary>The native functions that TorchSharp and TorchVision import.</summary>
internal static class Imports
{
    public static readonly string[] All = [.. new[] { typeof(torch), typeof(torchvision) }
        .SelectMany(root => root.Assembly.GetTypes())
        .SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
        .Select(method => method.GetCustomAttribute<DllImportAttribute>())
        .Where(import => import?.Value == "LibTorchSharp")
        .Select(import => import!.EntryPoint!)
        .Distinct()
        .Order(StringComparer.Ordinal)];

    public static readonly string[] Exported = [.. All.Where(name =>
        NativeLibrary.TryGetExport(NativeLibrary.Load("LibTorchSharp", typeof(torch).Assembly, null), name, out _))];
}
