namespace Oracle.Scenarios;

/// <summary>Generators' states, samplers with parameters, and random starting weights.</summary>
internal static class SamplingScenarios
{
    public static IEnumerable<Record> All =>
    [
        Scenario("state", State),
        Scenario("state_on_the_device", StateOnTheDevice),
        Scenario("types_and_sizes", TypesAndSizes),
        Scenario("moments", Moments),
        Scenario("gamma_gradient", GammaGradient),
        Scenario("trunc_normal", TruncatedNormal),
        Scenario("orthogonal", Orthogonal),
        Scenario("sparse", Sparse),
    ];

    /// <summary>The bytes are equal, so a state moves either way.</summary>
    private static void State(Trial t)
    {
        using var generator = new Generator(ulong.MaxValue - 4);
        foreach (int count in new[] { 0, 1, 623, 1, 5000 })
        {
            rand(count, generator: generator);
            ObserveHost(t, $"after {count} more", generator.get_state(), Accuracy.Exact);
        }

        // An odd count leaves a normal number in the state.
        randn(3, generator: generator);
        Tensor state = tensor(t.FromLibtorch("state", () => Dtypes.Bytes(generator.get_state())));
        using var other = new Generator(1);
        other.set_state(state);
        t.Note("seeds", (generator.initial_seed(), other.initial_seed(), manual_seed(9).initial_seed()));
        ObserveHost(t, "read again", other.get_state(), Accuracy.Exact);
        ObserveHost(t, "the spare, and the next", randn(4, generator: other));
        ObserveHost(t, "over a twist", rand(700, generator: other), Accuracy.Exact);

        // TorchSharp's own native library lets these refusals kill the process.
        Tensor before = other.get_state();
        foreach (Tensor bad in new[] { state[1..], state.to(ScalarType.Int8), zeros_like(state), ones_like(state) })
        {
            t.FatalOnLibtorch("a bad state", trial => trial.Refuses("a bad state", () => other.set_state(bad)));
        }
        t.Note("unchanged by those", before.Equals(other.get_state()));
    }

    private static void StateOnTheDevice(Trial t)
    {
        using var generator = new Generator(3);
        Tensor Draw() => empty(50, device: t.Device).normal_(generator: generator);

        Tensor first = Draw(), state = generator.get_state(), second = Draw();
        generator.set_state(state);
        t.Note("the sequence resumes", (Draw().Equals(second), first.Equals(second)));
    }

    /// <summary>One sequence on the CPU, so that a draw that takes too many or too few words shows in the next.</summary>
    private static void TypesAndSizes(Trial t)
    {
        manual_seed(12);
        foreach (ScalarType dtype in Dtypes.All)
        {
            foreach (long count in new[] { 1, 15, 16, 17, 48, 257, 1000 })
            {
                string what = $"{count} of {dtype.Name()}";
                long most = dtype switch { ScalarType.Bool => 2, ScalarType.Int64 or ScalarType.Float64 => 1L << 50, ScalarType.Int32 => 1 << 30, _ => 100 };
                ObserveHost(t, $"randint, {what}", randint(0, most, [count], dtype), Accuracy.Exact);
                if (dtype != ScalarType.Bool)
                {
                    ObserveHost(t, $"randperm, {what}", randperm(Math.Min(count, most), dtype), Accuracy.Exact);
                }
                if (dtype.IsReal())
                {
                    ObserveHost(t, $"rand, {what}", rand(count, dtype), Accuracy.Exact);
                    ObserveHost(t, $"randn, {what}", randn(count, dtype));
                    ObserveHost(t, $"uniform_ across, {what}", empty([2, count], dtype).t().uniform_(-3, 7));
                    ObserveHost(t, $"normal_ across, {what}", empty([2, count], dtype).t().normal_(1, 2));
                    ObserveHost(t, $"normal_ with gaps, {what}", empty([count, 2], dtype).select(1, 1).normal_(1, 2));
                }
            }
        }
        foreach (long range in new[] { (1L << 28) - 1, 1L << 28, 1L << 32, long.MaxValue })
        {
            ObserveHost(t, $"a range of {range}", randint(0, range, [5]), Accuracy.Exact);
        }
        ObserveHost(t, "beyond float32's whole numbers", randint(-(1 << 26) - 6, (1 << 25) + 4, [500], ScalarType.Float32), Accuracy.Exact);
        ObserveHost(t, "beyond bfloat16's", randint(-1003, 1000, [500], ScalarType.BFloat16), Accuracy.Exact);
    }

    private static void ObserveHost(Trial t, string label, Tensor x, Accuracy accuracy = Accuracy.Composite) =>
        t.Observe(label, x.contiguous().to(t.Device), accuracy);

    /// <summary>Each side of each change of method, and parameters so large that careless terms would cancel.</summary>
    private static void Moments(Trial t)
    {
        Tensor All(double value) => full(SeedingScenarios.Draws, value, ScalarType.Float64, t.Device);

        manual_seed(13);
        foreach (double rate in new[] { 2, 9.9, 10, 300, 1e12 })
        {
            SeedingScenarios.Moments(t, $"poisson {rate}", All(rate).poisson(), rate, rate, low: 0, high: (2 * rate) + 20);
        }
        foreach ((double n, double p) in new[] { (12, 0.3), (12, 0.8), (20, 0.5), (500, 0.9), (1e12, 0.25) })
        {
            SeedingScenarios.Moments(t, $"binomial {n} {p}", All(n).binomial(All(p)), n * p, n * p * (1 - p), low: 0, high: n + 1);
        }
        foreach (double shape in new[] { 0.1, 1, 4, 1e4 })
        {
            Tensor ranks = All(shape).igamma(_standard_gamma(All(shape)));
            SeedingScenarios.Moments(t, $"gamma {shape}", ranks, mean: 0.5, variance: 1.0 / 12, low: 0, high: 1);
        }
        SeedingScenarios.Moments(t, "geometric", All(0).geometric_(0.25).le(2), mean: 7.0 / 16, variance: 63.0 / 256, low: 0, high: 2);
        t.Refuses("a certain success", () => All(0).geometric_(1));
    }

    /// <summary>libtorch approximates this gradient to about three digits, so it records the definition instead.</summary>
    private static void GammaGradient(Trial t)
    {
        manual_seed(14);
        Tensor shapes = t.Data(new(-0.7, 11), ScalarType.Float64, 200).exp().requires_grad_(), x = _standard_gamma(shapes);
        x.sum().backward();
        (Tensor a, x) = (shapes.detach(), x.detach());
        Tensor step = a.sqrt() * 1e-5, slope = ((a + step).igammac(x) - (a - step).igammac(x)) / (2 * step), density = (((a - 1) * x.log()) - x - a.lgamma()).exp();
        double worst = Dtypes.Values((shapes.grad! * density / slope) - 1).Max(Math.Abs);
        Trial.Require(t.IsRecording || worst < 1e-7, $"the gradient is off by {worst}");
        t.Note("gradient", shapes.grad!.dtype);
    }

    /// <summary>TorchSharp's own native library scales by the mean and adds the deviation, so libtorch records PyTorch's steps.</summary>
    private static void TruncatedNormal(Trial t)
    {
        manual_seed(15);
        Tensor x = zeros(SeedingScenarios.Draws, device: t.Device, requires_grad: true);
        double[] ends = Dtypes.Values(tensor([-1.0, 2.0]).div(Math.Sqrt(2)).erf());
        x = t.IsRecording ? x.detach().uniform_(ends[0], ends[1]).erfinv_().mul_(2 * Math.Sqrt(2)).add_(1).clamp_(-1, 5) : nn.init.trunc_normal_(x, 1, 2, -1, 5).detach();
        t.Observe("weights", x, t.OnGpu ? Accuracy.Unspecified : Accuracy.Composite);
        SeedingScenarios.Moments(t, "ranks", (((x - 1) / Math.Sqrt(8)).erf() - ends[0]) / (ends[1] - ends[0]), mean: 0.5, variance: 1.0 / 12, low: -1e-6, high: 1 + 1e-6);
    }

    private static void Orthogonal(Trial t)
    {
        manual_seed(16);
        long side = t.OnGpu ? 16 : 1024;
        foreach (long[] shape in new long[][] { [1, 1], [5, 5], [20, 7], [6, 3, 2, 2] })
        {
            Tensor weights = nn.init.orthogonal_(zeros(shape, device: t.Device, requires_grad: true), 1.5);
            t.Observe($"[{string.Join(',', shape)}]", weights, t.OnGpu ? Accuracy.Unspecified : Accuracy.Composite, steps: (int)shape[0]);
        }
        Tensor q = nn.init.orthogonal_(zeros([side, side], device: t.Device)).to(ScalarType.Float64);
        double worst = Dtypes.Values(q.mm(q.t()) - eye(side, side, q.dtype, t.Device)).Max(Math.Abs);
        Trial.Require(worst < 16 * Math.ScaleB(1, -23), $"the rows' products are off by {worst}");
        t.Refuses("a vector", () => nn.init.orthogonal_(zeros(4, device: t.Device)));
    }

    private static void Sparse(Trial t)
    {
        manual_seed(17);
        Tensor weights = nn.init.sparse_(zeros([20, 7], device: t.Device, requires_grad: true), 0.32, 2);
        t.Observe("weights", weights, t.OnGpu ? Accuracy.Unspecified : Accuracy.Composite);
        t.Observe("zeros in each column", weights.eq(0).sum(0));
        t.Refuses("three dimensions", () => nn.init.sparse_(zeros([2, 2, 2], device: t.Device), 0.5));
    }
}
