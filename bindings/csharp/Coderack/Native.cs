// Written by ./generate from <coderack/coderack.h>, which documents it. Do not edit.
using System;
using System.Runtime.InteropServices;

namespace Coderack {
  [StructLayout(LayoutKind.Sequential)]
  public struct Vec3 {
    public float X, Y, Z;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Body {
    public Vec3 Position;
    public Vec3 Velocity;
    public Vec3 Facing;
    public float Health;
    public float Speed;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Percept {
    public uint Fact;
    public uint Subject;
    public Vec3 Position;
    public Vec3 Velocity;
    public Vec3 Facing;
    public uint Object;
    public float Value;
    public uint Tags;
    public float Confidence;
    public float Salience;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Belief {
    public Percept Content;
    public float Age;
    public float Confidence;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Aim {
    public uint Target;
    public Vec3 Position;
    public float Amount;
    public uint Variant;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Intention {
    public uint Action;
    public uint Motive;
    public Aim Aim;
    public float Strength;
    public uint Id;
    public uint Since;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Command {
    public uint Agent;
    public uint Id;
    public uint Action;
    public uint Motive;
    public Aim Aim;
    public Vec3 Via;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Claim {
    public uint Role;
    public uint Key;
    public uint Holder;
    public float Strength;
    public Vec3 Position;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Payload {
    public uint Words0, Words1, Words2, Words3;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Shape {
    public IntPtr Layer;
    public IntPtr Points;
    public uint PointCount;
    public int Type;
    public float Radius;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct WordDef {
    public uint Size;
    public int Sort;
    public IntPtr Name;
    public uint Channels0, Channels1, Channels2, Channels3;
    public int Event;
    public int Urgency;
    public float Memory;
    public float Tolerance;
    public int ValueIsLength, FacingIsLength;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Segment {
    public Vec3 From, To;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct LabelQuestion {
    public uint Who;
    public uint Label;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct HidingQuestion {
    public Vec3 Target, Squad;
    public uint Index;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct HidingPlace {
    public Vec3 Position;
    public uint Found;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Ground {
    public int Walkable;
    public float Cost;
    public int Door;
    public int OneWayX, OneWayY;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct GridDef {
    public uint Size;
    public int Width, Height;
    public uint GroundCount;
    public IntPtr Cells;
    public IntPtr Grounds;
    public float Clearance;
    public Vec3 Origin;
    public Vec3 XSide, YSide;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Arc {
    public uint From, To;
    public float Cost;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct WaypointsDef {
    public uint Size;
    public uint PlaceCount;
    public IntPtr Places;
    public IntPtr Arcs;
    public uint ArcCount;
    public int ThreadSafe;
    public IntPtr ClearWalk;
    public IntPtr User;
    public float LinkRange;
    public uint Reserved;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Link {
    public uint Place;
    public float Cost;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Linking {
    public uint Size;
    public uint Capacity;
    public IntPtr Links;
    public uint Count;
    public int IsBlocked;
    public int IsGoal;
    public Vec3 Point;
    public Vec3 Entry;
    public uint Reserved;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct TerrainDef {
    public uint Size;
    public uint PlaceCount;
    public IntPtr Places;
    public IntPtr Arcs;
    public uint ArcCount;
    public int ThreadSafe;
    public IntPtr Sweep;
    public IntPtr Link;
    public IntPtr User;
    public float Fastest;
    public uint Reserved;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Route {
    public uint Size;
    public uint Capacity;
    public IntPtr Waypoints;
    public uint Count;
    public int Result;
    public uint Agent;
    public Vec3 From, To;
    public uint Reserved;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct StockDef {
    public uint Size;
    public uint Searches;
    public ulong Terrain;
    public uint CachedRoutes;
    public uint RoutesPerTick;
    public IntPtr FindRoute;
    public IntPtr User;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Need {
    public IntPtr Name;
    public IntPtr When0, When1, When2, When3;
    public float Value;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct NeedLink {
    public IntPtr From;
    public IntPtr To;
    public int Destroys;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Spot {
    public Vec3 Position;
    public uint ForKind;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Zone {
    public Vec3 Low, High;
    public float Advantage;
    public uint SpotCount;
    public uint FlankCount, RushCount;
    public IntPtr Spots;
    public IntPtr Flank;
    public IntPtr Rush;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Marker {
    public int Purpose;
    public Vec3 Position;
    public float Radius;
    public uint Count;
    public uint ForKind;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct CoverDef {
    public uint Size;
    public uint SpotCount;
    public uint ZoneCount;
    public uint MarkerCount;
    public IntPtr Spots;
    public IntPtr Zones;
    public IntPtr Markers;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Weight {
    public IntPtr Category;
    public float Value;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Line {
    public IntPtr Fact;
    public IntPtr Text;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Profile {
    public IntPtr Name;
    public float Skill;
    public float Reaction;
    public uint WeightCount, LineCount;
    public IntPtr Weights;
    public IntPtr Lines;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Category {
    public IntPtr Motive;
    public IntPtr Value;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct PersonalityDef {
    public uint Size;
    public uint ProfileCount;
    public IntPtr Profiles;
    public IntPtr Categories;
    public uint CategoryCount;
    public uint Reserved;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Weapon {
    public uint Slot;
    public float Reach;
    public float EffectiveRange;
    public float DamageRate;
    public float Ammunition;
    public int IsRanged;
    public int IsInHand;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct SetDef {
    public uint Size;
    public int ThreadSafe;
    public IntPtr Name;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct ScoutDef {
    public uint Size;
    public int Urgency;
    public IntPtr Name;
    public IntPtr Run;
    public IntPtr User;
    public uint When0, When1, When2, When3;
    public uint Unless0, Unless1, Unless2, Unless3;
    public uint LeadsTo0, LeadsTo1, LeadsTo2, LeadsTo3;
    public float Every;
    public int Each;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct MotiveDef {
    public uint Size;
    public uint Action;
    public IntPtr Name;
    public IntPtr Weigh;
    public IntPtr User;
    public float Lasts;
    public uint Reserved;
    public IntPtr Category;
    public float Band;
    public int Deliberate;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct TunableDef {
    public uint Size;
    public float Value;
    public IntPtr Name;
    public IntPtr Doc;
    public float Low, High;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Field {
    public IntPtr Name;
    public int Type;
    public uint Offset;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct StateDef {
    public uint Size;
    public uint Bytes;
    public IntPtr Name;
    public IntPtr Fields;
    public uint FieldCount;
    public int OnBoard;
    public IntPtr Initial;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct CrowdDef {
    public uint Size;
    public uint SetCount;
    public IntPtr Sets;
    public ulong Seed;
    public int TickRate;
    public int Policy;
    public int Curve;
    public uint RackSize;
    public int FixedTemperature;
    public Vec3 Up;
    public IntPtr ParallelFor;
    public IntPtr User;
    public int Chain;
    public uint World;
    public float Stride;
    public uint Reserved;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct QueryDef {
    public uint Size;
    public int ThreadSafe;
    public IntPtr Name;
    public IntPtr Answer;
    public IntPtr User;
    public int PerTick;
    public uint Reserved;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct AgentDef {
    public uint Size;
    public uint Entity;
    public uint Squad;
    public int Capacity;
    public float Importance;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct TunableInfo {
    public IntPtr Key;
    public IntPtr Doc;
    public float Value, Low, High;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Tally {
    public ulong Run, Fizzled, Evicted;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct LevelDef {
    public uint Size;
    public int ThreadSafe;
    public IntPtr IsClear;
    public IntPtr IsPassable;
    public IntPtr ClearWalk;
    public IntPtr Slide;
    public IntPtr User;
    public float Stride;
    public Vec3 Up;
    public float RadiusStrides;
    public float EarshotStrides;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Actor {
    public uint Size;
    public uint Entity;
    public int Side;
    public Body Body;
    public float Reach;
    public int IsRanged;
    public float Magazine;
    public int HasSpare;
    public float SightStrides;
    public float ViewDegrees;
    public uint Attacking;
    public uint Tags;
    public Vec3 Bound;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Remark {
    public IntPtr Set;
    public IntPtr Rule;
    public IntPtr Reason;
    public int Type;
    public float Value;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct MindEvent {
    public uint Size;
    public int Type;
    public uint Tick;
    public uint Agent;
    public ulong Mind;
    public IntPtr Set;
    public IntPtr Kind;
    public Payload Payload;
    public int Urgency;
    public uint Parent;
    public uint Serial;
    public Percept Percept;
    public Intention Intention;
    public uint Channel;
    public int Outcome;
    public Intention Incumbent;
    public float Margin;
    public uint RemarkCount, IncumbentRemarkCount;
    public IntPtr Remarks;
    public IntPtr IncumbentRemarks;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Self {
    public uint Size;
    public uint Entity;
    public Body Body;
    public Vec3 Up;
    public float Now;
    public int Temperature;
    public uint SquadSize;
    public Payload Payload;
    public float Stride;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct TraceDef {
    public uint Size;
    public int TickRate;
    public IntPtr Path;
    public IntPtr Title;
    public Vec3 Right, Down;
    public float KeepSeconds;
    public uint KeepBytes;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct LookDef {
    public uint Size;
    public float Radius;
    public IntPtr Name;
    public IntPtr Team;
    public IntPtr Kind;
    public float Sight;
    public float Cone;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct Symbol {
    public IntPtr Name;
    public int Value;
    public uint Colour;
  }

  [StructLayout(LayoutKind.Sequential)]
  public struct MapDef {
    public uint Size;
    public uint LegendCount;
    public IntPtr Rows;
    public IntPtr Legend;
    public Vec3 Origin;
    public float Cell;
  }

  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate int QueryFn(IntPtr cr, IntPtr question, IntPtr answer, IntPtr user);

  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate int LinkFn(IntPtr cr, ref Linking linking, IntPtr user);

  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate int RouteFn(IntPtr cr, ref Route route, IntPtr user);

  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate int RunFn(IntPtr cr, ulong mind, IntPtr user);

  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate int WeighFn(IntPtr cr, ulong mind, ref Intention option, ref float strength,
        IntPtr user);

  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate int MotorFn(IntPtr cr, ulong mind, ref Command command, IntPtr user);

  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate int ServeFn(IntPtr cr, ulong asker, ref Payload request, IntPtr memory,
        ref int is_served, IntPtr user);

  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate int LeaveFn(IntPtr cr, uint agent, IntPtr memory, IntPtr user);

  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate void ParallelForFn(IntPtr cr, ulong job, uint count, IntPtr user);

  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate int CanvasFn(IntPtr cr, ref Shape shape, IntPtr user);

  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate int ObserverFn(IntPtr cr, ref MindEvent @event, IntPtr user);

  public static class Native {
#if CODERACK_STATIC || (!UNITY_EDITOR && (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL))
    // These load no libraries, so libcoderack_static.a is linked into the player.
    const string Library = "__Internal";
#else
    // The runtime makes this coderack.dll, libcoderack.so or libcoderack.dylib.
    const string Library = "coderack";
#endif

    const CallingConvention Cdecl = CallingConvention.Cdecl;

    public const int CR_API_VERSION = 1;

    public const int CR_OK = 0;
    public const int CR_ABSENT = 1;
    public const int CR_INVALID = 2;
    public const int CR_STALE = 3;
    public const int CR_BUSY = 4;
    public const int CR_TOO_SMALL = 5;
    public const int CR_FULL = 6;
    public const int CR_CALLBACK_FAILED = 7;
    public const int CR_BAD_DATA = 8;
    public const int CR_UNSUPPORTED = 9;
    public const int CR_IO = 10;
    public const int CR_NO_MEMORY = 11;

    public const int CR_DRAW_LINE = 0;
    public const int CR_DRAW_DOTS = 1;
    public const int CR_DRAW_CIRCLE = 2;

    public const int CR_SORT_CONCEPT = 0;
    public const int CR_SORT_FACT = 1;
    public const int CR_SORT_CHANNEL = 2;
    public const int CR_SORT_ACTION = 3;
    public const int CR_SORT_MOTIVE = 4;
    public const int CR_SORT_ROLE = 5;
    public const int CR_SORT_ENDED = 6;
    public const int CR_SORT_FAILED = 7;
    public const int CR_SORT_KIND = 8;
    public const int CR_SORT_STATE = 9;
    public const int CR_SORT_TUNABLE = 10;
    public const int CR_SORT_QUERY = 11;

    public const int CR_TAG_RANGED = 1;
    public const int CR_TAG_FLEEING = 2;
    public const int CR_TAG_FRIENDLY = 4;
    public const int CR_TAG_BUFFED = 8;
    public const int CR_TAG_MINION = 16;
    public const int CR_TAG_TOWER = 32;
    public const int CR_TAG_BASE = 64;
    public const int CR_TAG_LOST = 128;
    public const int CR_TAG_KEPT = 256;
    public const int CR_TAG_FULL = 512;
    public const int CR_TAG_SHUT = 1024;
    public const int CR_TAG_PAYS = 2048;
    public const int CR_TAG_UNLIT = 4096;

    public const int CR_ORDER_GO = 0;
    public const int CR_ORDER_ASSAULT = 1;
    public const int CR_ORDER_AMBUSH = 2;
    public const int CR_ORDER_GUARD = 3;
    public const int CR_ORDER_PATROL = 4;

    public const int CR_FORMATION_LINE = 0;
    public const int CR_FORMATION_COLUMN = 1;
    public const int CR_FORMATION_WEDGE = 2;
    public const int CR_FORMATION_RING = 3;

    public const int CR_DUTY_CHARGE = 0;
    public const int CR_DUTY_FLANK = 1;
    public const int CR_DUTY_SHOOT = 2;
    public const int CR_DUTY_INSPECT = 3;
    public const int CR_DUTY_LIE_LOW = 4;
    public const int CR_DUTY_FALL_BACK = 5;
    public const int CR_DUTY_PATROL = 6;

    public const int CR_POSTURE_LIE_LOW = 0;
    public const int CR_POSTURE_SHOOT = 1;
    public const int CR_POSTURE_WITHDRAW = 2;
    public const int CR_POSTURE_FLANK = 3;
    public const int CR_POSTURE_PRESS = 4;

    public const int CR_SUPPLY_HEALTH = 0;
    public const int CR_SUPPLY_AMMUNITION = 1;
    public const int CR_SUPPLY_BUFF = 2;

    public const int CR_CAUSE_UNREACHABLE = 0;
    public const int CR_CAUSE_BLOCKED = 1;

    public const int CR_ROUTE_FOUND = 0;
    public const int CR_ROUTE_UNREACHABLE = 1;
    public const int CR_ROUTE_BLOCKED = 2;
    public const int CR_ROUTE_LATER = 3;

    public const int CR_MARKER_DEFEND = 0;
    public const int CR_MARKER_WANDER = 1;

    public const int CR_FIELD_BOOL = 0;
    public const int CR_FIELD_UINT8 = 1;
    public const int CR_FIELD_INT32 = 2;
    public const int CR_FIELD_UINT32 = 3;
    public const int CR_FIELD_FLOAT = 4;
    public const int CR_FIELD_VEC3 = 5;
    public const int CR_FIELD_ENTITY = 6;
    public const int CR_FIELD_WORD = 7;

    public const int CR_OPINION_SCALE = 0;
    public const int CR_OPINION_CAP = 1;
    public const int CR_OPINION_VETO = 2;

    public const int CR_POLICY_WEIGHTED = 0;
    public const int CR_POLICY_GREEDY = 1;
    public const int CR_POLICY_AGEING = 2;
    public const int CR_POLICY_UNIFORM = 3;

    public const int CR_CURVE_GAME = 0;
    public const int CR_CURVE_COPYCAT = 1;
    public const int CR_CURVE_SHARP = 2;

    public const int CR_CHAIN_DIRECT = 0;
    public const int CR_CHAIN_THREE_STEP = 1;

    public const int CR_WORLD_MISSILES_PASS_FRIENDS = 1;
    public const int CR_WORLD_BACKS_AT_FULL_SPEED = 2;
    public const int CR_WORLD_FREE_FOR_ALL = 4;

    public const int CR_COMMAND_RUNNING = 0;
    public const int CR_COMMAND_COMMITTED = 1;
    public const int CR_COMMAND_DONE = 2;
    public const int CR_COMMAND_FAILED = 3;
    public const int CR_COMMAND_REFUSED = 4;

    public const int CR_EVENT_POSTED = 0;
    public const int CR_EVENT_MERGED = 1;
    public const int CR_EVENT_RAN = 2;
    public const int CR_EVENT_FIZZLED = 3;
    public const int CR_EVENT_EVICTED = 4;
    public const int CR_EVENT_PERCEIVED = 5;
    public const int CR_EVENT_NOTICED = 6;
    public const int CR_EVENT_CONCLUDED = 7;
    public const int CR_EVENT_MISSED = 8;
    public const int CR_EVENT_FORGOTTEN = 9;
    public const int CR_EVENT_DISMISSED = 10;
    public const int CR_EVENT_WON = 11;
    public const int CR_EVENT_LOST = 12;
    public const int CR_EVENT_BLOCKED = 13;
    public const int CR_EVENT_BEGAN = 14;
    public const int CR_EVENT_ENDED = 15;
    public const int CR_EVENT_TICKED = 16;

    public const int CR_REMARK_SCALED = 0;
    public const int CR_REMARK_EVALUATED = 1;
    public const int CR_REMARK_CAPPED = 2;
    public const int CR_REMARK_VETOED = 3;

    public const int CR_OUTCOME_DONE = 0;
    public const int CR_OUTCOME_FAILED = 1;
    public const int CR_OUTCOME_REFUSED = 2;
    public const int CR_OUTCOME_LAPSED = 3;
    public const int CR_OUTCOME_BEATEN = 4;

    public const int CR_DETAIL_USUAL = -1;
    public const int CR_DETAIL_BODIES = 1;
    public const int CR_DETAIL_DECISIONS = 2;
    public const int CR_DETAIL_THOUGHTS = 3;

    public const int CR_PRESENCE_JOINED = 0;
    public const int CR_PRESENCE_FELL = 1;
    public const int CR_PRESENCE_RETURNED = 2;
    public const int CR_PRESENCE_LEFT = 3;
    public const int CR_PRESENCE_FLED = 4;

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern uint cr_api_version();

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern IntPtr cr_status_name(int status);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_context_create(out IntPtr @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_context_destroy(IntPtr cr);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_destroy(IntPtr cr, ulong handle);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern IntPtr cr_message(IntPtr cr, byte[] buffer, uint capacity);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_fail(IntPtr cr, byte[] message);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_body_init(out Body body);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_percept_init(out Percept percept, uint fact);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_aim_init(out Aim aim);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_word_def_init(out WordDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_word_define(IntPtr cr, ref WordDef def, out uint @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_word_find(IntPtr cr, int sort, byte[] name, out uint @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_word_name(IntPtr cr, uint word, out IntPtr @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_grid_def_init(out GridDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_grid_create(IntPtr cr, ref GridDef def, out ulong @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_grid_set_open(IntPtr cr, ulong grid, int x, int y, int open);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_grid_is_clear(IntPtr cr, ulong grid, ref Vec3 from, ref Vec3 to,
        out int @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_waypoints_def_init(out WaypointsDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_waypoints_create(IntPtr cr, ref WaypointsDef def, out ulong @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_waypoints_set_open(IntPtr cr, ulong graph, uint from, uint to,
        int open);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_terrain_def_init(out TerrainDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_terrain_create(IntPtr cr, ref TerrainDef def, out ulong @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_stock_def_init(out StockDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern IntPtr cr_stock_set_name(uint index);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_create_stock(IntPtr cr, byte[] name, ref StockDef def,
        out ulong @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_create_needs(IntPtr cr, [In] Need[] needs, uint need_count,
        [In] NeedLink[] links, uint link_count, out ulong @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_load_design(IntPtr cr, byte[] toml, byte[] team, byte[] facts,
        out ulong behaviours, [Out] ulong[] needs);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_cover_def_init(out CoverDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_create_cover(IntPtr cr, ref CoverDef def, out ulong @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_personality_def_init(out PersonalityDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_create_personality(IntPtr cr, ref PersonalityDef def,
        out ulong @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_profile_id(IntPtr cr, byte[] name, out uint @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_weapon_percept(IntPtr cr, ref Weapon weapon, out Percept @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_magazine_percept(IntPtr cr, float left, int has_spare,
        out Percept @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_command_aim(IntPtr cr, ref Command command, ref Vec3 shooter,
        ref Body target, float missile_speed, ref Vec3 up, out Vec3 @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_command_is_aimed(IntPtr cr, ref Command command, out int @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_set_def_init(out SetDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_scout_def_init(out ScoutDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_motive_def_init(out MotiveDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_tunable_def_init(out TunableDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_state_def_init(out StateDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_create(IntPtr cr, ref SetDef def, out ulong @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_add_scout(IntPtr cr, ulong set, ref ScoutDef def);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_add_codelet(IntPtr cr, ulong set, byte[] name, RunFn run,
        IntPtr user, out uint @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_add_motive(IntPtr cr, ulong set, ref MotiveDef def,
        out uint @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_add_tunable(IntPtr cr, ulong set, ref TunableDef def,
        out uint @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_add_state(IntPtr cr, ulong set, ref StateDef def,
        out uint @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_add_opinion(IntPtr cr, ulong set, uint action, int form,
        byte[] rule, byte[] reason, WeighFn rate, IntPtr user);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_add_evaluator(IntPtr cr, ulong set, uint action,
        WeighFn evaluate, IntPtr user);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_add_motor(IntPtr cr, ulong set, uint channel, MotorFn motor,
        IntPtr user);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_add_draw(IntPtr cr, ulong set, RunFn draw, IntPtr user);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_add_link(IntPtr cr, ulong set, uint from, uint to,
        float weight);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_add_noticed_fact(IntPtr cr, ulong set, uint fact);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_add_word(IntPtr cr, ulong set, uint word);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_add_optional_query(IntPtr cr, ulong set, uint query);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_set_add_service(IntPtr cr, ulong set, uint bytes, ServeFn serve,
        LeaveFn leave, IntPtr user);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_job_run(IntPtr cr, ulong job, uint begin, uint end);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_crowd_def_init(out CrowdDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_query_def_init(out QueryDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_agent_def_init(out AgentDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_create(IntPtr cr, ref CrowdDef def, out ulong @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_provide(IntPtr cr, ulong crowd, ref QueryDef def);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_provide_clear(IntPtr cr, ulong crowd, byte[] query,
        ulong grid);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_add_squad(IntPtr cr, ulong crowd, out uint @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_remove_squad(IntPtr cr, ulong crowd, uint squad);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_add(IntPtr cr, ulong crowd, ref AgentDef def);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_remove(IntPtr cr, ulong crowd, uint agent);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_contains(IntPtr cr, ulong crowd, uint agent, out int @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_set_capacity(IntPtr cr, ulong crowd, uint agent,
        int capacity);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_set_importance(IntPtr cr, ulong crowd, uint agent,
        float importance);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_set_budget(IntPtr cr, ulong crowd, int codelets);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_take_over(IntPtr cr, ulong crowd, uint agent);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_hand_back(IntPtr cr, ulong crowd, uint agent);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_appoint(IntPtr cr, ulong crowd, uint agent, uint role,
        uint key);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_post(IntPtr cr, ulong crowd, uint agent, byte[] set,
        uint kind, int urgency, ref Payload payload);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_tell(IntPtr cr, ulong crowd, uint agent, ref Percept percept);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_pin(IntPtr cr, ulong crowd, uint squad, ref Percept percept);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_unpin(IntPtr cr, ulong crowd, uint squad, uint fact,
        uint subject);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_note(IntPtr cr, ulong crowd, uint squad, uint fact,
        uint subject, out Percept @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_sense(IntPtr cr, ulong crowd, uint agent, ref Body body,
        [In] Percept[] percepts, uint count);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_report(IntPtr cr, ulong crowd, uint agent, uint command,
        int report);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_tick(IntPtr cr, ulong crowd);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_advance(IntPtr cr, ulong crowd, float seconds,
        out uint ticks);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_commands(IntPtr cr, ulong crowd, [Out] Command[] @out,
        uint capacity, out uint count);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_tune(IntPtr cr, ulong crowd, byte[] key, float value);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_load_tuning(IntPtr cr, ulong crowd, byte[] toml);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_tunables(IntPtr cr, ulong crowd, [Out] TunableInfo[] @out,
        uint capacity, out uint count);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_save(IntPtr cr, ulong crowd, [Out] byte[] @out, uint capacity,
        out uint count);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_restore(IntPtr cr, ulong crowd, [In] byte[] snapshot,
        uint count);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_reload(IntPtr cr, ulong crowd, ulong set);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_left_out(IntPtr cr, ulong crowd, uint index, out IntPtr @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_ticks(IntPtr cr, ulong crowd, out uint @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_hash(IntPtr cr, ulong crowd, out ulong @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_tally(IntPtr cr, ulong crowd, byte[] set, out Tally @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_inspect(IntPtr cr, ulong crowd, uint agent, byte[] set,
        out ulong @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_draw(IntPtr cr, ulong crowd, uint agent, CanvasFn canvas,
        IntPtr user);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_level_def_init(out LevelDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_level_survey(IntPtr cr, ref LevelDef level, ref Vec3 low,
        ref Vec3 high, out ulong @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_actor_init(out Actor @out, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_kit_attach(IntPtr cr, ulong crowd, ref LevelDef level);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_kit_sense(IntPtr cr, ulong crowd, [In] Actor[] actors, uint count);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_kit_act(IntPtr cr, ulong crowd, [In, Out] Actor[] actors,
        uint count, float seconds);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_kit_commands(IntPtr cr, ulong crowd, [Out] Command[] @out,
        uint capacity, out uint count);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_kit_tell(IntPtr cr, ulong crowd, uint listener,
        ref Percept percept);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_kit_noise(IntPtr cr, ulong crowd, ref Vec3 position, float range,
        int side);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_kit_hurt(IntPtr cr, ulong crowd, ref Actor victim,
        ref Actor attacker, float share);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_kit_can_hit(IntPtr cr, ulong crowd, ref Actor attacker,
        ref Actor target, out int @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_kit_steer(IntPtr cr, ulong crowd, ref Actor actor, ref Command move,
        float seconds, out Vec3 @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_kit_relay(IntPtr cr, ulong crowd, ref Command say);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_observe(IntPtr cr, ulong crowd, ObserverFn observer,
        IntPtr user);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_self(IntPtr cr, ulong mind, out Self @out, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_tunable(IntPtr cr, ulong mind, uint tunable, out float @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_state(IntPtr cr, ulong mind, uint state, IntPtr @out,
        uint bytes);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_beliefs(IntPtr cr, ulong mind, uint fact, [Out] Belief[] @out,
        uint capacity, out uint count);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_belief(IntPtr cr, ulong mind, uint fact, uint subject,
        out Belief @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_nearest(IntPtr cr, ulong mind, uint fact, out Belief @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_latest(IntPtr cr, ulong mind, uint fact, out Belief @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_note(IntPtr cr, ulong mind, uint fact, uint subject,
        out Belief @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_holds(IntPtr cr, ulong mind, uint word, out int @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_activation(IntPtr cr, ulong mind, uint word, out float @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_intention(IntPtr cr, ulong mind, uint channel,
        out Intention @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_leaning(IntPtr cr, ulong mind, uint motive, ref Aim aim,
        out float @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_claims(IntPtr cr, ulong mind, uint role, [Out] Claim[] @out,
        uint capacity, out uint count);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_own_key(IntPtr cr, ulong mind, uint role, out uint @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_ask(IntPtr cr, ulong mind, uint query, IntPtr question,
        uint bytes, out Payload @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_can_ask(IntPtr cr, ulong mind, uint query, out int @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_service(IntPtr cr, ulong mind, out IntPtr @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_draw(IntPtr cr, ulong mind, ref Shape shape);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_random(IntPtr cr, ulong mind, out float @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_set_state(IntPtr cr, ulong mind, uint state, IntPtr value,
        uint bytes);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_believe(IntPtr cr, ulong mind, ref Percept content);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_forget(IntPtr cr, ulong mind, uint fact, uint subject);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_activate(IntPtr cr, ulong mind, uint word, float level);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_propose(IntPtr cr, ulong mind, uint motive, ref Aim aim,
        float strength);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_react(IntPtr cr, ulong mind, uint motive, ref Aim aim);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_finish(IntPtr cr, ulong mind, uint channel, int outcome);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_post(IntPtr cr, ulong mind, uint kind, int urgency,
        ref Payload payload);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_fizzle(IntPtr cr, ulong mind);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_startle(IntPtr cr, ulong mind, float amount);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_set_squad_state(IntPtr cr, ulong mind, uint state,
        IntPtr value, uint bytes, float strength);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_pin(IntPtr cr, ulong mind, ref Percept content,
        float strength);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_tell(IntPtr cr, ulong mind, uint listener, ref Percept content,
        float strength);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_claim(IntPtr cr, ulong mind, uint role, uint key,
        float strength);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_trade(IntPtr cr, ulong mind, uint role, uint key,
        float strength);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_release(IntPtr cr, ulong mind, uint role);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_request(IntPtr cr, ulong mind, ref Payload request,
        float strength);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_mind_ask_later(IntPtr cr, ulong mind, uint query, IntPtr question,
        uint bytes, uint reply, int urgency);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_trace_def_init(out TraceDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_look_def_init(out LookDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void cr_map_def_init(out MapDef def, uint size);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_trace_create(IntPtr cr, ref TraceDef def, out ulong @out);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_crowd_trace(IntPtr cr, ulong crowd, ulong trace);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_trace_detail(IntPtr cr, ulong trace, uint agent, int detail);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_trace_save(IntPtr cr, ulong trace, byte[] path);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_trace_setting(IntPtr cr, ulong trace, byte[] key, byte[] value);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_trace_map(IntPtr cr, ulong trace, ref MapDef def);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_trace_cell(IntPtr cr, ulong trace, uint tick, int column, int row,
        int symbol);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_trace_agent(IntPtr cr, ulong trace, uint agent, ref LookDef def);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_trace_state(IntPtr cr, ulong trace, uint tick, uint agent,
        ref Body body);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_trace_say(IntPtr cr, ulong trace, uint tick, uint agent,
        byte[] text);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_trace_mark(IntPtr cr, ulong trace, uint tick, uint agent,
        byte[] text);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_trace_score(IntPtr cr, ulong trace, uint tick, byte[] side,
        float score);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_trace_outcome(IntPtr cr, ulong trace, uint tick, byte[] text);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_trace_presence(IntPtr cr, ulong trace, uint tick, uint agent,
        int change);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int cr_trace_shapes(IntPtr cr, ulong trace, uint tick, [In] Shape[] shapes,
        uint count);
  }
}
