using System.ComponentModel;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Runtime.Loader;

namespace Wick.TorchSharp;

/// <summary>Connects TorchSharp to Wick. A project that references the package needs no call here.</summary>
public static class WickBackend
{
    const string LibraryName = "LibTorchSharp";
    const string RuntimePackage = "wick.runtime.linux-x64";
    const string NativeFolder = "runtimes/linux-x64/native";

    static readonly Lazy<bool> InScript = new(RedirectTorchSharp);
    static nint started;

    /// <summary>The native library that TorchSharp calls.</summary>
    internal static nint Library
    {
        get
        {
            if (started == 0)
            {
                Start();
            }
            return started != 0 ? started : throw new DllNotFoundException($"Wick's lib{LibraryName}.so was not found.");
        }
    }

    /// <summary>
    /// Makes TorchSharp run on Wick in F# Interactive and other hosts that ignore a package's MSBuild targets.
    /// Call it before the first use of TorchSharp.
    /// </summary>
    /// <exception cref="DllNotFoundException">The packages' native files are missing, or not for this platform.</exception>
    public static void UseInScript() => _ = InScript.Value;

    /// <summary>Lends Wick the garbage collector. The package's targets arrange for this call.</summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public static void Start()
    {
        // A program may never use TorchSharp. One that does hears of a missing library from TorchSharp itself.
        if (NativeLibrary.TryLoad(LibraryName, typeof(WickBackend).Assembly, null, out var library))
        {
            Start(library);
        }
    }

    static void Start(nint library)
    {
        if (Interlocked.CompareExchange(ref started, library, 0) == 0)
        {
            HostServices.OfferTo(library);
        }
    }

    static bool RedirectTorchSharp()
    {
        // A script runs this assembly from PACKAGES/wick.torchsharp/VERSION/lib/FRAMEWORK.
        var package = new FileInfo(typeof(WickBackend).Assembly.Location).Directory!.Parent!.Parent!;
        var runtime = Path.Combine(package.FullName, "..", "..", RuntimePackage, package.Name);
        NativeLibrary.Load(Path.GetFullPath(Path.Combine(runtime, NativeFolder, "libwick.so")));
        var library = NativeLibrary.Load(Path.Combine(package.FullName, NativeFolder, $"lib{LibraryName}.so"));

        // A script's host knows only the assemblies that it compiles against, and Wick's is not one of them.
        var binding = Path.GetFullPath(Path.Combine(package.FullName, "..", "..", "wick", package.Name, "lib", "net8.0", "Wick.dll"));
        AssemblyLoadContext.GetLoadContext(typeof(WickBackend).Assembly)!.Resolving +=
            (context, name) => name.Name == "Wick" ? context.LoadFromAssemblyPath(binding) : null;

        // TorchSharp's imports ask the first of these, and its own check that the library loads asks the second.
        var torchSharp = Assembly.Load("TorchSharp");
        NativeLibrary.SetDllImportResolver(torchSharp, (name, _, _) => Resolve(name));
        AssemblyLoadContext.GetLoadContext(torchSharp)!.ResolvingUnmanagedDll += (_, name) => Resolve(name);
        Start(library);
        return true;

        nint Resolve(string name) => name == LibraryName ? library : 0;
    }
}
