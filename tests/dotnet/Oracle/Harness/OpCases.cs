using System.IO.Enumeration;
using static TorchSharp.torch.ScalarType;

namespace Oracle.Harness;

/// <summary>The cases that one op record stands for.</summary>
internal static class OpCases
{
    /// <summary>One pair for each rule of promotion, some both ways round because an in-place op tells them apart.</summary>
    private static readonly (ScalarType, ScalarType)[] Promotions =
    [
        (Float32, Int64), (Int64, Float16), (Float32, Float64), (Float64, Float32), (Float16, ScalarType.BFloat16),
        (ScalarType.Byte, Int8), (ScalarType.Int32, ScalarType.Int16), (Bool, Int8), (Float32, Bool),
    ];

    private const ScalarType Int64 = ScalarType.Int64;

    public static IEnumerable<Case> Of(Op op)
    {
        var plain = new Setup(op);
        return new[] { Types(plain), Layouts(plain), Sizes(plain), Values(plain), Promoted(plain), Broadcast(plain), Behaviour(plain) }
            .SelectMany(cases => cases)
            .Where(@case => !Matches(op.Undefined, @case.Name) && !(op.Mutates && Matches(op.UndefinedInPlace, @case.Name)))
            .Select(@case => Matches(op.Fatal, @case.Name) ? @case with { Run = trial => trial.FatalOnLibtorch(OpChecks.Calling, @case.Run) } : @case);
    }

    public static bool Matches(string[] patterns, string name) => patterns.Any(pattern => FileSystemName.MatchesSimpleExpression(pattern, name));

    private static Case Results(string name, Setup setup, bool quick = false) => new(name, trial => OpChecks.Results(trial, setup))
    {
        Quick = quick,

        // The gradient of a broadcast operand is a sum, whose order is not promised.
        Elementwise = setup.Op.Elementwise && setup.Shapes is null,
    };

    /// <summary>Spreads the rarer cases over the records, so that a quick run meets each of them in some ops.</summary>
    private static bool HasTurn(Op op, int index, int among) => op.Name.Sum(letter => letter) % among == index;

    private static IEnumerable<Case> Types(Setup plain)
    {
        foreach ((int index, ScalarType dtype) in Dtypes.All.Index())
        {
            bool quick = dtype is Float32 or Int64 || HasTurn(plain.Op, index, Dtypes.All.Length);
            yield return Results(dtype.Name(), plain with { Dtype = dtype }, quick);
        }
        foreach (object number in plain.Op.Scalars.Skip(1))
        {
            foreach (ScalarType dtype in new[] { Bool, ScalarType.Byte, ScalarType.Int32, Float16, Float32, Float64 })
            {
                yield return Results($"{dtype.Name()} with {number}", plain with { Dtype = dtype, Number = number });
            }
        }
    }

    private static IEnumerable<Case> Layouts(Setup plain)
    {
        foreach ((int index, Arrangement arrangement) in Enum.GetValues<Arrangement>().Skip(1).Index())
        {
            yield return Results($"{arrangement}".ToLowerInvariant(), plain with { Arrangement = arrangement }, HasTurn(plain.Op, index, 4));
        }
        yield return Results("strided int16", plain with { Arrangement = Arrangement.Strided, Dtype = ScalarType.Int16 });
    }

    private static IEnumerable<Case> Sizes(Setup plain)
    {
        foreach (char empty in plain.Op.Letters)
        {
            yield return Results($"empty {empty}", plain with { Size = letter => letter == empty ? 0 : Setup.SmallSize(letter) }, quick: true);
        }
        yield return Results("single", plain with { Size = _ => 1 });
        yield return Results("0-dim", plain with { Size = _ => 1, Shapes = [""] });

        Setup large = plain.Enlarged(plain.Op.Work) with { IsRecordedInFloat64 = plain.Op.HasLongSums };
        yield return Results("large", large, HasTurn(plain.Op, 0, plain.Op.Elementwise ? 16 : 3));
        yield return Results("large mixed", large with { Arrangement = Arrangement.Mixed });
        yield return Results("large int32", large with { Dtype = ScalarType.Int32 });
    }

    private static IEnumerable<Case> Values(Setup plain)
    {
        Setup Choosing(double[] choices) => plain with { Choices = choices, Size = plain.Op.Elementwise ? _ => choices.Length : plain.Size };

        foreach (ScalarType dtype in new[] { Float16, Float32, Float64 })
        {
            // What a gradient is at NaN or infinity follows from the order of a formula's terms, not from the op.
            yield return Results($"special {dtype.Name()}", Choosing(Samples.Special) with { Dtype = dtype, Differentiates = false }, dtype == Float32);
        }
        yield return Results("ties", Choosing(Samples.Tied), quick: true);
        yield return Results("ties int64", Choosing(Samples.Tied) with { Dtype = Int64 }, quick: true);
        yield return Results("extreme int8", Choosing(Samples.Extreme) with { Dtype = Int8 });
        yield return Results("extreme int64", Choosing(Samples.Extreme) with { Dtype = Int64 }, quick: true);
        if (plain.Op.Operands.Any(operand => operand.Role == Role.Indices))
        {
            yield return Results("index past the end", plain with { PlantedIndex = bound => bound }, quick: true);
            yield return Results("index -1", plain with { PlantedIndex = _ => -1 }, quick: true);
            yield return Results("index before the start", plain with { PlantedIndex = bound => -bound - 1 }, quick: true);
        }
    }

    private static IEnumerable<Case> Promoted(Setup plain)
    {
        if (plain.Op.Operands.Count(operand => operand.TakesCaseType) < 2)
        {
            yield break;
        }
        IEnumerable<(ScalarType, ScalarType)> pairs = plain.Op.EveryPromotion
            ? Dtypes.All.SelectMany(first => Dtypes.All.Except([first]).Select(other => (first, other)))
            : Promotions;
        foreach ((int index, (ScalarType first, ScalarType other)) in pairs.Index())
        {
            Setup setup = plain with { Dtype = first, OtherDtype = other };
            yield return Results($"{first.Name()} and {other.Name()}", setup, HasTurn(plain.Op, index, 2 * Promotions.Length));
            if (plain.Op.Elementwise)
            {
                yield return Results($"{first.Name()} and 0-dim {other.Name()}", setup with { Shapes = [Wide, ""] });
            }
        }
    }

    private static IEnumerable<Case> Broadcast(Setup plain)
    {
        if (!plain.Op.Elementwise || plain.Op.Operands.Length < 2)
        {
            yield break;
        }
        string[][] shapes = [["abc", "c", "b1"], ["a1c", "b1"], ["ab", ""], ["", "ab"], ["ab", "c"]];
        foreach ((int index, string[] each) in shapes.Index())
        {
            yield return Results($"broadcast ({string.Join(") (", each)})", plain with { Shapes = each }, HasTurn(plain.Op, index, shapes.Length));
        }
        yield return Results("large broadcast", plain with { Shapes = ["ab", "b", "a1"], Size = letter => letter == 'a' ? 301 : 403 });
    }

    private static IEnumerable<Case> Behaviour(Setup plain)
    {
        Setup constant = plain with { Differentiates = false }, precise = plain with { Dtype = Float64 };
        yield return new("aliasing", trial => OpChecks.Aliasing(trial, constant)) { Quick = !plain.Op.Elementwise };
        yield return new("aliasing transposed", trial => OpChecks.Aliasing(trial, constant with { Arrangement = Arrangement.Transposed }));
        yield return new("finite differences", trial => OpChecks.FiniteDifferences(trial, precise)) { Quick = HasTurn(plain.Op, 0, 17) };
        yield return new("second derivative", trial => OpChecks.SecondDerivative(trial, precise)) { Quick = HasTurn(plain.Op, 1, 17) };
        yield return new("operands changed before backward", trial => OpChecks.Versions(trial, precise, changeResults: false));
        yield return new("results changed before backward", trial => OpChecks.Versions(trial, precise, changeResults: true));
    }
}
