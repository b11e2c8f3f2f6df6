using System.Text.Json.Nodes;

namespace Wick.Tests.Packaging;

/// <summary>However a program that references Wick.TorchSharp is built, it runs on Wick and on nothing else.</summary>
public sealed class PackageTests : IDisposable
{
    private const string ExclusiveOr = "0110", Yes = "True", No = "False";

    private readonly UserProject project = new();

    public void Dispose() => project.Dispose();

    [Fact]
    public async Task RunsWithNoRuntimeIdentifierAndALeftoverLibtorch()
    {
        Child run = await project.Dotnet("run", "-p:Leftover=true", "-p:OwnHook=true", "--", "adam", "sgd", "started", "own-hook", "binding-loaded");

        Assert.Equal([ExclusiveOr, ExclusiveOr, Yes, Yes, No], UserProject.Answers(run));
        Assert.Empty(project.Find("libtorch*.so"));
    }

    [Fact]
    public async Task PublishesOverAnOldFolder()
    {
        string stock = project.PathOf("published/libLibTorchSharp.so");
        Directory.CreateDirectory(project.PathOf("published"));
        await File.WriteAllTextAsync(stock, "an earlier publish on libtorch");
        File.SetLastWriteTime(stock, DateTime.Now.AddDays(1));

        await project.Publish("--runtime", "linux-x64", "-p:Leftover=true");

        Assert.Empty(project.Find("libtorch*.so"));
        Assert.Equal(
            [Yes, Yes, Yes, Yes, Yes, ExclusiveOr],
            await project.Ask("started", "copies-are-fused", "aliases-are-read-at-once", "survives-finalizer", "memory-comes-back", "adam"));

        await RemoveStartupHook();
        Assert.Equal(
            [No, Yes, Yes, ExclusiveOr],
            await project.Ask("started", "aliases-are-read-at-once", "survives-finalizer", "adam"));
    }

    [Fact]
    public async Task StartsWhereHooksAreOffAndPointsOutOldFiles()
    {
        string[] stale = ["App/bin/Release/net10.0/runtimes/linux-x64/native/", "published/"];
        foreach (string folder in stale.Select(project.PathOf))
        {
            Directory.CreateDirectory(folder);
            await File.WriteAllTextAsync(folder + "libtorch_cpu.so", "an earlier build on libtorch");
        }

        string printed = await project.Publish("-p:StartupHookSupport=false");

        Assert.All(stale, folder => Assert.Contains($"WICK004: {project.PathOf(folder)} still holds libtorch", printed));
        Assert.Equal([Yes, Yes], await project.Ask("started", "memory-comes-back"));
    }

    [Fact]
    public async Task RefusesAnotherPlatform()
    {
        Child build = await project.Dotnet("build", "--runtime", "win-x64");

        Assert.NotEqual(0, build.ExitCode);
        Assert.Contains("WICK001: Wick runs on linux-x64, but this build is for win-x64", build.Output);
    }

    [Fact]
    public async Task NamesPackagesOfAnotherVersion()
    {
        project.AddToFeed("TorchSharp", "0.107.99");
        project.AddToFeed("TorchVision", "0.1.99");

        Child build = await project.Dotnet("build", "-p:OtherVersions=true");

        Assert.NotEqual(0, build.ExitCode);
        Assert.Matches("error WICK002: .* gets TorchSharp 0.107.99. Set that reference to 0.107.0", build.Output);
        Assert.Matches("warning WICK003: .* gets TorchVision 0.1.99, .* Set that reference to 0.107.0", build.Output);
    }

    [Fact]
    public async Task RunsInFSharpInteractive()
    {
        string script = project.PathOf("script.fsx");
        await File.WriteAllTextAsync(script, (await File.ReadAllTextAsync(script))
            .Replace("/path/to/wick/build/packages", UserProject.Feed, StringComparison.Ordinal)
            .Replace("nuget: Wick.TorchSharp", $"nuget: Wick.TorchSharp, {UserProject.Version}", StringComparison.Ordinal));

        Child run = await Child.Run(["fsi", script], ("NUGET_PACKAGES", UserProject.PackageCache), ("NuGetAudit", "false"));

        // F# Interactive passes on what the SDK's own files say while they restore.
        string sdk = Path.GetFullPath("../../..", System.Runtime.InteropServices.RuntimeEnvironment.GetRuntimeDirectory());
        Assert.Equal(["10", "3", "false"], UserProject.Answers(run).Where(line => !line.StartsWith(sdk, StringComparison.Ordinal)));
    }

    private async Task RemoveStartupHook()
    {
        string path = project.PathOf("published/App.runtimeconfig.json");
        JsonNode settings = JsonNode.Parse(await File.ReadAllTextAsync(path))!;
        Assert.True(settings["runtimeOptions"]!["configProperties"]!.AsObject().Remove("STARTUP_HOOKS"));
        await File.WriteAllTextAsync(path, settings.ToJsonString());
    }
}
