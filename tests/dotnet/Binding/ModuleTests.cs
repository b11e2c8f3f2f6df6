namespace Wick.Tests.Binding;

public sealed class ModuleTests : IDisposable
{
    private readonly TemporaryFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void AModuleNamesAndOwnsItsTensors()
    {
        Tied model;
        using (new TensorScope())
        {
            model = new Tied();
        }
        using TensorDictionary state = model.GetState();

        Assert.Equal(["head", "body.1.weight", "body.1.bias"], model.NamedParameters().Select(each => each.Name));
        Assert.Equal(["head", "steps", "body.0.weight", "body.1.weight", "body.1.bias"], state.Keys);
        model.IsTraining = false;
        Tensor tokens = Tensor.From([0L, 4L]);
        Assert.Equal(model.Forward(tokens).ToArray<float>(), model.Forward(tokens).ToArray<float>());

        model.To(DType.Float64);
        Assert.All(model.Parameters(), parameter => Assert.True(parameter is { DType: DType.Float64, IsLeaf: true, RequiresGrad: true }));
        Assert.Equal(DType.Int64, model.GetState()["steps"].DType);
        model.Dispose();
        Assert.All(model.Parameters(), parameter => Assert.True(parameter.IsDisposed));
    }

    [Fact]
    public void ASavedModelLoadsOnlyWhereItFits()
    {
        Sequential saved = new(new Linear(2, 3), new Linear(3, 1)), same = new(new Linear(2, 3), new Linear(3, 1));
        Sequential other = new(new Linear(2, 3), new Linear(3, 2));
        float[] before = other.Parameters()[0].ToArray<float>();
        saved.Save(folder["mødel"], new Dictionary<string, string> { ["é"] = "\"1\"" });

        same.Load(folder["mødel"]);
        Assert.Equal((float)saved.Forward(Vector(1, 2)), (float)same.Forward(Vector(1, 2)));
        Assert.Equal("\"1\"", TensorDictionary.Load(folder["mødel"]).Metadata["é"]);
        Assert.Throws<WickShapeException>(() => other.Load(folder["mødel"]));
        Assert.Equal(before, other.Parameters()[0].ToArray<float>());
        Assert.Throws<WickFileException>(() => same.Load(folder["absent"]));
        File.WriteAllText(folder["text"], "not a model at all");
        Assert.Throws<WickFormatException>(() => same.Load(folder["text"]));
    }

    [Fact]
    public void ADictionaryActsAsDotNetsDo()
    {
        var tensors = new TensorDictionary { { "b", Vector(1) }, { "名", Vector(2) } };
        tensors["b"] = Vector(3);

        Assert.Equal([("b", 3), ("名", 2)], tensors.Select(each => (each.Key, (int)each.Value)));
        Assert.False(tensors.TryGetValue("c", out _));
        Assert.Throws<KeyNotFoundException>(() => tensors["c"]);
        Assert.Throws<ArgumentException>(() => tensors.Add("b", Vector(4)));
        tensors.Dispose();
        Assert.Throws<ObjectDisposedException>(() => tensors.ContainsKey("b"));
    }

    [Fact]
    public void SgdStepsByItsRate()
    {
        Tensor x = Leaf(1);
        using var optimizer = Optimizer.Sgd([x], rate: 1);
        optimizer.Rate /= 4;

        (x * x).Backward();
        optimizer.Step();
        optimizer.ZeroGrad();

        Holds(x, 0.5);
        Assert.Null(x.Grad);
    }

    [Fact]
    public void LbfgsFindsAMinimumInOneStep()
    {
        Tensor x = Leaf(0, 0);
        using var optimizer = new Lbfgs([x]);

        double before = optimizer.Step(() =>
        {
            x.Grad = null;
            Tensor loss = (x - Vector(1, 2)).Square().Sum();
            loss.Backward();
            return loss;
        });

        Assert.Equal(5, before);
        Holds(x, 1, 2);
    }

    [Fact]
    public void AnOptimizerResumesFromItsSavedState()
    {
        static void Step(Optimizer optimizer, Tensor x)
        {
            optimizer.ZeroGrad();
            x.Sin().Sum().Backward();
            optimizer.Step();
        }
        Tensor x = Leaf(1, 2);
        var first = Optimizer.AdamW([x], rate: 0.3);
        Step(first, x);
        first.GetState().Save(folder["state"]);
        Tensor copy = x.Detach().Clone().RequireGrad();
        var second = Optimizer.AdamW([copy]);
        second.Restore(TensorDictionary.Load(folder["state"]));

        Step(first, x);
        Step(second, copy);
        Assert.Equal(x.ToArray<float>(), copy.ToArray<float>());
    }

    private sealed class Tied : Layer
    {
        private readonly Sequential body;
        private readonly Tensor head;

        public Tied()
        {
            var table = new Embedding(5, 4);
            body = AddModule("body", new Sequential(table, new LayerNorm(4), new Dropout(), new Gelu()));
            head = AddParameter("head", table.Weight);
            AddBuffer("steps", Tensor.Scalar(0L));
            Assert.Throws<ArgumentException>(() => AddBuffer("body", Vector(0)));
        }

        public override Tensor Forward(Tensor x) => body.Forward(x).Linear(head);
    }
}
