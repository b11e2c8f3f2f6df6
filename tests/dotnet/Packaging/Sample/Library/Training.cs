// The package Wick has a Tensor too, which must stay out of sight here.
using Wick;
using static TorchSharp.torch.nn;

namespace Library;

public static class Training
{
    /// <summary>Fits exclusive-or, and returns the labels that a saved and reloaded copy of the model gives.</summary>
    public static string FitAndReload(Func<IEnumerable<TorchSharp.Modules.Parameter>, optim.Optimizer> makeOptimizer)
    {
        manual_seed(1);
        var x = tensor(new float[,] { { 0, 0 }, { 0, 1 }, { 1, 0 }, { 1, 1 } });
        var y = tensor(new long[] { 0, 1, 1, 0 });
        var model = NewModel();
        var optimizer = makeOptimizer(model.parameters());
        for (var step = 0; step < 300; step++)
        {
            using var scope = NewDisposeScope();
            optimizer.zero_grad();
            functional.cross_entropy(model.call(x), y).backward();
            optimizer.step();
        }
        using var file = new MemoryStream();
        model.save(file);
        var copy = NewModel();
        copy.load(new MemoryStream(file.ToArray()));
        return string.Concat(copy.call(x).argmax(1).data<long>());
    }

    static Module<Tensor, Tensor> NewModel() => Sequential(Linear(2, 32), ReLU(), Linear(32, 2));
}
