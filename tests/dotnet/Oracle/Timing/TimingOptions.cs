namespace Oracle.Timing;

/// <param name="CpuTime">Whether to run on one thread and count its CPU time, which a busy machine disturbs less.</param>
/// <param name="Effort">Scales the time spent on each case. At 0, each is timed once.</param>
internal sealed record TimingOptions(bool CpuTime = false, double Effort = 1)
{
    public string[] Patterns { get; init; } = [];

    /// <summary>Null if the arguments make no sense.</summary>
    public static TimingOptions? Parse(string[] arguments) => arguments switch
    {
        [] => new(),
        ["--cpu-time", .. var rest] => Parse(rest) is { } options ? options with { CpuTime = true } : null,
        ["--effort", var text, .. var rest] when double.TryParse(text, out double effort) && effort is >= 0 and <= 1e4 =>
            Parse(rest) is { } options ? options with { Effort = effort } : null,
        [var pattern, .. var rest] when !pattern.StartsWith('-') =>
            Parse(rest) is { } options ? options with { Patterns = [pattern, .. options.Patterns] } : null,
        _ => null,
    };

    public string[] ForWorker() => ["--effort", $"{Effort}", .. CpuTime ? ["--cpu-time"] : Array.Empty<string>()];
}
