namespace Oracle.Harness;

/// <summary>Calls an op. The result is a tensor, a plain value, or a tuple or an array of those.</summary>
internal delegate object Call(Tensor[] operands, Scalar scalar);

/// <summary>An op's test record: how to call it, and on what. <see cref="OpCases"/> derives all its checks.</summary>
internal sealed record Op(string Name, Call Call, Operand[] Operands)
{
    /// <summary>The form that writes to its first operand. It becomes a record of its own, "name_".</summary>
    public Call? InPlaceForm { get; init; }

    /// <summary>Whether <see cref="Call"/> writes to the first operand.</summary>
    public bool Mutates { get; init; }

    /// <summary>Whether operands broadcast, and each result element depends only on those at its place.</summary>
    public bool Elementwise { get; init; }

    /// <summary>Whether it draws random numbers. They are libtorch's on the CPU, and others on a GPU.</summary>
    public bool Draws { get; init; }

    /// <summary>Whether floating-point data operands require a gradient.</summary>
    public bool Differentiable { get; init; } = true;

    /// <summary>The accuracy of results. Gradients are always <see cref="Accuracy.Composite"/>.</summary>
    public Accuracy Accuracy { get; init; }

    /// <summary>The numbers to try as the scalar argument. Most cases take the first.</summary>
    public object[] Scalars { get; init; } = [];

    /// <summary>Whether to try every pair of types, not a selection.</summary>
    public bool EveryPromotion { get; init; }

    /// <summary>The product of all lettered sizes, and of the first operand's fixed ones, in the large cases.</summary>
    public int Work { get; init; } = 150_000;

    /// <summary>
    /// Whether libtorch records the large cases in float64 and rounds the results. It adds some long sums one term after
    /// another, and its own error in float32 would outgrow the tolerance.
    /// </summary>
    public bool HasLongSums { get; init; }

    /// <summary>Patterns of the cases whose result libtorch does not define. Say why beside each.</summary>
    public string[] Undefined { get; init; } = [];

    /// <summary>The same, for a form that writes to its first operand.</summary>
    public string[] UndefinedInPlace { get; init; } = [];

    /// <summary>
    /// Patterns of the cases that libtorch refuses with an exception that TorchSharp's own native library lets kill the
    /// process. They are recorded as refused, without being run.
    /// </summary>
    public string[] Fatal { get; init; } = [];

    /// <summary>The sizes that a case chooses.</summary>
    public char[] Letters => [.. Operands.SelectMany(operand => operand.Shape + operand.Bound).Where(char.IsLetter).Distinct()];

    public IEnumerable<Op> Forms() =>
        InPlaceForm is null ? [this] : [this, this with { Name = $"{Name}_", Call = InPlaceForm, Mutates = true }];
}
