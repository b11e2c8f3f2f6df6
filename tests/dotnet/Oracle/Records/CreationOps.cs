namespace Oracle.Records;

/// <summary>creation.h. The operand only lends its shape, type and device.</summary>
internal static class CreationOps
{
    public static IEnumerable<Op> All =>
    [
        .. Exact(
            Op("zeros", x => zeros(x.shape, x.dtype, x.device)),
            Op("ones", x => ones(x.shape, x.dtype, x.device, requires_grad: x.requires_grad)),
            new Op("full", (t, s) => full(t[0].shape, s, t[0].dtype, t[0].device), ["ab"]) { Scalars = UsualScalars },
            Op("zeros_like", x => (x.zeros_like(), x.zeros_like(ScalarType.Int16))),
            Op("ones_like", x => x.ones_like()),
            WithScalar("full_like", (x, s) => x.full_like(s)),
            Op("eye", x => (eye(x.size(0), x.size(1), x.dtype, x.device), eye(3, dtype: x.dtype, device: x.device)), "ab"),
            Op("arange", x => arange(Math.Min(x.numel(), 100), x.dtype, x.device), "a"),
            Op("arange.long", x => arange(-5, x.numel(), 1, device: x.device), "a"),
            Op("arange.down", x => arange(20, 3, -4, x.dtype, x.device), "a")),
        Op("arange.real", x => arange(0.5, 4.0, 0.3, x.dtype.IsReal() ? x.dtype : null, x.device), "a"),
        Op("linspace", x => linspace(1, 45, x.numel(), x.dtype, x.device), "w"),
        Op("empty", x => (empty(x.shape, x.dtype, x.device).fill_(1), x.empty_like().fill_(1))),
        Op("logspace", x => logspace(-1, 2, x.numel(), 2, x.dtype.IsReal() ? x.dtype : null, x.device), "w"),
        .. Exact(
            Overwriting(Op("ones.out", x => x.ones(x.shape))),
            Overwriting(Op("full.out", x => x.empty(x.shape).full(x.shape, 3))),
            Racing(Overwriting(Op("eye.out", x => x.eye(x.size(0), x.size(1)), "ab"))),
            Racing(Overwriting(Op("arange.out", x => x.view(-1).arange_out(1, (2 * x.numel()) + 1, 2), "w"))) with { Work = 2000 },
            Racing(Overwriting(Op("init.dirac", nn.init.dirac_, "abcd"))),
            Overwriting(Op("init.constant", x => nn.init.constant_(x, 3))),
            Overwriting(Op("init.zeros", nn.init.zeros_)),
            Overwriting(Op("init.ones", nn.init.ones_)),
            Racing(Overwriting(Op("init.eye", nn.init.eye_, "ab")))),
    ];
}
