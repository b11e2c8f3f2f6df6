namespace Oracle.Scenarios;

/// <summary>What holds of random numbers on every device, and whole sequences on the CPU.</summary>
internal static class SeedingScenarios
{
    public const int Draws = 40_000;

    public static IEnumerable<Record> All =>
    [
        Scenario("cpu_sequence", CpuSequence),
        Scenario("own_generator", OwnGenerator),
        Scenario("repeatable", Repeatable),
        Scenario("distributions", Distributions),
        Scenario("dropout", Dropout),
        Scenario("channel_dropout", ChannelDropout),
        Scenario("alpha_dropout", AlphaDropout),
        Scenario("multinomial", Multinomial),
    ];

    private static void CpuSequence(Trial t)
    {
        manual_seed(42);
        Tensor[] drawn =
        [
            rand(5), randn(3), randn(3), randint(0, 1000, [7]), randn(37), randperm(20), rand(4, ScalarType.Float64),
            randn(18, ScalarType.Float64), rand(700), nn.Linear(5, 3).weight!.detach(),
        ];
        foreach ((int index, Tensor x) in drawn.Index().Reverse())
        {
            t.Observe($"draw {index}", x.to(t.Device));
        }
    }

    private static void OwnGenerator(Trial t)
    {
        using var generator = new Generator(7);
        manual_seed(1);
        t.Observe("rand", rand(4, generator: generator).to(t.Device), Accuracy.Exact);
        t.Observe("the default one", rand(4).to(t.Device), Accuracy.Exact);
        generator.manual_seed(8);
        t.Observe("randn", randn(20, generator: generator).to(t.Device));
        t.Observe("randperm", randperm(9, generator: generator).to(t.Device));
        t.Observe("through a handle to the default", rand(4, generator: Generator.Default).to(t.Device), Accuracy.Exact);
        t.Observe("randint", randint(0, 9, [5], generator: generator).to(t.Device));
    }

    private static void Repeatable(Trial t)
    {
        Tensor[] Draw(long seed)
        {
            manual_seed(seed);
            return [randn(50, device: t.Device), randn(50, device: t.Device)];
        }

        // Read in another order than drawn: an op takes its numbers when it is called.
        Tensor[] first = Draw(3), again = Draw(3), other = Draw(4);
        t.Note("equal", (again[1].Equals(first[1]), first[0].Equals(again[0]), first[0].Equals(first[1]), first[0].Equals(other[0])));
    }

    private static void Distributions(Trial t)
    {
        Tensor Blank() => empty(Draws, device: t.Device);

        manual_seed(5);
        Moments(t, "uniform", Blank().uniform_(-1, 3), mean: 1, variance: 16.0 / 12, low: -1, high: 3);
        Moments(t, "normal", Blank().normal_(2, 3), mean: 2, variance: 9, low: -20, high: 24);
        Moments(t, "randint", randint(2, 8, [Draws], device: t.Device), mean: 4.5, variance: 35.0 / 12, low: 2, high: 8);
        Moments(t, "bernoulli", Blank().bernoulli_(0.3), mean: 0.3, variance: 0.21, low: 0, high: 1.5);
        Moments(t, "bernoulli of a tensor", full(Draws, 0.3f, device: t.Device).bernoulli(), mean: 0.3, variance: 0.21, low: 0, high: 1.5);
        Moments(t, "bernoulli_ of a tensor", Blank().bernoulli_(full(Draws, 0.3f, device: t.Device)), mean: 0.3, variance: 0.21, low: 0, high: 1.5);

        // Each of these distribution functions turns its own distribution into the uniform one.
        Moments(t, "exponential", 1 - (Blank().exponential_(2) * -2).exp(), mean: 0.5, variance: 1.0 / 12, low: 0, high: 1.001);
        Moments(t, "cauchy", (((Blank().cauchy_(1, 2) - 1) / 2).atan() / Math.PI) + 0.5, mean: 0.5, variance: 1.0 / 12, low: -0.001, high: 1.001);
        Moments(t, "log-normal", Blank().log_normal_(1, 2).log(), mean: 1, variance: 4, low: -14, high: 16);
        double[] order = Dtypes.Values(randperm(1000, device: t.Device));
        t.Note("a permutation, and shuffled", (order.Order().SequenceEqual(Enumerable.Range(0, 1000).Select(i => (double)i)), order.Index().Count(each => each.Index == each.Item) < 10));
    }

    private static void Dropout(Trial t)
    {
        manual_seed(6);
        Tensor x = ones(Draws, device: t.Device, requires_grad: true), y = F.dropout(x, 0.2);
        y.sum().backward();
        Moments(t, "dropout", y, mean: 1, variance: 0.25, low: 0, high: 1.3);
        t.Note("values", Dtypes.Values(y).Distinct().Order().ToArray());
        t.Note("backward uses the same mask", y.Equals(x.grad!));
        t.Observe("with probability 0", F.dropout(x, 0));
        t.Observe("with probability 1", F.dropout(x, 1));
        t.Observe("in evaluation", F.dropout(x, 0.5, training: false));
        Tensor written = x.detach().clone();
        F.dropout(written, 0.2, inplace: true);
        Moments(t, "in place", written, mean: 1, variance: 0.25, low: 0, high: 1.3);
    }

    private static void ChannelDropout(Trial t)
    {
        manual_seed(7);
        (long[] Shape, Func<Tensor, Tensor> Drop)[] kinds =
        [
            ([200, 200, 3], x => F.dropout1d(x, 0.2)), ([200, 200, 3, 1], x => F.dropout2d(x.clone(), 0.2, inplace: true)),
            ([Draws, 1, 3], x => F.dropout2d(x, 0.2)), ([200, 200, 1, 3, 1], x => F.dropout3d(x, 0.2)),
        ];
        foreach ((long[] shape, Func<Tensor, Tensor> drop) in kinds)
        {
            Tensor x = ones(shape, device: t.Device, requires_grad: true), y = drop(x), channels = y.view(Draws, 3);
            y.sum().backward();
            Moments(t, $"dropout of {shape.Length} dimensions", channels.select(1, 0), mean: 1, variance: 0.25, low: 0, high: 1.3);
            t.Note("whole channels, and the same in backward", (channels.amax(1).Equals(channels.amin(1)), y.Equals(x.grad!)));
        }
    }

    private static void AlphaDropout(Trial t)
    {
        manual_seed(8);
        Moments(t, "alpha dropout", F.alpha_dropout(randn(Draws, device: t.Device), 0.2, training: true), mean: 0, variance: 1, low: -6, high: 6);
        Tensor dropped = F.feature_alpha_dropout(ones(10, 20, 3, device: t.Device), 0.3, training: true, inplace: true);
        t.Note("whole channels", dropped.amax(2).Equals(dropped.amin(2)));
        t.Observe("kept and dropped", stack([dropped.max(), dropped.min()]));
        t.Observe("with probability 1", F.alpha_dropout(t.Data(5), 1, training: true));
    }

    private static void Multinomial(Trial t)
    {
        manual_seed(9);
        Tensor weights = tensor(new float[] { 1, 0, 3, 4 }, device: t.Device);
        Moments(t, "with replacement", weights.multinomial(Draws, replacement: true), mean: 2.25, variance: 0.9375, low: 0, high: 4);
        Tensor rows = weights.expand(Draws, 4).multinomial(3);
        Moments(t, "the first without", rows.select(1, 0), mean: 2.25, variance: 0.9375, low: 0, high: 4);
        t.Observe("each row has each place of some weight", stack([rows.sort().Values.amax(0), rows.sort().Values.amin(0)]));
        t.Refuses("more draws than places", () => weights.multinomial(5));
        t.Refuses("a negative weight", () => (weights - 1).multinomial(1).cpu());
    }

    /// <summary>Allows five standard errors; these distributions' kurtosis is under 4.</summary>
    public static void Moments(Trial t, string name, Tensor x, double mean, double variance, double low, double high)
    {
        double[] values = Dtypes.Values(x);
        double gotMean = values.Average(), gotVariance = values.Average(value => (value - mean) * (value - mean));
        double lagged = values.Skip(1).Zip(values, (a, b) => (a - mean) * (b - mean)).Average(), error = 5 / Math.Sqrt(Draws);
        Trial.Require(Math.Abs(gotMean - mean) < error * Math.Sqrt(variance), $"{name} has mean {gotMean}");
        Trial.Require(Math.Abs(gotVariance - variance) < error * Math.Sqrt(3) * variance, $"{name} has variance {gotVariance}");
        Trial.Require(Math.Abs(lagged) < error * variance, $"{name}'s neighbours have covariance {lagged}");
        Trial.Require(values.Min() >= low && values.Max() < high, $"{name} runs from {values.Min()} to {values.Max()}");
        t.Note(name, x.dtype);
    }
}
