using TorchSharp.Modules;
using static TorchSharp.torch.nn;

namespace Oracle.Scenarios;

/// <summary>Modules from a seed to a file: names, initial values, results, gradients, modes and moves.</summary>
internal static class ModuleScenarios
{
    private const int Width = 8, Batch = 3, Steps = 5, Remembered = 4;

    /// <summary>About as many products and norms as lie on the longest path through these modules and back.</summary>
    private const int Rounds = 16;

    private static readonly long[] Lengths = [2, 5, 3];

    public static IEnumerable<Record> All =>
    [
        Module("embedding", () => Embedding(7, 4, padding_idx: 2), (m, d) => [m.call(d.Labels(7))]),
        Module("embedding.limited", () => Embedding(7, 4, max_norm: 1.5, norm_type: 1), (m, d) => [m.call(d.Labels(5)), m.weight!.detach()]),
        Module("embedding_bag", () => EmbeddingBag(7, 4, max_norm: 1.5, padding_index: 2), (m, d) => [m.call(d.Labels(7)), m.weight!.detach()]),
        Module("bilinear", () => Bilinear(Width, 6, 4), (m, d) => [m.call(d.Next(Batch, Width), d.Next(Batch, 6))]),
        Module("rnn", () => RNN(Width, 6, 2, dropout: 0.5, bidirectional: true), (m, d) => [.. Both(m.call(d.Sequence())), m.get_weight_hh(3)!, m.get_bias_ih(1)!]),
        Module("gru", () => GRU(Width, 6, 2, bias: false, batchFirst: true), (m, d) => Both(m.call(d.Sequence()))),
        Module("lstm", () => LSTM(Width, 6, 2, batchFirst: true, bidirectional: true), (m, d) => Three(m.call(d.Sequence())), quick: true),
        Module("lstm.packed", () => LSTM(Width, 6, 2, bidirectional: true), PackedLstm),
        Module("gru.packed", () => GRU(Width, 6), PackedGru),
        Module("rnn_cell", () => RNNCell(Width, 6, NonLinearities.ReLU), (m, d) => [m.call(d.Next(Batch, Width), null!), m.weight_ih!, m.bias_hh!]),
        Module("gru_cell", () => GRUCell(Width, 6, bias: false), (m, d) => [m.call(d.Next(Batch, Width), d.Next(Batch, 6))]),
        Module("lstm_cell", () => LSTMCell(Width, 6), (m, d) => Both(m.call(d.Next(Batch, Width), (d.Next(Batch, 6), d.Next(Batch, 6))))),
        Module("attention", () => MultiheadAttention(Width, 2, dropout: 0.5), SelfAttention, quick: true),
        Module("attention.extended", () => MultiheadAttention(Width, 4, bias: false, add_bias_kv: true, add_zero_attn: true), (m, d) => CrossAttention(m, d, Width)),
        Module("attention.narrow", () => MultiheadAttention(Width, 2, kdim: 6, vdim: 6), (m, d) => CrossAttention(m, d, 6)),
        Module("encoder_layer", () => TransformerEncoderLayer(Width, 2, 12), (m, d) => [m.call(d.Sequence(), d.Causal(), d.Padding(Steps))]),
        Module("decoder_layer", () => TransformerDecoderLayer(Width, 2, 12, activation: Activations.GELU), (m, d) => [m.call(d.Sequence(), d.Memory())]),
        Module("encoder", () => TransformerEncoder(TransformerEncoderLayer(Width, 2, 12), 2), (m, d) => [m.call(d.Sequence())]),
        Module("decoder", () => TransformerDecoder(TransformerDecoderLayer(Width, 4, 12), 2), (m, d) =>
            [m.call(d.Sequence(), d.Memory(), d.Causal(), d.Next(Steps, Remembered), d.Padding(Steps), d.Padding(Remembered))]),
        Module("transformer", () => Transformer(Width, 2, 2, 1, 12), (m, d) =>
            [m.call(d.Memory(), d.Sequence(), null!, d.Causal(), null, d.Padding(Remembered), null, d.Padding(Remembered))]),
        Module("conv2d.reflecting", () => Conv2d(2, 4, 3, Padding.Same, padding_mode: PaddingModes.Reflect), (m, d) => [m.call(d.Next(Batch, 2, 5, 6))]),
        Module("conv1d.circular", () => Conv1d(2, 4, 3, padding: 2, padding_mode: PaddingModes.Circular), (m, d) => [m.call(d.Next(Batch, 2, 7))]),
        Module("instance_norm", () => InstanceNorm2d(2, affine: true), (m, d) => [m.call(d.Next(2, 5, 6))]),
        Scenario("results_changed_in_place", ResultsChangedInPlace),
        Scenario("pretrained", Pretrained),
        Scenario("tied_weights", TiedWeights),
        Scenario("dropout_follows_the_mode", DropoutFollowsTheMode),
        Scenario("bad_arguments", BadArguments),
    ];

    private static Record Module<T>(string name, Func<T> make, Func<T, Inputs, Tensor[]> run, bool quick = false) where T : Module => new(name,
    [
        new("initial values", t => InitialValues(t, make)) { Quick = true },
        new("float32", t => Differentiate(t, make, run, ScalarType.Float32)) { Quick = quick },
        new("float64", t => Differentiate(t, make, run, ScalarType.Float64)),
        new("file", t => Reload(t, make, run)),
    ]);

    private static void InitialValues(Trial t, Func<Module> make)
    {
        manual_seed(11);
        using Module module = make();
        t.Observe("the next draw", rand(3).to(t.Device), Accuracy.Exact);
        t.Note("name and mode", (module.GetName(), module.training));
        foreach ((string name, Parameter parameter) in module.to(t.Device).named_parameters())
        {
            t.Observe(name, parameter);
        }
    }

    /// <summary>A module in evaluation, in which no parameter is all zeros or ones.</summary>
    private static T Prepared<T>(Trial t, Func<T> make, ScalarType dtype) where T : Module
    {
        T module = make().to(t.Device, dtype);
        module.eval();
        foreach (Parameter parameter in module.parameters())
        {
            parameter.detach().copy_(t.Data(new Domain(-0.5, 0.6), dtype, parameter.shape));
        }
        return module;
    }

    private static void Differentiate<T>(Trial t, Func<T> make, Func<T, Inputs, Tensor[]> run, ScalarType dtype) where T : Module
    {
        using T module = Prepared(t, make, dtype);
        var inputs = new Inputs(t, dtype);
        Tensor[] results = run(module, inputs), roots = [.. results.Where(result => result.requires_grad)];
        foreach ((int position, Tensor result) in results.Index())
        {
            t.Observe($"result {position}", result, steps: Rounds / 2);
        }
        autograd.backward(roots, [.. roots.Select(Invocation.Seed)]);
        foreach ((string name, Parameter parameter) in module.named_parameters())
        {
            t.Observe($"gradient of {name}", parameter.grad, steps: Rounds);
        }
        foreach ((int position, Tensor leaf) in inputs.Leaves.Index())
        {
            t.Observe($"gradient of input {position}", leaf.grad, steps: Rounds);
        }
        t.Note("gradients follow a move", module.to(ScalarType.Float16).parameters().Select(parameter => parameter.grad!.dtype).Distinct().ToArray());
        module.zero_grad();
        t.Note("cleared", module.parameters().All(parameter => parameter.grad is null));
    }

    private static void Reload<T>(Trial t, Func<T> make, Func<T, Inputs, Tensor[]> run) where T : Module
    {
        using T saved = Prepared(t, make, ScalarType.Float32), loaded = Prepared(t, make, ScalarType.Float32);
        byte[] file = t.FromLibtorch("file", () => TrainingScenarios.Saved(writer => saved.save(writer)));
        loaded.load(new BinaryReader(new MemoryStream(file)));
        Trial.Require(TrainingScenarios.Saved(writer => loaded.save(writer)).SequenceEqual(file), "it is saved with other bytes");
        t.Observe("result", run(loaded, new Inputs(t, ScalarType.Float32))[0], steps: Rounds / 2);
    }

    private static Tensor[] Both((Tensor, Tensor) results) => [results.Item1, results.Item2];

    private static Tensor[] Three((Tensor, Tensor, Tensor) results) => [results.Item1, results.Item2, results.Item3];

    private static Tensor[] PackedLstm(LSTM lstm, Inputs d)
    {
        var packed = nn.utils.rnn.pack_padded_sequence(d.Sequence(), tensor(Lengths), enforce_sorted: false);
        var (output, hidden, cell) = lstm.call(packed, (d.Next(4, Batch, 6), d.Next(4, Batch, 6)));
        var (padded, lengths) = nn.utils.rnn.pad_packed_sequence(output, batch_first: true, padding_value: 2, total_length: 6);
        return [padded, hidden, cell, lengths.to(cell.device), output.batch_sizes.to(cell.device), output.sorted_indices, output.unsorted_indices];
    }

    private static Tensor[] PackedGru(GRU gru, Inputs d)
    {
        var (output, hidden) = gru.call(nn.utils.rnn.pack_sequence([d.Next(4, Width), d.Next(4, Width), d.Next(1, Width)]));
        return [output.data, hidden, nn.utils.rnn.pad_packed_sequence(output).Item1];
    }

    private static Tensor[] SelfAttention(MultiheadAttention attention, Inputs d)
    {
        Tensor x = d.Sequence();
        var (output, weights) = attention.call(x, x, x, d.Padding(Steps), need_weights: true, d.Causal());
        return [output, weights, attention.call(x, x, x, need_weights: false, attn_mask: d.Causal().isinf()).Item1];
    }

    private static Tensor[] CrossAttention(MultiheadAttention attention, Inputs d, int keyWidth)
    {
        Tensor query = d.Sequence(), key = d.Next(Remembered, Batch, keyWidth), value = d.Next(Remembered, Batch, keyWidth);
        var (output, weights) = attention.call(query, key, value, d.Padding(Remembered), need_weights: true, d.Next(Steps, Remembered));
        return [output, weights, attention.call(query, key, key, need_weights: false).Item1];
    }

    private static void ResultsChangedInPlace(Trial t)
    {
        manual_seed(2);
        Tensor x = t.Leaf(Batch, Width), steps = t.Leaf(Steps, Batch, Width);
        LSTMCell(Width, 6).to(t.Device).call(x, (t.Data(Batch, 6), t.Data(Batch, 6))).Item1.relu_().sum().backward();
        GRU(Width, 6).to(t.Device).call(steps).Item1.mul_(2).sum().backward();
        t.Observe("through a cell", x.grad, steps: Rounds);
        t.Observe("through a layer", steps.grad, steps: Rounds);
    }

    private static void Pretrained(Trial t)
    {
        foreach (bool freeze in new[] { true, false })
        {
            manual_seed(2);
            Embedding module = Embedding_from_pretrained(t.Data(5, 3), freeze, padding_idx: 1, device: t.Device);
            t.Observe("the next draw", rand(3).to(t.Device), Accuracy.Exact);
            t.Observe("rows", module.call(arange(4, device: t.Device)), Accuracy.Exact);
        }
    }

    private static void TiedWeights(Trial t)
    {
        manual_seed(2);
        Embedding embedding = Embedding(5, 3);
        Linear head = Linear(3, 5, hasBias: false);
        head.weight = embedding.weight!;
        Sequential model = Sequential(embedding, head).to(t.Device, ScalarType.Float64);
        model.call(arange(4, device: t.Device)).square().sum().backward();
        t.Note("one gradient", embedding.weight!.grad!.Equals(head.weight.grad!));
        t.Observe("gradient", head.weight.grad!.to(ScalarType.Float32), steps: 4);
    }

    private static void DropoutFollowsTheMode(Trial t)
    {
        Tensor x = t.Data(Steps, Batch, Width);
        LSTM lstm = LSTM(Width, 6, 2, dropout: 0.5).to(t.Device);
        MultiheadAttention attention = MultiheadAttention(Width, 2, dropout: 0.5).to(t.Device);
        TransformerEncoder encoder = TransformerEncoder(TransformerEncoderLayer(Width, 2, 12, dropout: 0.5), 2).to(t.Device);
        (Module, Func<Tensor>)[] all =
        [
            (lstm, () => lstm.call(x).Item1), (encoder, () => encoder.call(x)),
            (attention, () => attention.call(x, x, x).Item1), (attention, () => attention.call(x, x, x, need_weights: false).Item1),
        ];
        foreach (bool training in new[] { false, true })
        {
            foreach ((Module module, Func<Tensor> run) in all)
            {
                module.train(training);
                Trial.Require(run().Equals(run()) != training, $"{module.GetName()} ignores that training is {training}");
                t.Note("training", module.training);
            }
        }
    }

    private static void BadArguments(Trial t)
    {
        Tensor x = t.Data(Steps, Batch, Width);
        (string, Action)[] mistakes =
        [
            ("a padding row past the end", () => Embedding(3, 2, padding_idx: 3)),
            ("real indices", () => Embedding(3, 2).to(t.Device).call(x)),
            ("heads that do not divide the width", () => MultiheadAttention(Width, 3)),
            ("a probability above 1", () => LSTM(2, 2, 2, dropout: 1.5)),
            ("other features", () => LSTM(5, 2).to(t.Device).call(x)),
            ("a state of another batch", () => GRU(Width, 2).to(t.Device).call(x, t.Data(1, 2, 2))),
            ("keys of another batch", () => MultiheadAttention(Width, 2).to(t.Device).call(x, x[.., ..2], x[.., ..2])),
            ("a mask of another size", () => TransformerEncoderLayer(Width, 2, 4).to(t.Device).call(x, t.Data(2, 2))),
            ("a length of 0", () => nn.utils.rnn.pack_padded_sequence(x, tensor(new long[] { 2, 1, 0 }))),
            ("lengths out of order", () => nn.utils.rnn.pack_padded_sequence(x, tensor(Lengths))),
            ("a strided same convolution", () => F.conv1d_padding(x, t.Data(2, Batch, 3), stride: 2, padding: Padding.Same)),
            ("three strides for two dimensions", () => F.conv2d(x, t.Data(2, Steps, 1, 1), strides: [1, 1, 1])),
            ("a kernel larger than the input", () => F.max_pool1d(x, 9)),
            ("a bilinear line", () => F.interpolate(x, [4], mode: InterpolationMode.Bilinear)),
            ("both a size and a scale", () => F.interpolate(x, [4], [2.0])),
            ("a reflection wider than the input", () => F.pad(x, [8, 0], PaddingModes.Reflect)),
            ("more of the top than there is", () => x.topk(9)),
        ];
        foreach ((string label, Action mistake) in mistakes)
        {
            t.Refuses(label, mistake);
        }
        t.Observe("afterwards", x + 1, Accuracy.Exact);
    }

    /// <summary>Makes a case's inputs, and remembers those that get gradients.</summary>
    private sealed class Inputs(Trial t, ScalarType dtype)
    {
        public List<Tensor> Leaves { get; } = [];

        public Tensor Next(params long[] shape)
        {
            Leaves.Add(t.Data(Domain.InsideUnit, dtype, shape).requires_grad_());
            return Leaves[^1];
        }

        public Tensor Sequence() => Next(Steps, Batch, Width);

        public Tensor Memory() => Next(Remembered, Batch, Width);

        public Tensor Labels(int below) => arange(12, device: t.Device).view(3, 4) % below;

        public Tensor Causal() => full([Steps, Steps], double.NegativeInfinity, dtype, t.Device).triu(1);

        public Tensor Padding(int places) => arange(places, device: t.Device).ge(tensor(Lengths, device: t.Device).unsqueeze(1));
    }
}
