// Trains a small GPT on the characters of a text, and samples from it. But for Team.Join, this is plain TorchSharp.
using System.Diagnostics;
using static TorchSharp.torch;

const string Usage = """
    Usage: CharGpt train TEXT MODEL [STEPS]    learn from the file TEXT, for 1000 steps by default, and save to MODEL
           CharGpt sample MODEL [PROMPT]       load MODEL and continue PROMPT
           mpiexec -n N CharGpt --distributed train TEXT MODEL [STEPS]
                                               train in N processes, each on batches of its own
    """;
const int DefaultSteps = 1000, SampleLength = 400;

var isDistributed = args is ["--distributed", "train", ..];
var team = isDistributed ? Team.Join() : Team.Alone();
var device = team.Device;
try
{
    switch (isDistributed ? args[1..] : args)
    {
        case ["train", var text, var model]:
            Train(text, model, DefaultSteps);
            return 0;
        case ["train", var text, var model, var count] when int.TryParse(count, out var steps) && steps > 0:
            Train(text, model, steps);
            return 0;
        case ["sample", var model, .. { Length: <= 1 } prompt]:
            manual_seed(Random.Shared.NextInt64());
            Sample(model, prompt.FirstOrDefault(""));
            return 0;
        default:
            Console.Error.WriteLine(Usage);
            return 2;
    }
}
catch (Exception error) when (error is IOException or InvalidDataException or UnauthorizedAccessException)
{
    Console.Error.WriteLine(error.Message);
    return 1;
}

void Train(string textPath, string modelPath, int steps)
{
    var text = File.ReadAllText(textPath);
    if (text.EnumerateRunes().Take(2).Count() < 2)
        throw new InvalidDataException($"{textPath} needs at least two characters.");
    if (!Directory.Exists(Path.GetDirectoryName(Path.GetFullPath(modelPath))))
        throw new DirectoryNotFoundException($"There is no folder to save {modelPath} in.");
    if (team.Rank > 0)
        Console.SetOut(TextWriter.Null);
    Console.WriteLine($"Training on {text.Length} characters on {device}{(team.Size > 1 ? $", in {team.Size} processes" : "")}");
    manual_seed(1 + team.Rank);
    var model = new TextModel(text, device);
    var clock = Stopwatch.StartNew();
    model.Train(text, steps, team);
    if (team.Rank > 0)
        return;
    model.Save(modelPath);
    Console.WriteLine($"Trained in {clock.Elapsed.TotalSeconds:F1} s, and saved to {modelPath}. A sample:\n");
    Sample(modelPath, "");
}

void Sample(string modelPath, string prompt)
{
    var model = TextModel.Load(modelPath, device);
    foreach (var (position, character) in model.Continue(prompt).Take(SampleLength).Index())
    {
        Console.Write(position == 0 ? prompt + character : $"{character}");
    }
    Console.WriteLine();
}
