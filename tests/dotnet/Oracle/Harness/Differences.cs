using System.IO.Enumeration;
using System.Text.RegularExpressions;

namespace Oracle.Harness;

/// <summary>Every way in which Wick may behave unlike libtorch on the CPU. docs/testing.md lists the same.</summary>
internal static partial class Differences
{
    /// <summary>Refusals that are accidents of libtorch's code: patterns of records, and a part of its message.</summary>
    private static readonly (string Records, string Message)[] NeedlessRefusals =
    [
        // Wick reads all of an op's operands before it writes, and can differentiate a fill of an expanded tensor.
        ("*", "to a single memory location"),

        // The kernel or the derivative is missing, in words that the general rules below do not know.
        ("unary.round*", "not implemented for"),
        ("arithmetic.clamp*", "not implemented for 'Bool'"),
        ("spatial.max_pool1d|spatial.linear*|spatial.trilinear", "not implemented for"),
        ("ordering.topk*", "does not support bool"),
        ("floating.ldexp_", "don't support automatic differentiation"),
        ("activation.leaky_relu.negative_", "In-place leakyReLu backward"),

        // Its derivative does not convert the types that its forward pass does.
        ("arithmetic.pow*|floating.logaddexp*", "with a bool tensor is not supported"),
        ("loss.soft_margin_loss", "on a bool tensor is not supported"),
        ("loss.multilabel_soft_margin_loss", "with two bool tensors is not supported"),
        ("loss.mse_loss|loss.huber_loss", "Found dtype"),
        ("matmul.addr*", "expected scalar type"),
        ("matmul.addmv|indexing.s*_scatter|indexing.diagonal_scatter", "Autograd not support dtype"),

        // It saves the operand that it is about to overwrite.
        ("arithmetic.mul.itself_", "modified by an inplace operation"),

        // It writes a temporary of the first operand's shape in place.
        ("logic.isclose.equal_nan", "doesn't match the broadcast shape"),

        // It takes a view where it needs a reshape.
        ("indexing.take_along_dim.flat", "view size is not compatible"),

        // It reads an empty tensor's first element, divides by its size, or has no kernel for its shape.
        ("random.init.*|normalization.batch_norm*|normalization.instance_norm*", "out of range for tensor of size [0"),
        ("random.init.*", "from is out of bounds"),
        ("normalization.local_response_norm", "tensor of 0 elements"),
        ("normalization.local_response_norm", "to have positive length"),
        ("sequence.embedding_bag*", "Expected i < index_size"),
        ("sequence.embedding_bag*", "step must be nonzero"),
        ("sequence.bilinear", "tensor of 0 elements"),
        ("spatial.pad.re*", "other non-zero dimensions"),
    ];

    /// <summary>Values that are accidents of libtorch's algorithm: patterns of the record, the case and the label.</summary>
    private static readonly (string Records, string Cases, string Labels)[] AccidentalValues =
    [
        // Its float32 kernel gives NaN for infinity, where its others give infinity.
        ("activation.gelu", "special float32", "result 0"),
        ("activation.gelu_", "special float32", "*"),

        // Its running mean turns an infinity into NaN, where its mean() does not.
        ("reduction.*_mean", "special *", "result 3"),

        // Whether a padded or masked place counts as 0 times infinity differs among its own kernels.
        ("spatial.conv1d*|spatial.conv2d.strided|spatial.conv2d.same|spatial.conv2d.grouped|spatial.conv2d.depthwise|spatial.conv3d*", "special *", "result 0"),
        ("sequence.attention|sequence.attention.causal*|sequence.attention.masked", "special *", "result 0"),

        // Of several NaNs in a window it names the last, though of other equal maxima the first.
        ("spatial.*max_pool*", "special *", "result 1|result 2"),
        ("spatial.max_unpool2d", "special *", "result 0"),

        // It rounds a constant: 1/6 to float32, the number to float16 though only in place, weights to fixed point.
        ("activation.hardsigmoid*", "float64", "gradient 0"),
        ("arithmetic.mul.scalar_", "float16 with 0.1", "*"),
        ("spatial.bilinear*|spatial.bicubic*", "uint8", "result *"),

        // It rounds each sampled place to 16 bits.
        ("spatial.grid_sample*", "*float16", "*"),

        // Its terms cancel and leave their rounding errors: it scales before it subtracts the mean, and weighs a 100.
        ("normalization.*", "single", "result 0|gradient 1"),
        ("normalization.batch_norm.plain", "expanded", "result 0"),
        ("spatial.bicubic", "special float32|special float64", "result *"),

        // Its gradient is NaN where a term of the result is, or where there are no elements. Wick's follows the formula.
        ("unary.*logit*", "ties", "gradient 0"),
        ("loss.kl_div", "ties", "gradient 1"),
        ("normalization.group_norm", "empty *", "gradient 1"),

        // Its second derivative is not that of its first: it adds an epsilon, and forgets the frequencies.
        ("loss.binary_cross_entropy|sequence.embedding.by_frequency", "second derivative", "gradient *"),

        // The least integer has no absolute value, and it goes on with a negative one.
        ("arithmetic.gcd*", "extreme *", "*"),

        // Its gamma sampler rounds 1/3 to float32, and approximates the gradient. See sampling.gamma_gradient.
        ("random.standard_gamma|random.dirichlet", "float64", "result 0"),
        ("random.standard_gamma", "*", "gradient 0"),

        // For the rest, tests/native/special holds Wick to the true values.
        // Its float64 trigamma has 9 digits, and is finite or NaN at the poles.
        ("special.trigamma", "float64|special *|ties*|extreme *", "result 0"),
        ("special.digamma*", "float64|ties", "gradient 0"),
        ("special.lgamma*|special.digamma*|special.trigamma|special.mvlgamma*", "second derivative", "gradient 0"),

        // Its float64 Bessel functions have 12 digits, and its incomplete gamma function of a large shape has 9.
        ("special.bessel_?", "float64|special float64", "result *"),
        ("special.igamma", "special float64", "result 0"),

        // It gives NaN for a series whose terms are all 0.
        ("special.polygamma*|special.zeta*", "special *|extreme int64", "result 0|the written tensor"),

        // It rounds a step to the operands' type: x - 1/2 onto a pole, terms that then cancel, a wave's phase.
        ("special.mvlgamma*", "special float16", "*"),
        ("special.mvlgamma*", "ties", "gradient 0"),
        ("special.airy_ai", "extreme int64", "result *"),
        ("special.chebyshev", "float32 and int64|bool and int8", "result *"),

        // Its recurrences turn an overflow into NaN, and give 0 for NaN.
        ("special.*chebyshev|special.hermite|special.laguerre|special.legendre", "special float32|extreme *", "result *"),
        ("special.*chebyshev|special.laguerre", "special float64", "result *"),
    ];

    /// <summary>Whether Wick may go on to observe <paramref name="got"/> where libtorch raised <paramref name="error"/>.</summary>
    public static bool Allow(Observation error, Observation[] got, string name, RecordResults record, bool onGpu) =>
        LacksOnlyTheKernel(error, record)
        || LacksTheDerivative(error)
        || NeedlessRefusals.Any(each => Matches(each.Records, name) && error.Text.Contains(each.Message, StringComparison.Ordinal))
        || (error.Label == OpChecks.Backward && got is [{ Text: OpChecks.SameGradients }, ..])
        || (onGpu && error.Text.Contains("ZeroDivisionError", StringComparison.Ordinal))
        || (onGpu && error.Text.Contains("invalid Poisson rate", StringComparison.Ordinal))
        || (onGpu && got is [.., { Kind: ObservationKind.Error, Label: OpChecks.Reading }]);

    public static bool AllowOtherValues(string name, string @case, string label) =>
        AccidentalValues.Any(each => Matches(each.Records, name) && Matches(each.Cases, @case) && Matches(each.Labels, label));

    private static bool Matches(string patterns, string name) => patterns.Split('|').Any(pattern => FileSystemName.MatchesSimpleExpression(pattern, name));

    /// <summary>libtorch has the op for the main type of this kind, float32 or int64, but not for this type.</summary>
    private static bool LacksOnlyTheKernel(Observation error, RecordResults record)
    {
        Match missing = MissingKernel().Match(error.Text);
        string mainType = missing.Groups[1].Value is "Half" or "BFloat16" or "Float" or "Double" ? "float32" : "int64";
        return missing.Success && record.TryGetValue(mainType, out var main) && main.All(seen => seen.Kind != ObservationKind.Error || LacksTheDerivative(seen));
    }

    private static bool LacksTheDerivative(Observation error) => MissingDerivative().IsMatch(error.Text);

    [GeneratedRegex(@"not implemented for '(\w+)'")]
    private static partial Regex MissingKernel();

    [GeneratedRegex(@"derivative for .+ is not implemented")]
    private static partial Regex MissingDerivative();
}
