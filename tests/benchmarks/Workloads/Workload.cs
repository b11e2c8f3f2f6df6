using static TorchSharp.torch;

namespace Wick.Benchmarks;

/// <summary>One unit of timed work. The harness sums and reads its result, so none of the work can stay deferred.</summary>
internal delegate Tensor Step();

/// <param name="Name">What selects it on the command line.</param>
/// <param name="Description">What one step does, for the table.</param>
/// <param name="Prepare">Makes the inputs, untimed, and returns the step.</param>
/// <param name="Tolerance">How far the runtimes' results may be apart, as a fraction of the largest.</param>
internal sealed record Workload(string Name, string Description, Func<Inputs, Step> Prepare, double Tolerance = 1e-3)
{
    public static IEnumerable<Workload> All => [.. Models.All, .. Replays.All, .. Ops.All];
}
