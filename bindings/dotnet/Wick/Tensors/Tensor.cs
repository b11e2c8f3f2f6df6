using System.Diagnostics;
using System.Runtime.CompilerServices;
using Wick.Interop;

namespace Wick;

/// <summary>
/// An array of any rank on one device, with PyTorch's semantics: operands broadcast and promote, views share their
/// elements, a negative dimension counts from the end, and ops record what <see cref="Backward"/> needs.
/// </summary>
/// <remarks>
/// Free tensors with <c>using</c> or a <see cref="TensorScope"/>; the garbage collector frees the rest, later.
/// <c>==</c> compares references, and <see cref="Eq(Operand)"/> elements.
/// </remarks>
[DebuggerDisplay("{Summary,nq}")]
public sealed unsafe partial class Tensor : WickObject
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal Tensor(Owned handle)
    {
        Adopt(handle);
        TensorScope.Offer(this);
    }

    /// <summary>The size of each dimension, in a new array.</summary>
    public long[] Shape
    {
        get
        {
            long* sizes = stackalloc long[Native.WICK_MAX_DIMS];
            long rank;
            Check(Native.wick_shape(Handle, sizes, Native.WICK_MAX_DIMS, &rank));
            return new Span<long>(sizes, (int)rank).ToArray();
        }
    }

    /// <summary>The distance in elements between neighbours along each dimension, in a new array.</summary>
    public long[] Strides
    {
        get
        {
            long* strides = stackalloc long[Native.WICK_MAX_DIMS];
            long rank;
            Check(Native.wick_strides(Handle, strides, Native.WICK_MAX_DIMS, &rank));
            return new Span<long>(strides, (int)rank).ToArray();
        }
    }

    /// <summary>The number of dimensions.</summary>
    public int Rank => Describe().ndim;

    /// <summary>The number of elements.</summary>
    public long ElementCount => Describe().numel;

    /// <summary>Where the first element lies in the storage, in elements.</summary>
    public long StorageOffset => Describe().storage_offset;

    /// <summary>The element type.</summary>
    public DType DType => (DType)Describe().dtype;

    /// <summary>Where the elements are.</summary>
    public Device Device => new(Describe().device);

    /// <summary>Whether the elements lie in row-major order with no gaps.</summary>
    public bool IsContiguous => Describe().is_contiguous != 0;

    /// <summary>Whether it has no recorded history.</summary>
    public bool IsLeaf => Describe().is_leaf != 0;

    /// <summary>Whether backward computes a gradient for it. Only a floating-point leaf's can be set.</summary>
    public bool RequiresGrad
    {
        get => Describe().requires_grad != 0;
        set => Check(Native.wick_set_requires_grad(Handle, value ? (byte)1 : (byte)0));
    }

    /// <summary>A view of a matrix, or of each in a batch, with rows and columns swapped.</summary>
    [DebuggerBrowsable(DebuggerBrowsableState.Never)]
    public Tensor T => Transpose(-2, -1);

    /// <summary>The scope that will dispose it.</summary>
    internal TensorScope? Scope { get; set; }

    /// <summary>All but the elements, which may take long to compute.</summary>
    internal string Summary => IsDisposed ? "Tensor (disposed)"
        : $"Tensor [{string.Join(", ", Shape)}] {DType} on {Device}{(RequiresGrad ? ", requires grad" : "")}";

    /// <summary>The negative of each element.</summary>
    public static Tensor operator -(Tensor x) => NotNull(x).Neg();

    /// <summary>Whether each element is zero.</summary>
    public static Tensor operator !(Tensor x) => NotNull(x).LogicalNot();

    /// <summary>Each element with its bits flipped.</summary>
    public static Tensor operator ~(Tensor x) => NotNull(x).BitwiseNot();

    /// <summary>Takes over a handle from <see cref="Native"/>, which the caller must then not release.</summary>
    public static Tensor FromHandle(ulong handle)
    {
        wick_tensor_info info;
        Errors.Check(Native.wick_describe(handle, &info));
        return new(new Owned(handle));
    }

    /// <summary>The size of one dimension.</summary>
    public long Size(int dim)
    {
        long[] shape = Shape;
        return dim >= -shape.Length && dim < shape.Length ? shape[dim < 0 ? dim + shape.Length : dim]
            : throw new WickShapeException($"Size: a tensor of rank {shape.Length} has no dimension {dim}");
    }

    /// <summary>Takes it out of its <see cref="TensorScope"/>, for the caller to dispose.</summary>
    /// <returns>This tensor.</returns>
    public Tensor Keep()
    {
        Scope = null;
        return this;
    }

    /// <summary>A second object for the very same tensor, history and gradient included, with a lifetime of its own.</summary>
    public Tensor Alias() => new(new Owned(NewHandle()));

    /// <summary>Sets <see cref="RequiresGrad"/>.</summary>
    /// <returns>This tensor.</returns>
    public Tensor RequireGrad()
    {
        RequiresGrad = true;
        return this;
    }

    /// <summary>The tensor on a device: a copy, unless it is there already.</summary>
    public Tensor To(Device device) => To(null, device);

    /// <summary>Adds this tensor's gradient with respect to each leaf of its history to that leaf's <see cref="Grad"/>.</summary>
    /// <param name="gradient">The gradient that reaches this tensor. One of a single element needs none.</param>
    /// <param name="flags">Whether to keep the graph, and whether to record the pass itself.</param>
    /// <remarks>An exception from a hook or a custom function comes out of this call as it was thrown.</remarks>
    public void Backward(Tensor? gradient = null, BackwardFlags flags = BackwardFlags.None) =>
        Autograd.Backward([this], [gradient], [], flags);

    /// <summary>The shape, type and device, then the elements. Of more than 1,000, only the edges are read and shown.</summary>
    public override string ToString() => IsDisposed ? Summary : $"{Summary}\n{TensorText.Of(this)}";

    /// <summary>A second handle to the tensor, for the caller to release.</summary>
    internal ulong NewHandle()
    {
        Owned second = Handles.Retain(Handle);
        GC.KeepAlive(this);
        return second.Handle;
    }

    static Tensor NotNull(Tensor x) => x ?? throw new ArgumentNullException(nameof(x));

    wick_tensor_info Describe()
    {
        wick_tensor_info info;
        Check(Native.wick_describe(Handle, &info));
        return info;
    }

    /// <summary>Follows a call on this tensor's handle, which no finalizer can then have released meanwhile.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    void Check(wick_error* error)
    {
        GC.KeepAlive(this);
        Errors.Check(error);
    }
}
