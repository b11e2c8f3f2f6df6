using System.Runtime.InteropServices;

namespace Wick;

/// <summary>A failure that Wick reports. The message names the op and the offending values, and Wick stays usable.</summary>
/// <param name="status">What kind of failure it is.</param>
/// <param name="message">What went wrong.</param>
public class WickException(WickStatus status, string message) : ExternalException(message)
{
    /// <summary>What kind of failure it is.</summary>
    public WickStatus Status { get; } = status;
}

/// <summary>A value is out of range.</summary>
public sealed class WickArgumentException(string message) : WickException(WickStatus.Argument, message);

/// <summary>Shapes or dimensions do not fit.</summary>
public sealed class WickShapeException(string message) : WickException(WickStatus.Shape, message);

/// <summary>An op does not take this element type.</summary>
public sealed class WickDTypeException(string message) : WickException(WickStatus.DType, message);

/// <summary>Tensors are on different devices, or there is no such device.</summary>
public sealed class WickDeviceException(string message) : WickException(WickStatus.Device, message);

/// <summary>An index or a class label is out of range.</summary>
public sealed class WickIndexException(string message) : WickException(WickStatus.Index, message);

/// <summary>A gradient cannot be computed.</summary>
public sealed class WickAutogradException(string message) : WickException(WickStatus.Autograd, message);

/// <summary>The host or a device is out of memory, even after a garbage collection.</summary>
public sealed class WickOutOfMemoryException(string message) : WickException(WickStatus.Memory, message);

/// <summary>A driver or library is missing; the message says which.</summary>
public sealed class WickUnavailableException(string message) : WickException(WickStatus.Unavailable, message);

/// <summary>A file cannot be opened, read or written.</summary>
public sealed class WickFileException(string message) : WickException(WickStatus.File, message);

/// <summary>A file does not hold what its format demands.</summary>
public sealed class WickFormatException(string message) : WickException(WickStatus.Format, message);
