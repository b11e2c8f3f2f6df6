namespace Oracle.Programs;

// The steps that make new tensors.
internal sealed partial class RandomProgram
{
    private const int LongestProduct = 512;

    /// <summary>Whether a value is too large to make a larger one from.</summary>
    private bool IsLarge(Value value) => value.Count > 2 * Samples.Count(shape) || value.Shape.Length > 4;

    private Value WithDimensions(Value value, int least)
    {
        while (value.Shape.Length < least)
        {
            value = value.Viewed(value.Tensor.unsqueeze(Below(value.Shape.Length + 1)));
        }
        return value;
    }

    private (Value Value, int Dim) Along(Value value)
    {
        value = WithDimensions(value, 1);
        return (value, random.Next(value.Shape.Length));
    }

    private void Create() => Add(OneOf(
        () => zeros(shape, dtype, trial.Device),
        () => full(shape, 3, dtype, trial.Device),
        () => ones_like(Any().Tensor),
        () => arange(Samples.Count(shape), dtype, trial.Device).view(shape).fmod(5),
        () => Fresh(shape).Tensor), new(4));

    private void Arithmetic()
    {
        Value first = Operand(), second = Fitting(first.Shape);
        (first, second) = OneIn(4) ? (second, first) : (first, second);
        var (a, b, x, y) = (first.Tensor, second.Tensor, first.Bounds, second.Bounds);
        var (result, bounds) = OneOf(
            () => (a + b, x + y),
            () => (a - b, x + y),
            () => (InAnyOrder(a.add(b, -2)), x + (y * 2)),
            () => (Reading(a * b, first, second), x * y),
            () => (Reading((a * b) + a, first, second), (x * y) + x),
            () => (a * 2, x * 2),
            () => (1 - a, x + new Bounds(1)),
            () => (a.neg(), x),
            () => (a.clone(), x),
            () => (Reading(a.abs(), first), x),
            () => (a.relu().neg(), x),
            () => (Reading(a.clamp(-2, 3), first), x),
            () => (where(a > b, a, b), x | y),
            () => (a * (b > 0), x),
            () => (InAnyOrder((a.to(Pick(ScalarType.Int8, ScalarType.Int64, ScalarType.Float16, ScalarType.BFloat16, ScalarType.Bool)).detach() + b).to(dtype)), x + y),
            () => (a.to(CPU, copy: true).to(trial.Device), x));
        Add(result, bounds);

        // One runtime first makes a scaled or converted copy of an operand. If that overlaps itself, the copy's strides differ.
        Tensor InAnyOrder(Tensor sum) => first.MayOverlap || second.MayOverlap ? sum.contiguous() : sum;
    }

    /// <summary>Fused or not, each of these steps must round.</summary>
    private void Round()
    {
        Value first = Any();
        first = first.Bounds.Size > MostOfATarget ? Tamed(first) : first;
        Value second = Fitting(first.Shape);
        var (a, b) = (first.Tensor, second.Tensor);
        Tensor result = OneOf(
            () => a / 3,
            () => (a * 0.1) + b,
            () => (a * 0.3 * (a / 8191)) - b,
            () => a / (b.abs() + 1),
            () => a.maximum(b / 7),
            () => ((a * 0.7).to(Pick(ScalarType.Float16, ScalarType.BFloat16)) * 0.5).to(dtype));
        Add(result, (first.Bounds + second.Bounds) with { IsWhole = false });
    }

    private void Reduce()
    {
        var (value, dim) = Along(Operand());
        Tensor x = value.Tensor;
        bool keep = OneIn(2);
        Add(OneOf(
            () => x.sum(dim, keep),
            () => x.sum(dim == 0 ? [0L] : [0L, dim], keep),
            () => x.sum(),
            () => x.cumsum(dim),
            () => x.max(dim, keep).values,
            () => x.detach().amin([dim], keep) + 0, // which of 0 and -0 is the least depends on the order
            () => x.sort(dim, descending: keep, stable: true).Values.contiguous()), value.Bounds * value.Count);
    }

    private void Index()
    {
        var (value, dim) = Along(Operand());
        Value other = Filling(value.Shape);
        Tensor x = value.Tensor;
        long size = value.Shape[dim];
        Add(OneOf(
            () => x.index_select(dim, Indices(size, 1 + Below(size))),
            () => Reading(x.gather(dim, Indices(size, value.Shape)), value),
            () => x[TensorIndex.Tensor(Indices(value.Shape[0], 1 + Below(value.Shape[0])))],
            () => x.masked_fill(other.Tensor > 0, 2),
            () => Reading(cat([x.masked_select(other.Tensor > 0), ones(1, dtype, trial.Device)]), value),
            () => x.flip(dim),
            () => x.roll(1, dim),
            () => F.pad(x, [Below(2), 1]),
            () => cat([x, IsLarge(value) ? other.Tensor.narrow(dim, 0, 1) : other.Tensor], dim),
            () => x.dim() > 1 ? x.tril(Below(3) - 1) : x.repeat(IsLarge(value) ? 1 : 2)), value.Bounds | other.Bounds | new Bounds(2));
    }

    private void Product()
    {
        Value left = WithDimensions(Operand(), 1);
        left = left.Shape[^1] > LongestProduct ? left.Viewed(left.Tensor.narrow(-1, 1, LongestProduct)) : left;
        long depth = left.Shape[^1], width = Pick(Math.Min(depth, 70), 1 + Below(Math.Min(depth + 2, 20)));
        Value right = OneIn(2) ? Filling(width, depth) : Fresh(width, depth), bias = Filling(width);
        var (a, b) = (left.Tensor, right.Tensor);
        Tensor result = OneOf(() => a.matmul(b.t()), () => F.linear(a, b, bias.Tensor), () => a.matmul(b[0]));
        Add(Reading(result, left, right), (left.Bounds * right.Bounds * depth) + bias.Bounds);
    }

    /// <summary>These keep their results with the channels last, out of sight.</summary>
    private void Image()
    {
        Value image = WithDimensions(Operand(), 4);
        if (image.Shape.Length > 4 || image.Shape[1] > LongestProduct / 9 || IsLarge(image))
        {
            return;
        }
        long channels = image.Shape[1], made = Pick(channels, 2, 3), side = Pick(1, 3);
        Value weight = OneIn(3) ? Filling(made, channels, side, side) : Fresh(made, channels, side, side), bias = Filling(made);

        // Given other strides, libtorch's choice of a kernel decides those of the result.
        Tensor x = image.Tensor.flatten().contiguous().view(image.Shape), w = weight.Tensor.flatten().contiguous().view(weight.Shape);
        Tensor result = OneOf(
            () => F.conv2d(x, w, bias.Tensor, padding: [side / 2, side / 2]),
            () => F.conv2d(x, w, null, strides: [1, 2], padding: [side / 2, 1]),
            () => F.max_pool2d(x, [2, 2], [1, 1], [1, 1]));
        Add(Reading(result, image, weight), (image.Bounds * weight.Bounds * (channels * side * side)) + bias.Bounds);
        if (OneIn(2))
        {
            // Some views of such a result can be read where it lies, and others cannot.
            Value flat = values[^1].Viewed(result.flatten(Below(3))), view = ViewOf(OneIn(2) ? flat : ViewOf(values[^1]));
            Observe("a view of an image", view.Tensor.neg().contiguous());
        }
    }
}
