using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using static Coderack.Native;

namespace Coderack {
  public sealed class CoderackException : Exception {
    public CoderackException(int status, string message, Exception cause) : base(message, cause) {
      Status = status;
    }

    public int Status { get; }
  }

  /// Owns everything made through it. There is no finalizer, because the collector's thread must
  /// not call into a context that another thread is using.
  public sealed class Context : IDisposable {
    readonly List<GCHandle> callbacks = new List<GCHandle>();
    IntPtr pointer;

    public Context() {
      if (cr_api_version() < CR_API_VERSION) throw new NotSupportedException("coderack is too old");
      Check(cr_context_create(out pointer));
    }

    /// For the calls in Native that have no wrapper.
    public IntPtr Pointer =>
        pointer != IntPtr.Zero ? pointer : throw new ObjectDisposedException(nameof(Context));

    /// The first exception that a callback has thrown in the call now under way.
    internal Exception Fault;

    public uint Word(int sort, string name) {
      Check(cr_word_find(Pointer, sort, Utf8.Of(name), out uint word));
      return word;
    }

    public uint Fact(string name) => Word(CR_SORT_FACT, name);
    public uint Action(string name) => Word(CR_SORT_ACTION, name);

    /// For the `Tags` of `of_squad` and `of_kind`, and the `Variant` of a `use` of that place.
    public uint Concept(string name) {
      cr_word_def_init(out WordDef def, Size<WordDef>.Bytes);
      def.Sort = CR_SORT_CONCEPT;
      using (Pinned text = Utf8.Pin(name)) {
        def.Name = text.Address;
        Check(cr_word_define(Pointer, ref def, out uint word));
        return word;
      }
    }

    /// The text at an address that the library gave, such as a MindEvent's `Kind`.
    public static unsafe string Text(IntPtr letters) {
      if (letters == IntPtr.Zero) return null;
      int length = 0;
      while (((byte*)letters)[length] != 0) ++length;
      return Encoding.UTF8.GetString((byte*)letters, length);
    }

    public void Check(int status) {
      if (status == CR_OK) return;
      var buffer = new byte[1024];
      cr_message(pointer, buffer, (uint)buffer.Length);
      string message = Encoding.UTF8.GetString(buffer, 0, Array.IndexOf(buffer, (byte)0));
      Exception cause = null;
      if (status == CR_CALLBACK_FAILED) (cause, Fault) = (Fault, null);
      throw new CoderackException(status, message, cause);
    }

    /// False for CR_ABSENT, which is an answer and not a mistake.
    public bool Found(int status) {
      if (status == CR_ABSENT) return false;
      Check(status);
      return true;
    }

    public void Dispose() {
      if (pointer == IntPtr.Zero) return;
      Check(cr_context_destroy(pointer));
      pointer = IntPtr.Zero;
      foreach (GCHandle handle in callbacks) handle.Free();
    }

    /// A `user` pointer that keeps `function` alive for as long as any crowd could call it.
    internal IntPtr Keep(object function) {
      callbacks.Add(GCHandle.Alloc(new Callback { Context = this, Function = function }));
      return GCHandle.ToIntPtr(callbacks[callbacks.Count - 1]);
    }

    internal void Destroy(ref ulong handle) {
      if (handle != 0 && pointer != IntPtr.Zero) Check(cr_destroy(pointer, handle));
      handle = 0;
    }
  }

  /// Holds a value still while a definition points to it.
  sealed class Pinned : IDisposable {
    GCHandle handle;

    public Pinned(object value) { handle = GCHandle.Alloc(value, GCHandleType.Pinned); }
    public IntPtr Address => handle.AddrOfPinnedObject();
    public void Dispose() => handle.Free();
  }

  static class Utf8 {
    public static byte[] Of(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");
    public static Pinned Pin(string text) => new Pinned(Of(text));
  }

  static class Size<T> where T : struct {
    public static readonly uint Bytes = (uint)Marshal.SizeOf<T>();
  }
}
