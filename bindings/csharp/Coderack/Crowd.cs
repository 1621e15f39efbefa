using System;
using System.Collections.Generic;
using System.Linq;
using static Coderack.Native;

namespace Coderack {
  /// Calls that name an agent who is not in the crowd return false.
  public sealed class Crowd : IDisposable {
    readonly Context cr;
    ulong handle;
    Command[] commands = new Command[16];

    public Crowd(Context context, ulong seed, params Set[] sets)
        : this(context, Def(seed), sets) {}

    /// Start `def` from Def(), and set such fields as `Stride` and `Up`.
    public Crowd(Context context, CrowdDef def, params Set[] sets) {
      cr = context;
      def.SetCount = (uint)sets.Length;
      using (var handles = new Pinned(sets.Select(set => set.Handle).ToArray())) {
        def.Sets = handles.Address;
        cr.Check(cr_crowd_create(cr.Pointer, ref def, out handle));
      }
    }

    public static CrowdDef Def(ulong seed = 1) {
      cr_crowd_def_init(out CrowdDef def, Size<CrowdDef>.Bytes);
      def.Seed = seed;
      return def;
    }

    public ulong Handle => handle;
    internal Context Context => cr;

    public ulong Hash {
      get {
        cr.Check(cr_crowd_hash(cr.Pointer, handle, out ulong hash));
        return hash;
      }
    }

    /// Answers a query such as line_of_sight.
    public void Provide(string query, Func<Vec3, Vec3, bool> test) {
      cr_query_def_init(out QueryDef def, Size<QueryDef>.Bytes);
      def.Answer = Callback.TestPointer;
      def.User = cr.Keep(test);
      using (Pinned text = Utf8.Pin(query)) {
        def.Name = text.Address;
        cr.Check(cr_crowd_provide(cr.Pointer, handle, ref def));
      }
    }

    public void Provide(string query, Grid grid) =>
        cr.Check(cr_crowd_provide_clear(cr.Pointer, handle, Utf8.Of(query), grid.Handle));

    public uint AddSquad() {
      cr.Check(cr_crowd_add_squad(cr.Pointer, handle, out uint squad));
      return squad;
    }

    public void Add(uint entity, uint squad = 0) {
      cr_agent_def_init(out AgentDef def, Size<AgentDef>.Bytes);
      def.Entity = entity;
      def.Squad = squad;
      cr.Check(cr_crowd_add(cr.Pointer, handle, ref def));
    }

    public bool Remove(uint agent) => cr.Found(cr_crowd_remove(cr.Pointer, handle, agent));

    public void Pin(uint squad, Percept note) =>
        cr.Check(cr_crowd_pin(cr.Pointer, handle, squad, ref note));

    /// Returns whether it was there.
    public bool Unpin(uint squad, uint fact, uint subject = 0) =>
        cr.Found(cr_crowd_unpin(cr.Pointer, handle, squad, fact, subject));

    /// A note on a squad's board, such as order_failed.
    public Percept? Note(uint squad, uint fact, uint subject = 0) =>
        cr.Found(cr_crowd_note(cr.Pointer, handle, squad, fact, subject, out Percept note))
            ? note
            : (Percept?)null;

    public bool Tell(uint agent, Percept percept) =>
        cr.Found(cr_crowd_tell(cr.Pointer, handle, agent, ref percept));

    /// An event's pointers last until `observer` returns. Null stops observing.
    public void Observe(Action<MindEvent> observer) =>
        cr.Check(observer == null
            ? cr_crowd_observe(cr.Pointer, handle, null, IntPtr.Zero)
            : cr_crowd_observe(cr.Pointer, handle, Callback.Observer, cr.Keep(observer)));

    public bool Sense(uint agent, Body body, Percept[] percepts, int count) {
      if (count < 0 || count > percepts.Length) throw new ArgumentOutOfRangeException(nameof(count));
      return cr.Found(cr_crowd_sense(cr.Pointer, handle, agent, ref body, percepts, (uint)count));
    }

    /// `report` is one of CR_COMMAND_*.
    public bool Report(Command command, int report) =>
        cr.Found(cr_crowd_report(cr.Pointer, handle, command.Agent, command.Id, report));

    /// If a callback throws, the tick is finished, and then this throws with that as its cause.
    public void Tick() => cr.Check(cr_crowd_tick(cr.Pointer, handle));

    public uint Advance(float seconds) {
      cr.Check(cr_crowd_advance(cr.Pointer, handle, seconds, out uint ticks));
      return ticks;
    }

    /// The array is used again by the next call, so that a frame makes no garbage.
    public ArraySegment<Command> Commands() {
      cr.Check(cr_crowd_commands(cr.Pointer, handle, null, 0, out uint count));
      if (count > commands.Length) commands = new Command[2 * count];
      cr.Check(cr_crowd_commands(cr.Pointer, handle, commands, count, out count));
      return new ArraySegment<Command>(commands, 0, (int)count);
    }

    /// Read-only, and good until the next inspection.
    public Mind Inspect(uint agent, string set = null) {
      cr.Check(cr_crowd_inspect(cr.Pointer, handle, agent, Utf8.Of(set), out ulong mind));
      return new Mind(cr, mind);
    }

    public byte[] Save() {
      cr.Check(cr_crowd_save(cr.Pointer, handle, null, 0, out uint size));
      var snapshot = new byte[size];
      cr.Check(cr_crowd_save(cr.Pointer, handle, snapshot, size, out size));
      return snapshot;
    }

    public void Restore(byte[] snapshot) =>
        cr.Check(cr_crowd_restore(cr.Pointer, handle, snapshot, (uint)snapshot.Length));

    /// Puts the set in place of the one of its name, or adds it.
    public void Reload(Set set) => cr.Check(cr_crowd_reload(cr.Pointer, handle, set.Handle));

    /// What the latest Restore or Reload had no place for.
    public List<string> LeftOut() {
      var names = new List<string>();
      while (cr.Found(cr_crowd_left_out(cr.Pointer, handle, (uint)names.Count, out IntPtr name))) {
        names.Add(Context.Text(name));
      }
      return names;
    }

    public void Dispose() => cr.Destroy(ref handle);
  }
}
