using System.Runtime.CompilerServices;

namespace Wick;

/// <summary>Which of .NET's types stands for which element type. The compiler folds these tests away.</summary>
internal static class Elements
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static DType TypeOf<T>() where T : unmanaged =>
        typeof(T) == typeof(float) ? DType.Float32
        : typeof(T) == typeof(double) ? DType.Float64
        : typeof(T) == typeof(long) ? DType.Int64
        : typeof(T) == typeof(int) ? DType.Int32
        : typeof(T) == typeof(short) ? DType.Int16
        : typeof(T) == typeof(sbyte) ? DType.Int8
        : typeof(T) == typeof(byte) ? DType.UInt8
        : typeof(T) == typeof(bool) ? DType.Bool
        : typeof(T) == typeof(Half) ? DType.Float16
        : Refuse(typeof(T));

    /// <exception cref="OverflowException">It is outside the range of an integer type.</exception>
    public static T Convert<T>((DType Kind, double Real, long Integer) item) where T : unmanaged
    {
        // Wick's own integer saturates, which would hide an overflow.
        long Whole() => item.Kind == DType.Float64 ? checked((long)item.Real) : item.Integer;
        return TypeOf<T>() switch
        {
            DType.Float32 => Unsafe.BitCast<float, T>((float)item.Real),
            DType.Float64 => Unsafe.BitCast<double, T>(item.Real),
            DType.Float16 => Unsafe.BitCast<Half, T>((Half)item.Real),
            DType.Int64 => Unsafe.BitCast<long, T>(Whole()),
            DType.Int32 => Unsafe.BitCast<int, T>(checked((int)Whole())),
            DType.Int16 => Unsafe.BitCast<short, T>(checked((short)Whole())),
            DType.Int8 => Unsafe.BitCast<sbyte, T>(checked((sbyte)Whole())),
            DType.UInt8 => Unsafe.BitCast<byte, T>(checked((byte)Whole())),
            _ => Unsafe.BitCast<bool, T>(item.Real != 0),
        };
    }

    public static bool IsFloatingPoint(DType type) => type is DType.Float16 or DType.BFloat16 or DType.Float32 or DType.Float64;

    public static void Require<T>(DType actual) where T : unmanaged
    {
        if (actual != TypeOf<T>())
        {
            throw new WickDTypeException($"The elements are {actual}, not {TypeOf<T>()}. Convert the tensor with To first.");
        }
    }

    /// <summary>A count of elements as an array or a span takes it.</summary>
    public static int Length(long count) => count <= Array.MaxLength ? (int)count
        : throw new WickException(WickStatus.Limit, $"{count} elements are too many for one array or span. Take a part of the tensor at a time.");

    static DType Refuse(Type type) =>
        throw new WickDTypeException($"No tensor has elements of {type}. Use bool, byte, sbyte, short, int, long, Half, float or double.");
}
