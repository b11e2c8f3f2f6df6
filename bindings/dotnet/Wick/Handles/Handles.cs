using System.Runtime.InteropServices;
using Wick.Interop;

namespace Wick;

/// <summary>Passes arrays of objects, and objects of .NET's own, to the native library.</summary>
internal static unsafe class Handles
{
    public const int OnStack = 16;

    /// <summary>The objects' handles, in <paramref name="room"/> if they fit. Close them after the call.</summary>
    public static Span<ulong> Open<T>(ReadOnlySpan<T> objects, Span<ulong> room) where T : WickObject?
    {
        Span<ulong> handles = Fit(objects.Length, room);
        for (int i = 0; i < objects.Length; i++)
        {
            handles[i] = objects[i]?.Handle ?? 0;
        }
        return handles;
    }

    public static Span<ulong> Open(ReadOnlySpan<Operand> operands, Span<ulong> room)
    {
        Span<ulong> handles = Fit(operands.Length, room);
        for (int i = 0; i < operands.Length; i++)
        {
            handles[i] = operands[i].Open().Handle;
        }
        return handles;
    }

    public static Span<ulong> Open(ReadOnlySpan<Number> numbers, Span<ulong> room) => Open(Number.AsOperands(numbers), room);

    public static void Close<T>(ReadOnlySpan<T> objects, Span<ulong> _) where T : WickObject?
    {
        foreach (T each in objects)
        {
            GC.KeepAlive(each);
        }
    }

    public static void Close(ReadOnlySpan<Operand> operands, Span<ulong> handles)
    {
        for (int i = 0; i < operands.Length; i++)
        {
            new OpenOperand(handles[i], operands[i].Tensor).Close();
        }
    }

    public static void Close(ReadOnlySpan<Number> numbers, Span<ulong> handles) => Close(Number.AsOperands(numbers), handles);

    /// <summary>The length that arrays share when any may be absent.</summary>
    public static int Longest(int[] lengths) => lengths.Max();

    /// <summary>A second handle to the object of one that is borrowed.</summary>
    public static Owned Retain(ulong handle)
    {
        ulong result;
        Errors.Check(Native.wick_retain(handle, &result));
        return new(result);
    }

    /// <summary>A callback's state, which keeps its target alive until <see cref="FreeState"/>.</summary>
    public static void* NewState(object target) => (void*)(nint)GCHandle.Alloc(target);

    public static T Target<T>(void* state) => (T)GCHandle.FromIntPtr((nint)state).Target!;

    /// <summary>The deleter for a state. It also ends a pin.</summary>
    [UnmanagedCallersOnly]
    public static void FreeState(void* state) => Free(state);

    /// <summary>Throws if a call that was given a state failed, since Wick then never calls the deleter.</summary>
    public static void CheckOrFree(wick_error* error, void* state)
    {
        if (error is not null)
        {
            Free(state);
            Errors.Check(error);
        }
    }

    static void Free(void* state)
    {
        var root = GCHandle.FromIntPtr((nint)state);
        (root.Target as System.Buffers.MemoryHandle?)?.Dispose();
        root.Free();
    }

    static Span<ulong> Fit(int count, Span<ulong> room) => count <= room.Length ? room[..count] : new ulong[count];
}
