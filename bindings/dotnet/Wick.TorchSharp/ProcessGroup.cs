using System.Runtime.InteropServices;
using TorchSharp;
using static Wick.TorchSharp.Conventions;

namespace Wick.TorchSharp;

/// <summary>How the ranks' elements are combined.</summary>
public enum ReduceOp
{
    /// <summary>Their sum.</summary>
    Sum = Combination.Sum,

    /// <summary>Their product.</summary>
    Product = Combination.Product,

    /// <summary>The greatest.</summary>
    Max = Combination.Max,

    /// <summary>The least.</summary>
    Min = Combination.Min,

    /// <summary>The mean of floating-point elements.</summary>
    Mean = Combination.Mean,
}

/// <summary>
/// The processes that <c>mpiexec</c> has started, or this one alone. Every rank makes the same calls in the same order, with
/// tensors of one shape and type; otherwise, and after a time-out, each gets an <see cref="ExternalException"/>.
/// </summary>
public sealed class ProcessGroup
{
    readonly Group group;

    ProcessGroup(Group group) => this.group = group;

    /// <summary>This process's place in the group, from 0.</summary>
    public int Rank => group.Rank;

    /// <summary>The number of processes.</summary>
    public int Size => group.Size;

    /// <summary>This process's place among those on its machine, from 0.</summary>
    public int LocalRank => group.LocalRank;

    /// <summary>This rank's own GPU, or the CPU if there is none.</summary>
    public torch.Device Device { get; } = Wick.Device.Best == Wick.Device.Cpu ? torch.CPU : new(DeviceType.CUDA, Wick.Device.Best.Index);

    /// <summary>Joins the other processes. From then on <c>torch.CUDA</c> is this rank's own GPU, so do this first.</summary>
    /// <param name="timeout">How long any call waits for the others: by default <c>WICK_GROUP_TIMEOUT</c>, or 30 minutes.</param>
    public static ProcessGroup Join(TimeSpan timeout = default) =>
        new(Check(() => Group.Join(timeout == Timeout.InfiniteTimeSpan ? double.PositiveInfinity : timeout.TotalSeconds)));

    /// <summary>
    /// Gives a module rank 0's parameters and buffers. From then on, <c>backward</c> leaves in each gradient the mean of the
    /// ranks'. Move the module to its device and type first, since that replaces its parameters.
    /// </summary>
    /// <param name="module">This rank's copy of the model.</param>
    /// <param name="bucketBytes">About how much is sent at once, or 0 for a size that suits the device.</param>
    public DataParallel Replicate(torch.nn.Module module, long bucketBytes = 0)
    {
        ArgumentNullException.ThrowIfNull(module);
        using var scope = new TensorScope();
        Tensor[] tensors = [.. module.parameters().Concat(module.buffers()).Select(tensor => tensor.ToWick())];
        return new(Check(() => group.Replicate(tensors, bucketBytes)));
    }

    /// <summary>Waits until every rank has got this far.</summary>
    public void Barrier() => Check(group.Barrier);

    /// <summary>Overwrites a tensor with that of the rank <paramref name="root"/>.</summary>
    public void Broadcast(torch.Tensor tensor, int root = 0) => Change(tensor, own => group.Broadcast(own, root));

    /// <summary>Overwrites each element with the combination of all the ranks'.</summary>
    public void AllReduce(torch.Tensor tensor, ReduceOp op = ReduceOp.Sum) => Change(tensor, own => group.AllReduce(own, (Combination)op));

    /// <summary>Every rank's tensor, stacked along a new first dimension.</summary>
    public torch.Tensor AllGather(torch.Tensor tensor) => Make(tensor, group.AllGather);

    /// <summary>Combines the ranks' tensors, whose first size is the group's, and gives each rank the slice at its own place.</summary>
    public torch.Tensor ReduceScatter(torch.Tensor tensor, ReduceOp op = ReduceOp.Sum) => Make(tensor, own => group.ReduceScatter(own, (Combination)op));

    static void Change(torch.Tensor tensor, Action<Tensor> collective)
    {
        using Tensor own = tensor.ToWick();
        Check(() => collective(own));
    }

    static torch.Tensor Make(torch.Tensor tensor, Func<Tensor, Tensor> collective)
    {
        using Tensor own = tensor.ToWick(), result = Check(() => collective(own));
        return result.ToTorchSharp();
    }
}
