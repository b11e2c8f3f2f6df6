namespace Wick;

/// <summary>Puts a callback under the modes of the backward pass that called it, until it is disposed.</summary>
internal readonly ref struct PassModes(ulong context)
{
    readonly ModeScope scope = new(new ModeState(borrowed: context));

    public void Dispose()
    {
        scope.Dispose();
        scope.State.GiveBack();
    }
}
