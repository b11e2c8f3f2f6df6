using System.Runtime.CompilerServices;

namespace Wick.Tests.Binding;

/// <summary>Each runs in a process of its own, where nothing else makes handles or takes memory.</summary>
public sealed class LifetimeTests
{
    [Fact]
    public Task DisposingLeavesNoHandle() => FreshProcess.Run(DisposeEverything);

    [Fact]
    public Task FinalizersReleaseWhatIsForgotten() => FreshProcess.Run(ForgetEverything);

    [Fact]
    public Task NoFinalizerReleasesAHandleInUse() => FreshProcess.Run(RaceTheFinalizer);

    [Fact]
    public Task DisposingFromAFinalizerHarmsNoOtherTensor() => FreshProcess.Run(DisposeFromFinalizers);

    [Fact]
    public Task ForgottenLargeTensorsDoNotExhaustMemory() => FreshProcess.Run(ForgetLargeTensors);

    [Fact]
    public Task OneCollectorServesBothKindsOfTensor() => FreshProcess.Run(ForgetBothKinds);

    private static void Work()
    {
        var model = new Sequential(new Linear(2, 2), new Relu()).To(DType.Float64);
        Tensor x = Tensor.Wrap(new double[] { 1, 2 }.AsMemory(), [1, 2]).RequireGrad();
        x.AddHook(gradient => gradient * 0.1);
        x[0].ToString();
        new AutogradTests.Cube().Apply(model.Forward(x) + 1e100).Sum().Backward();
        Assert.Throws<WickShapeException>(() => (x > 0).Where(0.1, Tensor.Zeros([3])));
        model.Dispose();
    }

    private static void DisposeEverything()
    {
        // The first scope of each mode makes a context, which is kept.
        Modes.NoGrad().Dispose();
        long before = Runtime.LiveHandles;
        using (new TensorScope())
        {
            Work();
        }
        Assert.Equal((before, 0), (Runtime.LiveHandles, Device.Cpu.AllocatedBytes));

        for (int round = 0; round < 200; round++)
        {
            Tensor[] contested = [.. Enumerable.Range(0, 50).Select(i => Vector(i))];
            Parallel.For(0, 2, _ => Array.ForEach(contested, tensor => tensor.Dispose()));
        }
        Tensor[] fresh = [.. Enumerable.Range(0, 3000).Select(i => Vector(i))];
        Collect();
        Assert.Equal(Enumerable.Range(0, 3000), fresh.Select(tensor => (int)tensor));
    }

    private static void ForgetEverything()
    {
        Modes.NoGrad().Dispose();
        long before = Runtime.LiveHandles;
        WeakReference array = Forget();
        Collect();
        Assert.Equal((before, false), (Runtime.LiveHandles, array.IsAlive));

        [MethodImpl(MethodImplOptions.NoInlining)]
        static WeakReference Forget()
        {
            // Some of the forgotten ones then get guards that have been used before.
            Array.ForEach([.. Enumerable.Range(0, 10).Select(i => Vector(i))], tensor => tensor.Dispose());
            Work();
            var array = new float[4];
            Tensor.Wrap(array.AsMemory(), [4]).RequireGrad().OnGradient(_ => array[0]++);
            return new(array);
        }
    }

    private static void RaceTheFinalizer()
    {
        var work = Task.Run(() =>
        {
            for (int i = 0; i < 5000; i++)
            {
                Tensor rows = Tensor.Stack([Vector(i) + 0.5, Vector(1) * Vector(2)]);
                Assert.Equal(2 * i + 5, rows[Tensor.From([0L, 1L])].Linear(Tensor.Full([1, 1], 2.0), Vector(0)).Sum().Item<float>());
            }
        });
        while (!work.Wait(1))
        {
            GC.Collect();
        }
    }

    private static void DisposeFromFinalizers()
    {
        MakeHolders();
        Collect();
        Assert.Equal(Enumerable.Range(1, 100), Holder.Made.Select(tensor => (int)tensor).Order());

        [MethodImpl(MethodImplOptions.NoInlining)]
        static void MakeHolders() => GC.KeepAlive(Enumerable.Range(0, 100).Select(i => new Holder(Vector(i))).ToList());
    }

    private static void ForgetLargeTensors()
    {
        // As in a program that has only the package Wick: take back the collector that Wick.TorchSharp has lent.
        AppContext.SetSwitch("Wick.IsCollectorLent", false);
        unsafe
        {
            Assert.True(Interop.Native.wick_set_collector(null, null) is null);
        }
        for (int i = 0; i < 40; i++)
        {
            ForgetOurs();
        }
        Assert.InRange(Device.Cpu.PeakAllocatedBytes, 256L << 20, 1L << 30);
    }

    private static void ForgetBothKinds()
    {
        foreach (Action forget in new Action[] { ForgetOurs, ForgetTheirs, ForgetOurs })
        {
            for (int i = 0; i < 12; i++)
            {
                forget();
            }
        }
        Assert.InRange(Device.Cpu.PeakAllocatedBytes, 256L << 20, 1L << 30);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void ForgetOurs() => Tensor.Zeros([256 << 20], DType.UInt8).DataPointer();

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void ForgetTheirs() => torch.zeros(256 << 20, torch.uint8).bytes[0] = 1;

    private sealed class Holder(Tensor held)
    {
        public static readonly List<Tensor> Made = [];

        ~Holder()
        {
            float value = (float)held;
            held.Dispose();
            Made.Add(Vector(value + 1));
        }
    }
}
