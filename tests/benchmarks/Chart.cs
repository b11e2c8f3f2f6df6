using System.Xml.Linq;

namespace Wick.Benchmarks;

/// <summary>Draws speed-ups as the bars of an SVG picture, on a ground of its own so that it reads on any page.</summary>
internal static class Chart
{
    private const int Width = 640, Left = 110, Right = 60, Top = 44, Row = 22;
    private static readonly XNamespace Svg = "http://www.w3.org/2000/svg";

    public static void Save(string path, (string Name, double SpeedUp)[] results)
    {
        double unit = (Width - Left - Right) / Math.Max(1, results.Max(result => result.SpeedUp));
        int bottom = Top + (results.Length * Row);
        var bars = results.OrderByDescending(result => result.SpeedUp).SelectMany((result, place) => new[]
        {
            Text(Left - 8, Top + (place * Row) + 14, "end", result.Name),
            Box(Left, Top + (place * Row) + 2, result.SpeedUp * unit, Row - 6, "#d9772b"),
            Text(Left + (result.SpeedUp * unit) + 6, Top + (place * Row) + 14, "start", $"{result.SpeedUp:F1}×"),
        });
        new XElement(Svg + "svg",
            Attributes(("width", Width), ("height", bottom + 30), ("font-family", "sans-serif"), ("font-size", 13)),
            Box(0, 0, Width, bottom + 30, "white"),
            Text(Width / 2, 24, "middle", "A TorchSharp step on Wick, as a multiple of its speed on libtorch"),
            bars,
            Box(Left + unit, Top - 4, 1, bottom - Top + 8, "#444"),
            Text(Left + unit, bottom + 20, "middle", "libtorch")).Save(path);
    }

    private static XElement Box(double x, double y, double width, double height, string colour) =>
        new(Svg + "rect", Attributes(("x", Math.Round(x)), ("y", y), ("width", Math.Round(width)), ("height", height), ("fill", colour)));

    private static XElement Text(double x, double y, string anchor, string text) =>
        new(Svg + "text", Attributes(("x", Math.Round(x)), ("y", y), ("text-anchor", anchor)), text);

    private static IEnumerable<XAttribute> Attributes(params (string Name, object Value)[] pairs) => pairs.Select(pair => new XAttribute(pair.Name, pair.Value));
}
