using static TorchSharp.Modules.GELU;

namespace Oracle.Records;

/// <summary>activation.h</summary>
internal static class ActivationOps
{
    public static IEnumerable<Op> All =>
    [
        .. Exact(Unary("relu", x => x.relu(), x => x.relu_())),
        .. Rounded(
            Unary("leaky_relu", x => x.leaky_relu(0.1), x => x.leaky_relu_(0.1)),
            Unary("leaky_relu.negative", x => x.leaky_relu(-0.5), x => x.leaky_relu_(-0.5)),
            Unary("rrelu", x => F.rrelu(x), x => F.rrelu(x, inplace: true)),
            Unary("sigmoid", x => x.sigmoid(), x => x.sigmoid_()),
            Unary("silu", x => x.silu(), x => x.silu_())),
        Unary("gelu", x => x.gelu(), x => x.gelu_()),
        Unary("gelu.tanh", x => x.gelu(Approximate.tanh), x => x.gelu_(Approximate.tanh)),
        Op("softmax", x => x.softmax(-1), Wide),
        Op("softmax.middle", x => x.softmax(1)),
        Op("softmax.float64", x => x.softmax(0, ScalarType.Float64), "ab"),
        Op("log_softmax", x => x.log_softmax(-1), Wide),
        Op("log_softmax.middle", x => F.log_softmax(x, 1)),
        Op("log_softmax.float64", x => x.log_softmax(0, ScalarType.Float64), "ab"),
        .. Exact(
            Unary("relu6", x => F.relu6(x), x => F.relu6(x, inplace: true), new(-2, 8)),
            Unary("hardtanh", x => x.clone().hardtanh_(-1, 2), x => x.hardtanh_(-1, 2)),
            Unary("hardtanh.dropped", x => x.hardtanh(-1, 2)),
            Unary("hardshrink", x => F.hardshrink(x, 1)),
            Unary("softshrink", x => F.softshrink(x, 1)),
            Racing(Unary("threshold", x => x.threshold(1, -2), x => x.threshold_(1, -2)))),
        Unary("elu", x => x.elu(0.5, 2, 1.5), x => x.elu_(0.5, 2, 1.5)),
        Unary("celu", x => x.celu(1.5), x => x.celu_(1.5)),
        Unary("selu", x => x.selu(), x => x.selu_()),
        Unary("hardsigmoid", x => x.hardsigmoid(), x => x.hardsigmoid_(), new(-4, 4)),
        Unary("hardswish", x => x.hardswish(), x => x.hardswish_(), new(-4, 4)),
        Unary("log_sigmoid", x => x.log_sigmoid()),
        Unary("softplus", x => x.softplus(2, 4)),
        Unary("mish", x => F.mish(x)),
        Op("prelu", (x, slopes) => x.prelu(slopes), "abc", "b"),
        Op("glu", x => x.glu(1), "a6c"),
        Op("normalize", x => F.normalize(x)),
    ];
}
