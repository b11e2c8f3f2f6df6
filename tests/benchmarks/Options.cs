namespace Wick.Benchmarks;

internal sealed class Options
{
    private string? peer, peerLibraries;

    public static string Usage => $"""
        Times TorchSharp workloads on Wick, and in turn on libtorch, and checks that their results agree.

        Arguments: [OPTION...] [WORKLOAD | models | replays | ops | start-up]...
          --device cpu|cuda     where to run (default cpu)
          --device simulated    count what the models ask of the simulated GPU, and time the host's share
          --bytes               with that, count the bytes moved too, which takes minutes
          --chart FILE          draw the models' speed-ups as an SVG picture
          --rounds N            processes for each workload and runtime; the median counts (default 3)
          --seconds S           how long a process warms up, and then how long it measures (default 0.7);
                                0 only checks the results, all in one process

        ./dev bench gives these itself:
          --peer DLL            this program, built on libtorch; without it, Wick runs alone
          --peer-libraries DIR  searched first for the peer's native libraries
          --program FILE        a native benchmark to run with start-up; may be repeated
          --simulator DIR       the simulated GPU's libraries
          --nvrtc DIR           NVIDIA's compiler

        The models:
        {List(Models.All)}

        The replays:
        {List(Replays.All)}

        The ops:
        {List(Ops.All)}
        """;

    public string Device { get; private set; } = "cpu";
    public int Rounds { get; private set; } = 3;
    public double Seconds { get; private set; } = 0.7;
    public Runtime? Peer => peer is null ? null : new("libtorch", peer, peerLibraries);
    public List<string> Programs { get; } = [];
    public string? Simulator { get; private set; }
    public string? Nvrtc { get; private set; }
    public string? Chart { get; private set; }
    public bool CountsBytes { get; private set; }
    public bool HasStartUp { get; private set; }
    public List<Workload> Chosen { get; } = [];

    /// <summary>Whether this process is to measure, and print JSON for the one that started it.</summary>
    public bool Measure { get; private set; }

    /// <exception cref="BenchmarkException">An argument is unknown or out of range.</exception>
    public Options(string[] args)
    {
        var rest = new Queue<string>(args);
        while (rest.TryDequeue(out var word))
        {
            if (word == "--measure")
                Measure = true;
            else if (word == "--bytes")
                CountsBytes = true;
            else if (word == "start-up")
                HasStartUp = true;
            else if (word.StartsWith('-'))
                Set(word, rest.TryDequeue(out var value) ? value : "");
            else
                Chosen.AddRange(Named(word));
        }

        var isSimulated = Device == Simulation.Device;
        if (isSimulated ? HasStartUp : CountsBytes)
            throw Refused($"{(isSimulated ? "start-up" : "--bytes")} with --device {Device}");
        if (Chosen.Count == 0 && !HasStartUp)
        {
            Chosen.AddRange(isSimulated ? Models.All : Workload.All);
            HasStartUp = !isSimulated;
        }
    }

    public static BenchmarkException Refused(string argument) => new($"Cannot use '{argument}': see --help.");

    private static string List(Workload[] workloads) =>
        string.Join('\n', workloads.Select(workload => $"  {workload.Name,-21} {workload.Description}"));

    private static Workload[] Named(string word) => word switch
    {
        "models" => Models.All,
        "replays" => Replays.All,
        "ops" => Ops.All,
        _ => [Workload.All.FirstOrDefault(workload => workload.Name == word) ?? throw Refused(word)],
    };

    private void Set(string option, string value)
    {
        switch (option)
        {
            case "--device" when value is "cpu" or "cuda" or Simulation.Device:
                Device = value;
                break;
            case "--rounds" when int.TryParse(value, out var rounds) && rounds > 0:
                Rounds = rounds;
                break;
            case "--seconds" when double.TryParse(value, out var seconds) && double.IsFinite(seconds) && seconds >= 0:
                Seconds = seconds;
                break;
            case "--peer" when File.Exists(value):
                peer = value;
                break;
            case "--peer-libraries" when Directory.Exists(value):
                peerLibraries = value;
                break;
            case "--program" when File.Exists(value):
                Programs.Add(value);
                break;
            case "--simulator" when Directory.Exists(value):
                Simulator = Path.GetFullPath(value);
                break;
            case "--chart" when value != "" && Directory.Exists(Path.GetDirectoryName(Path.GetFullPath(value))):
                Chart = value;
                break;
            case "--nvrtc" when Directory.Exists(value):
                Nvrtc = Path.GetFullPath(value);
                break;
            default:
                throw Refused($"{option} {value}".TrimEnd());
        }
    }
}

/// <summary>A failure whose message is all that the user needs.</summary>
internal sealed class BenchmarkException(string message) : Exception(message);
