using System.Buffers.Binary;
using System.IO.Compression;

namespace Wick.Tests;

/// <summary>The examples, briefly, on data that is easy to learn.</summary>
public sealed class ExampleTests : IDisposable
{
    private readonly string folder = Directory.CreateTempSubdirectory("wick-examples-").FullName;

    public void Dispose() => Directory.Delete(folder, recursive: true);

    [Fact]
    public async Task TheCnnLearnsWhereABarLies()
    {
        WriteBars("train", 1280);
        WriteBars("t10k", 50);

        Child run = await Run("FashionMnist", "4", folder);

        Assert.Contains("Epoch 4/4", run.Output);
        Assert.EndsWith("Test accuracy: 100.00% (50 of 50)\n", run.Output);
    }

    [Fact]
    public async Task TheGptLearnsAPhraseAndSamplesFromItsFile()
    {
        const string Phrase = "wick 🔥 burns\n";
        string text = Path.Combine(folder, "text"), model = Path.Combine(folder, "model");
        await File.WriteAllTextAsync(text, string.Concat(Enumerable.Repeat(Phrase, 40)));

        Child training = await Run("CharGpt", "train", text, model, "40"), sampling = await Run("CharGpt", "sample", model, "wi");

        Assert.Contains("Step   40/40", training.Output);
        Assert.Contains(Phrase + Phrase, training.Output);
        Assert.StartsWith("wi", sampling.Output);
        Assert.Contains(Phrase + Phrase, sampling.Output);
        Assert.Equal(new Child(1, "The model has never seen the character 'z'.\n"), await Run("CharGpt", "sample", model, "z"));
        Assert.Contains("is not a model", (await Run("CharGpt", "sample", text)).Output);
    }

    [Fact]
    public async Task TheGptLearnsInTwoProcesses()
    {
        const string Phrase = "two ranks, one model\n";
        string text = Path.Combine(folder, "text"), model = Path.Combine(folder, "model");
        await File.WriteAllTextAsync(text, string.Concat(Enumerable.Repeat(Phrase, 40)));

        Child training = await Child.Launch(2, [BuildFolder.Oracle("CharGpt/CharGpt.dll"), "--distributed", "train", text, model, "40"]);

        Assert.Equal(0, training.ExitCode);
        Assert.Single(training.Output.Split('\n'), line => line.EndsWith("in 2 processes", StringComparison.Ordinal));
        Assert.Contains(Phrase + Phrase, training.Output);
    }

    [Fact]
    public async Task TheCnnSaysHowToGetItsData()
    {
        Child run = await Run("FashionMnist", "1", folder);

        Assert.Equal(1, run.ExitCode);
        Assert.Contains("apt install dataset-fashion-mnist", run.Output);
    }

    private static Task<Child> Run(string example, params string[] arguments) =>
        Child.Run([BuildFolder.Oracle($"{example}/{example}.dll"), .. arguments]);

    /// <summary>Noisy images with one bright row, which their class chooses.</summary>
    private void WriteBars(string part, int count)
    {
        const int Side = 28;
        var random = new Random(count);
        byte[] labels = [.. Enumerable.Range(0, count).Select(i => (byte)(i % 10))];
        byte[] pixels = [.. labels.SelectMany(label => Enumerable.Range(0, Side * Side).Select(i => (byte)(i / Side == 4 + (2 * label) ? 255 : random.Next(60))))];
        Write($"{part}-labels-idx1-ubyte.gz", [0x801, count], labels);
        Write($"{part}-images-idx3-ubyte.gz", [0x803, count, Side, Side], pixels);
    }

    private void Write(string name, int[] header, byte[] items)
    {
        using var file = new BinaryWriter(new GZipStream(File.Create(Path.Combine(folder, name)), CompressionLevel.Fastest));
        Array.ForEach(header, word => file.Write(BinaryPrimitives.ReverseEndianness(word)));
        file.Write(items);
    }
}
