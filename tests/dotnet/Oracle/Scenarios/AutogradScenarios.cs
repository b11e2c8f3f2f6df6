namespace Oracle.Scenarios;

/// <summary>What autograd does beyond one op's derivative.</summary>
internal static class AutogradScenarios
{
    public static IEnumerable<Record> All =>
    [
        Scenario("accumulation", Accumulation),
        Scenario("shared_gradient", SharedGradient),
        Scenario("no_grad", NoGrad),
        Scenario("inference_mode", InferenceMode),
        Scenario("inference_tensors", InferenceTensors),
        Scenario("anomalies", Anomalies),
        Scenario("retain_grad", RetainGrad),
        Scenario("version_checks", VersionChecks),
        Scenario("misuse", Misuse),
        Scenario("writes_through_views", WritesThroughViews),
        Scenario("views_of_a_written_base", ViewsOfAWrittenBase),
        Scenario("element_writes", ElementWrites),
        Scenario("retain_graph", RetainGraph),
        Scenario("chosen_inputs", ChosenInputs),
        Scenario("higher_derivatives", HigherDerivatives),
        Scenario("gradient_penalty", GradientPenalty),
        Scenario("deep_graph", DeepGraph),
        Scenario("across_devices", AcrossDevices),
    ];

    private static void Accumulation(Trial t)
    {
        Tensor w = t.Leaf(4, 3);
        t.Observe("before", w.grad);
        (w * w).sum().backward();
        Tensor held = w.grad!;
        t.Data(5, 4).matmul(w).tanh().sum().backward();
        t.Observe("after two passes", w.grad);
        t.Observe("a handle taken between them", held);
        held.zero_();
        w.sum().backward();
        t.Observe("after zeroing", w.grad);
        w.grad = t.Data(4, 3);
        w.mean().backward();
        t.Observe("after assigning", w.grad);
        w.grad = null;
        t.Observe("after clearing", w.grad);
    }

    private static void SharedGradient(Trial t)
    {
        Tensor a = t.Leaf(6), b = t.Leaf(6), seed = t.Data(6);
        (a + b).backward([seed]);
        a.grad!.mul_(3);
        t.Observe("the other leaf's gradient", b.grad);
        t.Observe("the seed", seed);
    }

    private static void NoGrad(Trial t)
    {
        Tensor w = t.Leaf(5), constant;
        using (no_grad())
        {
            t.Note("enabled", is_grad_enabled());
            constant = w * 2;
            w.sub_(1);
            using (enable_grad())
            {
                t.Observe("enabled again", w * 2);
            }
            var thread = new Thread(() => t.Note("enabled on another thread", is_grad_enabled()));
            thread.Start();
            thread.Join();
        }
        t.Observe("made without", constant);
        (constant * w * w.detach()).sum().backward();
        t.Observe("gradient", w.grad);
        t.Note("leaves", (w.is_leaf, constant.is_leaf, (w + 1).is_leaf));
    }

    private static void InferenceMode(Trial t)
    {
        Tensor w = t.Leaf(5);
        using (inference_mode())
        {
            t.Note("inside", (is_inference_mode_enabled(), is_grad_enabled()));
            t.Observe("made inside", w * 2);
        }
        t.Note("after", (is_inference_mode_enabled(), is_grad_enabled()));
    }

    private static void InferenceTensors(Trial t)
    {
        Tensor w = t.Leaf(2, 3), plain = t.Data(2, 3), tracked = w * 2, made, fromArray, plainView, trackedView;
        using (inference_mode())
        {
            (made, fromArray) = (plain + 1, tensor([1f, 2, 3]).to(t.Device));
            (plainView, trackedView) = (plain[0], tracked[0]);
            made.add_(1);
            plain.mul_(2);
            using (enable_grad())
            {
                t.Observe("made with gradients on", w * 2);
            }
            using (inference_mode(false))
            {
                t.Observe("made in a pause", (w * (plain + 1)).sum());
            }
        }
        t.Refuses("saving one", () => w.mul(made));
        t.Refuses("saving a view of one", () => w.mul(made.detach()[0]));
        t.Refuses("saving one from an array", () => w.mul(fromArray));
        t.Refuses("making one require grad", () => made.requires_grad_());
        t.Refuses("writing to a view of a tracked tensor", () => trackedView.mul_(2));
        plainView.add_(1);
        ((w + made) * made.clone() * (made + 1) * plainView).sum().backward();
        t.Observe("gradient", w.grad);
        t.Refuses("writing to one", () => made.add_(1));
        t.Refuses("writing to a view of one", () => made[0].zero_());
    }

    private static void Anomalies(Trial t)
    {
        Tensor x = zeros(3, device: t.Device, requires_grad: true);
        Tensor Loss() => (x.sqrt() * 0).sum();
        using (autograd.detect_anomaly())
        {
            t.Note("inside", (AnomalyMode.IsEnabled, AnomalyMode.ShouldCheckNaN));
            Exception? error = null;
            try
            {
                Loss().backward();
            }
            catch (System.Runtime.InteropServices.ExternalException caught)
            {
                error = caught;
            }
            t.Note("names the op", error!.Message.Contains("sqrt", StringComparison.OrdinalIgnoreCase));
            x.sqrt().sum().backward();
            t.Observe("an infinite gradient", x.grad);
            using (new AnomalyMode(true, check_nan: false))
            {
                Loss().backward();
                t.Observe("unchecked", x.grad);
            }
        }
        t.Note("after", (AnomalyMode.IsEnabled, AnomalyMode.ShouldCheckNaN));
    }

    private static void RetainGrad(Trial t)
    {
        Tensor w = t.Leaf(2, 3), y = w * 2, row = y[1], chosen = w.sin();
        t.Refuses("a constant", () => t.Data(2).retain_grad());
        w.retain_grad();
        y.retain_grad();
        y.retain_grad();
        row.retain_grad();
        y.mul_(3);
        Tensor loss = (y * chosen).sum() + row.square().sum();
        loss.backward(retain_graph: true);
        Tensor first = y.grad!;
        t.Observe("of a view", row.grad);
        loss.backward(retain_graph: true);
        t.Observe("after one pass", first);
        t.Observe("after two", y.grad);
        autograd.grad([loss], [w], retain_graph: true);
        t.Observe("after grad", y.grad);
        y.grad = null;
        loss.backward(retain_graph: true, inputs: [y, chosen]);
        t.Observe("as a chosen input", y.grad);
        loss.backward();
        t.Observe("of an input that was chosen before", chosen.grad);
        t.Observe("of the leaf", w.grad);
    }

    private static void ElementWrites(Trial t)
    {
        foreach (ScalarType dtype in new[] { ScalarType.Float64, ScalarType.BFloat16 })
        {
            Tensor a = t.Data(dtype, 4, 3).requires_grad_(), b = t.Data(dtype, 4).requires_grad_();
            foreach (Tensor y in new[] { a.t().contiguous() * 1, a.t() * 1 })
            {
                Tensor row = y[2];
                y[0][1] = b[0];
                y[1, 2].add_(b[1]);
                row[3] = (row[0] * 2).sin();
                y[.., 1..].select(1, 0).copy_(b[1..].square());
                (y.is_contiguous() ? y : y.t()).view(-1).slice(0, 2, 11, 3).sub_(b[2]);
                y.diagonal().neg_();
                IList<Tensor> first = autograd.grad([y.square().sum()], [a, b], retain_graph: true);
                t.Observe($"{dtype} of a", first[0].contiguous(), steps: 4);
                t.Observe($"{dtype} of b", first[1], steps: 4);
            }
        }
        Tensor x = t.Leaf(3, 3), z = x.clone();
        z[0][1] = x[2, 2].exp();
        z[1].add_(x[0].square());
        autograd.grad([z.pow(3).sum()], [x], retain_graph: true, create_graph: true)[0].square().sum().backward();
        t.Observe("second derivative", x.grad, steps: 4);
    }

    private static void VersionChecks(Trial t)
    {
        Tensor w = t.Leaf(2, 3), x = t.Data(2, 3), y = w * x;
        x.add_(1);
        t.Refuses("a changed operand", () => y.sum().backward());
        y = w.exp().add_(1);
        t.Refuses("a changed result", () => y.sum().backward());
        y = w * x;
        x[0].zero_();
        t.Refuses("a change through a view", () => y.sum().backward());
        y = w.matmul(w.t());
        w.detach().mul_(2);
        t.Refuses("a change through detach", () => y.sum().backward());

        w.grad = null;
        y = (w + x) * 2;
        x.add_(1);
        y.relu_().sum().backward();
        t.Observe("after changes to what is not saved", w.grad);
    }

    private static void Misuse(Trial t)
    {
        Tensor w = t.Leaf(2, 3);
        t.Refuses("writing to a leaf", () => w.add_(1));
        t.Refuses("writing to a view of a leaf", () => w[0].zero_());
        t.Refuses("backward from many elements", () => (w * 2).backward());
        t.Refuses("a seed of another shape", () => (w * 2).backward([t.Data(5)]));
        t.Refuses("backward with no history", () => t.Data(1).backward());
        t.Refuses("an integer leaf", () => t.Data(ScalarType.Int64, 2).requires_grad_());
        t.Observe("the leaf", w, Accuracy.Exact);
        t.Observe("its gradient", w.grad);
    }

    private static void WritesThroughViews(Trial t)
    {
        Tensor a = t.Leaf(4, 6), b = t.Leaf(4), y = a * 2;
        y.select(1, 2).add_(b.sin());
        y.t().slice(0, 1, 6, 2).mul_(3);
        y.view(2, 12).narrow(1, 3, 4)[1].copy_(b);
        y[3].fill_(0);
        Tensor plain = zeros(2, 4, device: t.Device);
        plain[1] = b * b;
        (y.square().sum() + plain.exp().mean()).backward();
        t.Observe("written", y);
        t.Observe("a constant that was written to", plain);
        t.Observe("gradient of a", a.grad);
        t.Observe("gradient of b", b.grad);
    }

    private static void ViewsOfAWrittenBase(Trial t)
    {
        Tensor a = t.Leaf(3, 4), b = t.Leaf(4), y = a.clone(), plain = t.Data(3, 4);
        Tensor row = y[1], column = y.select(1, 0), plainRow = plain[2];
        y.mul_(b);
        row.add_(b);
        plain.add_(a);
        (row.sum() + column.square().sum() + plainRow.square().sum()).backward();
        t.Observe("a view older than the history", plainRow);
        t.Observe("gradient of a", a.grad);
        t.Observe("gradient of b", b.grad);
    }

    private static void RetainGraph(Trial t)
    {
        Tensor w = t.Leaf(7), y = (w.sin() * w).sum(), linear = (w + 1).sum();
        y.backward(retain_graph: true);
        y.backward(retain_graph: false);
        t.Observe("after two passes", w.grad);
        t.Refuses("a third pass", () => y.backward());
        linear.backward();
        linear.backward();
        t.Observe("after two passes of a graph that saves nothing", w.grad);
    }

    private static void ChosenInputs(Trial t)
    {
        Tensor a = t.Leaf(3), b = t.Leaf(3), unused = t.Leaf(3), middle = a * b, y = middle.tanh().sum();
        IList<Tensor> gradients = autograd.grad([y], [a, middle], retain_graph: true);
        t.Observe("of a leaf", gradients[0]);
        t.Observe("of a result", gradients[1]);
        t.Observe("accumulated by grad", a.grad);
        t.FatalOnLibtorch("an unused input", _ => t.Refuses("an unused input", () => autograd.grad([y], [unused], retain_graph: true)));
        t.Note("an allowed unused input", autograd.grad([y], [unused], retain_graph: true, allow_unused: true)[0].IsInvalid);
        y.backward(inputs: [b]);
        t.Observe("not chosen", a.grad);
        t.Observe("chosen", b.grad);
    }

    private static void HigherDerivatives(Trial t)
    {
        Tensor x = t.Leaf(9), derivative = x.sin() * x.pow(3);
        for (int order = 1; order <= 3; order++)
        {
            derivative = autograd.grad([derivative.sum()], [x], retain_graph: true, create_graph: true)[0];
            t.Observe($"derivative {order}", derivative, steps: order);
        }
        x.exp().sum().backward(retain_graph: true, create_graph: true);
        t.Observe("a gradient with a history", x.grad);
        x.grad = null;
    }

    private static void GradientPenalty(Trial t)
    {
        Tensor x = t.Leaf(6, 4), weight = t.Leaf(3, 4), bias = t.Leaf(3), labels = arange(6, device: t.Device) % 3;
        Tensor loss = F.cross_entropy(F.linear(x / 4, weight, bias).tanh(), labels);
        autograd.grad([loss], [x], retain_graph: true, create_graph: true)[0].norm().backward();
        t.Observe("weight", weight.grad, steps: 4);
        t.Observe("bias", bias.grad, steps: 4);
    }

    private static void DeepGraph(Trial t)
    {
        Tensor x = t.Data(ScalarType.Float64, 3).requires_grad_(), y = x;
        for (int i = 0; i < (t.OnGpu ? 1 : 10) * 10_000; i++)
        {
            y = (y * -1) + 0;
        }
        y.sum().backward();
        t.Observe("result", y, Accuracy.Exact);
        t.Observe("gradient", x.grad, Accuracy.Exact);
    }

    private static void AcrossDevices(Trial t)
    {
        Tensor host = t.Data(5).cpu().requires_grad_(), factor = tensor(1.5f, requires_grad: true), w = t.Leaf(5);
        (host.to(t.Device) * w * factor).cpu().square().sum().backward();
        t.Note("on the CPU", (host.grad!.device_type, factor.grad!.device_type));
        t.Observe("of a CPU leaf", host.grad.to(t.Device));
        t.Observe("of a 0-dim CPU operand", factor.grad.to(t.Device));
        t.Observe("of a leaf on the device", w.grad);
    }
}
