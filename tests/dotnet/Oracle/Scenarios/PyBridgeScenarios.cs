using TorchSharp.Modules;
using TorchSharp.PyBridge;
using static TorchSharp.torch.nn;

namespace Oracle.Scenarios;

/// <summary>TorchSharp.PyBridge, which reads and writes PyTorch's own files through tensors' bytes and storages.</summary>
internal static class PyBridgeScenarios
{
    public static IEnumerable<Record> All =>
    [
        // PyBridge pickles only what is on the CPU.
        Scenario("pickle", t => Modules(t, CPU, (model, file) => model.save_py(file), (model, file) => model.load_py(file))),
        Scenario("safetensors", t => Modules(t, t.Device, (model, file) => model.save_safetensors(file), (model, file) => model.load_safetensors(file))),
        Scenario("optimizer", Optimizer),
    ];

    private static Sequential Model(Device device, ScalarType dtype, long seed)
    {
        manual_seed(seed);
        return Sequential(Linear(4, 6), BatchNorm1d(6), Tanh(), Linear(6, 2)).to(device, dtype);
    }

    private static byte[] Saved(Action<Stream> save)
    {
        var file = new MemoryStream();
        save(file);
        return file.ToArray();
    }

    private static void Modules(Trial t, Device device, Action<Module, Stream> save, Action<Module, Stream> load)
    {
        foreach (ScalarType dtype in Dtypes.All.Where(Dtypes.IsReal))
        {
            Sequential loaded = Model(device, dtype, seed: 1), reloaded = Model(device, dtype, seed: 2);
            load(loaded, new MemoryStream(t.FromLibtorch(dtype.Name(), () => Saved(file => save(Model(device, dtype, seed: 3), file)))));
            load(reloaded, new MemoryStream(Saved(file => save(loaded, file))));
            foreach ((string name, Tensor value) in reloaded.state_dict())
            {
                t.Observe($"{dtype.Name()} {name}", value.to(t.Device), Accuracy.Exact);
            }
        }
    }

    private static void Optimizer(Trial t)
    {
        Sequential model = Model(t.Device, ScalarType.Float64, seed: 1);
        Adam first = optim.Adam(model.parameters()), second = optim.Adam(model.parameters(), lr: 1), third = optim.Adam(model.parameters());
        Tensor x = t.Data(ScalarType.Float64, 5, 4);
        model.call(x).square().sum().backward();
        first.step();
        second.load_py(new MemoryStream(t.FromLibtorch("state", () => Saved(file => first.save_py(file)))));
        third.load_py(new MemoryStream(Saved(file => second.save_py(file))));
        third.to(t.Device);
        third.step();
        t.Observe("weight", model.parameters().Last(), steps: 4);
    }
}
