using System.Collections;
using System.Diagnostics.CodeAnalysis;
using Wick.Interop;

namespace Wick;

/// <remarks>It holds its tensors by itself. Each one that it gives is a new object, for a scope or the caller to dispose.</remarks>
public sealed unsafe partial class TensorDictionary : IReadOnlyDictionary<string, Tensor>
{
    /// <summary>Makes a dictionary of these very tensors, not of copies.</summary>
    public TensorDictionary(IEnumerable<KeyValuePair<string, Tensor>> tensors) : this()
    {
        ArgumentNullException.ThrowIfNull(tensors);
        foreach (var (name, tensor) in tensors)
        {
            Add(name, tensor);
        }
    }

    /// <summary>The tensors' names, in the order of insertion.</summary>
    public IEnumerable<string> Keys => Positions(Count).Select(NameAt);

    /// <summary>The tensors, in the order of insertion.</summary>
    public IEnumerable<Tensor> Values => Keys.Select(Get);

    /// <summary>A copy of the metadata, to which <see cref="PutText"/> adds.</summary>
    public IReadOnlyDictionary<string, string> Metadata => Positions(TextCount).Select(TextAt).ToDictionary();

    int IReadOnlyCollection<KeyValuePair<string, Tensor>>.Count => checked((int)Count);

    /// <summary>The tensor that has a name.</summary>
    /// <exception cref="KeyNotFoundException">None has.</exception>
    public Tensor this[string key]
    {
        get => TryGetValue(key, out Tensor? tensor) ? tensor : throw new KeyNotFoundException($"There is no tensor named '{key}'.");
        set => Put(key, value);
    }

    /// <summary>Adds a tensor under a new name.</summary>
    /// <exception cref="ArgumentException">The name is taken.</exception>
    public void Add(string name, Tensor tensor) =>
        Put(ContainsKey(name) ? throw new ArgumentException($"There is a tensor named '{name}' already.", nameof(name)) : name, tensor);

    /// <summary>Adds metadata, and then writes the file as <see cref="Save(string)"/> does.</summary>
    public void Save(string path, IReadOnlyDictionary<string, string>? metadata)
    {
        foreach (var (key, value) in metadata ?? Enumerable.Empty<KeyValuePair<string, string>>())
        {
            PutText(key, value);
        }
        Save(path);
    }

    /// <inheritdoc/>
    public bool ContainsKey(string key)
    {
        ulong found = Find(key);
        Errors.Check(Native.wick_release(found));
        return found != 0;
    }

    /// <inheritdoc/>
    public bool TryGetValue(string key, [MaybeNullWhen(false)] out Tensor value)
    {
        ulong found = Find(key);
        value = found == 0 ? null : new Tensor(new Owned(found));
        return value is not null;
    }

    /// <inheritdoc/>
    public IEnumerator<KeyValuePair<string, Tensor>> GetEnumerator() => Keys.Select(name => KeyValuePair.Create(name, Get(name))).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    static IEnumerable<long> Positions(long count) => Enumerable.Range(0, checked((int)count)).Select(position => (long)position);

    ulong Find(string key)
    {
        ulong found;
        wick_error* error;
        fixed (byte* name = Utf8.Encode(key))
        {
            error = Native.wick_dictionary_get(Handle, name, &found);
        }
        GC.KeepAlive(this);
        if (Native.wick_error_code(error) == Native.WICK_ERROR_ARGUMENT)
        {
            Errors.Discard(error);
            return 0;
        }
        Errors.Check(error);
        return found;
    }
}
