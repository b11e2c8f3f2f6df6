using System.Runtime.InteropServices;
using V = TorchSharp.torchvision.transforms.functional;

namespace Oracle.Scenarios;

/// <summary>TorchVision's transforms and pixels, on floats and on bytes.</summary>
internal static class VisionScenarios
{
    private const InterpolationMode Blending = InterpolationMode.Bilinear;

    /// <summary>A sampled place is a sum of products of the image's size, and its error moves a sample by as much.</summary>
    private const int Places = 8;

    public static IEnumerable<Record> All =>
    [
        Transform("hue", x => V.adjust_hue(x, 0.3), x => V.adjust_hue(x, -0.45)),
        Transform("colour", x => V.adjust_brightness(x, 1.3), x => V.adjust_contrast(x, 0.6), x => V.adjust_saturation(x, 1.7), x => V.adjust_gamma(x, 0.8), x => V.rgb_to_grayscale(x, 3)),
        Transform("levels", V.autocontrast, V.invert, x => V.solarize(x, 0.5)),
        Transform("moves", V.hflip, V.vflip, x => V.center_crop(x, 4, 6), x => V.pad(x, [1, 2], 0, PaddingModes.Reflect), x => V.resize(x, 11, 5), x => V.resized_crop(x, 1, 2, 5, 4, 3, 9)),
        Transform("rotate", x => V.rotate(x, 31), x => V.rotate(x, -70, expand: true, fill: [0.5f])),
        Scenario("blending", t => Observe(t, Floats(t), Places,
            x => V.rotate(x, 20, Blending, expand: true, fill: [0.1f, 0.2f, 0.3f]),
            x => V.rotate(x, 90, Blending, expand: true),
            x => V.affine(x, [5, -3], 12, [1, 2], 1.2f, Blending),
            x => V.perspective(x, [[0, 0], [8, 0], [8, 6], [0, 6]], [[1, 1], [7, 0], [8, 5], [0, 6]], Blending, [0.25f]),
            x => V.resize(x, 3, 4, Blending, antialias: true),
            x => V.gaussian_blur(x, [3, 5], [1f, 2f]),
            x => V.adjust_sharpness(x, 2),
            x => V.normalize(x, [0.4, 0.5, 0.6], [0.2, 0.3, 0.4]))),
        Scenario("histograms", t => Observe(t, Bytes(t, 2, 3, 40, 50), 1, V.equalize, x => V.equalize(x[.., .., ..5, ..5].contiguous()), x => V.posterize(x, 3))),
        Scenario("pixels", Pixels),
        Scenario("least_squares", LeastSquares),
    ];

    private static Tensor Floats(Trial t) => t.Data(Domain.Probability, ScalarType.Float32, 2, 3, 7, 9);

    private static Tensor Bytes(Trial t, params long[] shape) => t.Data(new Domain(0, 255), ScalarType.Byte, shape);

    private static Record Transform(string name, params Func<Tensor, Tensor>[] transforms) => new(name,
    [
        new("float32", t => Observe(t, Floats(t), 1, transforms)) { Quick = true },
        new("uint8", t => Observe(t, Bytes(t, 2, 3, 7, 9), 1, transforms)),
    ]);

    private static void Observe(Trial t, Tensor image, int steps, params Func<Tensor, Tensor>[] transforms)
    {
        foreach ((int index, Func<Tensor, Tensor> transform) in transforms.Index())
        {
            t.Attempt($"transform {index}", () => t.Observe($"transform {index}", transform(image).contiguous(), steps: steps));
        }
    }

    /// <summary>The perspective transform's solver. Four eliminations and four substitutions, forward and back, make 16 steps.</summary>
    private static void LeastSquares(Trial t)
    {
        Tensor a = t.Data(ScalarType.Float64, 2, 9, 4).requires_grad_(), b = t.Data(ScalarType.Float64, 2, 9, 3).requires_grad_();
        (Tensor solution, Tensor residuals, Tensor rank, Tensor values) = linalg.lstsq(a, b);
        solution.square().sum().backward();
        Array.ForEach([solution.contiguous(), residuals.detach(), rank, values.detach(), a.grad!, b.grad!], each => t.Observe($"result {t.Observations.Count}", each, steps: 16));
        t.Refuses("other heights", () => linalg.lstsq(a, b[.., ..5]));
    }

    /// <summary>What image files go through. Calling it directly spares the suite Skia's native library.</summary>
    private static void Pixels(Trial t)
    {
        const int Count = 30;
        byte[] planes = Bytes(t, 3, Count).cpu().data<byte>().ToArray(), pixels = new byte[4 * Count];
        byte[][] parts = [.. Enumerable.Range(0, 7).Select(_ => new byte[Count])];
        THSVision_RGB_BRGA(planes, pixels, 3, Count);
        THSVision_BRGA_RGB(pixels, parts[0], parts[1], parts[2], 4, Count);
        THSVision_BRGA_RGBA(pixels, parts[3], parts[4], parts[5], parts[6], 4, Count);
        t.Observe("pixels", tensor(pixels, device: t.Device));
        t.Observe("planes", tensor(parts.SelectMany(part => part).ToArray(), device: t.Device));
    }

    [DllImport("LibTorchSharp")]
    private static extern void THSVision_RGB_BRGA(byte[] planes, [Out] byte[] pixels, long channels, long count);

    [DllImport("LibTorchSharp")]
    private static extern void THSVision_BRGA_RGB(byte[] pixels, [Out] byte[] red, [Out] byte[] green, [Out] byte[] blue, long channels, long count);

    [DllImport("LibTorchSharp")]
    private static extern void THSVision_BRGA_RGBA(
        byte[] pixels, [Out] byte[] red, [Out] byte[] green, [Out] byte[] blue, [Out] byte[] alpha, long channels, long count);
}
