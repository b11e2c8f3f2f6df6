namespace Wick.Tests.Binding;

public sealed class AutogradTests
{
    [Fact]
    public void GradientsAccumulateOrAreReturned()
    {
        Tensor x = Leaf(1, 2), unused = Leaf(0), y = x * x;
        Assert.Null(x.Grad);

        Tensor?[] gradients = Autograd.Gradients(y.Sum(), [x, unused], BackwardFlags.RetainGraph);
        Holds(gradients[0], 2, 4);
        Assert.Null(gradients[1]);
        y.RetainGrad();
        y.Backward(Vector(1, 10));
        Holds(x.Grad, 2, 40);
        Holds(y.Grad, 1, 10);
        x.Grad = null;
        Assert.Null(x.Grad);
    }

    [Fact]
    public void AFunctionHasFirstAndSecondDerivatives()
    {
        Tensor x = Leaf(2), y = new Cube().Apply(x);
        Collect();

        Tensor first = Autograd.Gradients(y, [x], BackwardFlags.CreateGraph)[0]!;
        Holds(y, 8);
        Holds(first, 12);
        Holds(Autograd.Gradients(first * 2, [x])[0], 24);
    }

    [Fact]
    public void AFunctionHasSeveralOutputsStateAndMarks()
    {
        Tensor x = Leaf(1), constant = Vector(5);
        var function = new Given(
            (context, inputs) =>
            {
                Assert.False(Modes.IsGradEnabled);
                Tensor sign = inputs[0].Sign();
                context.State = 3.0;
                context.MarkNonDifferentiable(sign);
                return [inputs[0] * 3 + inputs[1], sign];
            },
            (context, gradients) =>
            {
                Assert.Equal((true, false), (context.NeedsGradient(0), context.NeedsGradient(1)));
                return [gradients[0] * (double)context.State!, null];
            });

        Tensor[] outputs = function.ApplyAll(x, constant);
        outputs[0].Backward();

        Assert.False(outputs[1].RequiresGrad);
        Holds(x.Grad, 3);
        Assert.Throws<InvalidOperationException>(() => function.Apply(x, constant));
    }

    [Fact]
    public void AFunctionMayChangeItsInput()
    {
        Tensor x = Leaf(1), y = x + 1;
        new Given(
            (context, inputs) =>
            {
                inputs[0].MulInPlace(2);
                context.MarkDirty(inputs[0]);
                return inputs;
            },
            (_, gradients) => [gradients[0] * 2]).Apply(y);

        y.Backward();
        Holds(y, 4);
        Holds(x.Grad, 2);
    }

    [Fact]
    public void HooksSeeAndReplaceGradientsUntilRemoved()
    {
        Tensor x = Leaf(1);
        Tensor? seen = null;
        IDisposable scaling = x.AddHook(gradient => gradient * 10);
        x.OnGradient(gradient => seen = gradient);
        Collect();

        (x * 2).Backward();
        Holds(seen, 20);
        scaling.Dispose();
        (x * 2).Backward();
        Holds(seen, 2);
        Holds(x.Grad, 22);
    }

    [Fact]
    public void AHookCanBeRemovedAfterItsTensorIsDisposed()
    {
        Tensor x = Leaf(1), middle = x * 2, y = middle * 3;
        IDisposable hook = middle.AddHook(gradient => gradient * 0);
        middle.Dispose();
        hook.Dispose();

        y.Backward();
        Holds(x.Grad, 6);
    }

    [Fact]
    public void ExceptionsComeBackOutOfBackward()
    {
        var thrown = new TimeoutException("mine");
        Tensor Failing() => new Given((_, inputs) => [inputs[0] + 1], (_, _) => throw thrown).Apply(Leaf(1));
        using var outer = Modes.Autocast(DeviceKind.Cpu);

        Assert.Same(thrown, Assert.Throws<TimeoutException>(() => Failing().Backward()));
        Assert.Contains("AutogradFunction.Derive", thrown.StackTrace);
        Tensor inner = Failing(), nesting = Leaf(1);
        nesting.OnGradient(_ => inner.Backward());
        Assert.Same(thrown, Assert.Throws<TimeoutException>(() => (nesting * 2).Backward()));
        Assert.Throws<WickAutogradException>(() => new Given((_, inputs) => [inputs[0] + 1], (_, _) => []).Apply(Leaf(1)).Backward());
        Assert.Equal((true, DType.BFloat16), (Modes.IsGradEnabled, Modes.AutocastType(Device.Cpu)));
    }

    internal sealed class Cube : AutogradFunction
    {
        protected override Tensor[] Forward(ForwardContext context, Tensor[] inputs)
        {
            context.Save(inputs[0]);
            return [inputs[0].Pow(3)];
        }

        protected override Tensor?[] Backward(BackwardContext context, Tensor[] gradients) => [3 * context.Saved[0].Square() * gradients[0]];
    }

    private sealed class Given(Func<ForwardContext, Tensor[], Tensor[]> forward, Func<BackwardContext, Tensor[], Tensor?[]> backward) : AutogradFunction
    {
        protected override Tensor[] Forward(ForwardContext context, Tensor[] inputs) => forward(context, inputs);

        protected override Tensor?[] Backward(BackwardContext context, Tensor[] gradients) => backward(context, gradients);
    }
}
