using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using static Coderack.Native;

namespace Coderack {
  /// A set's own data in each mind.
  public struct State<T> where T : struct {
    internal uint Word;
  }

  /// Looks after memory that a whole crowd shares. It is called on the thread that ticks.
  public interface IService {
    /// Returns false to keep the request for the next tick.
    bool Serve(Mind asker, Payload request, IntPtr memory);
    /// The agent has left the crowd: end its leases.
    void Leave(uint agent, IntPtr memory);
  }

  /// A crowd takes a copy, so a set can be disposed of once its crowds are made.
  public sealed class Set : IDisposable {
    static readonly Dictionary<Type, int> fieldTypes = new Dictionary<Type, int> {
      [typeof(byte)] = CR_FIELD_UINT8,
      [typeof(int)] = CR_FIELD_INT32,
      [typeof(uint)] = CR_FIELD_UINT32,
      [typeof(float)] = CR_FIELD_FLOAT,
      [typeof(Vec3)] = CR_FIELD_VEC3,
    };

    readonly Context cr;
    ulong handle;

    public ulong Handle => handle;

    Set(Context context) { cr = context; }

    /// An empty set, for codelets written in C#.
    public Set(Context context, string name) : this(context) {
      cr_set_def_init(out SetDef def, Size<SetDef>.Bytes);
      using (Pinned text = Utf8.Pin(name)) {
        def.Name = text.Address;
        cr.Check(cr_set_create(cr.Pointer, ref def, out handle));
      }
    }

    /// Only `navigation` needs the grid, or other terrain.
    public static Set Stock(Context cr, string name, NavTerrain grid = null) {
      var set = new Set(cr);
      cr_stock_def_init(out StockDef def, Size<StockDef>.Bytes);
      def.Terrain = grid?.Handle ?? 0;
      cr.Check(cr_set_create_stock(cr.Pointer, Utf8.Of(name), ref def, out set.handle));
      return set;
    }

    /// The set `behaviours`, from TOML. `facts` names the host's own, with spaces between.
    public static Set Behaviours(Context cr, string toml, string team = null, string facts = null) {
      var set = new Set(cr);
      cr.Check(cr_set_load_design(cr.Pointer, Utf8.Of(toml), Utf8.Of(team), Utf8.Of(facts),
                                  out set.handle, null));
      return set;
    }

    /// Each crowd gets `bytes` of zeroed memory, which it hashes and saves.
    public void Service(uint bytes, IService service) =>
        cr.Check(cr_set_add_service(cr.Pointer, Handle, bytes, Callback.Server,
                                    Callback.Leaver, cr.Keep(service)));

    /// `run` is posted on news of `when`.
    public void Scout(string name, uint when, Action<Mind> run, int urgency = 50) {
      cr_scout_def_init(out ScoutDef def, Size<ScoutDef>.Bytes);
      def.When0 = when;
      def.Urgency = urgency;
      def.Run = Callback.RunPointer;
      def.User = cr.Keep(run);
      using (Pinned text = Utf8.Pin(name)) {
        def.Name = text.Address;
        cr.Check(cr_set_add_scout(cr.Pointer, Handle, ref def));
      }
    }

    /// A reason for an action. `weigh` gives an option's strength, 0-1.
    public uint Motive(string name, uint action, Func<Mind, Aim, float> weigh) {
      cr_motive_def_init(out MotiveDef def, Size<MotiveDef>.Bytes);
      def.Action = action;
      def.Weigh = Callback.WeighPointer;
      def.User = cr.Keep(weigh);
      using (Pinned text = Utf8.Pin(name)) {
        def.Name = text.Address;
        cr.Check(cr_set_add_motive(cr.Pointer, Handle, ref def, out uint word));
        return word;
      }
    }

    /// The fields of `T`, each a byte, int, uint, float or Vec3, are saved and hashed by name.
    public State<T> State<T>(string name) where T : struct {
      FieldInfo[] members =
          typeof(T).GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
      var pins = new List<Pinned>();
      Func<object, IntPtr> pin = value => {
        pins.Add(new Pinned(value));
        return pins.Last().Address;
      };
      try {
        cr_state_def_init(out StateDef def, Size<StateDef>.Bytes);
        def.Name = pin(Utf8.Of(name));
        def.Bytes = Size<T>.Bytes;
        def.FieldCount = (uint)members.Length;
        def.Fields = pin(members.Select(member => new Field {
          Name = pin(Utf8.Of(member.Name)),
          Type = TypeOf(member),
          Offset = (uint)Marshal.OffsetOf<T>(member.Name),
        }).ToArray());
        cr.Check(cr_set_add_state(cr.Pointer, Handle, ref def, out uint word));
        return new State<T> { Word = word };
      } finally {
        foreach (Pinned pinned in pins) pinned.Dispose();
      }
    }

    public void Dispose() => cr.Destroy(ref handle);

    static int TypeOf(FieldInfo member) =>
        fieldTypes.TryGetValue(member.FieldType, out int type)
            ? type
            : throw new ArgumentException($"state cannot hold {member.FieldType} {member.Name}");
  }
}
