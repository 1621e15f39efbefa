using System;
using System.Linq;
using Coderack;
using static Coderack.Native;

struct Fighter {
  public uint Id;
  public bool IsGuard;
  public Body Body;
  public int Rest;  // ticks until his next blow
  public bool WasHit;
  public Vec3 HitFrom;

  public bool IsAlive => Body.Health > 0;
}

/// What a guard remembers of being hurt.
struct Grudge {
  public uint Wounds;
}

/// The game: three guards, who think, against two ogres behind a wall, who hit whatever is near.
sealed class Skirmish : IDisposable {
  const float Reach = 1.2f;
  const float Stride = 3f / 20;
  static readonly string[] Map = {
    "................",
    ".......#........",
    ".......#........",
    ".......#........",
    ".......#........",
    ".......#........",
    "................",
    "................",
  };

  readonly Context cr = new Context();
  readonly Grid grid;
  readonly State<Grudge> grudge;
  readonly uint enemy, ally, armed, wound, moveTo, flee, attack, say;
  readonly Percept[] seen = new Percept[8];

  public readonly Crowd Crowd;
  public Fighter[] Fighters = {
    Place(1, true, 1.5f, 2.5f), Place(2, true, 1.5f, 3.5f), Place(3, true, 1.5f, 4.5f),
    Place(4, false, 11.5f, 2.5f), Place(5, false, 12.5f, 4.5f),
  };
  public int Shouts;

  public Skirmish() {
    (enemy, ally) = (cr.Fact("enemy"), cr.Fact("ally"));
    (armed, wound) = (cr.Fact("armed"), cr.Fact("wound"));
    (moveTo, flee) = (cr.Action("move_to"), cr.Action("flee"));
    (attack, say) = (cr.Action("attack"), cr.Action("say"));
    grid = new Grid(cr, Map);

    // The set written in C#: a wounded guard counts his wounds, and raises the alarm.
    var temper = new Set(cr, "temper");
    grudge = temper.State<Grudge>("grudge");
    uint alarm = cr.Fact("alarm");
    uint shout = temper.Motive("shout", say, (mind, aim) => 0.3f + 0.1f * mind.Get(grudge).Wounds);
    temper.Scout("feel_wound", wound, mind => {
      Belief? blow = mind.Latest(wound);
      if (blow == null) return;
      mind.Put(grudge, new Grudge { Wounds = mind.Get(grudge).Wounds + 1 });
      mind.Propose(shout, new Aim { Position = blow.Value.Content.Position, Variant = alarm });
    });

    Crowd = new Crowd(cr, 7, temper, Set.Stock(cr, "assessment"), Set.Stock(cr, "combat"),
                      Set.Stock(cr, "formation"), Set.Stock(cr, "navigation", grid));
    // The wall is low: it stops feet, but not eyes.
    Crowd.Provide("line_of_sight", (from, to) => true);
    Crowd.Provide("clear_walk", grid);
    uint squad = Crowd.AddSquad();
    foreach (Fighter guard in Fighters.Where(one => one.IsGuard)) Crowd.Add(guard.Id, squad);
  }

  public int Guards => Fighters.Count(one => one.IsGuard && one.IsAlive);
  public int Ogres => Fighters.Count(one => !one.IsGuard && one.IsAlive);
  public long WoundsRemembered =>
      Fighters.Where(one => one.IsGuard && one.IsAlive)
          .Sum(one => Crowd.Inspect(one.Id, "temper").Get(grudge).Wounds);

  public void Step() {
    for (int index = 0; index < Fighters.Length; ++index) {
      ref Fighter one = ref Fighters[index];
      one.Rest = Math.Max(0, one.Rest - 1);
      if (one.IsGuard && one.IsAlive) Sense(ref one);
    }
    Crowd.Tick();
    foreach (Command command in Crowd.Commands()) Obey(ref Fighters[command.Agent - 1], command);
    foreach (Fighter ogre in Fighters.Where(one => !one.IsGuard && one.IsAlive)) {
      foreach (Fighter guard in Fighters.Where(one => one.IsGuard && one.IsAlive)) {
        Strike(ref Fighters[ogre.Id - 1], ref Fighters[guard.Id - 1], 0.08f);
      }
    }
  }

  public void Dispose() => cr.Dispose();

  static Fighter Place(uint id, bool isGuard, float x, float y) {
    cr_body_init(out Body body);
    body.Position = new Vec3 { X = x, Y = y };
    body.Speed = 3;
    return new Fighter { Id = id, IsGuard = isGuard, Body = body };
  }

  static float Distance(Vec3 a, Vec3 b) =>
      (float)Math.Sqrt((a.X - b.X) * (a.X - b.X) + (a.Y - b.Y) * (a.Y - b.Y));

  void Sense(ref Fighter guard) {
    int count = 0;
    cr_percept_init(out seen[count], armed);
    seen[count++].Value = Reach;
    if (guard.WasHit) {
      cr_percept_init(out seen[count], wound);
      seen[count++].Position = guard.HitFrom;
      guard.WasHit = false;
    }
    foreach (Fighter other in Fighters) {
      if (other.Id == guard.Id || !other.IsAlive) continue;
      cr_percept_init(out seen[count], other.IsGuard ? ally : enemy);
      seen[count].Subject = other.Id;
      seen[count].Position = other.Body.Position;
      seen[count++].Value = other.Body.Health;
    }
    Crowd.Sense(guard.Id, guard.Body, seen, count);
  }

  void Obey(ref Fighter guard, Command command) {
    if (command.Action == moveTo || command.Action == flee) {
      Vec3 at = guard.Body.Position;
      float part = Math.Min(1, Stride * command.Aim.Amount / (Distance(at, command.Via) + 1e-6f));
      var next = new Vec3 {
        X = at.X + (command.Via.X - at.X) * part,
        Y = at.Y + (command.Via.Y - at.Y) * part,
      };
      if (IsOpen(next)) guard.Body.Position = next;
    } else if (command.Action == attack) {
      ref Fighter target = ref Fighters[command.Aim.Target - 1];
      if (target.IsAlive) {
        Strike(ref guard, ref target, 0.1f);
      } else {
        Crowd.Report(command, CR_COMMAND_REFUSED);
      }
    } else if (command.Action == say) {
      ++Shouts;
      Crowd.Report(command, CR_COMMAND_DONE);
    }
  }

  static bool IsOpen(Vec3 at) =>
      at.X >= 0 && at.Y >= 0 && at.Y < Map.Length && at.X < Map[0].Length &&
      Map[(int)at.Y][(int)at.X] != '#';

  void Strike(ref Fighter striker, ref Fighter target, float damage) {
    if (striker.Rest > 0 || Distance(striker.Body.Position, target.Body.Position) > Reach) return;
    striker.Rest = 12;
    target.Body.Health = Math.Max(0, target.Body.Health - damage);
    target.WasHit = true;
    target.HitFrom = striker.Body.Position;
    if (!target.IsAlive) Crowd.Remove(target.Id);
  }
}
