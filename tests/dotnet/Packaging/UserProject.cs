using System.IO.Compression;
using System.Runtime.CompilerServices;

namespace Wick.Tests.Packaging;

/// <summary>A fresh copy of the Sample folder, built as a user would build it.</summary>
internal sealed class UserProject : IDisposable
{
    private readonly string root = Directory.CreateTempSubdirectory("wick packaging-").FullName;

    public UserProject()
    {
        string sample = Path.Combine(SourceFolder(), "Sample");
        foreach (string file in Directory.EnumerateFiles(sample, "*", SearchOption.AllDirectories))
        {
            string copy = PathOf(Path.GetRelativePath(sample, file));
            Directory.CreateDirectory(Path.GetDirectoryName(copy)!);
            File.Copy(file, copy);
        }
    }

    public static string Feed => Path.GetFullPath(BuildFolder.Oracle("../packages"));

    public static string Version => typeof(TorchSharp.WickBackend).Assembly.GetName().Version!.ToString(3);

    /// <summary>The cache that holds the packages under test, and not an older build of the same version.</summary>
    public static string PackageCache => BuildFolder.Oracle("nuget");

    // Having recorded the op suite, it holds libtorch.
    private static string UsualPackageCache => Environment.GetEnvironmentVariable("NUGET_PACKAGES")
        ?? Path.Combine(Environment.GetFolderPath(Environment.SpecialFolder.UserProfile), ".nuget", "packages");

    public string PathOf(string name) => Path.Combine(root, name);

    /// <summary>Runs a dotnet command on the app. Its arguments may end with <c>--</c> and the app's own.</summary>
    public Task<Child> Dotnet(string command, params string[] arguments) => Child.Run(
    [
        command,
        .. command == "run" ? ["--project"] : Array.Empty<string>(),
        PathOf("App"),
        "--disable-build-servers",
        $"-p:WickFeed={Feed}",
        $"-p:WickVersion={Version}",
        $"-p:RestorePackagesPath={PackageCache}",
        $"-p:RestoreAdditionalProjectFallbackFolders={UsualPackageCache}",
        .. arguments,
    ]);

    public async Task<string> Publish(params string[] arguments)
    {
        Child publish = await Dotnet("publish", ["--output", PathOf("published"), .. arguments]);
        Assert.True(publish.ExitCode == 0, publish.Output);
        return publish.Output;
    }

    /// <summary>Offers the projects a package whose assembly is an empty file.</summary>
    public void AddToFeed(string id, string version)
    {
        using ZipArchive package = ZipFile.Open(PathOf($"{id}.{version}.nupkg"), ZipArchiveMode.Create);
        package.CreateEntry($"lib/net8.0/{id}.dll");
        using var manifest = new StreamWriter(package.CreateEntry($"{id}.nuspec").Open());
        manifest.Write($"<package><metadata><id>{id}</id><version>{version}</version></metadata></package>");
    }

    /// <summary>The published app's answers to the questions of Sample/App/Program.cs.</summary>
    public async Task<string[]> Ask(params string[] questions) =>
        Answers(await Child.Run([PathOf("published/App.dll"), .. questions]));

    public static string[] Answers(Child app)
    {
        Assert.True(app.ExitCode == 0, app.Output);
        return app.Output.Split('\n', StringSplitOptions.RemoveEmptyEntries);
    }

    public string[] Find(string pattern) => Directory.GetFiles(root, pattern, SearchOption.AllDirectories);

    public void Dispose() => Directory.Delete(root, recursive: true);

    private static string SourceFolder([CallerFilePath] string file = "") => Path.GetDirectoryName(file)!;
}
