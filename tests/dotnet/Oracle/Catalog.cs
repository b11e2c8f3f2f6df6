using System.Text.RegularExpressions;

namespace Oracle;

/// <summary>Every record, named "family.record". A family is the property All of a class FamilyOps or FamilyScenarios.</summary>
internal static partial class Catalog
{
    public static IEnumerable<Record> All() =>
        from type in typeof(Catalog).Assembly.GetTypes()
        let family = FamilyName().Match(type.Name)
        where family.Success
        orderby type.FullName
        from record in Records(type.GetProperty("All")!.GetValue(null)!)
        select record with { Name = $"{family.Groups[1].Value.ToLowerInvariant()}.{record.Name}" };

    private static IEnumerable<Record> Records(object family) => family as IEnumerable<Record>
        ?? ((IEnumerable<Op>)family).SelectMany(op => op.Forms()).Select(op => new Record(op.Name, OpCases.Of(op)));

    [GeneratedRegex(@"^(\w+)(Ops|Scenarios)$")]
    private static partial Regex FamilyName();
}
