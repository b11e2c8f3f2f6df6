using System.Buffers;
using System.Runtime;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Wick.TorchSharp;

namespace Wick.Tests.Binding;

/// <summary>Programs that dispose nothing, through both packages. LifetimeTests has single ops, and the CPU's memory.</summary>
public sealed class GarbageTests
{
    private const string DeviceVariable = "WICK_TEST_DEVICE";
    private const int Width = 8, Huge = 256 << 20;

    private static readonly (string, string?)[] OnGpu = [.. Child.OnSimulatedGpu, (DeviceVariable, "cuda")];

    private static string DeviceName => Environment.GetEnvironmentVariable(DeviceVariable) ?? "cpu";

    [Fact]
    public Task NetsAreRightWhileAnotherThreadCollects() => FreshProcess.Run(RunNets);

    [GpuFact]
    public Task NetsAreRightOnTheGpuWhileAnotherThreadCollects() => FreshProcess.Run(RunNets, OnGpu);

    [Fact]
    public Task WrappedArraysOutliveCompaction() => FreshProcess.Run(WrapAndCompact);

    [GpuFact]
    public Task WrappedArraysReachTheGpuAfterCompaction() => FreshProcess.Run(WrapAndCompact, OnGpu);

    [GpuFact]
    public Task ForgottenTensorsDoNotFillASmallGpu() => FreshProcess.Run(ForgetHugeTensors, [.. OnGpu, ("WICK_SIM_MEMORY", "800M")]);

    [Fact]
    public Task ThreadsThatForgetTensorsStayUnderALimit() => FreshProcess.Run(ForgetOnManyThreads);

    // With all weights 1 and no biases, inputs of i give outputs of 64 i, and each input's gradient is 64.
    private static void RunNets()
    {
        var (device, place) = (Device.Parse(DeviceName), torch.device(DeviceName));
        var ours = new Sequential(new Linear(Width, Width, bias: false), new Relu(), new Linear(Width, Width, bias: false)).To(device);
        var theirs = torch.nn.Sequential(torch.nn.Linear(Width, Width, false), torch.nn.ReLU(), torch.nn.Linear(Width, Width, false)).to(place);
        using (Modes.NoGrad())
        using (torch.no_grad())
        {
            ours.Parameters().ToList().ForEach(weight => weight.CopyInPlace(1));
            theirs.parameters().ToList().ForEach(weight => weight.fill_(1));
        }
        var work = Task.Run(() =>
        {
            for (int i = 1; i <= 2000; i++)
            {
                Tensor x = Tensor.Full([2, Width], (double)i, device: device).RequireGrad(), y = ours.Forward(x);
                y.Sum().Backward();
                Assert.All((y + x.Grad!).Detach().ToArray<float>(), value => Assert.Equal(64 * (i + 1), value));

                torch.Tensor a = torch.full(2, Width, i, torch.float32, place, requires_grad: true), b = theirs.call(a);
                b.sum().backward();
                Assert.All((b + a.grad!).cpu().data<float>().ToArray(), value => Assert.Equal(64 * (i + 1), value));
            }
        });
        while (!work.Wait(1))
        {
            GC.Collect();
        }
    }

    private static void Compact()
    {
        for (int round = 0; round < 2; round++)
        {
            GCSettings.LargeObjectHeapCompactionMode = GCLargeObjectHeapCompactionMode.CompactOnce;
            GC.Collect(GC.MaxGeneration, GCCollectionMode.Forced, blocking: true, compacting: true);
            GC.WaitForPendingFinalizers();

            // TorchSharp's finalized tensors are released by a later call. New arrays then cover any place that has come free.
            Thread.Sleep(120);
            torch.zeros(1).Dispose();
            Array.ForEach([100, 100, 100_000, 100_000], length => Array.Fill(new float[length], -1));
        }
        Collect();
    }

    /// <summary>An array numbered from 0, after a gap that compaction would close.</summary>
    private static float[] Numbered(int length)
    {
        GC.KeepAlive(new float[length]);
        return [.. Enumerable.Range(0, length).Select(i => (float)i)];
    }

    private static void WrapAndCompact()
    {
        // The longer is on the large object heap.
        var cases = Array.ConvertAll([100, 100_000], Wrap);
        Compact();
        foreach (var (ours, memory, theirs, array) in cases)
        {
            Assert.Equal((0, true), (memory.Unpins, array.IsAlive));
            Holds(ours.To(Device.Parse(DeviceName)) * 2, 194, 196, 198);
            Assert.Equal([194f, 196, 198], (theirs.to(DeviceName) * 2).cpu().data<float>().ToArray());
            ours.Dispose();
            theirs.Dispose();
        }
        Compact();
        Assert.All(cases, each => Assert.Equal((1, false), (each.Memory.Unpins, each.Array.IsAlive)));

        [MethodImpl(MethodImplOptions.NoInlining)]
        static (Tensor Ours, CountedMemory Memory, torch.Tensor Theirs, WeakReference Array) Wrap(int length)
        {
            var memory = new CountedMemory(Numbered(length));
            float[] array = Numbered(length);
            return (Tensor.Wrap(memory.Memory, [length]).Narrow(0, 97, 3), memory, torch.from_array(array).narrow(0, 97, 3), new(array));
        }
    }

    private static void ForgetHugeTensors()
    {
        var bytes = new byte[Huge];
        Tensor ours = Tensor.Wrap(bytes.AsMemory(), [Huge]);
        torch.Tensor theirs = torch.from_array(bytes);
        for (byte i = 1; i <= 32; i++)
        {
            bytes[^1] = i;
            Assert.Equal(i, i > 16 ? SendTheirs(theirs) : SendOurs(ours));
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        static byte SendOurs(Tensor x) => x.To(Device.Cuda()).Select(0, -1).Item<byte>();

        [MethodImpl(MethodImplOptions.NoInlining)]
        static byte SendTheirs(torch.Tensor x) => x.cuda()[-1].cpu().item<byte>();
    }

    // Four threads need four tensors at most, and the limit has room for five.
    private static void ForgetOnManyThreads()
    {
        const int Bytes = 2 << 20;
        WickMemory.SetLimit(torch.CPU, 5L * Bytes);
        Task.WaitAll([.. Enumerable.Range(0, 4).Select(own => Task.Factory.StartNew(() =>
        {
            for (int i = 0; i < 30; i++)
            {
                Assert.Equal(i, own % 2 == 0 ? MakeOurs(i) : MakeTheirs(i));
            }
        }, TaskCreationOptions.LongRunning))]);

        [MethodImpl(MethodImplOptions.NoInlining)]
        static int MakeOurs(int value) => Tensor.Full([Bytes / 4], value, DType.Int32).Select(0, -1).Item<int>();

        [MethodImpl(MethodImplOptions.NoInlining)]
        static int MakeTheirs(int value) => torch.full(Bytes / 4, value, torch.int32)[-1].ToInt32();
    }

    private sealed class CountedMemory(float[] array) : MemoryManager<float>
    {
        private GCHandle pin;

        public int Unpins { get; private set; }

        public override Span<float> GetSpan() => array;

        public override unsafe MemoryHandle Pin(int elementIndex = 0)
        {
            pin = GCHandle.Alloc(array, GCHandleType.Pinned);
            return new((float*)pin.AddrOfPinnedObject() + elementIndex, default, this);
        }

        public override void Unpin()
        {
            Unpins++;
            pin.Free();
        }

        protected override void Dispose(bool disposing)
        {
        }
    }
}
