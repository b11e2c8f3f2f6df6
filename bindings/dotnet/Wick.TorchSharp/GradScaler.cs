using TorchSharp;

namespace Wick.TorchSharp;

// Inside the namespace, so that TorchSharp's names come before Wick's own.
using static global::TorchSharp.torch;

/// <summary>What a checkpoint needs to hold of a <see cref="GradScaler"/>.</summary>
/// <param name="Scale">The factor on the loss.</param>
/// <param name="CleanSteps">The steps since the scale last changed.</param>
public readonly record struct GradScalerState(double Scale, int CleanSteps);

/// <summary>
/// PyTorch's <c>torch.amp.GradScaler</c>. It multiplies the loss so that small float16 gradients do not vanish, skips
/// the steps whose gradients overflow, and keeps the factor as large as they allow.
/// </summary>
public sealed class GradScaler
{
    readonly double growthFactor, backoffFactor;
    readonly int growthInterval;

    // The optimizers that have been unscaled since the last update.
    readonly Dictionary<optim.Optimizer, (bool IsFinite, bool HasStepped)> unscaled = [];

    /// <summary>Makes a scaler, by default with PyTorch's settings.</summary>
    /// <param name="initialScale">The first factor on the loss.</param>
    /// <param name="growthFactor">What the scale is multiplied by after <paramref name="growthInterval"/> clean steps.</param>
    /// <param name="backoffFactor">What it is multiplied by after an overflow.</param>
    /// <param name="growthInterval">How many steps in a row must be free of overflow.</param>
    /// <param name="enabled">If false, <see cref="Step"/> only steps and the rest does nothing.</param>
    public GradScaler(
        double initialScale = 65536, double growthFactor = 2, double backoffFactor = 0.5, int growthInterval = 2000, bool enabled = true)
    {
        ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(initialScale, 0);
        ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(growthFactor, 1);
        ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(backoffFactor, 0);
        ArgumentOutOfRangeException.ThrowIfGreaterThanOrEqual(backoffFactor, 1);
        ArgumentOutOfRangeException.ThrowIfLessThan(growthInterval, 1);
        (this.growthFactor, this.backoffFactor, this.growthInterval) = (growthFactor, backoffFactor, growthInterval);
        State = new(initialScale, 0);
        IsEnabled = enabled;
    }

    /// <summary>Whether it scales at all.</summary>
    public bool IsEnabled { get; }

    /// <summary>What changes as it trains. Set it to resume from a checkpoint.</summary>
    public GradScalerState State { get; set; }

    /// <summary>The factor on the loss; 1 if disabled.</summary>
    public double CurrentScale => IsEnabled ? State.Scale : 1;

    /// <summary>The loss times the scale, to call <c>backward</c> on.</summary>
    public Tensor Scale(Tensor loss)
    {
        if (!IsEnabled)
        {
            return loss.alias();
        }
        // As a tensor, the scale widens a 16-bit loss, which could not hold the product.
        using var scale = full(Array.Empty<long>(), State.Scale, ScalarType.Float32, loss.device);
        return loss * scale;
    }

    /// <summary>Divides the optimizer's gradients by the scale. Call it only to use them before the step, as for clipping.</summary>
    /// <exception cref="InvalidOperationException">They have been unscaled since the last update, or one is float16.</exception>
    public void Unscale(optim.Optimizer optimizer)
    {
        if (!IsEnabled)
        {
            return;
        }
        if (unscaled.ContainsKey(optimizer))
        {
            throw new InvalidOperationException("This optimizer has been unscaled already. Call Update first.");
        }
        using var scope = NewDisposeScope();
        using var noGrad = no_grad();
        var gradients = optimizer.parameters().Select(parameter => parameter.grad).OfType<Tensor>().ToList();
        if (gradients.Any(gradient => gradient.dtype == ScalarType.Float16))
        {
            throw new InvalidOperationException("A float16 gradient would vanish when unscaled. Keep parameters in float32.");
        }
        gradients.ForEach(gradient => gradient.mul_(1 / State.Scale));
        unscaled[optimizer] = (gradients.GroupBy(gradient => gradient.device.ToString()).All(AreFinite), false);
    }

    /// <summary>Unscales if need be, and steps unless a gradient is infinite or NaN. Tells whether it stepped.</summary>
    /// <exception cref="InvalidOperationException">The optimizer has had its step since the last update.</exception>
    public bool Step(optim.Optimizer optimizer)
    {
        if (IsEnabled)
        {
            if (!unscaled.ContainsKey(optimizer))
            {
                Unscale(optimizer);
            }
            var (isFinite, hasStepped) = unscaled[optimizer];
            if (hasStepped)
            {
                throw new InvalidOperationException("This optimizer has had its step already. Call Update first.");
            }
            unscaled[optimizer] = (isFinite, true);
            if (!isFinite)
            {
                return false;
            }
        }
        optimizer.step();
        return true;
    }

    /// <summary>Chooses the next scale. Call it once all optimizers have had their step.</summary>
    /// <param name="newScale">A scale to take, whatever the gradients were.</param>
    /// <exception cref="InvalidOperationException">No optimizer has been unscaled since the last update.</exception>
    public void Update(double? newScale = null)
    {
        if (!IsEnabled)
        {
            return;
        }
        State = newScale is { } scale ? State with { Scale = scale } : NextState();
        unscaled.Clear();
    }

    // The host waits for a device once, not once a gradient.
    static bool AreFinite(IEnumerable<Tensor> gradients) =>
        stack(gradients.Select(gradient => gradient.isfinite().all())).all().ToBoolean();

    GradScalerState NextState()
    {
        if (unscaled.Count == 0)
        {
            throw new InvalidOperationException("There are no gradients to judge the scale by. Call Step first.");
        }
        if (unscaled.Values.Any(each => !each.IsFinite))
        {
            return new(State.Scale * backoffFactor, 0);
        }
        if (State.CleanSteps + 1 < growthInterval)
        {
            return State with { CleanSteps = State.CleanSteps + 1 };
        }
        var grown = State.Scale * growthFactor;
        return new(grown <= float.MaxValue ? grown : State.Scale, 0);
    }
}
