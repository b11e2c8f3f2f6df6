using static TorchSharp.torch.nn;

namespace Oracle.Records;

/// <summary>loss.h</summary>
internal static class LossOps
{
    /// <summary>libtorch's sum over no samples is whatever its memory held.</summary>
    private static readonly string[] Uninitialised = ["empty a", "empty w"];

    /// <summary>libtorch's CTC reads outside its input for a label that is no class.</summary>
    private static readonly string[] UncheckedLabels = ["index *"];

    public static IEnumerable<Op> All =>
    [
        Op("nll_loss", (x, y) => Each(how => F.nll_loss(x, y, reduction: how)), "ab", Labels),
        Op("nll_loss.weighted", (x, y, w) => Each(how => F.nll_loss(x, y, w, how)), "ab", Labels, Weights),
        Op("nll_loss.spatial", (x, y) => F.nll_loss(x, y), "abc", Indices("ac", below: 'b')),
        Op("cross_entropy", (x, y) => Each(how => F.cross_entropy(x, y, reduction: how)), "ab", Labels),
        Op("cross_entropy.weighted", (x, y, w) => Each(how => F.cross_entropy(x, y, w, reduction: how)), "ab", Labels, Weights),
        Op("cross_entropy.ignoring", (x, y) => Each(how => F.cross_entropy(x, y, null, 1, how)), "w3", Indices("w", below: '3')),
        Op("cross_entropy.all_ignored", (x, y) => F.cross_entropy(x, y, ignore_index: 0), "a5", Indices("a", below: '1')),
        Op("cross_entropy.smoothed", (x, y, w) => Each(how => F.cross_entropy(x, y, w, 3, how, 0.1)), "ab", Labels, Weights),
        Op("cross_entropy.spatial", (x, y) => Each(how => F.cross_entropy(x, y, reduction: how)), "abc", Indices("ac", below: 'b')),
        Op("cross_entropy.vector", (x, y) => F.cross_entropy(x, y), "b", Indices("", below: 'b')),
        Op("cross_entropy.probabilities", (x, p, w) => Each(how => F.cross_entropy(x, p, w, -100, how, 0.1)), "ab", Chances, Weights),
        Op("bce_with_logits", (x, p) => Each(how => F.binary_cross_entropy_with_logits(x, p, reduction: how)), "ab", Chances),
        Op("bce_with_logits.weighted", (x, p, w) => F.binary_cross_entropy_with_logits(x, p, w), "ab", Chances, Weights),
        Op("bce_with_logits.positive", (x, p, w) => F.binary_cross_entropy_with_logits(x, p, pos_weights: w), "ab", Chances, Weights),
        Op("mse_loss", (x, y) => Each(how => F.mse_loss(x, y, how)), "ab", "ab"),
        Op("l1_loss", (x, y) => Each(how => F.l1_loss(x, y, how)), "ab", "ab"),
        Op("smooth_l1_loss", (x, y) => Each(how => F.smooth_l1_loss(x, y, how, 2)), "ab", "ab"),

        // At a tie libtorch gives a slope of -1, where PyTorch and Wick give 0.
        Op("smooth_l1_loss.sharp", (x, y) => Each(how => F.smooth_l1_loss(x, y + 0.3, how, 0)), "ab", "ab"),
        Op("huber_loss", (x, y) => Each(how => F.huber_loss(x, y, 2, how)), "ab", "ab"),
        Op("binary_cross_entropy", (x, p, w) => Each(how => F.binary_cross_entropy(x, p, w, how)), Chances, Chances, Weights),
        Op("kl_div", (x, p) => (Each(how => F.kl_div(x, p, false, how)), F.kl_div(x, p, log_target: true)), "ab", Chances),
        Op("soft_margin_loss", (x, y) => Each(how => F.soft_margin_loss(x, y, how)), "ab", Constant("ab", Domain.Ordinary)),
        Op("hinge_embedding_loss", (x, y) => Each(how => F.hinge_embedding_loss(x, y.sign(), 1, how)), "ab", Constant("ab", Domain.NonZero)),
        Op("margin_ranking_loss", (a, b, y) => Each(how => F.margin_ranking_loss(a, b, y, 0.5, how)), "w", "w", "w"),
        Op("cosine_embedding_loss", (a, b, y) => Each(how => F.cosine_embedding_loss(a, b, y.sign(), 0.1, how)), "wb", "wb", Constant("w", Domain.NonZero)),
        Op("poisson_nll_loss", (x, y) => (Each(how => F.poisson_nll_loss(x, y, reduction: how)), F.poisson_nll_loss(x, y, full: true)), "ab", Constant("ab", Domain.Positive)),
        Op("triplet_margin_loss", (x, near, far) => (Each(how => F.triplet_margin_loss(x, near, far, reduction: how)), F.triplet_margin_loss(x, near, far, 2, 1, swap: true)), "w5", "w5", "w5"),
        Op("multilabel_soft_margin_loss", (x, p, w) => Each(how => F.multilabel_soft_margin_loss(x, p, w, how)), "ab", Chances, Weights),
        Op("multi_margin_loss", (x, y, w) => (Each(how => F.multi_margin_loss(x, y, reduction: how)), F.multi_margin_loss(x, y, 2, 0.5, w)), "ab", Labels, Weights) with { Undefined = Uninitialised },
        Op("multi_margin_loss.vector", (x, y) => Each(how => F.multi_margin_loss(x, y, reduction: how)), "b", Indices("", below: 'b')) with { HasLongSums = true },
        Op("multilabel_margin_loss", (x, y) => Each(how => F.multi_label_margin_loss(x, y - 1, how)), "w5", Indices("w5", below: '6')) with { Undefined = Uninitialised },
        Op("multilabel_margin_loss.vector", (x, y) => Each(how => F.multi_label_margin_loss(x, y, how)), "5", Indices("5", below: '3')),
        Op("triplet_margin_with_distance_loss", (x, near, far) => (
            F.triplet_margin_with_distance_loss(x, near, far),
            Each(how => F.triplet_margin_with_distance_loss(x, near, far, (a, b) => (a.to(ScalarType.Float64) - b.to(ScalarType.Float64)).square().sum(-1).to(a.is_floating_point() ? a.dtype : ScalarType.Float64), 2, swap: true, how))), "w5", "w5", "w5"),
        Op("ctc_loss", (x, y) => Each(how => Ctc(x, y + 1, [9, 7, 8], [4, 0, 2], how)), "935", Indices("34", below: '4')) with { Undefined = UncheckedLabels },
        Op("ctc_loss.joined", (x, y) => Each(how => Ctc(x, y.contiguous(), [2, 9, 1], [3, 4, 0], how, blank: 4)), "935", Indices("7", below: '2')) with { Undefined = UncheckedLabels },
        Op("ctc_loss.unbatched", (x, y) => Each(how => Ctc(x, y + 1, [6], [3], how)), "73", Indices("3", below: '2')) with { Undefined = UncheckedLabels },
    ];

    private static Tensor Ctc(Tensor scores, Tensor targets, long[] steps, long[] lengths, Reduction how, long blank = 0) =>
        F.ctc_loss(scores.log_softmax(-1), targets, tensor(steps), tensor(lengths), blank, zero_infinity: blank != 0, how);

    private static Operand Labels => Indices("a", below: 'b');

    private static Operand Weights => Constant("b", Domain.Positive);

    private static Operand Chances => Data("ab", Domain.Probability);

    private static Tensor[] Each(Func<Reduction, Tensor> loss) => [loss(Reduction.Mean), loss(Reduction.Sum), loss(Reduction.None)];
}
