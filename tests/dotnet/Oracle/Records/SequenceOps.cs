using TorchSharp.Modules;

namespace Oracle.Records;

/// <summary>sequence.h. ModuleScenarios has the gradients of the recurrent modules' own parameters.</summary>
internal static class SequenceOps
{
    /// <summary>Scores of a few units, so that their rounding does not grow in the exponential.</summary>
    private static readonly Domain Small = new(-0.7, 1);

    public static IEnumerable<Op> All =>
    [
        .. Exact(
            Op("embedding", (table, i) => Using(nn.Embedding(1, 1), table).call(i), "ba", Indices("cd", below: 'b')),
            Op("embedding.padded", (table, i) => Using(nn.Embedding(3, 1, padding_idx: -2), table).call(i.to(ScalarType.Int32)), "3a", Indices("w", below: '3')),
            Op("embedding.by_frequency", (table, i) => Using(nn.Embedding(1, 1, scale_grad_by_freq: true), table).call(i), "ba", Indices("w", below: 'b'))),
        .. Enum.GetValues<EmbeddingBagMode>().Select(mode => Op($"embedding_bag.{mode}".ToLowerInvariant(), (table, i) => (
            Bags(table, mode).call(i),
            Bags(table, mode, padding: 1).call(i.flatten(), tensor([0L, 1, 1, 8, 15], device: i.device)),
            Bags(table, mode, hasEnd: true).call(i.flatten(), tensor([0L, 4, 15], device: i.device))), "6a", Indices("35", below: '6'))),
        Op("embedding_bag.weighted", (table, i, w) => Bags(table, EmbeddingBagMode.Sum).call(i, null, w), "ba", Indices("cd", below: 'b'), "cd"),
        Op("bilinear", (x, y, w) => F.bilinear(x, y, w), "2ab", "2ac", "dbc") with { HasLongSums = true },
        Attention("attention", t => F.scaled_dot_product_attention(t[0], t[1], t[2]), "dabc", "daec", "daec"),
        Attention("attention.causal", t => F.scaled_dot_product_attention(t[0], t[1], t[2], is_casual: true), "dawc", "dawc", "dawc"),
        Attention("attention.causal_oblong", t => F.scaled_dot_product_attention(t[0], t[1], t[2], is_casual: true), "dbc", "dec", "dea"),
        Attention("attention.masked", t => F.scaled_dot_product_attention(t[0], t[1], t[2], t[3]), "dabc", "daec", "daec", Mask("be")),
        Attention("attention.biased", t => F.scaled_dot_product_attention(t[0], t[1], t[2], t[3]), "dabc", "daec", "daec", "d1be"),
        Attention("attention.broadcast", t => F.scaled_dot_product_attention(t[0], t[1], t[2]), "dabc", "d1ec", "d1ec") with
        {
            // libtorch has copied the operands to broadcast them, so it misses the change. Wick refuses.
            Undefined = ["empty a", "operands changed before backward"],
        },
        Recurrent("rnn", (x, h) => Seeded(() => nn.RNN(4, 6, 2), x).call(x, h)),
        Recurrent("rnn.relu", (x, h) => Seeded(() => nn.RNN(4, 6, 1, nn.NonLinearities.ReLU, bias: false, bidirectional: true), x).call(x, h)),
        Recurrent("gru", (x, h) => Seeded(() => nn.GRU(4, 6, bidirectional: true), x).call(x, h)),
        Recurrent("lstm", (x, h) => Seeded(() => nn.LSTM(4, 6, 2), x).call(x, (h, h.flip(0)))),
        Op("lstm_cell", (x, h, c) => Seeded(() => nn.LSTMCell(4, 6), x).call(x, (h, c)), "a4", "a6", "a6") with { Work = 2000 },
        Op("gru_cell", (x, h) => Seeded(() => nn.GRUCell(4, 6), x).call(x, h), "4", "6"),
        .. Exact(Op("pad_sequence", (a, b) => (nn.utils.rnn.pad_sequence([a, b]), nn.utils.rnn.pad_sequence([b, a], true, 3)), "ac", "bc")),
    ];

    private static Op Attention(string name, Func<Tensor[], object> call, string query, string key, string value, Operand? mask = null) =>
        new(name, (t, _) => call(t), [Data(query, Small), Data(key, Small), value, .. mask is null ? [] : new[] { mask }])
        {
            Work = 1_000_000,
            Undefined = ["empty a"], // With no heads, libtorch divides by zero.
        };

    private static Op Recurrent(string name, Func<Tensor, Tensor, object> call) => Op(name, call, "ba4", "2a6") with { Work = 1200 };

    private static Embedding Using(Embedding module, Tensor table)
    {
        module.weight = new Parameter(table.alias(), table.requires_grad);
        return module;
    }

    public static EmbeddingBag Bags(Tensor table, EmbeddingBagMode mode, long padding = -1, bool hasEnd = false)
    {
        EmbeddingBag module = nn.EmbeddingBag(6, 1, mode: mode, include_last_offset: hasEnd, padding_index: padding);
        module.weight = new Parameter(table.alias(), table.requires_grad);
        return module;
    }

    private static T Seeded<T>(Func<T> make, Tensor like) where T : nn.Module
    {
        manual_seed(3);
        return make().to(like.device, like.dtype);
    }
}
