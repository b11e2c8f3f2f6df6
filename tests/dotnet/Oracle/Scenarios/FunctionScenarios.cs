using static TorchSharp.torch.autograd;

namespace Oracle.Scenarios;

/// <summary>Autograd functions with derivatives in managed code.</summary>
internal static class FunctionScenarios
{
    public static IEnumerable<Record> All =>
    [
        Scenario("saved_inputs", SavedInputs),
        Scenario("saved_output", SavedOutput),
        Scenario("several_outputs", SeveralOutputs),
        Scenario("returned_input", ReturnedInput),
        Scenario("dirty", Dirty),
        Scenario("unrecorded", Unrecorded),
        Scenario("checkpoint", Checkpoint),
        Scenario("bad_gradients", BadGradients),
        Scenario("lifetime", Lifetime),
    ];

    /// <summary>A function whose two halves are its first two arguments.</summary>
    private sealed class Custom : MultiTensorFunction<Custom>
    {
        public override string Name => nameof(Custom);

        public static List<Tensor> Of(Tensor[] inputs, Func<AutogradContext, List<Tensor>> forward, Derivative backward) =>
            apply([forward, backward, .. inputs]);

        public override List<Tensor> forward(AutogradContext ctx, params object[] vars)
        {
            ctx.save_data("backward", vars[1]);
            return ((Func<AutogradContext, List<Tensor>>)vars[0])(ctx);
        }

        public override List<Tensor> backward(AutogradContext ctx, List<Tensor> grad_outputs) =>
            [null!, null!, .. ((Derivative)ctx.get_data("backward"))(grad_outputs, ctx.get_saved_variables())];
    }

    private delegate List<Tensor> Derivative(List<Tensor> gradients, List<Tensor> saved);

    private static List<Tensor> Saving(AutogradContext ctx, List<Tensor> saved, params Tensor[] outputs)
    {
        ctx.save_for_backward(saved);
        return [.. outputs];
    }

    private static Tensor Product(Tensor a, Tensor b) =>
        Custom.Of([a, b], ctx => Saving(ctx, [a, null!, b], a * b), (g, saved) => [g[0] * saved[2], g[0] * saved[0]])[0];

    private static Tensor Slope(Tensor y, Tensor x) => grad([y.sum()], [x], retain_graph: true, create_graph: true)[0];

    private static void SavedInputs(Trial t)
    {
        Tensor a = t.Leaf(2, 3), b = t.Leaf(3), y = Product(a.sin(), b);
        t.Observe("result", y);
        t.Note("is a leaf", y.is_leaf);
        t.Observe("mixed derivative", Slope(Slope(y, b), a), steps: 2);
        y = Product(a, b);
        y.sum().backward();
        y.sum().backward();
        t.Observe("of a, after two passes", a.grad);
        t.Observe("of b, which was broadcast", b.grad);
        Tensor constant = t.Data(3);
        y = Product(a, constant);
        constant.add_(1);
        t.FatalOnLibtorch("a changed input", _ => t.Refuses("a changed input", () => y.sum().backward()));
    }

    private static void SavedOutput(Trial t)
    {
        Tensor x = t.Leaf(5), y = Custom.Of([x], ctx =>
        {
            Tensor result = x.exp();
            return Saving(ctx, [result], result);
        }, (g, saved) =>
        {
            t.Note($"modes {t.Observations.Count}", (is_grad_enabled(), saved[0].requires_grad));
            return [g[0] * saved[0]];
        })[0];
        y.retain_grad();
        Slope(y, x).square().sum().backward();
        t.Observe("second derivative", x.grad, steps: 2);
        t.Observe("retained", y.grad);
    }

    private static void SeveralOutputs(Trial t)
    {
        foreach (bool materializes in new[] { true, false })
        {
            Tensor x = t.Leaf(4);
            List<Tensor> results = Custom.Of([x], ctx =>
            {
                Tensor sign = x.sign();
                ctx.set_materialize_grads(materializes);
                ctx.mark_non_differentiable([sign]);
                return [x * 2, x.sum(), sign, x.argmax()];
            }, (g, _) =>
            {
                for (int i = 0; i < g.Count; i++)
                {
                    t.Observe($"gradient {i}, {materializes}", g[i].IsInvalid ? null : g[i]);
                }
                return [g[0] * 2];
            });
            t.Note($"tracked, {materializes}", results.Select(each => each.requires_grad).ToArray());
            results[0].mul_(3).square().sum().backward();
            t.Observe($"result, {materializes}", x.grad);
        }
    }

    private static void ReturnedInput(Trial t)
    {
        Tensor x = t.Leaf(4), u = x * 2, y = Custom.Of([u], _ => [u], (g, _) => [-g[0]])[0];
        (y.square() + (3 * u)).sum().backward();
        t.Observe("gradient", x.grad);
        t.Refuses("writing to the result", () => y.add_(1));
        t.Refuses("writing to a view of it", () => y[0].add_(1));
        u.add_(1);
        t.Observe("shares the input", y.detach());
        t.Refuses("using it after a write to the input", () => y.sin());
    }

    private static Tensor ExpInPlace(Tensor x) => Custom.Of([x], ctx =>
    {
        ctx.mark_dirty([x.exp_()]);
        return Saving(ctx, [x], x);
    }, (g, saved) => [g[0] * saved[0]])[0];

    private static void Dirty(Trial t)
    {
        Tensor x = t.Leaf(2, 3), u = x * 0.5, v = x * 0.25;
        t.Observe("result", ExpInPlace(u));
        Tensor row = v[1];
        Custom.Of([row], ctx =>
        {
            ctx.mark_dirty([row.mul_(2)]);
            return [row];
        }, (g, _) => [g[0] * 7]);
        (u * v).sum().backward();
        t.Observe("gradient", x.grad);
        t.Refuses("a leaf", () => ExpInPlace(t.Leaf(2)));
        t.Refuses("keeping it back", () => Custom.Of([u], ctx =>
        {
            ctx.mark_dirty([u]);
            return [u + 1];
        }, (g, _) => g));
    }

    private static void Unrecorded(Trial t)
    {
        Tensor x = t.Leaf(3);
        t.Observe("of constants", Product(t.Data(3), t.Data(3)));
        using (no_grad())
        {
            t.Observe("with gradients off", Product(x, x));
            t.Observe("in place", ExpInPlace(x));
        }
    }

    private static void Checkpoint(Trial t)
    {
        Tensor x = t.Leaf(4, 3), weight = t.Leaf(3, 3);
        Tensor Layer(Tensor input) => input.matmul(weight).tanh();
        Tensor Checkpointed(Tensor input, Func<Tensor, Tensor> layer) =>
            Custom.Of([input], ctx => Saving(ctx, [input], layer(input)), (g, saved) =>
            {
                Tensor again = saved[0].detach().requires_grad_();
                using (enable_grad())
                {
                    layer(again).backward([g[0]]);
                }
                return [again.grad!];
            })[0];
        Checkpointed(Checkpointed(x, Layer), input => Checkpointed(Layer(input), Layer)).square().sum().backward();
        t.Observe("of the input", x.grad, steps: 4);
        t.Observe("of the weight", weight.grad, steps: 4);
        t.Note("gradients are still on", is_grad_enabled());
    }

    private static void BadGradients(Trial t)
    {
        Tensor x = t.Leaf(3);
        void Run(Tensor? gradient) => Custom.Of([x], _ => [x.sum()], (_, _) => [gradient!])[0].backward();
        t.Refuses("another shape", () => Run(t.Data(4)));
        Run(null);
        t.Observe("none", x.grad);
        Run(t.Data(ScalarType.Float64, 2, 3));
        t.Observe("another type, broadcast", x.grad);
    }

    private static void Lifetime(Trial t)
    {
        Tensor x = t.Leaf(3), y;
        AutogradContext? context = null;
        using (NewDisposeScope())
        {
            y = Custom.Of([x], ctx => Saving(context = ctx, [x], x * 2), (g, _) => [g[0]])[0].sin().MoveToOuterDisposeScope();
        }
        t.Observe("saved, outside backward", context!.get_saved_variables()[0].detach());
        y.Dispose();
        t.Refuses("the context, once its node is gone", () => context.get_saved_variables());
    }
}
