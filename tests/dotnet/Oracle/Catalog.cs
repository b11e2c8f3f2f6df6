using System.Text.RegularExpressions;

namespace Oracle;

/// <summary>Every record, named "family.record". A family is the property All of a class FamilyOps or FamilyScenarios.</summary>
internal static partial class Catalog
{
    public static IEnumerable<Record> All() =>
        from family in Families()
        from record in Records(family.All)
        select record with { Name = $"{family.Name}.{record.Name}" };

    /// <summary>The records that are ops, and not scenarios.</summary>
    public static IEnumerable<Op> Ops() =>
        from family in Families()
        from op in family.All as IEnumerable<Op> ?? []
        from form in op.Forms()
        select form with { Name = $"{family.Name}.{form.Name}" };

    private static IEnumerable<(string Name, object All)> Families() =>
        from type in typeof(Catalog).Assembly.GetTypes()
        let family = FamilyName().Match(type.Name)
        where family.Success
        orderby type.FullName
        select (family.Groups[1].Value.ToLowerInvariant(), type.GetProperty("All")!.GetValue(null)!);

    private static IEnumerable<Record> Records(object family) => family as IEnumerable<Record>
        ?? ((IEnumerable<Op>)family).SelectMany(op => op.Forms()).Select(op => new Record(op.Name, OpCases.Of(op)));

    [GeneratedRegex(@"^(\w+)(Ops|Scenarios)$")]
    private static partial Regex FamilyName();
}
