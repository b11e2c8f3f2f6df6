using System.Runtime.InteropServices;

namespace Oracle.Programs;

// The steps that share elements, and those that change them.
internal sealed partial class RandomProgram
{
    private readonly List<Address> addresses = [];

    /// <summary>The host's way to the elements of <paramref name="Holder"/>, by their row-major positions.</summary>
    private sealed record Address(Value Holder, Func<long, double> Read, Action<long, double> Write);

    private void View() => Add(ViewOf(Any()));

    private Value ViewOf(Value whole)
    {
        var (value, dim) = Along(whole);
        Tensor x = value.Tensor;
        int other = random.Next(value.Shape.Length);
        long size = value.Shape[dim], start = Below(size), count = value.Count;
        long[] sizes = value.Shape;
        Tensor view = OneOf(
            () => x.transpose(dim, other),
            () => x.permute([.. Enumerable.Range(0, sizes.Length).Select(d => (long)(d + dim) % sizes.Length)]),
            () => x.select(dim, start),
            () => x.narrow(dim, start, 1 + Below(size - start)),
            () => x.slice(dim, start % 2, size, 2 + Below(2)),
            () => x.reshape(-1),
            () => x.reshape([.. sizes.Reverse()]),
            () => x.contiguous().view(sizes),
            () => dim == other ? x.squeeze() : x.diagonal(0, dim, other),
            () => value.MayOverlap ? x.squeeze() : x.detach(),
            () => IsLarge(value) ? x.squeeze() : x.unsqueeze(dim).expand([.. sizes[..dim], 2, .. sizes[dim..]]),
            () => IsLarge(value) || size < 2 ? x.squeeze() : x.unfold(dim, 2, 1 + Below(2)),
            () => x.is_contiguous() && count > 3 ? x.as_strided([2, count / 2], [Below(2) + 1, 1], x.storage_offset() + Below(count / 2 - 1)) : x.squeeze());
        return value.Viewed(view);
    }

    /// <summary>A value, or a passing view of one, that may be changed. Null if none turns up.</summary>
    private Value? Target()
    {
        for (int tries = 0; tries < 4; tries++)
        {
            if (Any() is { Family.IsSaved: false, Bounds.Size: <= MostOfATarget } value)
            {
                // libtorch takes a view for a leaf if its base has come to require a gradient since its last use.
                if (trial.IsRecording && differentiable)
                {
                    value.Tensor.unsqueeze(0);
                }
                return OneIn(3) ? ViewOf(value) : value;
            }
        }
        return null;
    }

    /// <summary>Wick reads all of an op's operands before it writes. For that, libtorch needs a copy.</summary>
    private Tensor Source(Value source, Value target) =>
        trial.IsRecording && source.Family == target.Family ? source.Tensor.clone() : source.Tensor;

    private void Write()
    {
        if (Target() is not { } target)
        {
            return;
        }
        Tensor x = target.Tensor;
        if (target.MayOverlap)
        {
            // Only a fill has one meaning here.
            OneOf(() => x.detach().fill_(2), () => x.detach().zero_());
            target.Family.Bounds |= new Bounds(2);
            return;
        }
        Value source = Fitting(target.Shape);
        Tensor y = Source(source, target);
        var (own, other) = (target.Bounds, source.Bounds);
        using IDisposable? mode = OneIn(8) ? no_grad() : null;
        target.Family.Bounds |= OneOf(
            () => Bounded(x.add_(y), own + other),
            () => Bounded(x.sub_(y), own + other),
            () => Bounded(x.copy_(y), other),
            () => Bounded(x.copy_(y.detach().to(ScalarType.Int32)), other),
            () => Bounded(Reading(x.mul_(y), source), own * other),
            () => Bounded(x.add_(y).mul_(-1).add_(1), own + other + new Bounds(1)),
            () => Bounded(x.mul_(2), own * 2),
            () => Bounded(x.fill_(3), new(3)),
            () => Bounded(x.requires_grad ? x.fill_(0) : x.zero_(), own),
            () => Bounded(x.masked_fill_(y > 0, 1), own),
            () => Bounded(Reading(x.relu_(), target), own));
    }

    private static Bounds Bounded(Tensor written, Bounds bounds) => bounds;

    private void WriteByIndex()
    {
        if (Target() is not { Bounds.IsWhole: true, MayOverlap: false } whole)
        {
            return;
        }
        var (target, dim) = Along(whole);
        long size = target.Shape[dim], count = 1 + Below(Math.Min(size + 1, 6));
        long[] sizes = [.. target.Shape[..dim], count, .. target.Shape[(dim + 1)..]];
        Value source = Filling(sizes);
        Tensor x = target.Tensor, y = Source(source, target);
        TensorIndex[] place = [.. Enumerable.Repeat(TensorIndex.Colon, dim), TensorIndex.Tensor(Indices(size, 1))];
        OneOf(
            () => x.index_add_(dim, Indices(size, count), y, 1),
            () => x.scatter_add_(dim, Indices(size, sizes), y),
            () => x.index_fill_(dim, Indices(size, count), 1),
            () => x.index_put_(y.narrow(dim, 0, 1), place));
        Reading(x, source);
        target.Family.Bounds += source.Bounds * count;
    }

    private void Rebind()
    {
        Value value = Any(), source = Any();
        if (value != source)
        {
            values[values.IndexOf(value)] = source.Viewed(value.Tensor.set_(source.Tensor));
        }
    }

    private void Expose() => addresses.Add(dtype == ScalarType.Float32 ? Expose<float>() : Expose<double>());

    private Address Expose<T>() where T : unmanaged, System.Numerics.INumberBase<T>
    {
        int way = random.Next(4);
        Trace($"    way {way}");
        T[]? array = way == 0 ? Array.ConvertAll(new T[Samples.Count(shape)], _ => T.CreateTruncating(Below(9) - 4)) : null;
        if (array is not null)
        {
            Add(from_array(array).view(shape).to(trial.Device).detach(), new(4));
        }
        Value value = array is null ? Any() : values[^1], holder = WithDimensions(value.Viewed(value.Tensor.detach()), 1);
        Tensor x = Kept(holder.Tensor);
        long[] strides = x.stride();
        long offset = x.storage_offset();

        // The host has no way to a GPU's memory, so ops stand in.
        if (trial.OnGpu)
        {
            return new(holder, i => Element(i).ToDouble(), (i, number) => Element(i).fill_(number));
        }
        if (array is not null)
        {
            return new(holder, i => double.CreateTruncating(array[i]), (i, number) => array[i] = T.CreateTruncating(number));
        }
        if (way == 1)
        {
            nint first = x.storage<T>().data_ptr(), size = Marshal.SizeOf<T>();
            return new(
                holder,
                i => double.CreateTruncating(Marshal.PtrToStructure<T>(first + (Place(i) * size))),
                (i, number) => Marshal.StructureToPtr(T.CreateTruncating(number), first + (Place(i) * size), false));
        }
        var data = x.data<T>();
        return new(holder, i => double.CreateTruncating(data[Coordinates(i)]), (i, number) => data[Coordinates(i)] = T.CreateTruncating(number));

        Tensor Element(long position) => x.as_strided([1], [1], Place(position));

        int Place(long position) => (int)(offset + Coordinates(position).Zip(strides, (index, stride) => index * stride).Sum());

        long[] Coordinates(long position)
        {
            var coordinates = new long[strides.Length];
            for (int dim = strides.Length - 1; dim >= 0; dim--)
            {
                (position, coordinates[dim]) = Math.DivRem(position, holder.Shape[dim]);
            }
            return coordinates;
        }
    }

    private void UseAddress()
    {
        if (addresses.Count == 0)
        {
            Expose();
        }
        Address address = addresses[random.Next(addresses.Count)];
        Value holder = address.Holder;
        trial.Note($"read {trial.Observations.Count}, at an address", address.Read(Below(holder.Count)) + 0.0);
        for (int i = 0; i < 3 && !holder.Family.IsSaved; i++)
        {
            address.Write(Below(holder.Count), Below(9) - 4);
            holder.Family.Bounds |= new Bounds(4);
        }
        if (OneIn(3))
        {
            addresses.Remove(address);
            holder.Tensor.Dispose();
        }
    }
}
