using System.Runtime.InteropServices;
using Wick.TorchSharp;

namespace Wick.Tests;

/// <summary>TorchSharp programs under MPICH's launcher.</summary>
public sealed class DistributedTests
{
    [Fact]
    public Task WithoutALauncherAProgramIsAGroupOfOne() => FreshProcess.Run(Train);

    [Theory]
    [InlineData(2)]
    [InlineData(4)]
    public Task RanksReachTheWeightsOfOneProcess(int ranks) => FreshProcess.Launch(ranks, Train);

    [GpuFact]
    public Task EachRankUsesItsOwnSimulatedGpuAlone() => FreshProcess.Launch(2, TrainOnOwnGpu, Child.OnSimulatedGpu);

    private static nn.Module<Tensor, Tensor> Model(long seed, global::TorchSharp.torch.Device device)
    {
        manual_seed(seed);
        return nn.Sequential(nn.Embedding(7, 6), nn.Flatten(), nn.Linear(12, 9), nn.LayerNorm(9), nn.Tanh(), nn.Linear(9, 3)).to(device);
    }

    private static void Train()
    {
        var group = ProcessGroup.Join(TimeSpan.FromMinutes(2));
        nn.Module<Tensor, Tensor> own = Model(group.Rank, group.Device), alone = Model(0, group.Device);
        DataParallel parallel = group.Replicate(own, bucketBytes: 100);
        optim.Optimizer[] optimizers = [optim.SGD(own.parameters(), 0.1, 0.9), optim.SGD(alone.parameters(), 0.1, 0.9)];
        for (int step = 0; step < 6; step++)
        {
            using var scope = NewDisposeScope();
            Array.ForEach(optimizers, optimizer => optimizer.zero_grad());
            foreach (bool isLast in new[] { false, true })
            {
                Tensor x = randint(7, [group.Size, 5, 2]).to(group.Device), y = x.sum(2) % 3;
                parallel.Exchanges = isLast;
                F.cross_entropy(own.call(x[group.Rank]), y[group.Rank]).backward();
                F.cross_entropy(alone.call(x.flatten(0, 1)), y.flatten()).backward();
            }
            Array.ForEach(optimizers, optimizer => optimizer.step());
            ReloadFromItsOwnFile(own);
            GC.Collect();
        }
        Assert.False(alone.parameters().Last().allclose(Model(0, group.Device).parameters().Last(), atol: 1e-2));
        Assert.All(own.parameters().Zip(alone.parameters()), pair => Assert.True(pair.First.allclose(pair.Second, atol: 1e-5)));
        UseCollectives(group);

        // .NET turns this into an exception only while its own handler has the signal.
        Assert.Throws<NullReferenceException>(() => Environment.GetEnvironmentVariable("WICK_NO_SUCH_VARIABLE")!.Length);
    }

    private static void ReloadFromItsOwnFile(nn.Module model)
    {
        var file = new MemoryStream();
        model.save(new BinaryWriter(file));
        model.load(new BinaryReader(new MemoryStream(file.ToArray())));
    }

    private static void UseCollectives(ProcessGroup group)
    {
        Tensor rank = tensor((long)group.Rank, device: group.Device), all = arange(group.Size, device: group.Device);
        Assert.Equal(all, group.AllGather(rank));
        Assert.Equal(group.Rank * group.Size, group.ReduceScatter(all).item<long>());
        group.AllReduce(rank, ReduceOp.Max);
        Assert.Equal(group.Size - 1, rank.item<long>());
        Tensor sent = all * (group.Rank + 1);
        group.Broadcast(sent);
        Assert.Equal(all, sent);
        if (group.Size > 1)
        {
            Assert.Contains("the ranks disagree", Assert.Throws<ExternalException>(() => group.AllReduce(zeros(group.Rank + 1))).Message);
        }
    }

    private static void TrainOnOwnGpu()
    {
        Train();
        int rank = ProcessGroup.Join().Rank;
        Assert.Equal([rank, rank], new[] { ones(1, device: CUDA), ones(1).pin_memory().cuda() }.Select(each => each.device_index));
        cuda.synchronize();
        Assert.Equal(1UL << rank, SimulatedGpu.Contexts());
    }
}
