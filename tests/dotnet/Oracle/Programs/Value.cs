namespace Oracle.Programs;

/// <summary>
/// Bounds on some elements, and on the sum of the sizes of each one's derivatives. Sums of whole numbers that stay within
/// a type's digits are exact in any order.
/// </summary>
internal readonly record struct Bounds(double Size, double Slope = 1, bool IsWhole = true)
{
    public static Bounds operator +(Bounds a, Bounds b) => new(a.Size + b.Size, a.Slope + b.Slope, a.IsWhole && b.IsWhole);

    public static Bounds operator *(Bounds a, Bounds b) => new(a.Size * b.Size, (a.Slope * b.Size) + (b.Slope * a.Size), a.IsWhole && b.IsWhole);

    public static Bounds operator *(Bounds a, long terms) => a with { Size = a.Size * terms, Slope = a.Slope * terms };

    public static Bounds operator |(Bounds a, Bounds b) => new(Math.Max(a.Size, b.Size), Math.Max(a.Slope, b.Slope), a.IsWhole && b.IsWhole);
}

/// <summary>What is known of the tensors that may share a storage.</summary>
internal sealed class Family(Bounds bounds)
{
    public Bounds Bounds { get; set; } = bounds;

    /// <summary>Whether backward will read it, so that it must not change.</summary>
    public bool IsSaved { get; set; }
}

internal sealed class Value(Tensor tensor, Family family)
{
    public Tensor Tensor => tensor;

    public long[] Shape { get; } = tensor.shape;

    public Family Family => family;

    public Bounds Bounds => family.Bounds;

    public long Count => Samples.Count(Shape);

    /// <summary>False only if no two elements lie at one place.</summary>
    public bool MayOverlap
    {
        get
        {
            long[] strides = tensor.stride(), sizes = [.. Shape];
            Array.Sort(strides, sizes);
            long reach = 0;
            for (int i = 0; i < sizes.Length; reach += strides[i] * (sizes[i] - 1), i++)
            {
                if (sizes[i] > 1 && strides[i] <= reach)
                {
                    return true;
                }
            }
            return false;
        }
    }

    public Value Viewed(Tensor view) => new(view, family);
}
