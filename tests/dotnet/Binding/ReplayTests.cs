using System.Runtime.InteropServices;
using TorchSharp.Modules;
using Wick.TorchSharp;

namespace Wick.Tests.Binding;

public sealed class ReplayTests
{
    [Fact]
    public void OnTheCpuEachRunCallsTheStep() => Accumulate(Device.Cpu, launches: 0);

    [Fact]
    public void AStepsFaultComesOutOfItsRun()
    {
        using var throwing = new Replay(Device.Cpu, () => throw new TimeoutException());
        using var miscounted = new Replay(Device.Cpu, 2, () => [Leaf(1)]);

        Assert.Throws<TimeoutException>(throwing.Run);
        Assert.Throws<InvalidOperationException>(miscounted.Run);
    }

    [Fact]
    public void WicksOptimizerTrainsAsTorchSharpsAndResumes()
    {
        using var folder = new TemporaryFolder();
        Parameter ours = new(torch.ones(3)), theirs = new(torch.ones(3));
        torch.optim.Optimizer[] optimizers = [WickOptimizer.AdamW([ours], 0.1, weightDecay: 0.2), torch.optim.AdamW([theirs], 0.1, weight_decay: 0.2)];
        foreach (torch.optim.Optimizer optimizer in optimizers)
        {
            var schedule = torch.optim.lr_scheduler.StepLR(optimizer, 2, 0.5);
            for (int i = 0; i < 5; i++)
            {
                optimizer.zero_grad();
                optimizer.parameters().Single().pow(2).sum().backward();
                optimizer.step();
                schedule.step();
            }
        }
        Assert.Equal(theirs.data<float>()[0], ours.data<float>()[0], 1e-6);

        ((WickOptimizer)optimizers[0]).Save(folder["state"]);
        using var resumed = WickOptimizer.AdamW([ours]);
        resumed.Load(folder["state"]);
        Assert.Equal(0.025, resumed.LearningRate);
    }

    [GpuFact]
    public Task StepsReplayOnCuda() => FreshProcess.Run(ReplayOnCuda, Child.OnSimulatedGpu);

    private static void ReplayOnCuda()
    {
        Accumulate(Device.Best, launches: 3);
        Assert.Equal(Train(isReplayed: false), Train(isReplayed: true));
        RefuseManagedOptimizers();
    }

    private static void Accumulate(Device device, long launches)
    {
        using var on = Modes.OnDevice(device);
        Tensor total = Tensor.Zeros([2]), term = Tensor.Zeros([2]);
        using var replay = new Replay(device, () =>
        {
            total.AddInPlace(term);
            return total;
        });
        Tensor[] totals = [.. Enumerable.Range(1, 5).Select(_ =>
        {
            term.AddInPlace(1);
            return replay.Run()[0];
        })];

        Assert.Equal([1f, 3, 6, 10, 15], totals.Select(each => each.ToArray<float>()[0]));
        Assert.Equal(launches, replay.Launches());
    }

    private static float[] Train(bool isReplayed)
    {
        torch.manual_seed(1);
        var model = torch.nn.Sequential(torch.nn.Linear(4, 8), torch.nn.Dropout(0.25), torch.nn.Linear(8, 4)).to(torch.CUDA);
        using var optimizer = WickOptimizer.AdamW(model.parameters(), 0.01);
        var schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, 102);
        torch.Tensor x = torch.zeros(4, 4, device: torch.CUDA);
        using var replay = new StepReplay(torch.CUDA, Step);
        float[] losses = [.. Enumerable.Range(0, 102).Select(_ =>
        {
            x.copy_(torch.randn(4, 4));
            torch.Tensor loss = isReplayed ? replay.Run()[0] : Step();
            schedule.step();
            return loss.item<float>();
        })];
        Assert.Equal(isReplayed ? 100 : 0, replay.Launches);
        return losses;

        torch.Tensor Step()
        {
            model.zero_grad();
            torch.Tensor loss = torch.nn.functional.mse_loss(model.call(x), x);
            loss.backward();
            optimizer.ClipGradNorm(0.1);
            optimizer.step();
            return loss;
        }
    }

    private static void RefuseManagedOptimizers()
    {
        Func<Parameter[], torch.optim.Optimizer>[] makers =
        [
            p => torch.optim.SGD(p, 0.1), p => torch.optim.Adam(p), p => torch.optim.AdamW(p), p => torch.optim.Adamax(p),
            p => torch.optim.NAdam(p), p => torch.optim.RAdam(p), p => torch.optim.Adagrad(p), p => torch.optim.Adadelta(p),
            p => torch.optim.ASGD(p), p => torch.optim.RMSProp(p), p => torch.optim.Rprop(p), p => torch.optim.LBFGS(p, max_iter: 1),
        ];
        var refused = new List<Type>();
        foreach (var make in makers)
        {
            var weight = new Parameter(torch.ones(4, device: torch.CUDA));
            using torch.optim.Optimizer optimizer = make([weight]);
            using var replay = new StepReplay(torch.CUDA, () => optimizer.step(() =>
            {
                optimizer.zero_grad();
                torch.Tensor loss = weight.sum();
                loss.backward();
                return loss;
            }) ?? weight);
            replay.Run();
            replay.Run();
            Assert.Contains("without one of Wick's optimizers", Assert.Throws<ExternalException>(replay.Run).Message);
            refused.Add(optimizer.GetType());
        }
        Assert.Empty(typeof(torch).Assembly.GetExportedTypes().Where(type => type.IsSubclassOf(typeof(torch.optim.Optimizer)) && !type.IsAbstract).Except(refused));
    }
}
