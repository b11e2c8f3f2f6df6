using static TorchSharp.torch;

/// <summary>The processes that train together. Each takes batches of its own, and the first reports and saves.</summary>
/// <param name="Replicate">Has a model's gradients averaged over the processes.</param>
sealed record Team(int Rank, int Size, Device Device, Action<nn.Module> Replicate)
{
    public static Team Alone() => new(0, 1, cuda.is_available() ? CUDA : CPU, _ => { });

    public static Team Join()
    {
#if WICK
        var group = Wick.TorchSharp.ProcessGroup.Join();
        return new(group.Rank, group.Size, group.Device, model => group.Replicate(model));
#else
        throw new NotSupportedException("TorchSharp on libtorch cannot train across processes.");
#endif
    }
}
