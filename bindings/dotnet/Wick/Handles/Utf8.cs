using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Wick;

/// <summary>Text as C takes and gives it.</summary>
internal static unsafe class Utf8
{
    static readonly UTF8Encoding Strict = new(encoderShouldEmitUTF8Identifier: false, throwOnInvalidBytes: true);

    /// <exception cref="ArgumentException">C would see other text, and so another file or name.</exception>
    public static byte[] Encode(string text, [CallerArgumentExpression(nameof(text))] string? name = null)
    {
        ArgumentNullException.ThrowIfNull(text, name);
        return text.Contains('\0') ? throw new ArgumentException("The text holds a null character.", name) : Strict.GetBytes(text + '\0');
    }

    public static byte[]? EncodeOrNull(string? text, [CallerArgumentExpression(nameof(text))] string? name = null) =>
        text is null ? null : Encode(text, name);

    public static string? Decode(byte* text) => Marshal.PtrToStringUTF8((nint)text);
}
