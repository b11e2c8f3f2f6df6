using static TorchSharp.torch.InterpolationMode;

namespace Oracle.Timing;

/// <summary>Ops whose records fix the sizes that matter, again with sizes such as programs use.</summary>
internal static class TypicalShapes
{
    private const string Image = "daef";

    public static IEnumerable<Setup> All =>
    [
        OnImages(Op("bilinear", x => F.interpolate(x, [75, 91], mode: Bilinear, align_corners: false), Image)),
        OnImages(Op("bicubic", x => F.interpolate(x, [75, 91], mode: Bicubic, align_corners: false), Image)),
        OnImages(Op("bilinear.antialiased", x => F.interpolate(x, [19, 23], mode: Bilinear, align_corners: false, antialias: true), Image)),
        OnImages(Op("nearest", x => F.interpolate(x, scale_factor: [2, 2]), Image)),
        OnImages(Op("grid_sample", (x, grid) => F.grid_sample(x, grid, align_corners: false), Image, Data("def2", new(-1.1, 1.1)))),
        OnImages(Op("fractional_max_pool2d", x => F.fractional_max_pool2d(x, 2, output_ratio: 0.7), Image)),
        OnImages(Op("unfold", x => F.unfold(x, 3, padding: 1), Image)),
        Sized(Op("fold", x => F.fold(x, (45, 53), (3, 3), padding: (1, 1)), "dab"), ('d', 3), ('a', 7 * 9), ('b', 45 * 53)),
        Sized(Op("ctc_loss", (x, y) => F.ctc_loss(x.log_softmax(-1), y + 1, Lengths(x, 0), Lengths(y, 1)), "wab", Indices("ac", below: 'd')), ('w', 151), ('a', 13), ('b', 41), ('c', 27), ('d', 40)),
        .. from mode in Enum.GetValues<EmbeddingBagMode>()
           select Sized(Op($"embedding_bag.{mode}".ToLowerInvariant(), (table, i) => Records.SequenceOps.Bags(table, mode).call(i), "ba", Indices("cd", below: 'b')), ('b', 5003), ('a', 48), ('c', 211), ('d', 19)),
        Sized(Op("kl_div", (x, y) => F.kl_div(x, y, log_target: true, nn.Reduction.Sum), "ab", "ab"), ('a', 387), ('b', 389)),
        Sized(Op("multilabel_margin_loss", (x, y) => F.multi_label_margin_loss(x, y - 1), "ab", Indices("ab", below: '6')), ('a', 211), ('b', 101)),
    ];

    private static Tensor Lengths(Tensor x, int dim) => full([x.size(1 - dim)], x.size(dim), ScalarType.Int64);

    private static Setup OnImages(Op op) => Sized(op, ('d', 3), ('a', 7), ('e', 45), ('f', 53));

    private static Setup Sized(Op op, params (char Letter, long Size)[] sizes) =>
        new(op with { Name = $"typical.{op.Name}" }) { Size = letter => sizes.Single(each => each.Letter == letter).Size };
}
