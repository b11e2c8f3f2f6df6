// Trains a classifier of handwritten digits with Wick's own binding. ../Digits/README.md describes the data.
using Wick;
using Wick.Layers;

const int Pixels = 64, Classes = 10, Epochs = 20, BatchSize = 64;

if (args is not [var dataPath, var modelPath])
{
    Console.Error.WriteLine("Usage: WickDigits DIGITS.csv MODEL.safetensors");
    return 2;
}

using var onDevice = Modes.OnDevice(Device.Best);
Console.WriteLine($"Device: {Modes.DefaultDevice}");

// A row is 64 pixels from 0 to 16, then the digit. Every fifth is held out.
string[][] table = [.. File.ReadLines(dataPath).Where(line => line.Trim() != "").Select(line => line.Split(','))];
int good = table.TakeWhile(row => row.Length == Pixels + 1 && row.All(field => long.TryParse(field, out _))).Count();
if (good < Math.Max(table.Length, 1))
{
    Console.Error.WriteLine($"{dataPath}, row {good + 1}: expected 65 whole numbers with commas between");
    return 1;
}
long[] numbers = [.. table.SelectMany(row => row.Select(long.Parse))];
using var scope = new TensorScope();
var rows = Tensor.From(numbers).Reshape(-1, Pixels + 1);
var isHeldOut = (Tensor.Arange(rows.Size(0)) % 5).Eq(0);
var (training, heldOut) = (rows[!isHeldOut], rows[isHeldOut]);

Generator.ManualSeed(1);
using var model = new Sequential(new Linear(Pixels, 128), new Relu(), new Linear(128, Classes));
using var optimizer = Optimizer.AdamW(model.Parameters(), rate: 0.01);

for (var epoch = 0; epoch < Epochs; epoch++)
{
    optimizer.Rate = 0.01 * (Epochs - epoch) / Epochs;
    using var order = Tensor.Randperm(training.Size(0));
    for (var start = 0; start < training.Size(0); start += BatchSize)
    {
        using var step = new TensorScope();
        var batch = training[order[start..(start + BatchSize)]];
        var loss = model.Forward(batch[.., ..Pixels] / 16).CrossEntropy(batch[.., ^1]);
        optimizer.ZeroGrad();
        loss.Backward();
        optimizer.Step();
    }
}

using (Modes.NoGrad())
{
    var guesses = model.Forward(heldOut[.., ..Pixels] / 16).Argmax(1);
    var accuracy = guesses.Eq(heldOut[.., ^1]).Mean(dtype: DType.Float32).Item<float>();
    Console.WriteLine($"Test accuracy: {100 * accuracy:F1}%");
}
model.Save(modelPath);
return 0;
