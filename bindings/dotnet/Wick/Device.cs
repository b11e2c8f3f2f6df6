using System.Diagnostics.CodeAnalysis;
using System.Globalization;
using Wick.Interop;

namespace Wick;

/// <summary>A family of devices, which one back end serves.</summary>
public enum DeviceKind
{
    /// <summary>The host's processors.</summary>
    Cpu = Native.WICK_CPU,

    /// <summary>NVIDIA's GPUs.</summary>
    Cuda = Native.WICK_CUDA,

    /// <summary>AMD's GPUs.</summary>
    Hip = Native.WICK_HIP,
}

/// <summary>Where a tensor's elements are. The default is the CPU. Naming a device neither checks nor starts it.</summary>
public readonly partial record struct Device
{
    /// <summary>One of the devices of a kind, counted from 0.</summary>
    public Device(DeviceKind kind, int index = 0)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(index);
        ArgumentOutOfRangeException.ThrowIfGreaterThanOrEqual(index, Native.WICK_DEVICES_PER_KIND);
        Id = (int)kind + index;
    }

    internal Device(int id) => Id = id;

    /// <summary>The CPU.</summary>
    public static Device Cpu => default;

    /// <summary>Its family.</summary>
    public DeviceKind Kind => (DeviceKind)(Id - Index);

    /// <summary>Its place in its family.</summary>
    public int Index => Id % Native.WICK_DEVICES_PER_KIND;

    /// <summary>Its <c>wick_device</c>, for <see cref="Native"/>.</summary>
    public int Id { get; }

    /// <summary>The bytes that tensors take on it now.</summary>
    public long AllocatedBytes => Statistic("allocated_bytes.all.current");

    /// <summary>The most that they have taken since <see cref="ResetPeaks"/>.</summary>
    public long PeakAllocatedBytes => Statistic("allocated_bytes.all.peak");

    /// <summary>The bytes that Wick has from the system, its cache included.</summary>
    public long ReservedBytes => Statistic("reserved_bytes.all.current");

    /// <summary>The most that it has had since <see cref="ResetPeaks"/>.</summary>
    public long PeakReservedBytes => Statistic("reserved_bytes.all.peak");

    /// <summary>An NVIDIA GPU.</summary>
    public static Device Cuda(int index = 0) => new(DeviceKind.Cuda, index);

    /// <summary>An AMD GPU.</summary>
    public static Device Hip(int index = 0) => new(DeviceKind.Hip, index);

    /// <summary>Counts the usable devices of a kind: 0 without a driver.</summary>
    public static int Count(DeviceKind kind) => new Device(kind).CountOfKind;

    /// <summary>Reads a name such as "cpu", "cuda" or "hip:1".</summary>
    /// <exception cref="FormatException">It is no such name.</exception>
    public static Device Parse(string text) =>
        TryParse(text, out Device device) ? device : throw new FormatException($"'{text}' is not a device such as cpu, cuda or hip:1.");

    /// <summary>As <see cref="Parse"/>, but tells whether it could.</summary>
    public static bool TryParse([NotNullWhen(true)] string? text, out Device device)
    {
        string[] parts = text?.ToLowerInvariant().Split(':', 2) ?? [""];
        DeviceKind? kind = parts[0] switch { "cpu" => DeviceKind.Cpu, "cuda" => DeviceKind.Cuda, "hip" => DeviceKind.Hip, _ => null };
        byte index = 0;
        bool isValid = kind is not null && (parts.Length == 1 || byte.TryParse(parts[1], NumberStyles.None, CultureInfo.InvariantCulture, out index));
        device = isValid ? new(kind!.Value, index) : default;
        return isValid;
    }

    /// <summary>Its name, as in "cpu" or "cuda:0".</summary>
    public override string ToString() => this == Cpu ? "cpu" : $"{Kind.ToString().ToLowerInvariant()}:{Index}";
}
