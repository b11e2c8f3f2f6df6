namespace Oracle.Timing;

/// <summary>Prints the outcomes as Markdown. The worst cases and the summary come last, where a terminal leaves them.</summary>
internal static class Report
{
    private const double Slow = 0.8;

    public static void Print(List<Outcome> outcomes, TimingOptions options)
    {
        Table("case | libtorch µs | Wick µs | speed-up", outcomes.OrderByDescending(each => each.SpeedUp)
            .Select(each => $"{each.Case.Name} | {each.Libtorch * 1e6:F2} | {each.Wick * 1e6:F2} | {each.SpeedUp:F2}×"));
        Means("family", outcomes, @case => @case.Family);
        Means("size", outcomes, @case => @case.Size);
        Means("type", outcomes, @case => @case.Dtype.Name());
        Means("layout", outcomes, @case => @case.Layout);
        Means("pass", outcomes, @case => @case.Pass);
        Shares([.. outcomes.Where(each => each.Case.Traffic is not null)], options.CpuTime ? 1 : Environment.ProcessorCount);
        Console.WriteLine($"\nGeometric mean of {outcomes.Count} cases: {Mean(outcomes):F2}×. Under {Slow}×: {outcomes.Count(IsSlow)}.");
    }

    private static bool IsSlow(Outcome outcome) => outcome.SpeedUp < Slow;

    private static double Mean(IEnumerable<Outcome> outcomes) => Math.Exp(outcomes.Average(each => Math.Log(each.SpeedUp)));

    private static void Means(string heading, List<Outcome> outcomes, Func<TimedCase, string> key) =>
        Table($"{heading} | cases | geometric mean | under {Slow}×", outcomes.GroupBy(each => key(each.Case))
            .Select(group => $"{group.Key} | {group.Count()} | {Mean(group):F2}× | {group.Count(IsSlow)}"));

    private static void Shares(Outcome[] outcomes, int threads)
    {
        if (outcomes.Length == 0)
        {
            return;
        }
        (double reading, double copying) = MemoryTimings.Bandwidth(threads);
        Table("share of memory bandwidth | libtorch | Wick",
            from each in outcomes
            let traffic = each.Case.Traffic!.Value
            let seconds = (traffic.Read + traffic.Written) / (traffic.Written == 0 ? reading : copying)
            select $"{each.Case.Record} | {100 * seconds / each.Libtorch:F0}% | {100 * seconds / each.Wick:F0}%");
        Console.WriteLine($"\nReductions are held to a loop that reads {reading / 1e9:F1} GB/s, and the others to a copy that moves {copying / 1e9:F1} GB/s.");
    }

    private static void Table(string headings, IEnumerable<string> rows) => Console.WriteLine(
        $"\n| {headings} |\n| --- |{string.Concat(Enumerable.Repeat(" ---: |", headings.Count('|')))}\n{string.Join('\n', rows.Select(row => $"| {row} |"))}");
}
