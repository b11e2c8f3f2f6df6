using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Text;
using Wick.Interop;

namespace Wick;

/// <summary>Turns Wick's errors into exceptions, and carries exceptions through native frames.</summary>
internal static unsafe class Errors
{
    // A backward pass runs on its caller's thread, and ends at the first callback that fails.
    [ThreadStatic]
    static ExceptionDispatchInfo? fromCallback;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Check(wick_error* error)
    {
        if (error is not null)
        {
            Throw(error);
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Discard(wick_error* error)
    {
        if (error is not null)
        {
            Native.wick_error_free(error);
        }
    }

    /// <summary>What a callback returns in place of an exception, which the call that led to it then throws.</summary>
    public static wick_error* Carry(Exception exception)
    {
        fromCallback = ExceptionDispatchInfo.Capture(exception);
        fixed (byte* message = Encoding.UTF8.GetBytes($"{exception.GetType().Name}: {exception.Message}\0"))
        {
            return Native.wick_error_new(message);
        }
    }

    public static void RequireLength(int length, int expected, string name, bool mayBeEmpty)
    {
        if (length != expected && !(mayBeEmpty && length == 0))
        {
            throw new ArgumentException($"Expected {expected} elements, to match the other arguments, but got {length}.", name);
        }
    }

    [DoesNotReturn]
    [MethodImpl(MethodImplOptions.NoInlining)]
    [System.Diagnostics.StackTraceHidden]
    static void Throw(wick_error* error)
    {
        var status = (WickStatus)Native.wick_error_code(error);
        string message = Utf8.Decode(Native.wick_error_message(error))!;
        Discard(error);
        if (status == WickStatus.Callback && fromCallback is { } original)
        {
            fromCallback = null;
            original.Throw();
        }
        throw status switch
        {
            WickStatus.Handle => new ObjectDisposedException(null, $"An argument is null or disposed, perhaps by the end of its TensorScope. {message}"),
            WickStatus.Argument => new WickArgumentException(message),
            WickStatus.Shape => new WickShapeException(message),
            WickStatus.DType => new WickDTypeException(message),
            WickStatus.Device => new WickDeviceException(message),
            WickStatus.Index => new WickIndexException(message),
            WickStatus.Autograd => new WickAutogradException(message),
            WickStatus.Memory => new WickOutOfMemoryException(message),
            WickStatus.Unavailable => new WickUnavailableException(message),
            WickStatus.File => new WickFileException(message),
            WickStatus.Format => new WickFormatException(message),
            _ => new WickException(status, message),
        };
    }
}
