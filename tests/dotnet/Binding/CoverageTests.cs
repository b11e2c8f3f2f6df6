using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.InteropServices;
using Wick.Interop;

namespace Wick.Tests.Binding;

/// <summary>What the assembly's own code shows: that nothing in the ABI is left unreached, or is reached unsafely.</summary>
public sealed unsafe class CoverageTests
{
    private const BindingFlags Declared =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance | BindingFlags.DeclaredOnly;

    private static readonly MethodInfo[] Raw = typeof(Native).GetMethods(BindingFlags.Public | BindingFlags.Static);

    [Fact]
    public void TheRawLayerHasEachExportOfTheLibrary()
    {
        var exports = new List<(string, int)>();
        for (long i = 0; i < Native.wick_signature_count(); i++)
        {
            wick_signature signature;
            Assert.True(Native.wick_signature_at(i, &signature) is null);
            exports.Add((Marshal.PtrToStringUTF8((nint)signature.name)!, signature.parameter_count));
        }

        Assert.Equal(exports.Order(), Raw.Select(method => (method.Name, method.GetParameters().Length)).Order());
        Assert.All(Raw, Marshal.Prelink);
    }

    [Fact]
    public void ThePublicApiLeadsToEachExport()
    {
        var reached = new HashSet<MethodBase>();
        var pending = new Stack<MethodBase>(typeof(Tensor).Assembly.GetExportedTypes()
            .Where(type => type != typeof(Native))
            .SelectMany(type => type.GetMembers(Declared).OfType<MethodBase>())
            .Where(method => method.IsPublic));
        while (pending.TryPop(out MethodBase? method))
        {
            if (method.Module == typeof(Tensor).Module && reached.Add(method))
            {
                // Whoever is handed an object can call what it implements.
                MethodInfo[] members = method.IsConstructor ? method.DeclaringType!.GetMethods(Declared) : [];
                Callees(method).Concat(members.Where(member => member.IsVirtual)).ToList().ForEach(pending.Push);
            }
        }

        // Calls by name are for hosts that cannot declare an export, so the raw layer is all they need.
        Assert.All(Raw.Except(reached), method => Assert.Matches("^wick_(invoke|signature)", method.Name));
    }

    // The moment at which a finalizer could get between a wrapper and Wick is too short for a race to find.
    [Fact]
    public void WhatPassesAHandleKeepsItsObjectAlive()
    {
        MethodInfo handle = typeof(WickObject).GetProperty(nameof(WickObject.Handle))!.GetMethod!;
        MethodBase[] passing = [.. typeof(Tensor).Assembly.GetTypes().SelectMany(type => type.GetMembers(Declared).OfType<MethodBase>())
            .Where(method => Callees(method).Contains(handle) && Callees(method).Any(Raw.Contains))];

        Assert.NotEmpty(passing);
        Assert.All(passing, method => Assert.Contains(Callees(method), callee => (callee.DeclaringType!.Name, callee.Name)
            is ("GC", "KeepAlive") or ("Tensor", "Check") or ("HandleGuard", "Retire")));
    }

    private static IEnumerable<MethodBase> Callees(MethodBase method)
    {
        byte[] code = method.GetMethodBody()?.GetILAsByteArray() ?? [];
        Type[] typeArguments = method.DeclaringType!.GetGenericArguments();
        Type[] methodArguments = method.IsGenericMethod ? method.GetGenericArguments() : [];
        for (int at = 0; at < code.Length;)
        {
            OpCode op = Instructions.ByValue[code[at] == 0xFE ? (short)(0xFE00 | code[at + 1]) : code[at]];
            at += op.Size;
            if (op.OperandType == OperandType.InlineMethod)
            {
                yield return method.Module.ResolveMethod(BitConverter.ToInt32(code, at), typeArguments, methodArguments)!;
            }
            at += op.OperandType switch
            {
                OperandType.InlineNone => 0,
                OperandType.ShortInlineBrTarget or OperandType.ShortInlineI or OperandType.ShortInlineVar => 1,
                OperandType.InlineVar => 2,
                OperandType.InlineI8 or OperandType.InlineR => 8,
                OperandType.InlineSwitch => 4 + 4 * BitConverter.ToInt32(code, at),
                _ => 4,
            };
        }
    }

    private static class Instructions
    {
        public static readonly Dictionary<short, OpCode> ByValue =
            typeof(OpCodes).GetFields().Select(field => (OpCode)field.GetValue(null)!).ToDictionary(op => op.Value);
    }
}
