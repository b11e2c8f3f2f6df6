using System.Runtime.InteropServices;
using Wick.Interop;

namespace Wick;

/// <summary>
/// An op with a derivative of your own. <see cref="Forward"/> and <see cref="Backward"/> each run in a
/// <see cref="TensorScope"/>, so pass tensors from one to the other with <see cref="ForwardContext.Save"/>.
/// </summary>
/// <example>
/// <code>
/// sealed class RoundThrough : AutogradFunction
/// {
///     protected override Tensor[] Forward(ForwardContext context, Tensor[] inputs) => [inputs[0].Round()];
///     protected override Tensor?[] Backward(BackwardContext context, Tensor[] gradients) => [gradients[0]];
/// }
/// </code>
/// </example>
public abstract unsafe class AutogradFunction
{
    /// <summary>Runs a function that has one output, and records it as that output's history.</summary>
    public Tensor Apply(params Tensor[] inputs)
    {
        using var scope = new TensorScope();
        Tensor[] results = ApplyAll(inputs);
        return results.Length == 1 ? scope.Escape(results[0])
            : throw new InvalidOperationException($"{GetType().Name} has {results.Length} outputs. Use ApplyAll.");
    }

    /// <summary>Runs the function, and records it as the history of its outputs.</summary>
    public Tensor[] ApplyAll(params Tensor[] inputs)
    {
        ArgumentNullException.ThrowIfNull(inputs);
        using var scope = new TensorScope();
        var context = new ForwardContext();
        Tensor[] outputs;
        using (Modes.NoGrad())
        {
            outputs = Forward(context, [.. inputs]) ?? throw new InvalidOperationException($"{GetType().Name}.Forward gave null.");
        }
        return Array.ConvertAll(Record(context, inputs, outputs), result => scope.Escape(new Tensor(new Owned(result))));
    }

    /// <summary>Computes the outputs. Gradients are off meanwhile.</summary>
    protected abstract Tensor[] Forward(ForwardContext context, Tensor[] inputs);

    /// <summary>
    /// Gives a gradient, or null, for each input, from those of the outputs, which it must not change. Written with ops,
    /// it can itself be differentiated. What it throws comes out of the call that started the pass.
    /// </summary>
    protected abstract Tensor?[] Backward(BackwardContext context, Tensor[] gradients);

    static Tensor[] Share(ulong* borrowed, long count) =>
        Array.ConvertAll(new Span<ulong>(borrowed, (int)count).ToArray(), handle => new Tensor(Handles.Retain(handle)));

    [UnmanagedCallersOnly]
    static wick_error* Derive(
        void* state, ulong modes, ulong* gradients, long outputCount, ulong* saved, long savedCount, byte* needed, ulong* results, long inputCount)
    {
        try
        {
            var (function, memo) = Handles.Target<Node>(state);
            using var pass = new PassModes(modes);
            using var scope = new TensorScope();
            bool[] needs = Array.ConvertAll(new Span<byte>(needed, (int)inputCount).ToArray(), each => each != 0);
            Tensor?[] given = function.Backward(new(Share(saved, savedCount), needs, memo), Share(gradients, outputCount));
            if (given?.Length != inputCount)
            {
                throw new WickAutogradException($"{function.GetType().Name}.Backward gave {given?.Length ?? 0} gradients for {inputCount} inputs.");
            }
            for (int i = 0; i < inputCount; i++)
            {
                results[i] = given[i]?.NewHandle() ?? 0;
            }
            return null;
        }
        catch (Exception exception)
        {
            return Errors.Carry(exception);
        }
    }

    ulong[] Record(ForwardContext context, Tensor[] inputs, Tensor[] outputs)
    {
        Tensor[] all = [.. inputs, .. outputs, .. context.Saved];
        var results = new ulong[outputs.Length];
        byte[]? isDirty = Marks(outputs, context.Dirty), isConstant = Marks(outputs, context.Constant);
        fixed (byte* name = Utf8.Encode(GetType().Name), dirty = isDirty, constant = isConstant)
        fixed (ulong* ins = Handles.Open<Tensor>(all, []), recorded = results)
        {
            ulong* outs = ins + inputs.Length, saved = outs + outputs.Length;
            void* state = Handles.NewState(new Node(this, context.State));
            wick_error* error = isDirty is null && isConstant is null
                ? Native.wick_function_record(Modes.Handle, name, ins, inputs.Length, outs, outputs.Length,
                    saved, context.Saved.Count, &Derive, &Handles.FreeState, state, recorded)
                : Native.wick_function_record_marked(Modes.Handle, name, ins, inputs.Length, outs, dirty, constant, outputs.Length,
                    saved, context.Saved.Count, 0, &Derive, &Handles.FreeState, state, recorded);
            GC.KeepAlive(all);
            Handles.CheckOrFree(error, state);
        }
        return results;
    }

    byte[]? Marks(Tensor[] outputs, List<Tensor> marked) =>
        marked.Count == 0 ? null
        : marked.All(outputs.Contains) ? Array.ConvertAll(outputs, output => marked.Contains(output) ? (byte)1 : (byte)0)
        : throw new WickAutogradException($"{GetType().Name}.Forward marked a tensor that is not one of its outputs.");

    sealed record Node(AutogradFunction Function, object? State);
}
