using System.Globalization;
using Oracle.Programs;

namespace Oracle.Scenarios;

/// <summary>Seeded random programs. WICK_TEST_PROGRAMS=FIRST,COUNT chooses the seeds of the exact ones.</summary>
internal static class ProgramScenarios
{
    private static readonly int[] Seeds = Array.ConvertAll(
        (Environment.GetEnvironmentVariable("WICK_TEST_PROGRAMS") ?? "0,1000").Split(','), text => int.Parse(text, CultureInfo.InvariantCulture));

    public static IEnumerable<Record> All =>
    [
        new("exact", Enumerable.Range(Seeds[0], Seeds[1]).Select(seed =>
            new Case($"seed {seed}", trial => RunExact(trial, seed)) { Quick = seed < 4, Elementwise = true })),
        new("differentiable", Enumerable.Range(0, 150).Select(seed =>
            new Case($"seed {seed}", trial => new SmoothProgram(trial, seed).Run()) { Quick = seed < 5 })),
    ];

    private static void RunExact(Trial trial, int seed)
    {
        // No program should fail. One that does is reported by the check, and so does not end a long run.
        if (!trial.Attempt("the program", new RandomProgram(trial, seed).Run))
        {
            trial.Observations[^1] = new($"the failure on {(trial.IsRecording ? "libtorch" : "Wick")}", ObservationKind.Fact, trial.Observations[^1].Text);
        }

        // Hashes find any difference, and take little room. The elements only describe it, so a short run has them.
        for (int i = 0; Seeds[1] > 100 && i < trial.Observations.Count; i++)
        {
            if (trial.Observations[i] is { Elements: { } elements } seen)
            {
                trial.Observations[i] = seen with { Elements = elements with { Values = [], Magnitudes = [] } };
            }
        }
    }
}
