using System.Runtime.InteropServices;

namespace Oracle.Scenarios;

/// <summary>Mathematical functions that an op's record does not suit.</summary>
internal static class MathScenarios
{
    public static IEnumerable<Record> All =>
    [
        Scenario("other_names", OtherNames),
        Scenario("erfcx", ScaledErfc),
        Scenario("signed_zeros", SignedZeros),
        Scenario("neighbours", Neighbours),
        Scenario("windows", Windows),
        Scenario("refusals", Refusals),
    ];

    /// <summary>TorchSharp imports these three, and has no public way to them.</summary>
    [DllImport("LibTorchSharp")]
    private static extern double THSSpecial_erf_scalar(double x);

    [DllImport("LibTorchSharp")]
    private static extern double THSSpecial_erfc_scalar(double x);

    [DllImport("LibTorchSharp")]
    private static extern IntPtr THSSpecial_erfcx(IntPtr x);

    private static void OtherNames(Trial t)
    {
        Tensor x = t.Data(Domain.AboveOne, ScalarType.Float32, 3, 23), y = t.Data(Domain.Probability, ScalarType.Float32, 3, 23);
        Tensor[] results =
        [
            special.gammaln(x), special.digamma(x), special.polygamma(0, x), special.polygamma(3, x), special.multigammaln(x, 2),
            special.gammainc(x, y), special.gammaincc(x, y), special.erfinv(y), special.i0(x), special.sinc(x),
        ];
        foreach ((int index, Tensor result) in results.Index())
        {
            t.Observe($"result {index}", result);
        }
        t.Observe("of numbers", tensor([THSSpecial_erf_scalar(0.3), THSSpecial_erfc_scalar(3)], device: t.Device), Accuracy.Rounded);
    }

    /// <summary>TorchSharp calls erfc for this, in C# and in its own native library, so libtorch records the definition.</summary>
    private static void ScaledErfc(Trial t)
    {
        Tensor x = t.Leaf(3, 23), wide = x.to(ScalarType.Float64);
        Tensor y = t.IsRecording ? (wide.square().exp() * wide.erfc()).to(x.dtype) : Tensor.UnsafeCreateTensor(THSSpecial_erfcx(x.Handle));
        y.sum().backward();
        t.Observe("result", y, Accuracy.Rounded);
        t.Observe("gradient", x.grad);
    }

    /// <summary>Records do not compare the sign of a zero.</summary>
    private static void SignedZeros(Trial t)
    {
        Tensor x = tensor([0f, -0f, 1e-45f, -1e-45f], device: t.Device);
        t.Observe("copied", x.copysign(x.flip(0)).signbit());
        t.Observe("from the least numbers", x.nextafter(-x).signbit());
        t.Observe("poles", x.digamma());
    }

    /// <summary>Every 16-bit number, up and down.</summary>
    private static void Neighbours(Trial t)
    {
        short[] patterns = [.. Enumerable.Range(0, 1 << 16).Select(i => (short)i)];
        foreach (ScalarType dtype in new[] { ScalarType.Float16, ScalarType.BFloat16 })
        {
            Tensor x = Dtypes.Encode(Dtypes.Decode(MemoryMarshal.AsBytes(patterns.AsSpan()), dtype), [patterns.Length], dtype, t.Device);
            foreach (double end in new[] { double.NegativeInfinity, double.PositiveInfinity })
            {
                t.Observe($"{dtype.Name()} toward {Math.Sign(end)}", x.nextafter(Dtypes.Encode([end], [1], dtype, t.Device)), Accuracy.Exact);
            }
        }
    }

    private static void Windows(Trial t)
    {
        (string, Func<long, bool, ScalarType, Tensor>)[] windows =
        [
            ("bartlett", (length, periodic, dtype) => bartlett_window(length, periodic, dtype, t.Device)),
            ("blackman", (length, periodic, dtype) => blackman_window(length, periodic, dtype, t.Device)),
            ("hamming", (length, periodic, dtype) => hamming_window(length, periodic, 0.6f, 0.3f, dtype, t.Device)),
            ("hann", (length, periodic, dtype) => hann_window(length, periodic, dtype, t.Device, requires_grad: dtype.IsReal())),
            ("kaiser", (length, periodic, dtype) => kaiser_window(length, periodic, 3, dtype, t.Device)),
        ];
        foreach ((string name, var window) in windows)
        {
            foreach (long length in new[] { 0, 1, 2, 9, 400 })
            {
                t.Observe($"{name} of {length}", window(length, false, ScalarType.Float32));
                t.Observe($"periodic {name} of {length}", window(length, true, ScalarType.Float64));
            }
            t.Refuses($"{name} of a negative length", () => window(-1, true, ScalarType.Float32));
            t.Refuses($"{name} of integers", () => window(4, true, ScalarType.Int64));
        }
    }

    private static void Refusals(Trial t)
    {
        Tensor x = t.Data(Domain.AboveOne, ScalarType.Float32, 3, 23);
        t.Refuses("a negative order", () => x.polygamma(-1));
        t.Refuses("no dimensions", () => x.mvlgamma(0));
        t.Refuses("fractions into integers", () => special.bessel_j0(x, zeros_like(x, ScalarType.Int64)));
        t.Refuses("a negative order in place", () => x.polygamma_(-1));
        t.Observe("unchanged by those", x, Accuracy.Exact);
    }
}
