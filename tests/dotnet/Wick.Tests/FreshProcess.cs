using System.Reflection;

namespace Wick.Tests;

/// <summary>Runs a test's body in a new process, where Wick has not been loaded and the environment can be chosen.</summary>
internal static class FreshProcess
{
    /// <summary>Passes if the static method <paramref name="body"/> returns, and its process exits having printed nothing.</summary>
    public static async Task Run(Action body, params (string, string?)[] environment) => AssertQuiet(await Child.Run(Arguments(body), environment));

    /// <summary>The same, in several processes under MPICH's launcher.</summary>
    public static async Task Launch(int ranks, Action body, params (string, string?)[] environment) =>
        AssertQuiet(await Child.Launch(ranks, Arguments(body), environment));

    private static string[] Arguments(Action body) => [typeof(FreshProcess).Assembly.Location, body.Method.DeclaringType!.FullName!, body.Method.Name];

    private static void AssertQuiet(Child child) => Assert.True(child == new Child(0, ""), $"exit code {child.ExitCode}:\n{child.Output}");

    private static void Main(string[] args) =>
        Type.GetType(args[0])!.GetMethod(args[1], BindingFlags.Static | BindingFlags.NonPublic)!.CreateDelegate<Action>()();
}
