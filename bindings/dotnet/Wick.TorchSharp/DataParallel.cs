namespace Wick.TorchSharp;

/// <summary>A module that <see cref="ProcessGroup.Replicate"/> keeps in step. It stays so whether or not this object is kept.</summary>
public sealed class DataParallel
{
    readonly Replica replica;
    bool exchanges = true;

    internal DataParallel(Replica replica) => this.replica = replica;

    /// <summary>
    /// Whether <c>backward</c> averages the gradients. To accumulate over several batches, turn it off for all but the last, as
    /// with PyTorch's <c>no_sync</c>.
    /// </summary>
    public bool Exchanges
    {
        get => exchanges;
        set => replica.SetExchange(exchanges = value);
    }
}
