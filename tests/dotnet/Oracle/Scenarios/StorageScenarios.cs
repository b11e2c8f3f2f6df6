using System.Runtime.InteropServices;

namespace Oracle.Scenarios;

/// <summary>Storages, and what changes which elements a tensor has.</summary>
internal static class StorageScenarios
{
    public static IEnumerable<Record> All =>
    [
        Scenario("elements", Elements),
        Scenario("set_", Set),
        Scenario("empty_strided", EmptyStrided),
        Scenario("from_file", FromFile),
        Scenario("vector_to_parameters", VectorToParameters),
        Scenario("unwrapped_imports", UnwrappedImports),
    ];

    private static void Elements(Trial t)
    {
        Tensor x = t.Data(3, 4).cpu() + 1, part = x[1..].t(), before = x * 2;
        Storage<float> storage = part.storage<float>();
        t.Note("size", (storage.nbytes(), storage.Count, storage.element_size()));
        storage[0] = 5;
        x.mul_(2);
        t.Note("elements", storage.ToArray());
        storage.fill_(3);
        t.Observe("filled", part.to(t.Device));
        t.Observe("read before", before.to(t.Device));
        t.Note("on the device", t.Data(ScalarType.Int64, 5)[3..].storage<long>().nbytes());
        t.Note("empty", (t.Data(2, 0).storage<float>().nbytes(), x[..0].storage<float>().nbytes()));
    }

    private static void Set(Trial t)
    {
        Tensor x = t.Data(2), view = x[..1], source = t.Data(3, 4).t();
        x.set_(source);
        source.add_(1);
        t.Observe("shares its source", x);
        t.Observe("an earlier view", view);
        Tensor w = t.Leaf(2), alias = w.alias();
        t.Refuses("a leaf", () => w.set_(t.Data(2)));
        using (no_grad())
        {
            w.set_(t.Data(2));
            t.Observe("another handle to a leaf", alias);
            w.set_(source);
        }
        w.square().sum().backward();
        t.Observe("gradient of a reshaped leaf", w.grad);
    }

    private static void EmptyStrided(Trial t)
    {
        (long[] Sizes, long[] Strides)[] layouts = [([2, 3], [1, 2]), ([2, 3], [9, 2]), ([3, 2], [0, 1]), ([0, 3], [5, 1]), ([], [])];
        foreach (var (sizes, strides) in layouts)
        {
            Tensor x = empty_strided(sizes, strides, ScalarType.Int32, t.Device);
            t.Note($"storage {t.Observations.Count}", x.storage<int>().nbytes());
            t.Observe($"filled {t.Observations.Count}", x.fill_(7));
        }
        t.Note("a leaf", empty_strided([2], [3], device: t.Device, requires_grad: true).is_leaf);
        t.Refuses("too few strides", () => empty_strided([2, 3], [1]));
        t.Refuses("a negative size", () => empty_strided([-2], [1]));
        t.Refuses("too large", () => empty_strided([4], [long.MaxValue / 2]));
    }

    private static void FromFile(Trial t)
    {
        DirectoryInfo folder = Directory.CreateTempSubdirectory();
        string path = Path.Combine(folder.FullName, "données");
        try
        {
            t.Refuses("no file", () => from_file(path, size: 2));
            using (Tensor shared = from_file(path, shared: true, size: 3, dtype: ScalarType.Int16))
            {
                shared.add_(tensor(new short[] { 1, 2, 300 }));
                t.Note("written", File.ReadAllBytes(path));
            }
            t.Observe("private", from_file(path, size: 2, dtype: ScalarType.Int16).add_(1).to(t.Device));
            // When libtorch lengthens a file, it zeroes the first byte too.
            t.Observe("lengthened", from_file(path, true, 5, ScalarType.Int16)[1..].clone().to(t.Device));
            t.Observe("without a size", from_file(path).to(t.Device));
            t.Refuses("too short", () => from_file(path, false, 100));
        }
        finally
        {
            folder.Delete(recursive: true);
        }
    }

    private static void VectorToParameters(Trial t)
    {
        var model = nn.GRU(2, 1).to(t.Device);
        long count = model.parameters().Sum(each => each.numel());
        nn.utils.vector_to_parameters(t.Data(count + 1), model.parameters());
        t.Observe("result", model.call(t.Data(3, 1, 2)).Item1, steps: 4);
        foreach (var (name, parameter) in model.named_parameters())
        {
            t.Observe(name, parameter, Accuracy.Exact);
        }
        t.Refuses("too short", () => nn.utils.vector_to_parameters(t.Data(count - 1), model.parameters()));
    }

    private delegate void Deleter(IntPtr data);

    private static readonly Deleter FreeMemory = Marshal.FreeHGlobal;

    /// <summary>TorchSharp declares these, but has no method that calls them.</summary>
    private static void UnwrappedImports(Trial t)
    {
        IntPtr data = Marshal.AllocHGlobal(16);
        Marshal.Copy(new long[] { 4, -5 }, 0, data, 2);
        Tensor x = Tensor.UnsafeCreateTensor(THSTensor_newInt64(data, FreeMemory, [2], 1, (int)t.Device.type, t.Device.index, 0));
        THSTensor_free(x.Handle);
        THSStorage_set_nbytes(x.Handle, 16);
        CheckForErrors();
        t.Observe("result", x);
    }

    [DllImport("LibTorchSharp")]
    private static extern IntPtr THSTensor_newInt64(IntPtr data, Deleter deleter, long[] sizes, int ndim, int type, int index, byte requiresGrad);

    [DllImport("LibTorchSharp")]
    private static extern void THSTensor_free(IntPtr tensor);

    [DllImport("LibTorchSharp")]
    private static extern void THSStorage_set_nbytes(IntPtr tensor, ulong bytes);
}
