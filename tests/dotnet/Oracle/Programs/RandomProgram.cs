namespace Oracle.Programs;

/// <summary>
/// A seeded program of ops, views, writes, addresses, releases and backward passes, in an order that no one would think to
/// write. Its results are exact: it sums only small whole numbers, and otherwise keeps to correctly rounded ops.
/// </summary>
internal sealed partial class RandomProgram
{
    private const int Length = 36;

    /// <summary>The largest operand, and the largest element that is written to. Their product is within float32's digits.</summary>
    private const double MostOfAnOperand = 64, MostOfATarget = 4096;

    private static readonly bool IsTraced = Environment.GetEnvironmentVariable("WICK_TEST_TRACE") == "1";

    /// <summary>Inputs are parts of these, since TorchSharp takes longer to wrap an array than to run several steps.</summary>
    private static readonly Tensor SmallNumbers = Table(-4, 5), LargeNumbers = Table(0, int.MaxValue);

    private readonly Trial trial;
    private readonly Random random;
    private readonly bool differentiable;
    private readonly ScalarType dtype;
    private readonly long[] shape;
    private readonly List<Value> values = [];
    private readonly List<Tensor> leaves = [];

    /// <summary>How much more the leaves' gradients can take and stay exact.</summary>
    private double spareSlope;
    private DisposeScope? stepScope;

    public RandomProgram(Trial trial, int seed)
    {
        (this.trial, random, differentiable) = (trial, new(seed), seed % 2 == 1);
        dtype = Pick(ScalarType.Float32, ScalarType.Float64, differentiable ? ScalarType.Float64 : ScalarType.Float32);
        spareSlope = dtype == ScalarType.Float32 ? 1L << 24 : 1L << 53;

        // Most are tiny. Some are deferred by default, and a few are shared among threads.
        int elements = OneIn(400) ? 40_000 : OneIn(12) ? 2000 : 60, rank = Pick(1, 2, 2, 3, 4, 4);
        shape = [.. Enumerable.Range(0, rank).Select(_ => 1 + (long)(Math.Pow(elements, 1.0 / rank) * (0.3 + random.NextDouble())))];
    }

    public void Run()
    {
        for (int i = 0; i < 3; i++)
        {
            leaves.Add(Fresh(shape).Tensor.requires_grad_(differentiable && i < 2));
            Add(CopyOf(leaves[i]), new(4));
        }
        Action[] steps =
        [
            Arithmetic, Arithmetic, Arithmetic, View, View, View, Write, Write, Write, WriteByIndex, Reduce, Index, Product, Image,
            Create, Expose, UseAddress, Release, Read, .. differentiable ? (Action[])[Backward, Train] : [Round, Rebind],
        ];

        // Each program leans its own way, so that rare orders of steps come up too.
        Action[] favourites = [Pick(steps), Pick(steps), Pick(steps), Write];
        bool releasesTemporaries = !OneIn(3);
        for (int i = 0; i < Length; i++)
        {
            Action step = Pick(OneIn(3) ? favourites : steps);
            using DisposeScope? scope = releasesTemporaries ? NewDisposeScope() : null;
            stepScope = scope;
            Trace($"{i}: {step.Method.Name}");
            step();
        }
        stepScope = null;
        if (differentiable)
        {
            Backward(isLast: true);
            leaves.Take(2).ToList().ForEach(leaf => Observe("a gradient", WithPlainZeros(leaf.grad)));
        }
        for (int i = 0; i < 6; i++)
        {
            Read();
        }
    }

    private static void Trace(string line)
    {
        if (IsTraced)
        {
            Console.WriteLine($"    {line}");
        }
    }

    private bool OneIn(int count) => random.Next(count) == 0;

    private long Below(long count) => random.Next((int)count);

    private T Pick<T>(params ReadOnlySpan<T> choices) => choices[random.Next(choices.Length)];

    private T OneOf<T>(params ReadOnlySpan<Func<T>> choices)
    {
        int chosen = random.Next(choices.Length);
        Trace($"    choice {chosen}");
        return choices[chosen]();
    }

    /// <summary>Prefers recent values, so that chains grow long.</summary>
    private Value Any()
    {
        int position = values.Count - 1 - random.Next(Pick(Math.Min(3, values.Count), values.Count));
        Trace($"    takes {position}");
        return values[position];
    }

    private Tensor Kept(Tensor x) => stepScope?.MoveToOuter(x) ?? x;

    private void Add(Value value)
    {
        if (IsTraced)
        {
            Trace($"    {values.Count} is [{string.Join(',', value.Shape)}] by [{string.Join(',', value.Tensor.stride())}], tracked {value.Tensor.requires_grad}");
        }
        Kept(value.Tensor);
        values.Add(value);
    }

    /// <summary>Strides that address nothing can decide the layout that libtorch gives a result, which is then not compared.</summary>
    private void Add(Tensor x, Bounds bounds) => Add(new(x.shape is { Length: > 2 } sizes && sizes.Contains(1) ? x.contiguous() : x, new(bounds)));

    private static Tensor Table(int from, int below)
    {
        var source = new Random(0);
        long[] numbers = new long[1 << 20];
        for (int i = 0; i < numbers.Length; i++)
        {
            numbers[i] = source.Next(from, below);
        }
        return tensor(numbers).DetachFromDisposeScope();
    }

    private Tensor PartOf(Tensor table, long[] sizes) => table.narrow(0, Below(1000), Samples.Count(sizes)).view(sizes);

    private Value Fresh(params long[] sizes) => new(PartOf(SmallNumbers, sizes).to(dtype).to(trial.Device), new(new(4)));

    private Tensor Indices(long below, params long[] sizes) => PartOf(LargeNumbers, sizes).fmod(below).to(trial.Device);

    /// <summary>The value itself if it is small and whole, else one made from it that is.</summary>
    private static Value Tamed(Value value) => value.Bounds is { IsWhole: true, Size: <= MostOfAnOperand }
        ? value
        : new((value.Bounds.IsWhole ? value.Tensor : (value.Tensor * 64).floor()).fmod(7), new(new(7, value.Bounds.Slope)));

    private Value Operand() => Tamed(Any());

    /// <summary>A view of some value that broadcasts to a shape.</summary>
    private Value Fitting(long[] sizes)
    {
        Value value = Any();
        value = value.Shape.AsSpan().SequenceEqual(sizes) || OneIn(2) ? value : Any();
        Tensor x = value.Tensor;
        int extra = value.Shape.Length - sizes.Length;
        for (int dim = value.Shape.Length - 1; dim >= 0; dim--)
        {
            long have = value.Shape[dim], wanted = dim < extra || have < sizes[dim - extra] ? 1 : sizes[dim - extra];
            x = dim < extra ? x.select(dim, Below(have)) : have == wanted ? x : x.narrow(dim, Below(have - wanted + 1), wanted);
        }
        return Tamed(value.Viewed(x));
    }

    private Value Filling(params long[] sizes)
    {
        Value value = Fitting(sizes);
        return value.Shape.AsSpan().SequenceEqual(sizes) ? value : value.Viewed(value.Tensor.expand(sizes));
    }

    /// <summary>Notes that the derivative of a result reads some values.</summary>
    private static Tensor Reading(Tensor result, params ReadOnlySpan<Value> operands)
    {
        bool isTracked = result.requires_grad;
        foreach (Value operand in operands)
        {
            operand.Family.IsSaved |= isTracked;
        }
        return result;
    }

    private void Observe(string what, Tensor? x) => trial.Observe($"read {trial.Observations.Count}, of {what}", x, Accuracy.Exact);

    private void Read()
    {
        Value value = Any();
        Observe($"value {values.IndexOf(value)}", value.Tensor);
    }

    private void Release()
    {
        for (int i = random.Next(4); i >= 0 && values.Count > 2; i--)
        {
            Value value = values[random.Next(values.Count)];
            Trace($"    releases {values.IndexOf(value)}");
            values.Remove(value);
            value.Tensor.Dispose();
        }
    }

    private void Backward() => Backward(isLast: false);

    private void Backward(bool isLast)
    {
        Tensor? loss = null;
        for (int i = isLast ? 5 : 1; i > 0; i--)
        {
            Value output = Any(), seed = Filling(output.Shape);
            double slope = output.Bounds.Slope * output.Count * seed.Bounds.Size;
            if (!output.Tensor.requires_grad || slope > spareSlope)
            {
                continue;
            }
            spareSlope -= slope;
            if (isLast)
            {
                Tensor term = (output.Tensor * seed.Tensor.detach()).sum();
                loss = loss?.add(term) ?? term;
            }
            else
            {
                output.Tensor.backward([seed.Tensor.detach()], retain_graph: true);
            }
        }
        loss?.backward();
    }

    /// <summary>What optimizers do. A leaf changes by 1 at most, and nothing but copies is made from it.</summary>
    private void Train()
    {
        Tensor leaf = leaves[random.Next(2)];
        if (leaf.grad is { } gradient)
        {
            using (no_grad())
            {
                leaf.sub_(WithPlainZeros(gradient.sign())!);
                Add(WithPlainZeros(gradient.fmod(7))!, new(7));
                OneOf(gradient.zero_, gradient.neg_, () => gradient, () => leaf.grad = null);
            }
        }
        Add(CopyOf(leaf), new(4 + Length));
    }

    /// <summary>With fusion, backward leaves out terms that it knows to be zero, so a gradient's zeros may keep a minus.</summary>
    private static Tensor? WithPlainZeros(Tensor? gradient) => gradient?.add(0);

    /// <summary>Through a clone, libtorch would let a leaf's gradient share its memory with a seed or another gradient.</summary>
    private Tensor CopyOf(Tensor leaf) => trial.IsRecording ? leaf * 1 : leaf.clone();
}
