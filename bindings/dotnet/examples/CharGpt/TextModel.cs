using System.Text;
using TorchSharp;
using static TorchSharp.torch;

/// <summary>A GPT and the characters that it knows.</summary>
sealed class TextModel
{
    const string Format = "CharGpt 1";
    const int BatchSize = 16, StepsPerReport = 50;

    readonly Rune[] alphabet;
    readonly Gpt gpt;
    readonly Device device;

    /// <summary>An untrained model of the characters in a text.</summary>
    public TextModel(string text, Device device)
    {
        alphabet = [.. text.EnumerateRunes().Distinct().Order()];
        gpt = new Gpt(alphabet.Length).to(device);
        this.device = device;
    }

    public static TextModel Load(string path, Device device)
    {
        using var file = new BinaryReader(File.OpenRead(path));
        if (!file.ReadBytes(Format.Length).SequenceEqual(Encoding.ASCII.GetBytes(Format)))
            throw new InvalidDataException($"{path} is not a model that this version of CharGpt saved.");
        var model = new TextModel(file.ReadString(), device);
        model.gpt.load(file);
        return model;
    }

    public void Save(string path)
    {
        // A failed save must not cost an earlier model.
        var unfinished = $"{path}.{Environment.ProcessId}.tmp";
        using (var file = new BinaryWriter(File.Create(unfinished)))
        {
            file.Write(Encoding.ASCII.GetBytes(Format));
            file.Write(string.Concat(alphabet));
            gpt.save(file);
        }
        File.Move(unfinished, path, overwrite: true);
    }

    public void Train(string text, int steps, Team team)
    {
        team.Replicate(gpt);
        using var trainingScope = NewDisposeScope();
        var codes = tensor(Encode(text), device: device);
        var window = arange(Math.Min(Gpt.Context + 1, codes.numel()), device: device);
        using var optimizer = optim.AdamW(gpt.parameters(), lr: 0.002);
        var schedule = optim.lr_scheduler.CosineAnnealingLR(optimizer, steps);
        for (var step = 1; step <= steps; step++)
        {
            using var scope = NewDisposeScope();
            var batch = codes.take(randint(codes.numel() - window.numel() + 1, [BatchSize, 1], device: device) + window);
            var loss = nn.functional.cross_entropy(gpt.call(batch[.., ..^1]).flatten(0, 1), batch[.., 1..].flatten());
            optimizer.zero_grad();
            loss.backward();
            nn.utils.clip_grad_norm_(gpt.parameters(), 1);
            optimizer.step();
            schedule.step();
            if (step == 1 || step % StepsPerReport == 0 || step == steps)
                Console.WriteLine($"Step {step,4}/{steps}  loss {loss.ToSingle():F3}");
        }
    }

    /// <summary>Characters to follow a prompt, one at a time.</summary>
    public IEnumerable<Rune> Continue(string prompt)
    {
        List<long> recent = prompt.Length > 0 ? [.. Encode(prompt)] : [0];
        while (true)
        {
            recent = [.. recent.TakeLast(Gpt.Context)];
            recent.Add(DrawAfter(recent));
            yield return alphabet[recent[^1]];
        }
    }

    long DrawAfter(List<long> codes)
    {
        const double Temperature = 0.8;
        using var scope = NewDisposeScope();
        using var noGrad = no_grad();
        var logits = gpt.call(tensor(codes, device: device).unsqueeze(0))[0, -1];
        return (logits / Temperature).softmax(0).multinomial(1).ToInt64();
    }

    long[] Encode(string text) =>
    [
        .. text.EnumerateRunes().Select(character => Array.BinarySearch(alphabet, character) is >= 0 and var code
            ? code
            : throw new InvalidDataException($"The model has never seen the character '{character}'.")),
    ];
}
