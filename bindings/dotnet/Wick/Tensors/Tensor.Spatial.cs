using Wick.Interop;

namespace Wick;

// The usual case of convolution and pooling: images, with the same settings for height and width.
public sealed unsafe partial class Tensor
{
    /// <summary><see cref="Conv"/> over images of shape [batch, channels, height, width].</summary>
    public Tensor Conv2d(Tensor weight, Tensor? bias = null, long stride = 1, long padding = 0, long dilation = 1, long groups = 1) =>
        Conv(weight, bias, [stride, stride], [padding, padding], [dilation, dilation], groups);

    /// <summary>The greatest element of each square window. By default the windows touch, and do not overlap.</summary>
    public Tensor MaxPool2d(long kernel, long? stride = null, long padding = 0)
    {
        long step = stride ?? kernel;
        long* pairs = stackalloc long[] { kernel, kernel, step, step, padding, padding, 1, 1 };
        ulong result;
        // MaxPool would also work out where each greatest element was.
        Check(Native.wick_max_pool(Modes.Handle, Handle, pairs, pairs + 2, pairs + 4, pairs + 6, 2, 0, &result, null));
        return new(new Owned(result));
    }

    /// <summary>The mean of each square window. By default the windows touch, and do not overlap.</summary>
    public Tensor AvgPool2d(long kernel, long? stride = null, long padding = 0) =>
        AvgPool([kernel, kernel], [stride ?? kernel, stride ?? kernel], [padding, padding]);
}
