namespace Oracle.Records;

/// <summary>normalization.h</summary>
internal static class NormalizationOps
{
    /// <summary>A weight's gradient is a sum that nearly cancels, so the rounding of the mean outgrows it in a long one.</summary>
    private const int CancellingSum = 3000;

    private delegate Tensor Norm(Tensor x, Tensor? mean, Tensor? variance, Tensor? weight, Tensor? bias, bool training, double momentum, double epsilon);

    public static IEnumerable<Op> All =>
    [
        WithStatistics("batch_norm", F.batch_norm, "cabe", training: true),
        WithStatistics("batch_norm.evaluating", F.batch_norm, "cabe", training: false),
        Op("batch_norm.plain", x => F.batch_norm(x, null, null, training: true), "wa") with { Fatal = ["0-dim"] },
        WithStatistics("instance_norm", F.instance_norm, "cabe", training: true),
        WithStatistics("instance_norm.evaluating", F.instance_norm, "caw", training: false),
        Op("instance_norm.plain", x => F.instance_norm(x), "caw"),
        Op("group_norm", (x, weight, bias) => F.group_norm(x, 2, weight, bias), "a8bc", "8", "8") with { HasLongSums = true, Work = CancellingSum },
        Op("group_norm.plain", x => F.group_norm(x, 3, eps: 0.1), "a6w"),

        // With no places, libtorch gives the weight a gradient of NaN.
        Op("group_norm.channels_last", (x, weight, bias) => F.group_norm(x.permute(0, 3, 1, 2), 2, weight, bias), "abc8", "8", "8") with { HasLongSums = true, Work = CancellingSum, Undefined = ["empty b", "empty c"] },

        // In Wick, what pooling gives has its channels last privately.
        Op("instance_norm.pooled", x => F.instance_norm(F.max_pool2d(x, 1)), "cabe"),
        Op("layer_norm", (x, weight, bias) => F.layer_norm(x, weight.shape, weight, bias), "daw", "w", "w") with { HasLongSums = true },
        Op("layer_norm.planes", (x, weight) => F.layer_norm(x, weight.shape, weight, eps: 0.1), "abc", "bc"),
        Op("layer_norm.plain", x => F.layer_norm(x, [x.size(-1)]), "aw"),
        Op("local_response_norm", x => (F.local_response_norm(x, 3), F.local_response_norm(x, 2, 0.5, 0.6, 2)), "dbac"),
    ];

    /// <summary>The running statistics are results too, as the call leaves them.</summary>
    private static Op WithStatistics(string name, Norm norm, string shape, bool training) => new(
        name,
        (t, _) =>
        {
            Tensor mean = t[3].clone(), variance = t[4].clone();
            return (norm(t[0], mean, variance, t[1], t[2], training, 0.25, 1e-3), mean.clone(), variance.clone());
        },
        [shape, "a", "a", Constant("a", Domain.Ordinary), Constant("a", Domain.Positive)])
    { HasLongSums = true, Work = training ? CancellingSum : 150_000 };
}
