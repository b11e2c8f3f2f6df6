using TorchSharp.Modules;

namespace Oracle.Scenarios;

/// <summary>An MLP under each optimizer, and its files.</summary>
internal static class TrainingScenarios
{
    private const int Steps = 6;

    /// <summary>A step rounds in three layers forward, in three backward, and in the update.</summary>
    private const int RoundsPerStep = 7;

    private delegate OptimizerHelper MakeOptimizer(IEnumerable<Parameter> parameters);

    public static IEnumerable<Record> All =>
    [
        Training("sgd", parameters => optim.SGD(parameters, 0.05)),
        Training("sgd.momentum", parameters => optim.SGD(parameters, 0.05, momentum: 0.9, dampening: 0.1)),
        Training("sgd.nesterov", parameters => optim.SGD(parameters, 0.05, momentum: 0.9, weight_decay: 0.01, nesterov: true)),
        Training("adam", parameters => optim.Adam(parameters, 0.01)),
        Training("adam.amsgrad", parameters => optim.Adam(parameters, 0.01, weight_decay: 0.01, amsgrad: true)),
        Training("adamw", parameters => optim.AdamW(parameters, 0.01, weight_decay: 0.1)),
        Optimizer("adadelta", parameters => optim.Adadelta(parameters)),
        Optimizer("adagrad", parameters => optim.Adagrad(parameters)),
        Optimizer("adamax", parameters => optim.Adamax(parameters)),
        Optimizer("asgd", parameters => optim.ASGD(parameters)),
        Optimizer("nadam", parameters => optim.NAdam(parameters)),
        Optimizer("radam", parameters => optim.RAdam(parameters)),
        Optimizer("rmsprop", parameters => optim.RMSProp(parameters, momentum: 0.5, centered: true)),
        Optimizer("rprop", parameters => optim.Rprop(parameters)),
        Scenario("lbfgs", t => Lbfgs(t, parameters => optim.LBFGS(parameters, 0.5, max_iter: 6))),
        Scenario("lbfgs.short_history", t => Lbfgs(t, parameters => optim.LBFGS(parameters, 0.2, max_eval: 4, history_size: 2))),
        Scenario("lbfgs.flat_gradient", t => Lbfgs(t, parameters => optim.LBFGS(parameters, 0.5, tolerange_grad: 0.05))),
        Scenario("lbfgs.small_change", t => Lbfgs(t, parameters => optim.LBFGS(parameters, 0.5, tolerance_change: 0.01))),
        Scenario("micro_batches", MicroBatches),
        Scenario("clipping", Clipping),
        Scenario("gains", t => t.Note("gains", Enum.GetValues<nn.init.NonlinearityType>().Select(kind => (float)nn.init.calculate_gain(kind, 0.2)).ToArray())),
        Scenario("module_types", ModuleTypes),
    ];

    private static Record Training(string name, MakeOptimizer make) => new(name,
    [
        new("small", t => Train(t, make, ScalarType.Float32, width: 12, batch: 10)) { Quick = true },
        new("large float64", t => Train(t, make, ScalarType.Float64, width: 200, batch: 128)),
        new("files", t => Files(t, make)) { Quick = true },
    ]);

    private static Record Optimizer(string name, MakeOptimizer make) =>
        new(name, [new("small", t => Train(t, make, ScalarType.Float64, width: 12, batch: 10)) { Quick = true }]);

    private static Sequential Model(Trial t, ScalarType dtype, int width)
    {
        Sequential model = nn.Sequential(nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width), nn.Tanh(), nn.Linear(width, 4));
        double bound = 1 / Math.Sqrt(width);
        foreach (Parameter parameter in model.to(t.Device, dtype).parameters())
        {
            parameter.detach().copy_(t.Data(new Domain(-bound, bound), dtype, parameter.shape));
        }
        return model;
    }

    private static Tensor Loss(Trial t, Sequential model, int batch)
    {
        Parameter first = model.parameters().First();
        return F.cross_entropy(model.forward(t.Data(first.dtype, batch, first.size(1))), arange(batch, device: t.Device) % 4);
    }

    private static void Lbfgs(Trial t, Func<IEnumerable<Parameter>, LBFGS> make)
    {
        Tensor x = t.Data(ScalarType.Float64, 12, 5), labels = arange(12, device: t.Device) % 3;
        Parameter weight = new(t.Data(ScalarType.Float64, 3, 5) / 4), bias = new(t.Data(ScalarType.Float64, 3)), unused = new(t.Data(ScalarType.Float64, 2));
        using LBFGS optimizer = make([weight, unused, bias]);
        int evaluations = 0;
        Tensor Closure()
        {
            evaluations++;
            optimizer.zero_grad();
            Tensor loss = F.cross_entropy(F.linear(x, weight, bias), labels) + (0.05 * (weight.square().sum() + bias.square().sum()));
            loss.backward();
            return loss;
        }
        for (int step = 0; step < 3; step++)
        {
            using var mode = set_grad_enabled(step != 1);
            t.Observe($"loss {step}", optimizer.step(Closure), steps: 100);
            t.Note($"evaluations {step}", (evaluations, is_grad_enabled()));
            optimizer.LearningRate *= 1.25;
        }
        optimizer.zero_grad();
        t.Observe("cleared", weight.grad);
        foreach (Parameter parameter in optimizer.parameters())
        {
            t.Observe($"parameter {t.Observations.Count}", parameter, steps: 100);
        }
    }

    private static void Fit(Trial t, Sequential model, OptimizerHelper optimizer, int batch)
    {
        for (int step = 0; step < Steps; step++)
        {
            optimizer.zero_grad();
            Tensor loss = Loss(t, model, batch);
            loss.backward();
            optimizer.step();
            t.Observe($"loss {step}", loss, steps: step + 1);
        }
        foreach ((string name, Parameter parameter) in model.named_parameters())
        {
            t.Observe(name, parameter, steps: Steps * RoundsPerStep);
            t.Observe($"gradient of {name}", parameter.grad, steps: Steps * RoundsPerStep);
        }
    }

    private static void Train(Trial t, MakeOptimizer make, ScalarType dtype, int width, int batch)
    {
        Sequential model = Model(t, dtype, width);
        Fit(t, model, make(model.parameters()), batch);
    }

    /// <summary>
    /// Loads what libtorch saved, and trains on. Saving it again must give libtorch's very bytes, which shows that libtorch
    /// can load what this runtime saves.
    /// </summary>
    private static void Files(Trial t, MakeOptimizer make)
    {
        Sequential trained = Model(t, ScalarType.Float32, 8), loaded = Model(t, ScalarType.Float32, 8);
        OptimizerHelper optimizer = make(trained.parameters()), loadedOptimizer = make(loaded.parameters());
        Fit(t, trained, optimizer, 10);
        byte[] ownModule = Saved(file => trained.save(file)), ownState = Saved(optimizer.save_state_dict);
        t.Note("file sizes", (ownModule.Length, ownState.Length));

        byte[] module = t.FromLibtorch("module", () => ownModule), state = t.FromLibtorch("state", () => ownState);
        loaded.load(new BinaryReader(new MemoryStream(module)));
        loadedOptimizer.load_state_dict(new BinaryReader(new MemoryStream(state)));
        Trial.Require(Saved(file => loaded.save(file)).SequenceEqual(module), "the module is saved with other bytes");
        Trial.Require(Saved(loadedOptimizer.save_state_dict).SequenceEqual(state), "the optimizer is saved with other bytes");
        Fit(t, loaded, loadedOptimizer, 10);

        // Saving has handed out the parameters' addresses; training must go on as if it had not.
        Fit(t, trained, optimizer, 10);
    }

    public static byte[] Saved(Action<BinaryWriter> save)
    {
        using var stream = new MemoryStream();
        using (var file = new BinaryWriter(stream))
        {
            save(file);
        }
        return stream.ToArray();
    }

    private static void MicroBatches(Trial t)
    {
        Sequential model = Model(t, ScalarType.Float32, 12);
        model.parameters().First().requires_grad = false;
        for (int part = 0; part < 3; part++)
        {
            (Loss(t, model, 10) / 3).backward();
        }
        foreach ((string name, Parameter parameter) in model.named_parameters())
        {
            t.Observe(name, parameter.grad, steps: RoundsPerStep);
        }
        model.zero_grad();
        t.Observe("after zero_grad", model.parameters().Last().grad);
        model.eval();
        t.Note("training", model.training);
    }

    private static void Clipping(Trial t)
    {
        using Sequential model = Model(t, ScalarType.Float32, 12);
        Loss(t, model, 10).backward();
        foreach ((double most, double order) in new[] { (100, 2), (0.1, 2), (0.01, double.PositiveInfinity) })
        {
            t.Observe($"norm before {most}", tensor(nn.utils.clip_grad_norm_(model.parameters(), most, order), ScalarType.Float32, t.Device));
        }
        nn.utils.clip_grad_value_(model.parameters(), 0.001);
        t.Observe("gradients", cat([.. model.parameters().Select(parameter => parameter.grad!.flatten())]), steps: RoundsPerStep);
        t.Observe("parameters", nn.utils.parameters_to_vector(model.parameters()), Accuracy.Exact);
        t.Note("name", model.GetName());
    }

    private static void ModuleTypes(Trial t)
    {
        foreach (ScalarType dtype in Dtypes.All.Where(Dtypes.IsReal))
        {
            Sequential model = Model(t, dtype, 8), loaded = Model(t, dtype, 8);
            byte[] file = t.FromLibtorch(dtype.Name(), () => Saved(writer => model.save(writer)));
            loaded.load(new BinaryReader(new MemoryStream(file)));
            Trial.Require(Saved(writer => loaded.save(writer)).SequenceEqual(file), $"a {dtype} module is saved with other bytes");
            t.Observe($"{dtype.Name()} loss", Loss(t, loaded, 10));
        }
    }
}
