using System.IO.Enumeration;
using System.Text.RegularExpressions;

namespace Wick.Tests;

/// <summary>docs/torchsharp.md says truly how much of TorchSharp there is.</summary>
public sealed partial class CoverageTests
{
    private static readonly string Manual = new StreamReader(typeof(CoverageTests).Assembly.GetManifestResourceStream("torchsharp.md")!).ReadToEnd();

    private static readonly string[] LeftOut =
        [.. Pattern().Matches(Manual.Split("### Left out")[1].Split("\n#")[0]).Select(match => match.Groups[1].Value)];

    [Fact]
    public void EachImportIsExportedOrListedAsLeftOut() =>
        Assert.Equal("", string.Join(' ', Imports.All.Except(Imports.Exported).Where(name => !LeftOut.Any(pattern => Matches(pattern, name)))));

    [Fact]
    public void WhatIsListedAsLeftOutIsImportedAndNotExported() =>
        Assert.Equal("", string.Join(' ', LeftOut.Where(pattern =>
            !Imports.All.Any(name => Matches(pattern, name)) || Imports.Exported.Any(name => Matches(pattern, name)))));

    [Fact]
    public void TheCountIsRight()
    {
        Assert.InRange(Imports.Exported.Length, 900, Imports.All.Length);
        Assert.Contains($"{Imports.Exported.Length:N0} of the {Imports.All.Length:N0} native functions", Manual, StringComparison.Ordinal);
    }

    /// <summary>The manual leaves out the prefixes THSTensor_ and THSLinalg_.</summary>
    private static bool Matches(string pattern, string name) => new[] { "", "THSTensor_", "THSLinalg_" }
        .Any(prefix => FileSystemName.MatchesSimpleExpression(prefix + pattern, name, ignoreCase: false));

    [GeneratedRegex("`([\\w*]+)`")]
    private static partial Regex Pattern();
}
