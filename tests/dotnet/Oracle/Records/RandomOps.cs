namespace Oracle.Records;

/// <summary>random.h. On the CPU, a seed gives the numbers that it gives on libtorch.</summary>
internal static class RandomOps
{
    public static IEnumerable<Op> All =>
    [
        .. Drawing([.. Exact(
            Op("rand", x => rand(x.shape, x.dtype, x.device)),
            Op("rand_like", x => x.rand_like()),
            Op("randint", x => randint(0, 2, x.shape, x.dtype, x.device)),
            Op("randint.wide", x => randint(-5, 1L << 40, x.shape, ScalarType.Int64, x.device), "a"),
            Op("randint_like", x => x.randint_like(3, 100)),
            Op("randperm", x => randperm(x.numel(), x.dtype, x.device), "w") with { Work = 2000, Undefined = ["bool"] },
            Mutating(Op("random_", x => x.random_(1, 50))))]),
        .. Drawing(
            Op("randn", x => randn(x.shape, x.dtype, x.device)),
            Op("randn.few", x => randn(x.shape, x.dtype, x.device), "b"),
            Op("randn_like", x => x.randn_like()),
            Mutating(Op("uniform_", x => x.uniform_(-2, 5))),
            Mutating(Op("normal_", x => x.normal_(1, 3)))),
        .. Drawing(
            Op("numbers", x => tensor([rand_float(), randn_float(), randint_int(3, 99), randint_long(1000), randint_bool() ? 1 : 0], ScalarType.Float32, x.device), ""),
            Overwriting(Op("init.uniform", x => nn.init.uniform_(x, -1, 2))),
            Overwriting(Op("init.normal", x => nn.init.normal_(x, -1, 2))),
            Overwriting(Op("init.kaiming_uniform", x => nn.init.kaiming_uniform_(x, 0.5))),
            Overwriting(Op("init.kaiming_normal", x => nn.init.kaiming_normal_(x, 0, nn.init.FanInOut.FanOut, nn.init.NonlinearityType.Tanh))),
            Overwriting(Op("init.xavier_uniform", x => nn.init.xavier_uniform_(x, 2))),
            Overwriting(Op("init.xavier_normal", x => nn.init.xavier_normal_(x, 2)))),
        .. Drawing([.. Exact(
            Racing(Overwriting(Op("randperm.out", x => randperm(x.numel(), x.view(-1)), "w"))) with { Work = 2000, Undefined = ["bool"] },
            Mutating(Op("geometric_", x => x.geometric_(0.2))),
            Sampler(Op("poisson", x => x.poisson(), Data("abc", new(0, 30)))),
            Sampler(Op("binomial", (n, p) => n.binomial(p), Data("abc", new(0, 90)), Data("abc", Domain.Probability))))]),
        .. Drawing(
            Sampler(Op("standard_gamma", x => _standard_gamma(x), Data("abc", Domain.Positive))),
            Sampler(Op("dirichlet", x => _sample_dirichlet(x), Data("abc", Domain.Positive)))),
    ];

    /// <summary>Where a parameter makes no sense, libtorch gives numbers that make none, or never ends.</summary>
    private static Op Sampler(Op op) => op with { Undefined = ["special *", "ties"], Work = 20_000 };

    private static IEnumerable<Op> Drawing(params Op[] ops) => ops.Select(op => op with { Draws = true });
}
