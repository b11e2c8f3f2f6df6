using System.Globalization;
using System.Text;

namespace Wick;

/// <summary>Lays a tensor's elements out in aligned rows.</summary>
internal sealed class TensorText
{
    const int MostInFull = 1000, MostShown = 10_000, Edge = 3, PerLine = 12;

    readonly StringBuilder text = new();
    readonly long[] shape, shown;
    readonly string[] cells;
    readonly int width;
    int next;

    TensorText(Tensor x, long[] shape, long[] shown)
    {
        (this.shape, this.shown) = (shape, shown);
        using var scope = new TensorScope();
        x = x.Detach();
        // The longest dimension goes first, which keeps the copies small.
        foreach (int dim in Enumerable.Range(0, shape.Length).Where(dim => shown[dim] < shape[dim]).OrderByDescending(dim => shape[dim]))
        {
            x = Tensor.Cat([x.Narrow(dim, 0, Edge), x.Narrow(dim, shape[dim] - Edge, Edge)], dim);
        }
        cells = Cells(x);
        width = cells.Max(cell => cell.Length);
    }

    public static string Of(Tensor x)
    {
        long[] shape = x.Shape;
        long count = x.ElementCount;
        long[] shown = count <= MostInFull ? shape : [.. shape.Select(size => Math.Min(size, 2 * Edge))];
        if (count == 0 || shown.Aggregate(1L, (product, size) => product * size) > MostShown)
        {
            return count == 0 ? "[]" : "[...]";
        }
        var writer = new TensorText(x, shape, shown);
        writer.Write(0);
        return writer.text.ToString();
    }

    static string[] Cells(Tensor x)
    {
        if (x.DType == DType.Bool)
        {
            return Array.ConvertAll(x.ToArray<bool>(), value => value ? "true" : "false");
        }
        if (!Elements.IsFloatingPoint(x.DType))
        {
            return Array.ConvertAll(x.To(DType.Int64).ToArray<long>(), value => value.ToString(CultureInfo.InvariantCulture));
        }
        double[] values = x.To(DType.Float64).ToArray<double>();
        double[] sizes = [.. values.Where(value => double.IsFinite(value) && value != 0).Select(Math.Abs)];
        string format = sizes.Any(size => size >= 1e8) || (sizes.Length > 0 && sizes.Max() < 1e-3) ? "0.0000e+00"
            : sizes.All(double.IsInteger) ? "0.0"
            : "0.0000";
        return Array.ConvertAll(values, value => value.ToString(format, CultureInfo.InvariantCulture));
    }

    void Write(int dim)
    {
        if (dim == shape.Length)
        {
            text.Append(cells[next++].PadLeft(width));
            return;
        }
        text.Append('[');
        for (int i = 0; i < shown[dim]; i++)
        {
            if (i == Edge && shown[dim] < shape[dim])
            {
                Separate(dim, i).Append("...");
            }
            if (i > 0)
            {
                Separate(dim, i);
            }
            Write(dim + 1);
        }
        text.Append(']');
    }

    StringBuilder Separate(int dim, int position)
    {
        int breaks = Math.Max(shape.Length - 1 - dim, position % PerLine == 0 ? 1 : 0);
        return breaks == 0 ? text.Append(", ") : text.Append(',').Append('\n', breaks).Append(' ', dim + 1);
    }
}
