namespace Wick.Tests.Binding;

public sealed class ScopeTests
{
    [Fact]
    public void AScopeDisposesAllButWhatEscapesOrIsKept()
    {
        Tensor before = Vector(1), escaped, kept, left;
        using (new TensorScope())
        {
            using (var inner = new TensorScope())
            {
                (escaped, kept, left) = (inner.Escape(before + 1), (before + 2).Keep(), before + 3);
                inner.Escape(before);
                for (int i = 0; i < 1000; i++)
                {
                    (before + i).Dispose();
                }
            }
            Assert.True(left.IsDisposed);
            Holds(escaped, 2);
        }
        Assert.True(escaped.IsDisposed);
        Holds(before + kept, 4);
    }

    [Fact]
    public void ScopesMayEndOutOfOrderAndTwice()
    {
        TensorScope outer = new(), inner = new();
        ModeScope noGrad = Modes.NoGrad(), cast = Modes.Autocast(DeviceKind.Cpu);
        outer.Dispose();
        Tensor made = Vector(1);
        Assert.False(made.IsDisposed);
        foreach (IDisposable each in new IDisposable[] { inner, noGrad, cast, outer, noGrad })
        {
            each.Dispose();
        }

        Assert.True(made.IsDisposed);
        Assert.True(Modes.IsGradEnabled);
        Assert.Null(Modes.AutocastType(Device.Cpu));
        Holds(Vector(2), 2);
    }

    [Fact]
    public async Task ScopesHoldAcrossAwait()
    {
        Tensor x = Leaf(1), later, inTask;
        using (new TensorScope())
        using (Modes.NoGrad())
        {
            await Task.Delay(1).ConfigureAwait(true);
            later = x * 2;
            inTask = await Task.Run(() => x * 3);
            Assert.False(later.RequiresGrad || inTask.RequiresGrad);
            using (Modes.EnableGrad())
            {
                await Task.Yield();
                Assert.True((x * 2).RequiresGrad);
            }
        }
        Assert.True(later.IsDisposed && inTask.IsDisposed && (x * 2).RequiresGrad);
    }

    [Fact]
    public async Task ConcurrentTasksDoNotSeeEachOthersScopes()
    {
        Tensor x = Leaf(1);
        using var shared = new TensorScope();
        Tensor[][] results = await Task.WhenAll(Enumerable.Range(0, 16).Select(task => Task.Run(async () =>
        {
            var made = new Tensor[50];
            for (int i = 0; i < made.Length; i++)
            {
                using var scope = new TensorScope();
                using var grad = Modes.EnableGrad(task % 2 == 0);
                Tensor first = x * task;
                await Task.Yield();
                made[i] = scope.Escape(first + x);
                Assert.Equal((task % 2 == 0, task + 1), (made[i].RequiresGrad, (int)made[i]));
            }
            return made;
        })));

        Assert.DoesNotContain(results.SelectMany(made => made), tensor => tensor.IsDisposed);
        shared.Dispose();
        Assert.DoesNotContain(results.SelectMany(made => made), tensor => !tensor.IsDisposed);
    }

    [Fact]
    public async Task ATaskThatOutlivesItsScopesKeepsTheModesAndOwnsItsTensors()
    {
        var ended = new TaskCompletionSource();
        Task<Tensor> late;
        using (new TensorScope())
        using (Modes.NoGrad())
        {
            late = Task.Run(async () =>
            {
                await ended.Task;
                return Leaf(1) * 2;
            });
        }
        Collect();
        ended.SetResult();

        Assert.False((await late).RequiresGrad);
    }

    [Fact]
    public async Task AnAsyncIteratorThatYieldsInsideItsModesFails()
    {
        static async IAsyncEnumerable<int> Count()
        {
            using var noGrad = Modes.NoGrad();
            await Task.Yield();
            yield return 1;
            yield return 2;
        }

        Assert.Contains("yield return", (await Assert.ThrowsAsync<InvalidOperationException>(async () => await Count().ToArrayAsync())).Message);
        await Assert.ThrowsAsync<InvalidOperationException>(async () => await Count().FirstAsync());
        Assert.True(Modes.IsGradEnabled);
    }

    [Fact]
    public async Task AnAsyncIteratorHasModesBetweenYieldsAndItsConsumers()
    {
        static async IAsyncEnumerable<(bool, DType)> Multiply(Tensor x)
        {
            for (int i = 0; i < 2; i++)
            {
                Tensor y;
                using (ModeScope noGrad = Modes.NoGrad(), inner = Modes.NoGrad())
                {
                    await Task.Yield();
                    y = x.MatMul(x);
                    noGrad.Dispose();
                }
                yield return (y.RequiresGrad, y.DType);
            }
        }

        using var cast = Modes.Autocast(DeviceKind.Cpu);
        Assert.Equal([(false, DType.BFloat16), (false, DType.BFloat16)], await Multiply(Tensor.Ones([2, 2]).RequireGrad()).ToArrayAsync());
    }

    [Fact]
    public async Task WhatAnAsyncIteratorMakesAfterAYieldIsItsConsumers()
    {
        static async IAsyncEnumerable<Tensor> Make()
        {
            using var scope = new TensorScope();
            await Task.Yield();
            yield return Vector(1);
            yield return Vector(2);
        }

        Tensor[] made;
        using (new TensorScope())
        {
            made = await Make().ToArrayAsync();
            Assert.True(made[0].IsDisposed);
            Holds(made[1], 2);
        }
        Assert.True(made[1].IsDisposed);
    }

    [Fact]
    public async Task AnotherFlowMayDisposeAScopeToNoEffect()
    {
        ModeScope elsewhere = await Task.Run(Modes.NoGrad);
        using var cast = Modes.Autocast(DeviceKind.Cpu);

        elsewhere.Dispose();

        Assert.Equal((true, DType.BFloat16), (Modes.IsGradEnabled, Modes.AutocastType(Device.Cpu)));
    }

    [Fact]
    public void WhatInferenceMakesCannotBeSavedForBackward()
    {
        Tensor x = Leaf(1), made;
        using (Modes.Inference())
        {
            made = x * 2;
            Assert.True(Modes.IsInference && made.IsInference && !made.RequiresGrad);
        }
        Assert.Throws<WickAutogradException>(() => made * x);
    }

    [Fact]
    public void AutocastNestsAndModesCanBeCaptured()
    {
        Tensor x = Tensor.Ones([2, 2]);
        Context captured;
        using (Modes.Autocast(DeviceKind.Cpu))
        {
            Assert.Equal(DType.BFloat16, x.MatMul(x).DType);
            captured = Modes.Capture();
            using var off = Modes.Autocast(DeviceKind.Cpu, enabled: false);
            Assert.Equal(DType.Float32, x.MatMul(x).DType);
        }
        Assert.Throws<WickDTypeException>(() => Modes.Autocast(DeviceKind.Cpu, DType.Int32));
        Assert.Equal(DType.Float32, x.MatMul(x).DType);

        using var again = Modes.Use(captured);
        captured.Dispose();
        Assert.Equal(DType.BFloat16, x.MatMul(x).DType);
    }
}
