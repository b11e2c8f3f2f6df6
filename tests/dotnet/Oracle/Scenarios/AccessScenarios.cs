using System.Reflection;
using System.Runtime.InteropServices;
using TorchSharp.Modules;
using static TorchSharp.torch.nn;
using Module = TorchSharp.torch.nn.Module;

namespace Oracle.Scenarios;

/// <summary>Accessors, switches and utilities that no op or model uses.</summary>
internal static class AccessScenarios
{
    public static IEnumerable<Record> All =>
    [
        Scenario("rnn_cell", t => Cell(t, Seeded(t, () => RNNCell(3, 2)), cell => cell.call(t.Data(4, 3), t.Data(4, 2)))),
        Scenario("gru_cell", t => Cell(t, Seeded(t, () => GRUCell(3, 2)), cell => cell.call(t.Data(4, 3), t.Data(4, 2)))),
        Scenario("lstm_cell", t => Cell(t, Seeded(t, () => LSTMCell(3, 2)), cell => cell.call(t.Data(4, 3), (t.Data(4, 2), t.Data(4, 2))).Item1)),
        Scenario("layers", Layers),
        Scenario("pretrained_bags", t => t.Observe("sums", EmbeddingBag_from_pretrained(t.Data(5, 3), device: t.Device).call(tensor(new long[,] { { 4, 1 } }, device: t.Device)))),
        Scenario("amin_out", t => t.Observe("least", t.Data(3, 4).amin(new long[] { 1 }, @out: empty(3, device: t.Device)), Accuracy.Exact)),
        Scenario("cuda", Cuda),
        Scenario("tensorboard", TensorBoard),
        Scenario("uncalled_imports", UncalledImports),
    ];

    private static T Seeded<T>(Trial t, Func<T> make) where T : Module
    {
        manual_seed(5);
        return make().to(t.Device);
    }

    private static void Cell<T>(Trial t, T cell, Func<T, Tensor> run) where T : Module
    {
        foreach (string name in new[] { "weight_ih", "weight_hh", "bias_ih", "bias_hh" })
        {
            PropertyInfo property = typeof(T).GetProperty(name)!;
            var initial = (Parameter)property.GetValue(cell)!;
            t.Observe(name, initial, Accuracy.Exact);
            property.SetValue(cell, new Parameter(t.Data(initial.shape)));
        }
        t.Observe("with new parameters", run(cell), steps: 4);
    }

    private static void Layers(Trial t)
    {
        (RNN rnn, GRU gru, LSTM lstm) = (Seeded(t, () => RNN(3, 2, 2)), Seeded(t, () => GRU(3, 2)), Seeded(t, () => LSTM(3, 2)));
        rnn.flatten_parameters();
        gru.flatten_parameters();
        lstm.flatten_parameters();
        t.Observe("weight_ih", rnn.get_weight_ih(1), Accuracy.Exact);
        t.Observe("bias_hh", rnn.get_bias_hh(0), Accuracy.Exact);
        t.Observe("rnn", rnn.call(nn.utils.rnn.pack_sequence([t.Data(4, 3), t.Data(2, 3)])).Item1.data, steps: 8);
        t.Observe("gru", gru.call(t.Data(4, 2, 3)).Item1, steps: 8);
        t.Observe("lstm", lstm.call(t.Data(4, 2, 3)).Item1, steps: 8);
    }

    /// <summary>What holds with a GPU and without one.</summary>
    private static void Cuda(Trial t)
    {
        manual_seed(1);
        cuda.manual_seed(2);
        cuda.manual_seed_all(3);
        t.Observe("the CPU's numbers", rand(4).to(t.Device), Accuracy.Exact);
        bool[] signs = [cuda.device_count() > 0, cuda.is_cudnn_available(), Works(() => cuda.synchronize()), Works(() => ones(2).pin_memory())];
        t.Note("they agree with is_available", Array.ConvertAll(signs, sign => sign == cuda.is_available()));
    }

    private static bool Works(Action action)
    {
        try
        {
            action();
            CheckForErrors();
            return true;
        }
        catch (ExternalException)
        {
            return false;
        }
    }

    /// <summary>The file's first record holds the time. The rest, with their checksums, are the same in every run.</summary>
    private static void TensorBoard(Trial t)
    {
        DirectoryInfo folder = Directory.CreateTempSubdirectory("wick-tensorboard-");
        SummaryWriter writer = torch.utils.tensorboard.SummaryWriter(folder.FullName);
        FileInfo file = folder.GetFiles().Single();
        int start = (int)file.Length;
        writer.add_scalar("loss", 0.25f, 7, walltime: 1);
        writer.add_text("note", "a longer record, with ünïcödé", 8, walltime: 2);
        t.Note("records", Convert.ToHexString(File.ReadAllBytes(file.FullName)[start..]));
        folder.Delete(recursive: true);
    }

    /// <summary>TorchSharp declares these, but calls others in their place, or calls them only as a module moves to a GPU.</summary>
    private static void UncalledImports(Trial t)
    {
        manual_seed(1);
        Tensor weight = empty(20, 30), volume = t.Data(2, 3, 4, 5);
        THSInit_xavier_normal_(weight.Handle, 2);
        t.Observe("xavier_normal_", weight.to(t.Device), Accuracy.Rounded);
        t.Observe("float16 scalar", Tensor.UnsafeCreateTensor(THSTensor_newFloat16Scalar(0.1f, 0, -1, 0)).to(t.Device), Accuracy.Exact);
        t.Observe("maxima", Tensor.UnsafeCreateTensor(THSTensor_adaptive_max_pool3d(volume.Handle, [2, 3, 2], 3, out nint places)), Accuracy.Exact);
        t.Observe("their places", Tensor.UnsafeCreateTensor(places));

        Embedding module = Embedding(3, 2);
        var handle = (SafeHandle)typeof(Module).GetField("handle", BindingFlags.Instance | BindingFlags.NonPublic)!.GetValue(module)!;
        nint[] parameters = GC.AllocateArray<nint>(1, pinned: true);
        THSNN_Module_to_device(handle, (long)t.Device.type, t.Device.index, 0);
        THSNN_Module_get_parameters(handle, _ => Marshal.UnsafeAddrOfPinnedArrayElement(parameters, 0), 1);
        t.Observe("moved parameter", Tensor.UnsafeCreateTensor(parameters[0]), Accuracy.Exact);
    }

    private delegate nint Allocator(long length);

    [DllImport("LibTorchSharp")]
    private static extern void THSInit_xavier_normal_(nint tensor, double gain);

    [DllImport("LibTorchSharp")]
    private static extern nint THSTensor_newFloat16Scalar(float value, int deviceType, int deviceIndex, byte requiresGrad);

    [DllImport("LibTorchSharp")]
    private static extern nint THSTensor_adaptive_max_pool3d(nint tensor, long[] sizes, int count, out nint indices);

    [DllImport("LibTorchSharp")]
    private static extern void THSNN_Module_to_device(SafeHandle module, long deviceType, long deviceIndex, byte nonBlocking);

    [DllImport("LibTorchSharp")]
    private static extern void THSNN_Module_get_parameters(SafeHandle module, Allocator allocate, byte recurse);
}
