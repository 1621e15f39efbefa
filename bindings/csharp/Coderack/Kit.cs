using System;
using static Coderack.Native;

namespace Coderack {
  /// A host's ground, known through ray casts. Only `IsClear` is needed; see cr_level_def.
  public sealed class Level {
    public Func<Vec3, Vec3, bool> IsClear, IsPassable, ClearWalk;
    /// Where a step from one spot to another ends.
    public Func<Vec3, Vec3, Vec3> Slide;
    /// These two must be the crowd's.
    public float Stride;
    public Vec3 Up;
    public float RadiusStrides, EarshotStrides;

    public Level() {
      cr_level_def_init(out LevelDef def, Size<LevelDef>.Bytes);
      (Stride, Up) = (def.Stride, def.Up);
      (RadiusStrides, EarshotStrides) = (def.RadiusStrides, def.EarshotStrides);
    }

    /// A lattice, a stride apart, over the flat box between two corners.
    public NavTerrain Survey(Context cr, Vec3 low, Vec3 high) {
      var terrain = new NavTerrain(cr);
      LevelDef def = Def(cr);
      cr.Check(cr_level_survey(cr.Pointer, ref def, ref low, ref high, out terrain.handle));
      return terrain;
    }

    internal LevelDef Def(Context cr) => new LevelDef {
      Size = Size<LevelDef>.Bytes,
      IsClear = IsClear == null ? IntPtr.Zero : Callback.IsClearPointer,
      IsPassable = IsPassable == null ? IntPtr.Zero : Callback.IsPassablePointer,
      ClearWalk = ClearWalk == null ? IntPtr.Zero : Callback.ClearWalkPointer,
      Slide = Slide == null ? IntPtr.Zero : Callback.SlidePointer,
      User = cr.Keep(MemberwiseClone()),
      Stride = Stride,
      Up = Up,
      RadiusStrides = RadiusStrides,
      EarshotStrides = EarshotStrides,
    };
  }

  /// Senses for a crowd's agents, and moves, turns and speaks for them. It lasts as the crowd does.
  public sealed class Kit {
    readonly Context cr;
    readonly ulong crowd;
    Command[] commands = new Command[16];

    /// Answers the crowd's queries.
    public Kit(Crowd crowd, Level level) {
      cr = crowd.Context;
      this.crowd = crowd.Handle;
      LevelDef def = level.Def(cr);
      cr.Check(cr_kit_attach(cr.Pointer, this.crowd, ref def));
    }

    public static Actor Actor(uint entity, int side = 0) {
      cr_actor_init(out Actor actor, Size<Actor>.Bytes);
      actor.Entity = entity;
      actor.Side = side;
      return actor;
    }

    public void Sense(Actor[] actors) =>
        cr.Check(cr_kit_sense(cr.Pointer, crowd, actors, (uint)actors.Length));

    /// Takes the actors of the last Sense. Returns the commands that are left for the host, in an
    /// array that the next call uses again.
    public ArraySegment<Command> Act(Actor[] actors, float seconds) {
      cr.Check(cr_kit_act(cr.Pointer, crowd, actors, (uint)actors.Length, seconds));
      cr.Check(cr_kit_commands(cr.Pointer, crowd, null, 0, out uint count));
      if (count > commands.Length) commands = new Command[2 * count];
      cr.Check(cr_kit_commands(cr.Pointer, crowd, commands, count, out count));
      return new ArraySegment<Command>(commands, 0, (int)count);
    }

    public void Tell(uint listener, Percept percept) =>
        cr.Check(cr_kit_tell(cr.Pointer, crowd, listener, ref percept));

    /// Those of `side` do not hear it.
    public void Noise(Vec3 position, float range, int side = -1) =>
        cr.Check(cr_kit_noise(cr.Pointer, crowd, ref position, range, side));

    public void Hurt(ref Actor victim, Actor attacker, float share) =>
        cr.Check(cr_kit_hurt(cr.Pointer, crowd, ref victim, ref attacker, share));

    public bool CanHit(Actor attacker, Actor target) {
      cr.Check(cr_kit_can_hit(cr.Pointer, crowd, ref attacker, ref target, out int canHit));
      return canHit != 0;
    }

    /// The velocity that follows a move, round and apart from the other actors.
    public Vec3 Steer(ref Actor actor, Command? move, float seconds) {
      Command command = move.GetValueOrDefault();
      cr.Check(cr_kit_steer(cr.Pointer, crowd, ref actor, ref command, seconds, out Vec3 velocity));
      return velocity;
    }

    public void Relay(Command say) => cr.Check(cr_kit_relay(cr.Pointer, crowd, ref say));
  }
}
