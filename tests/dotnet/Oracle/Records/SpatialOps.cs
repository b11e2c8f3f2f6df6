using static TorchSharp.torch.InterpolationMode;

namespace Oracle.Records;

/// <summary>spatial.h. The batch is d, channels are a and c, and places are w, e and f.</summary>
internal static class SpatialOps
{
    private const string Line = "daw", Image = "daef", Volume = "dabef";

    /// <summary>libtorch then crashes, gives a shape that ignores the weight's, or refuses in one rank what it allows in another.</summary>
    private static readonly string[] WithoutChannels = ["empty a", "empty c"];

    /// <summary>libtorch's pixel_unshuffle then keeps the input's shape, as does the derivative of its pixel_shuffle.</summary>
    private static readonly string[] WithoutPixels = ["empty *"];

    /// <summary>libtorch's backward kernels take int64, though no such tensor has a gradient. Wick refuses.</summary>
    private static readonly string[] IntegerGradients = ["int64", "ties int64", "extreme int64"];

    public static IEnumerable<Op> All =>
    [
        Convolution("conv1d", (x, w, b) => F.conv1d(x, w, b, stride: 2, padding: 1), Line, "ca3"),
        Convolution("conv1d.same", (x, w, b) => F.conv1d_padding(x, w, b, padding: Padding.Same), Line, "ca4"),
        Convolution("conv2d", (x, w, b) => F.conv2d(x, w, b), Image, "ca33"),
        Convolution("conv2d.strided", (x, w, b) => F.conv2d(x, w, b, [2, 1], [1, 2], [1, 2]), Image, "ca32"),
        Convolution("conv2d.pointwise", (x, w, b) => F.conv2d(x, w, b), Image, "ca11"),
        Convolution("conv2d.same", (x, w, b) => F.conv2d_padding(x, w, b, padding: Padding.Same, dilation: [2, 1]), Image, "ca32"),
        Convolution("conv2d.unbatched", (x, w, b) => F.conv2d_padding(x, w, b), "aef", "ca23"),
        Op("conv2d.grouped", (x, w) => F.conv2d(x, w, padding: [1], groups: 2), "d4ef", "6233") with { Work = 40_000 },
        Op("conv2d.depthwise", (x, w) => F.conv2d(x, w, strides: [2], groups: 4), "d4ef", "4133") with { Work = 40_000 },
        Convolution("conv3d", (x, w, b) => F.conv3d(x, w, b, [1, 2, 1], [1, 0, 1]), Volume, "ca323"),
        Convolution("conv3d.same", (x, w, b) => F.conv3d_padding(x, w, b, padding: Padding.Same), Volume, "ca312"),
        Convolution("conv_transpose1d", (x, w, b) => F.conv_transpose1d(x, w, b, 2, 1, 1), Line, "ac3"),
        Convolution("conv_transpose2d", (x, w, b) => F.conv_transpose2d(x, w, b, [2, 3], [1, 0], [1, 2], [1, 2]), Image, "ac32"),
        Op("conv_transpose2d.grouped", (x, w) => F.conv_transpose2d(x, w, strides: [2, 2], groups: 2), "d4ef", "4322") with { Work = 40_000 },
        Convolution("conv_transpose3d", (x, w, b) => F.conv_transpose3d(x, w, b, [1, 2, 1]), Volume, "ac222"),
        .. Exact(
            Op("max_pool1d", x => (F.max_pool1d(x, 2), F.max_pool1d_with_indices(x, 3, 2, 1, 2, ceil_mode: true)), Line),
            Op("max_pool2d", x => F.max_pool2d(x, 2), Image),
            Op("max_pool2d.overlapping", x => F.max_pool2d_with_indices(x, [3, 2], [2, 1], [1, 0], [1, 2], ceil_mode: true), Image),
            Op("max_pool2d.unbatched", x => F.max_pool2d(x, 3, 2, 1), "aef"),
            Op("max_pool3d", x => (F.max_pool3d(x, [2, 2, 2]), F.max_pool3d_with_indices(x, [2, 3, 2], [1, 2, 2], [1, 1, 0])), Volume),
            Op("adaptive_max_pool1d", x => F.adaptive_max_pool1d_with_indices(x, 5), Line),
            Op("adaptive_max_pool2d", x => F.adaptive_max_pool2d_with_indices(x, [4, 3]), Image),
            Op("max_unpool1d", x => F.max_unpool1d(x, arange(0, 6, 2, device: x.device).expand(x.shape), 2), "da3"),
            Op("max_unpool3d", x => F.max_unpool3d(x, arange(1, 12, 3, device: x.device).view(1, 2, 2).expand(x.shape), [2, 1, 2]), "da122"),
            Op("max_unpool2d", x => Unpooled(F.max_pool2d_with_indices(x, [2, 2])), Image)),
        Op("avg_pool1d", x => (F.avg_pool1d(x, 2), F.avg_pool1d(x, 4, 3, 2, ceil_mode: true, count_include_pad: false)), Line),
        Op("avg_pool2d", x => (F.avg_pool2d(x, 2), F.avg_pool2d(x, 3, 2, 1, ceil_mode: true)), Image),
        Op("avg_pool2d.divided", x => F.avg_pool2d(x, [3, 2], [1, 2], divisor_override: 5), Image),
        Op("avg_pool3d", x => F.avg_pool3d(x, [2, 3, 2], [2, 2, 1], [1, 1, 0], count_include_pad: false), Volume),
        Op("adaptive_avg_pool1d", x => F.adaptive_avg_pool1d(x, 5), Line) with { Undefined = WithoutChannels },
        Op("adaptive_avg_pool2d", x => F.adaptive_avg_pool2d(x, (4, 7)), Image) with { Undefined = WithoutChannels },
        Op("adaptive_avg_pool2d.global", x => F.adaptive_avg_pool2d(x, 1), Image) with { Undefined = ["empty a", "empty e", "empty f"] },
        Op("adaptive_avg_pool3d", x => F.adaptive_avg_pool3d(x, [2, 4, 1]), Volume),
        Op("lp_pool1d", x => F.lp_pool1d(x, 3, 2), Data(Line, Domain.Positive)),
        Op("lp_pool2d", x => F.lp_pool2d(x, 2, 3, 2), Image),
        .. Exact(
            Op("pad", x => (F.pad(x, [1, 2], value: 3), F.pad(x, [0, 1, -1, 2, 1, 0], PaddingModes.Zeros))),
            Op("pad.reflect", x => F.pad(x, [1, 2, 3, 0], PaddingModes.Reflect), Image),
            Op("pad.replicate", x => F.pad(x, [2, -1], PaddingModes.Replicate), Line),
            Op("pad.circular", x => F.pad(x, [1, 2, 0, 1, 2, 2], PaddingModes.Circular), Volume),
            Op("nearest", x => (F.interpolate(x, scale_factor: [2, 1.5]), F.interpolate(x, [4, 9])), Image),
            Op("nearest_exact", x => F.interpolate(x, [10], mode: NearestExact, align_corners: false), Line),
            Op("upsample_nearest1d", x => F.upsample_nearest1d(x, null, 2), Line),
            Op("upsample_nearest2d", x => F.upsample_nearest2d(x, [7, 12]), Image),
            Op("upsample_nearest3d", x => F.upsample_nearest3d(x, scaleFactors: [2, 1, 2]), Volume),
            Op("channel_shuffle", x => x.channel_shuffle(2), "d6ef"),
            Op("pixel_shuffle", x => F.pixel_shuffle(x, 2), "d8ef") with { Undefined = WithoutPixels },
            Op("pixel_unshuffle", x => F.pixel_unshuffle(x, 2), "da46") with { Undefined = WithoutPixels }),

        // A sample's place is rounded as finely as its index allows, so a long dimension has a larger error.
        Op("linear", x => (F.interpolate(x, [9], mode: Linear, align_corners: false), F.interpolate(x, [8], mode: Linear, align_corners: true)), "da6"),
        Op("linear.defaults", x => F.interpolate(x, [9], mode: Linear), "da6"),
        Op("bilinear", x => (F.interpolate(x, scale_factor: [2, 1.7], mode: Bilinear, align_corners: false), F.interpolate(x, [3, 9], mode: Bilinear, align_corners: true)), "da65"),
        Op("bilinear.recomputed", x => F.interpolate(x, scale_factor: [0.7, 1.7], mode: Bilinear, align_corners: false, recompute_scale_factor: true), "da65"),
        Op("bicubic", x => (F.interpolate(x, [9, 4], mode: Bicubic, align_corners: false), F.interpolate(x, [4, 7], mode: Bicubic, align_corners: true)), "da65"),
        Op("trilinear", x => F.interpolate(x, [3, 8, 7], mode: Trilinear, align_corners: false), "da465"),
        Op("area", x => F.interpolate(x, [4, 3], mode: Area), Image) with { Undefined = WithoutChannels },
        Op("bilinear.antialiased", x => (F.interpolate(x, [2, 9], mode: Bilinear, align_corners: false, antialias: true), F.interpolate(x, [4, 3], mode: Bilinear, align_corners: true, antialias: true)), "da97"),
        Op("bicubic.antialiased", x => F.interpolate(x, scale_factor: [0.4, 1.5], mode: Bicubic, align_corners: false, antialias: true), "da96"),
        Op("avg_pool2d_backward", (g, x) => F.avg_pool2d_backward(g, x, [3, 2], [2, 2], [1, 0]), "da33", Constant("da56", Domain.Ordinary)) with { Undefined = IntegerGradients },
        Op("avg_pool3d_backward", (g, x) => F.avg_pool3d_backward(g, x, [2, 2, 2], [1, 1, 1], [0, 0, 0]), "da234", Constant("da345", Domain.Ordinary)) with { Undefined = IntegerGradients },
        Op("adaptive_avg_pool3d_backward", (g, x) => F.adaptive_avg_pool3d_backward(empty(x.shape, x.dtype, x.device), g, x), Constant("da223", Domain.Ordinary), Constant("da345", Domain.Ordinary)),
        .. Exact(
            Op("fractional_max_pool2d", x => (F.fractional_max_pool2d_with_indices(x, [2, 3], [4, 3]), F.fractional_max_pool2d(x, 2, output_ratio: 0.5)), "da98") with { Draws = true },
            Op("fractional_max_pool3d", x => F.fractional_max_pool3d_with_indices(x, [2, 1, 2], [1, 3, 3]), "a457") with { Draws = true },
            Op("unfold", x => (F.unfold(x, (2, 3), (2, 1), (1, 0), (1, 2)), F.unfold(x, 1)), Image)),
        Op("fold", x => F.fold(x, (4, 5), (2, 2), (1, 2), (0, 1), (1, 2)), "d89"),
        Op("affine_grid", maps => (F.affine_grid(maps, [3, 2, 4, 5]), F.affine_grid(maps, [3, 1, 1, 6], true)), "323"),
        Op("affine_grid.3d", maps => F.affine_grid(maps, [2, 2, 3, 4, 5]), "234"),
        .. from padding in Enum.GetValues<GridSamplePaddingMode>()
           select Op($"grid_sample.{padding}".ToLowerInvariant(), (x, grid) => (
               F.grid_sample(x, grid, padding_mode: padding, align_corners: false),
               F.grid_sample(x, grid, padding_mode: padding, align_corners: true),
               F.grid_sample(x, grid, GridSampleMode.Nearest, padding, false)), "da45", Data("d632", new(-1.6, 1.6))),
        Op("grid_sample.3d", (x, grid) => F.grid_sample(x, grid, align_corners: false), "da345", Data("d2323", new(-1.2, 1.2))),
        Op("grid_sample.defaults", (x, grid) => F.grid_sample(x, grid), "2245", Data("2332", new(-1.2, 1.2))),
    ];

    private static Op Convolution(string name, Func<Tensor, Tensor, Tensor, object> call, string x, string weight) =>
        Op(name, call, x, weight, "c") with { Work = 100_000, HasLongSums = true, Undefined = WithoutChannels };

    private static Tensor Unpooled((Tensor Values, Tensor Indices) pooled) => F.max_unpool2d(pooled.Values, pooled.Indices, [2, 2]);
}
