using System.Text.Json.Nodes;

namespace Wick.Tests.Binding;

public sealed class RuntimeTests
{
    [GpuFact]
    public Task CudaWorksAfterBackwardOnTheCpu() => FreshProcess.Run(BackwardThenCuda, Child.OnSimulatedGpu);

    [GpuFact]
    public Task ScopesChooseTheDeviceAndTheStream() => FreshProcess.Run(UseScopesOnCuda, Child.OnSimulatedGpu);

    [NoDriverFact]
    public Task WithoutADriverTheBestDeviceIsTheCpu() => FreshProcess.Run(AskForCuda);

    [Fact]
    public Task SettingsAndTheLogAreTheLibrarys() => FreshProcess.Run(SetAndLog);

    [Fact]
    public void DevicesHaveNames()
    {
        Assert.Equal([Device.Cpu, Device.Cuda(), Device.Hip(3)], new[] { "cpu", "CUDA", "hip:3" }.Select(Device.Parse));
        Assert.Equal(("hip:3", DeviceKind.Hip, 3), (Device.Hip(3).ToString(), Device.Hip(3).Kind, Device.Hip(3).Index));
        Assert.All(["", "gpu", "cuda:", "cuda:-1", "cuda:256"], text => Assert.Throws<FormatException>(() => Device.Parse(text)));
        Assert.Throws<ArgumentOutOfRangeException>(() => Device.Cuda(256));
    }

    [Fact]
    public void TheReportDescribesThisLibrary()
    {
        EnvironmentReport report = Runtime.Report(json: true, check: true);

        Assert.Equal(Runtime.Version, (string?)JsonNode.Parse(report.Text)!["wick"]!["version"]);
        Assert.Equal(ReportFindings.None, report.Findings & (ReportFindings.NoCpu | ReportFindings.FailedCheck));
        Assert.Equal(Interop.Native.WICK_ABI_VERSION, Runtime.AbiVersion);
    }

    [Fact]
    public void GeneratorsRepeat()
    {
        static float[] Draw(ulong seed) => Tensor.Rand([4], generator: new Generator(seed)).ToArray<float>();

        Assert.Equal(Draw(1), Draw(1));
        Assert.NotEqual(Draw(1), Draw(2));
    }

    private static void BackwardThenCuda()
    {
        var model = new Linear(3, 1);
        Tensor onCpu = model.Forward(Vector(1, 2, 3));
        onCpu.Backward();
        Holds(model.Weight.Grad, 1, 2, 3);

        Assert.Equal(Device.Cuda(), Device.Best);
        Tensor onGpu = model.To(Device.Best).Forward(Vector(1, 2, 3).To(Device.Best));
        new AutogradTests.Cube().Apply(onGpu - onGpu.Detach() + 1).Backward();
        Holds(onGpu, (float)onCpu);
        Assert.Equal(Device.Cuda(), model.Weight.Grad!.Device);
        Holds(model.Weight.Grad, 4, 8, 12);
        Assert.True(SimulatedGpu.Calls("cuLaunchKernel") > 0);
    }

    private static void UseScopesOnCuda()
    {
        Device gpu = Device.Cuda();
        using (Modes.OnDevice(gpu))
        using (Modes.OnStream(gpu, 2))
        {
            Tensor x = Task.Run(() => Vector(1, 2)).Result;
            x[x > 1] = 7;
            Assert.Equal("Tensor [2] Float32 on cuda:0\n[1.0, 7.0]", x.ToString());
            Assert.Equal(2, Modes.CurrentStream(gpu));
            using DeviceEvent done = DeviceEvent.Record(gpu, 2);
            done.Synchronize();
            Assert.True(done.IsDone);
            Assert.InRange(gpu.AllocatedBytes, 8, gpu.ReservedBytes);
            Assert.Throws<WickDeviceException>(() => x.Borrow<float>());
            Assert.Throws<WickDeviceException>(() => x + x.To(Device.Cpu));
        }
        Assert.Equal(Device.Cpu, Vector(1).Device);
    }

    private static void AskForCuda()
    {
        Assert.Equal((Device.Cpu, 0), (Device.Best, Device.Count(DeviceKind.Cuda)));
        Assert.Contains("libcuda", Assert.Throws<WickUnavailableException>(() => Tensor.Ones([1], device: Device.Cuda())).Message);
    }

    private static void SetAndLog()
    {
        var lines = new List<string>();
        Runtime.SetLogger(
            (_, line) =>
            {
                lines.Add(line);
                throw new InvalidOperationException("a broken logger must not end the process");
            },
            WickLogLevel.Debug);
        Runtime.SetLogger(null);
        Assert.Contains(lines, line => line.Contains("cpu", StringComparison.OrdinalIgnoreCase));

        Runtime.ThreadCount = 1;
        Runtime.SetSetting("CUDA_VISIBLE_DEVICES", "1");
        Assert.Equal((1, "1"), (Runtime.ThreadCount, Runtime.GetSetting("CUDA_VISIBLE_DEVICES")));
        Assert.Throws<WickArgumentException>(() => Runtime.SetSetting("NO_SUCH_SETTING", "1"));
    }
}
