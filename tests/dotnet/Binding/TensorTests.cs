using System.Globalization;

namespace Wick.Tests.Binding;

public sealed class TensorTests
{
    private static Tensor Grid() => Tensor.Arange(12, DType.Float32).Reshape(3, 4);

    [Fact]
    public void OperatorsTakeNumbersOnEitherSide()
    {
        Tensor x = Vector(1, 2, 4), bits = Tensor.From([6L, 3L]);

        Holds(x + x - 1, 1, 3, 7);
        Holds(10 - x * 0.5f, 9.5, 9, 8);
        Holds(2 / -x, -2, -1, -0.5);
        Holds(-x % 3, 2, 1, 2);
        Holds((x > 1) & !(3 <= x), 0, 1, 0);
        Holds((bits & 2) | (bits ^ 1), 7, 2);
        Holds(~bits, -7, -4);
        Holds(Tensor.Pow(2, x), 2, 4, 16);
        Holds((x >= 2).Where(x, -1), -1, 2, 4);
        Holds(x.Clamp(high: 3), 1, 2, 3);
    }

    [Fact]
    public void NumbersKeepTheirKindAndAllTheirBits()
    {
        Tensor integers = Tensor.From([1]);

        Assert.Equal([DType.Int32, DType.Float32, DType.Bool], [(integers + 1).DType, (integers + 1.0).DType, Tensor.Full([1], true).DType]);
        Assert.Equal(long.MaxValue - 1, (Tensor.Scalar(-1L) + long.MaxValue).Item<long>());
        Assert.Equal(0.1, (Tensor.Scalar(0.0) + 0.1).Item<double>());
    }

    [Fact]
    public void ANumberCostsNoAllocation()
    {
        Tensor x = Vector(1, 2);
        void Update()
        {
            x.MulInPlace(0.1);
            x.AddScaledInPlace(1L << 40, 2);
        }
        Update();

        long before = GC.GetAllocatedBytesForCurrentThread();
        Update();
        Assert.Equal(before, GC.GetAllocatedBytesForCurrentThread());
    }

    [Fact]
    public void DefaultsArePyTorchs()
    {
        Holds(Tensor.Arange(-2, 0), -2, -1);
        Holds(Tensor.Arange(0.5, 2), 0.5, 1.5);
        Holds(Grid().Sum(), 66);
        Holds(Grid().Sum(1), 6, 22, 38);
        Assert.Equal([1, 1], Grid().Mean([0, 1], keepDim: true).Shape);
        Holds(Vector(1, 2, 3).Var(), 1);
        Holds(Vector(3, 4).Norm(), 5);
        Holds(Tensor.HannWindow(4), 0, 0.5, 1, 0.5);
        Holds(Grid().Tril().Split([2, 1])[1], 8, 9, 10, 0);
        Holds(Vector(-1).LeakyRelu(), -0.01);
        Holds(Vector(-1).Elu(), (1 / Math.E) - 1);
        Holds(Vector(0).Softplus(), Math.Log(2));
        Holds(Vector(0.5f, 2).Softshrink(), 0, 1.5);
        Holds(Vector(3).HuberLoss(Vector(0)), 2.5);
        var (values, indices) = Vector(1, 9, 5).TopK(2);
        Holds(values, 9, 5);
        Holds(indices, 1, 2);
        Holds(Tensor.Zeros([2, 4]).CrossEntropy(Tensor.From([0L, -100L])), Math.Log(4));
        Holds(Tensor.Cat([.. Enumerable.Range(0, 40).Select(i => Vector(i))]).Sum(), 780);
        Holds(Tensor.Einsum("i,i", [Vector(1, 2), Vector(3, 4)]), 11);
        Holds(Grid().Reshape([1, 1, 3, 4]).MaxPool2d(2), 5, 7);
        Holds(Grid().Reshape([1, 1, 3, 4]).AvgPool2d(2), 2.5, 4.5);
    }

    [Fact]
    public void IndicesAndRangesRead()
    {
        Tensor x = Grid();

        Assert.Equal(11, (int)x[^1, -1]);
        Holds(x[1], 4, 5, 6, 7);
        Holds(x[1.., 1..^1], 5, 6, 9, 10);
        Holds(x[0, Subscript.Slice(.., 2)], 0, 2);
        Holds(x[Subscript.Ellipsis, ^1], 3, 7, 11);
        Holds(x[x > 9], 10, 11);
        Holds(x[Tensor.From([2L, 0L]), 0], 8, 0);
        Assert.Equal([1, 0, 4], x[Subscript.NewAxis, ^0..].Shape);
        Assert.Equal([3, 4], x[..^0, ..100].Shape);
        Assert.Throws<WickIndexException>(() => x[^0]);
        Assert.Throws<WickIndexException>(() => x[3]);
    }

    [Fact]
    public void IndicesAndRangesWrite()
    {
        Tensor x = Tensor.Zeros([2, 3]);

        x[0, ^1] = 5;
        x[1, ..2] = Vector(1, 2);
        x[x.Eq(0)] = -0.5;
        x[1] += 10;
        x.IndexPutInPlace([0, Tensor.From([0L, 0L])], 1, accumulate: true);

        Holds(x, 1.5, -0.5, 5, 11, 12, 9.5);
    }

    [Fact]
    public void EachElementTypeGoesInAndOut()
    {
        static void Check<T>(DType dtype, params T[] values) where T : unmanaged
        {
            Tensor x = Tensor.From(values);
            Assert.Equal(dtype, x.DType);
            Assert.Equal(values, x.ToArray<T>());
            Assert.Equal(values[^1], x[^1].Item<T>());
        }
        Check(DType.Bool, false, true);
        Check<byte>(DType.UInt8, 0, 255);
        Check<sbyte>(DType.Int8, 1, -128);
        Check<short>(DType.Int16, 1, -300);
        Check(DType.Int32, 1, int.MinValue);
        Check(DType.Int64, 1, long.MaxValue);
        Check(DType.Float16, Half.One, Half.MaxValue);
        Check(DType.Float32, 1, 0.1f);
        Check(DType.Float64, 1, 0.1);

        var bytes = new byte[2];
        (Tensor.FromBytes([0x80, 0x3F], [1], DType.BFloat16) * 2).CopyBytesTo(bytes);
        Assert.Equal([0x00, 0x40], bytes);
        Holds(Tensor.From(new[,] { { 1, 2, 3 }, { 4, 5, 6 } }).T, 1, 4, 2, 5, 3, 6);
        Assert.Empty(Tensor.From<float>([]).ToArray<float>());
    }

    [Fact]
    public void WrappedAndBorrowedMemoryIsShared()
    {
        float[] array = [0, 1, 2, 3, 4];
        Tensor wrapped = Tensor.Wrap(array.AsMemory(1), [2, 2]);
        wrapped.MulInPlace(2);
        array[1] = 7;
        Assert.Equal([0, 7, 4, 6, 8], array);
        Holds(wrapped, 7, 4, 6, 8);

        Tensor x = Vector(1, 2) + 1;
        TensorMemory<float> loan = x.Borrow<float>();
        loan.Span[0] = 9;
        Holds(x, 9, 3);
        x.Dispose();
        Assert.Equal([9, 3], loan.Memory.ToArray());
        loan.Dispose();
        Assert.Throws<ObjectDisposedException>(() => loan.Span.Length);
        Assert.Throws<WickShapeException>(() => Grid().T.Borrow<float>());
        Assert.Throws<WickDTypeException>(() => Grid().Borrow<int>());
    }

    [Fact]
    public void DLPackSharesTheElements()
    {
        Tensor x = Grid(), imported = DLPack.Import(DLPack.Export(x[1]));
        DLPack.Delete(DLPack.Export(x));

        imported.NegInPlace();
        Holds(x[.., 0], 0, -4, 8);
        Assert.Equal(x[1].DataPointer(), imported.DataPointer());
        Assert.Throws<WickArgumentException>(() => DLPack.Import(0));
    }

    [Fact]
    public void ToStringIsReadableInAnyCulture()
    {
        var commas = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        commas.NumberFormat.NumberDecimalSeparator = ",";
        CultureInfo.CurrentCulture = commas;

        Assert.Equal("Tensor [2, 2] Float32 on cpu, requires grad\n[[  1.5000, -20.0000],\n [     NaN,   0.2500]]",
            Tensor.From([1.5f, -20, float.NaN, 0.25f], [2, 2]).RequireGrad().ToString());
        Assert.Equal("Tensor [] Bool on cpu\ntrue", Tensor.Scalar(true).ToString());
        Assert.Equal("Tensor [0, 3] Float32 on cpu\n[]", Tensor.Zeros([0, 3]).ToString());
        Assert.Equal("Tensor [1] Float64 on cpu\n[1.0000e-09]", Tensor.From([1e-9]).ToString());
        Assert.Equal("Tensor [2000] Int64 on cpu\n[   0,    1,    2, ..., 1997, 1998, 1999]", Tensor.Arange(2000).ToString());
        Assert.Equal(8, Tensor.Ones([1]).Expand([1 << 20, 1 << 20]).ToString().Split('\n').Length);
    }

    [Fact]
    public void EachFaultHasItsException()
    {
        Tensor x = Grid(), disposed = Vector(1);
        disposed.Dispose();
        disposed.Dispose();

        Assert.Contains("[3, 4]", Assert.Throws<WickShapeException>(() => x.MatMul(x)).Message);
        Assert.Throws<WickShapeException>(() => x.Item<float>());
        Assert.Throws<WickShapeException>(() => x.CopyTo(new float[11]));
        Assert.Throws<WickShapeException>(() => x.Size(2));
        Assert.Throws<WickShapeException>(() => Tensor.Wrap(new float[3].AsMemory(), [4]));
        Assert.Throws<WickDTypeException>(() => x.ToArray<int>());
        Assert.Throws<WickDTypeException>(() => Tensor.From([1m]));
        Assert.Throws<WickAutogradException>(() => x.Sum().Backward());
        Assert.Throws<WickOutOfMemoryException>(() => Tensor.Zeros([1L << 52]).DataPointer());
        Assert.Throws<OverflowException>(() => Tensor.Scalar(1e30).Item<long>());
        Assert.Throws<ArgumentNullException>(() => x + null!);
        Assert.Throws<ArgumentException>(() => x.AsStrided([1, 1], [1], 0));
        Assert.Throws<ArgumentException>(() => Tensor.Einsum("ij\0", [x]));
        Assert.Throws<ObjectDisposedException>(() => disposed + 1);
        Assert.Throws<ObjectDisposedException>(() => x.Linear(x, bias: disposed));
        Assert.Equal("Tensor (disposed)", disposed.ToString());
    }
}
