namespace Oracle.Harness;

/// <summary>How operands lie in memory.</summary>
internal enum Arrangement
{
    Contiguous,

    /// <summary>Dense, with the dimensions in reverse order.</summary>
    Transposed,

    /// <summary>The first operand transposed, and the others contiguous.</summary>
    Mixed,

    /// <summary>Every second element of a larger tensor, from an offset.</summary>
    Strided,

    /// <summary>Stride 0 in the first dimension.</summary>
    Expanded,
}

/// <summary>An operand, and the whole tensor that it is a view of.</summary>
/// <param name="Leaf">Where its gradient arrives, if it gets one.</param>
internal sealed record Input(Tensor Tensor, Tensor Whole, Tensor? Leaf);

/// <summary>The inputs of one case of an op.</summary>
internal sealed record Setup(Op Op)
{
    public ScalarType Dtype { get; init; } = ScalarType.Float32;

    /// <summary>The type of the operands after the first, if it is another.</summary>
    public ScalarType? OtherDtype { get; init; }

    public Arrangement Arrangement { get; init; }

    public Func<char, long> Size { get; init; } = SmallSize;

    /// <summary>Shapes in place of the record's own. The last serves any further operands.</summary>
    public string[]? Shapes { get; init; }

    /// <summary>Values to mix into the data.</summary>
    public double[]? Choices { get; init; }

    /// <summary>Turns the bound of an index operand into an index to plant in it.</summary>
    public Func<long, long>? PlantedIndex { get; init; }

    /// <summary>See <see cref="Op.HasLongSums"/>.</summary>
    public bool IsRecordedInFloat64 { get; init; }

    public object Number { get; init; } = Op.Scalars.FirstOrDefault(0);

    public bool Differentiates { get; init; } = Op.Differentiable;

    public Scalar Scalar => Number switch
    {
        bool truth => truth,
        int whole => (long)whole,
        _ => (double)Number,
    };

    public static long SmallSize(char letter) => letter switch
    {
        'a' => 3,
        'b' => 5,
        'c' => 4,
        'd' => 2,
        'w' => 23,
        _ => 6,
    };

    /// <summary>See <see cref="Op.Work"/>. The sizes are odd and unequal, so that no tile or thread boundary falls on a row's end.</summary>
    public Setup Enlarged(double work)
    {
        char[] letters = Op.Letters;
        double lettered = Op.Operands[0].Shape.Where(char.IsDigit).Aggregate(work, (rest, digit) => rest / (digit - '0'));
        long side = (long)Math.Pow(lettered, 1.0 / Math.Max(letters.Length, 1)) | 1;
        return this with { Size = letter => side + (2 * Array.IndexOf(letters, letter)) };
    }

    public Input[] Inputs(Device device) => [.. Op.Operands.Select((_, position) => Input(position, device))];

    private long SizeOf(char symbol) => char.IsDigit(symbol) ? symbol - '0' : Size(symbol);

    private Input Input(int position, Device device)
    {
        Operand operand = Op.Operands[position];
        ScalarType dtype = operand.Role switch
        {
            Role.Mask => ScalarType.Bool,
            Role.Indices => ScalarType.Int64,
            _ => Op.Operands.Take(position).Any(earlier => earlier.TakesCaseType) ? OtherDtype ?? Dtype : Dtype,
        };
        long[] shape = [.. (Shapes?[Math.Min(position, Shapes.Length - 1)] ?? operand.Shape).Select(SizeOf)];
        (long[] wholeShape, Func<Tensor, Tensor> view) = Arrange(shape, position);
        Tensor whole = Dtypes.Encode(Values(operand, dtype, Samples.Count(wholeShape), position), wholeShape, dtype, device);
        if (!Differentiates || operand.Role != Role.Data || !dtype.IsReal())
        {
            return new(view(whole), whole, null);
        }
        if (Op.Mutates && position == 0)
        {
            Tensor writable = whole.requires_grad_().clone();
            return new(view(writable), writable, whole);
        }
        Tensor leaf = view(whole).detach().requires_grad_();
        return new(leaf, whole, leaf);
    }

    private (long[] WholeShape, Func<Tensor, Tensor> View) Arrange(long[] shape, int position) => (Arrangement, position) switch
    {
        _ when shape.Length == 0 => (shape, whole => whole),
        (Arrangement.Transposed, _) or (Arrangement.Mixed, 0) =>
            ([.. Enumerable.Reverse(shape)], whole => whole.permute([.. shape.Select((_, dim) => shape.Length - 1L - dim)])),
        (Arrangement.Strided, _) => ([.. shape[..^1], (2 * shape[^1]) + 3], whole => whole.slice(-1, 1, (2 * shape[^1]) + 1, 2)),
        (Arrangement.Expanded, _) => ([1, .. shape[1..]], whole => whole.expand(shape)),
        _ => (shape, whole => whole),
    };

    private double[] Values(Operand operand, ScalarType dtype, int count, int position)
    {
        if (operand.Role == Role.Indices)
        {
            long bound = SizeOf(operand.Bound);
            double[] indices = Array.ConvertAll(Samples.Random(new(0, bound), ScalarType.Float64, count, position), Math.Floor);
            if (PlantedIndex is not null)
            {
                indices[count / 2] = PlantedIndex(bound);
            }
            return indices;
        }
        double[] values = Samples.Random(operand.Domain, dtype, count, position);
        if (Choices is null || operand.Role != Role.Data)
        {
            return values;
        }
        // One NaN decides a whole sum, so an op that combines elements gets few.
        return Op.Elementwise
            ? Samples.Pairs(Choices, count, position)
            : Samples.Sprinkle(values, Choices, Choices.All(double.IsFinite) ? 1 : 0.35, position + 100);
    }
}
