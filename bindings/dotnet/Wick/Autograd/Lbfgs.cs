namespace Wick;

public sealed partial class Lbfgs
{
    /// <summary>Takes one step, which needs the loss and the gradients at several points.</summary>
    /// <param name="evaluate">Clears the gradients, computes the loss, runs backward and gives the loss, in a <see cref="TensorScope"/>.</param>
    /// <returns>The loss before the step.</returns>
    public double Step(Func<Tensor> evaluate)
    {
        ArgumentNullException.ThrowIfNull(evaluate);
        double first = Loss();
        long evaluation = 0;
        for (double loss = first; Advance(loss, evaluation); evaluation++)
        {
            loss = Loss();
        }
        return first;

        double Loss()
        {
            using var scope = new TensorScope();
            using var grad = Modes.EnableGrad();
            return evaluate().Item<double>();
        }
    }
}
