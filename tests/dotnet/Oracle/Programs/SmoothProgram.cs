namespace Oracle.Programs;

/// <summary>A seeded program of smooth functions, views, writes and reductions, whose values and gradients are close to libtorch's.</summary>
internal sealed class SmoothProgram(Trial trial, int seed)
{
    private const int Length = 40;

    private static readonly Tolerance Tolerance = Tolerance.Of(Accuracy.Composite, ScalarType.Float64, Length);

    private readonly Random random = new(seed);
    private readonly List<Value> values = [];

    /// <summary>The storages that backward will read, which the program therefore leaves alone.</summary>
    private readonly HashSet<int> saved = [];

    public void Run()
    {
        // Square, so that any two values broadcast whatever views they went through.
        long side = seed % 10 == 9 ? 260 : Pick(3, 8, 50);
        const ScalarType dtype = ScalarType.Float64;
        Tensor[] leaves = [trial.Data(dtype, side, side), trial.Data(dtype, side, side), trial.Data(dtype, side)];
        Array.ForEach(leaves, leaf => Add(leaf.requires_grad_().clone()));
        for (int step = 0; step < Length; step++)
        {
            Pick<Action>(Arithmetic, Arithmetic, Nonlinear, Nonlinear, View, View, Write, Write, Reduce)();
        }
        values.Select(value => value.Tensor.sin().mean()).Aggregate((a, b) => a + b).backward();
        Array.ForEach(leaves, leaf => trial.Observe($"gradient {trial.Observations.Count}", leaf.grad, Tolerance));
        for (int i = 0; i < 8; i++)
        {
            Read();
        }
    }

    private T Pick<T>(params T[] choices) => choices[random.Next(choices.Length)];

    /// <summary>Prefers recent values, so that chains grow long.</summary>
    private Value Any() => values[^(1 + random.Next(Pick(Math.Min(3, values.Count), values.Count)))];

    private Tensor Saved(Value value)
    {
        saved.Add(value.Storage);
        return value.Tensor;
    }

    private void Add(Tensor x) => values.Add(new(x, Storage: values.Count));

    private void Arithmetic()
    {
        Tensor a = Any().Tensor, b = Any().Tensor;
        Add(Pick<Func<Tensor>>(() => a + b, () => a - b, () => a * 0.75, () => 1.5 - a, () => a.neg(), () => a.clone(), () => a / 3)());
    }

    private void Nonlinear()
    {
        Tensor a = Saved(Any()), b = Saved(Any());
        Add(Pick<Func<Tensor>>(() => a.sin() * b, () => a.tanh() * 2, () => a / (b.square() + 1), () => a.sigmoid() + b)());
    }

    private void View()
    {
        Value value = Any();
        Tensor x = value.Tensor;
        int dim = random.Next(2) - 2, position = random.Next((int)Math.Min(x.size(-1), 3));
        bool square = x.dim() == 2 && x.size(0) == x.size(1);
        Tensor view = square ? Pick<Func<Tensor>>(x.t, () => x.select(dim, position), () => x.narrow(dim, position, 1))()
            : x.dim() == 1 ? x.unsqueeze(dim) : x.t();
        values.Add(value with { Tensor = view });
    }

    private void Write()
    {
        Value target = Any(), source = Any();
        if (saved.Contains(target.Storage))
        {
            return;
        }
        // Reading memory that the same op writes is an error or undefined.
        Tensor x = target.Tensor, y = source.Storage == target.Storage ? source.Tensor * 0.5 : source.Tensor;
        bool fits = y.dim() <= x.dim() && y.shape.Reverse().Zip(x.shape.Reverse()).All(sizes => sizes.First == 1 || sizes.First == sizes.Second);
        Action[] alone = [() => x.mul_(-0.5), () => x.add_(1), () => x.slice(-1, 0, x.size(-1), 2).fill_(0.25)];
        Pick(fits ? [.. alone, () => x.add_(y), () => x.sub_(y), () => x.copy_(y)] : alone)();
    }

    private void Reduce()
    {
        Value value = Any();
        int dim = random.Next((int)value.Tensor.dim());
        Add(Pick<Func<Tensor>>(
            () => value.Tensor.mean([dim], keepdim: true),
            () => value.Tensor.sum(dim, keepdim: true) / 64,
            () => Saved(value).logsumexp(dim, keepdim: true) - 1)());
    }

    private void Read()
    {
        Value value = Any();
        trial.Observe($"read {trial.Observations.Count}, of value {values.FindIndex(each => ReferenceEquals(each, value))}", value.Tensor, Tolerance);
    }

    /// <param name="Storage">The same number for all views of one tensor.</param>
    private sealed record Value(Tensor Tensor, int Storage);
}
