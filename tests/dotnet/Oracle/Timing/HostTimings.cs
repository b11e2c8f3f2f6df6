using static Oracle.Timing.TimedCase;

namespace Oracle.Timing;

/// <summary>Moving elements between tensors and the managed side.</summary>
internal static class HostTimings
{
    public static IEnumerable<TimedCase> All() =>
    [
        .. Of<float>(ScalarType.Float32, (values, shape) => tensor(values, shape)),
        .. Of<double>(ScalarType.Float64, (values, shape) => tensor(values, shape)),
        .. Of<BFloat16>(ScalarType.BFloat16, (values, shape) => tensor(values, shape, ScalarType.BFloat16)),
        .. Of<long>(ScalarType.Int64, (values, shape) => tensor(values, shape)),
    ];

    private static IEnumerable<TimedCase> Of<T>(ScalarType dtype, Func<T[], long[], Tensor> fromArray) where T : unmanaged
    {
        foreach ((string size, long[] shape) in new (string, long[])[] { ("tiny", [3, 23]), ("large", [387, 389]) })
        {
            var array = new T[Samples.Count(shape)];
            TimedCase Case(string name, Func<Tensor, Iteration> prepare) => new($"host.{name}", size, dtype, () =>
                prepare(Computed(Dtypes.Encode(Samples.Random(Domain.Ordinary, dtype, array.Length, 0), shape, dtype, CPU))));
            TimedCase Plain(string name, Action<Tensor> call) => Case(name, x => () => () => call(x));

            yield return Case("from_array", _ => Repeating(() => fromArray(array, shape)));
            yield return Plain("to_array", x => x.alias().data<T>().ToArray());
            yield return Plain("to_array", x => x.t().contiguous().data<T>().ToArray()) with { Layout = "transposed" };
            yield return Plain("copy_to", x => x.alias().data<T>().CopyTo(array));
            yield return Plain("copy_from", x => x.alias().data<T>().CopyFrom(array));
            yield return Plain("item", x => x[2, 7].item<T>());
            yield return Plain("to_double", x => x[2, 7].ToDouble());
            yield return Plain("read_element", x => _ = x.alias().data<T>()[2, 7]);
            yield return Plain("write_element", x => Computed(x.index_put_(3, 2, 7)));
            yield return Case("save", x => Streaming(x, stream => x.Save(new BinaryWriter(stream))));
            yield return Case("load", x => Streaming(x, stream => Realize(Tensor.Load(new BinaryReader(stream)))));
        }
    }

    /// <summary>Rewinds a stream that holds the saved tensor. It is in memory, so that no disk is timed.</summary>
    private static Iteration Streaming(Tensor x, Action<Stream> call)
    {
        var stream = new MemoryStream();
        x.Save(new BinaryWriter(stream));
        return () => () =>
        {
            stream.Position = 0;
            call(stream);
        };
    }
}
