namespace Wick.Tests.Binding;

/// <summary>A small convolutional network with buffers, a function of its own and a hook, as a user would train it.</summary>
public class NetworkTests
{
    [Fact]
    public async Task AResumedRunEqualsAnUnbrokenOne()
    {
        using var folder = new TemporaryFolder();
        using var scope = new TensorScope();
        using Network unbroken = new(1), resumed = new(2);
        float before = await unbroken.Train(3, batch: 0);
        unbroken.Save(folder["weights"]);
        using TensorDictionary state = unbroken.Optimizer.GetState();
        state.Save(folder["state"]);

        resumed.Load(folder["weights"]);
        using TensorDictionary loaded = TensorDictionary.Load(folder["state"]);
        resumed.Optimizer.Restore(loaded);
        float after = await resumed.Train(10, batch: 0);
        Assert.Equal(await unbroken.Train(10, batch: 0), after);
        Assert.True(after < before);
        Assert.Equal(unbroken.Mean.ToArray<float>(), resumed.Mean.ToArray<float>());
    }

    [Fact]
    public Task TwoRanksStayAlike() => FreshProcess.Launch(2, TrainAsARank);

    private static void TrainAsARank()
    {
        using Group group = Group.Join(60);
        Holds(group.AllGather(Vector(group.Rank)), 0, 1);

        using var network = new Network(group.Rank + 1);
        group.Replicate(network.Tensors()).Dispose();
        Holds(network.Mean, 0, 1);
        network.Train(3, batch: group.Rank).Wait();
        Assert.All(network.Parameters(), each => Assert.Equal(group.AllGather(each)[1 - group.Rank].ToArray<float>(), each.ToArray<float>()));
        var disagreement = Assert.Throws<WickException>(() => group.AllReduce(Tensor.Zeros([group.Rank + 1]), Combination.Sum));
        Assert.Equal(WickStatus.Group, disagreement.Status);
    }

    private sealed class Network : Layer
    {
        private readonly Conv2d conv;
        private readonly Tensor variance;
        private readonly Linear head;

        public Network(int seed)
        {
            conv = AddModule("conv", new Conv2d(1, 2, kernel: 3));
            Mean = AddBuffer("mean", Vector(0, seed));
            variance = AddBuffer("variance", Vector(1, 1));
            head = AddModule("head", new Linear(8, 3));
            using (Modes.NoGrad())
            using (var generator = new Generator((ulong)seed))
            {
                Array.ForEach(Parameters(), each => each.UniformInPlace(-0.3, 0.3, generator));
            }
            head.Weight.AddHook(gradient => gradient.Clamp(-0.1, 0.1));
            Optimizer = Optimizer.AdamW(Parameters(), rate: 0.02);
        }

        public Tensor Mean { get; }

        public Optimizer Optimizer { get; }

        public override Tensor Forward(Tensor x) =>
            head.Forward(new AutogradTests.Cube().Apply(conv.Forward(x).BatchNorm(Mean, variance, training: IsTraining).Tanh()).MaxPool2d(2).Flatten(1));

        /// <summary>Gives the last loss. Each step's forward pass runs on the thread pool.</summary>
        public async Task<float> Train(int steps, int batch)
        {
            float last = float.NaN;
            for (int step = 0; step < steps; step++)
            {
                using var scope = new TensorScope();
                Tensor images = (Tensor.Arange(3 * 36, DType.Float32).Square() * (batch + 1)).Sin().Reshape(3, 1, 6, 6);
                Tensor loss = (await Task.Run(() => Forward(images))).CrossEntropy(Tensor.Arange(3));
                Optimizer.ZeroGrad();
                loss.Backward();
                Optimizer.Step();
                last = loss.Item<float>();
            }
            return last;
        }

        protected override void Dispose(bool disposing)
        {
            Optimizer.Dispose();
            base.Dispose(disposing);
        }
    }
}
