using System.Runtime.CompilerServices;

namespace Wick;

/// <summary>
/// The modes that ops run under, each set for the length of a <c>using</c> block. They belong to the flow of control, not
/// to the thread: they hold across <c>await</c>, a task starts with those of its maker, and no task changes another's.
/// </summary>
public static partial class Modes
{
    /// <summary>The context that ops are given now.</summary>
    internal static ulong Handle
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => ModeScope.Current?.State.Handle ?? 0;
    }

    /// <summary>Ops record nothing for backward.</summary>
    public static ModeScope NoGrad() => EnableGrad(false);

    /// <summary>Ops record what backward needs, or do not, whatever an outer scope says.</summary>
    public static ModeScope EnableGrad(bool enabled = true) =>
        Change(nameof(EnableGrad), enabled, static (context, enabled) => context.SetGrad(enabled));

    /// <summary>
    /// As <see cref="NoGrad"/>, but no inner scope turns gradients on, and the tensors that are made can never be saved for
    /// backward.
    /// </summary>
    /// <param name="enabled">If false, the scope turns an outer one off, and gradients on.</param>
    public static ModeScope Inference(bool enabled = true) =>
        Change(nameof(Inference), enabled, static (context, enabled) => context.SetInference(enabled));

    /// <summary>New tensors, and new layers' parameters, go to a device unless another is named.</summary>
    public static ModeScope OnDevice(Device device) =>
        Change(nameof(OnDevice), device, static (context, device) => context.SetDevice(device));

    /// <summary>Work on a GPU goes to one of its streams, of which 0 is the default.</summary>
    public static ModeScope OnStream(Device device, int stream) =>
        Change(nameof(OnStream), (device, stream), static (context, on) => context.SetStream(on.device, on.stream));

    /// <summary>
    /// Matrix products, convolutions, attention and recurrence compute in a 16-bit type, and ops that need the range, such
    /// as losses, in float32.
    /// </summary>
    /// <param name="kind">The devices that it applies to.</param>
    /// <param name="dtype">Float16 or BFloat16. By default the first on a GPU, and the second on the CPU.</param>
    /// <param name="enabled">If false, the scope turns an outer one off.</param>
    public static ModeScope Autocast(DeviceKind kind, DType? dtype = null, bool enabled = true)
    {
        dtype = enabled ? dtype ?? (kind == DeviceKind.Cpu ? DType.BFloat16 : DType.Float16) : null;
        return Change(nameof(Autocast), (kind, dtype), static (context, cast) => context.SetAutocast(new Device(cast.kind), cast.dtype));
    }

    /// <summary>Ops run under all the modes that a context has now, such as one from <see cref="Capture"/>.</summary>
    public static ModeScope Use(Context context)
    {
        ArgumentNullException.ThrowIfNull(context);
        var copy = new ModeState(ModeState.CopyOf(context.Handle));
        GC.KeepAlive(context);
        return new(copy);
    }

    static ModeScope Change<T>(string mode, T value, Action<Context, T> set) where T : struct, IEquatable<T> =>
        new((ModeScope.Current?.State ?? ModeState.Default).With(mode, value, set));
}
