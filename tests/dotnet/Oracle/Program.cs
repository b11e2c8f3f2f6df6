using Oracle;
using Oracle.Timing;

const string Usage = """
    usage: Oracle list
           Oracle record RESULTS [PATTERN...]            run on libtorch; writes RESULTS
           Oracle check RESULTS cpu|cuda [PATTERN...]    run on Wick; compares with RESULTS
           Oracle time PEER LIBRARIES [OPTION...] [PATTERN...]
                                                         run on Wick; times the ops beside PEER, the build on libtorch
    A pattern selects records by name, with * and ?. On cuda, WICK_TEST_FULL=1 runs every case of each record.
    WICK_TEST_REPORT=FILE also writes one JSON line a record. WICK_TEST_TRACE=1 prints each case.
    In timing, a pattern may also select cases, as in 'unary.* large bfloat16 *'. The options are:
      --cpu-time    use one thread and count its CPU time, as suits a busy machine
      --effort N    spend N times the usual time on each case; at 0, each is timed once
    """;

// On a GPU, TF32 would take convolutions outside float32's tolerance.
backends.cudnn.allow_tf32 = false;

switch (args)
{
    case ["list"]:
        Console.WriteLine(string.Join('\n', Catalog.All().Select(record => record.Name)));
        return 0;
    case ["record", var results, .. var patterns]:
        Runner.Record(Selected(patterns), results);
        return 0;
    case ["check", var results, var name and ("cpu" or "cuda"), .. var patterns]:
        var settings = new CheckSettings(
            Device: name == "cpu" ? CPU : new Device(DeviceType.CUDA, 0),
            EveryCase: name == "cpu" || Environment.GetEnvironmentVariable("WICK_TEST_FULL") == "1",
            ReportPath: Environment.GetEnvironmentVariable("WICK_TEST_REPORT"));
        return Runner.Check(Selected(patterns), results, settings) ? 0 : 1;
    case ["time", var peer, var libraries, .. var rest] when TimingOptions.Parse(rest) is { } options:
        return Contest.Run(peer, libraries, options) ? 0 : 1;
    case ["serve", .. var rest] when TimingOptions.Parse(rest) is { } options:
        Worker.Serve(options);
        return 0;
    default:
        Console.Error.WriteLine(Usage);
        return 2;
}

static IEnumerable<Record> Selected(string[] patterns) => Catalog.All().Where(record => patterns.Length == 0 || OpCases.Matches(patterns, record.Name));
