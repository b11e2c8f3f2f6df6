// Prints a line for each question in its arguments.
using Library;

foreach (var question in args)
{
    Console.WriteLine(question switch
    {
        "adam" => Training.FitAndReload(parameters => optim.Adam(parameters, 0.05)),
        "sgd" => Training.FitAndReload(parameters => optim.SGD(parameters, 0.2, momentum: 0.9)),
        "started" => AppDomain.CurrentDomain.GetAssemblies().Any(a => a.GetName().Name == "Wick.TorchSharp"),
        "binding-loaded" => AppDomain.CurrentDomain.GetAssemblies().Any(a => a.GetName().Name == "Wick"),
        "own-hook" => StartupHook.HasRun,
        "copies-are-fused" => Arrays.CopiesAreFused(),
        "aliases-are-read-at-once" => Arrays.AliasesAreReadAtOnce(),
        "survives-finalizer" => Garbage.ResultsSurviveTheFinalizer(),
        "memory-comes-back" => Garbage.ForgottenMemoryComesBack(),
        _ => (object)$"no such question: {question}",
    });
}

static class StartupHook
{
    public static bool HasRun { get; private set; }

    public static void Initialize() => HasRun = true;
}
