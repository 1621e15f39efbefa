using System;
using static Coderack.Native;

namespace Coderack {
  /// Good only in the callback that was given it. A kept one throws, with CR_STALE.
  public struct Mind {
    readonly Context cr;

    /// `handle` may be a MindEvent's `Mind`.
    public Mind(Context context, ulong handle) {
      cr = context;
      Handle = handle;
    }

    public ulong Handle { get; }

    public Self Self {
      get {
        cr.Check(cr_mind_self(cr.Pointer, Handle, out Self self, Size<Self>.Bytes));
        return self;
      }
    }

    public Belief? Nearest(uint fact) =>
        cr.Found(cr_mind_nearest(cr.Pointer, Handle, fact, out Belief found)) ? found : (Belief?)null;

    public Belief? Latest(uint fact) =>
        cr.Found(cr_mind_latest(cr.Pointer, Handle, fact, out Belief found)) ? found : (Belief?)null;

    public T Get<T>(State<T> state) where T : struct {
      var value = new T[1];
      using (var pinned = new Pinned(value)) {
        cr.Check(cr_mind_state(cr.Pointer, Handle, state.Word, pinned.Address, Size<T>.Bytes));
      }
      return value[0];
    }

    public void Put<T>(State<T> state, T value) where T : struct {
      using (var pinned = new Pinned(new[] { value })) {
        cr.Check(cr_mind_set_state(cr.Pointer, Handle, state.Word, pinned.Address, Size<T>.Bytes));
      }
    }

    /// The memory of its set's service, until the next restore or reload.
    public IntPtr Service {
      get {
        cr.Check(cr_mind_service(cr.Pointer, Handle, out IntPtr memory));
        return memory;
      }
    }

    /// Asks that service. False if its outbox is full.
    public bool Request(Payload request, float strength) {
      int status = cr_mind_request(cr.Pointer, Handle, ref request, strength);
      if (status != CR_FULL) cr.Check(status);
      return status == CR_OK;
    }

    public void Propose(uint motive, Aim aim) =>
        cr.Check(cr_mind_propose(cr.Pointer, Handle, motive, ref aim, 0));
  }
}
