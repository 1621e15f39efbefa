using System;
using System.Collections.Generic;
using System.Linq;
using Coderack;

/// What a guard remembers of being hurt.
struct Grudge {
  public uint Wounds;
}

/// The game: three guards, who think, against two ogres behind a wall, who hit whatever is near.
sealed class Skirmish : IDisposable {
  const int Guard = 0, Ogre = 1;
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
  readonly Kit kit;
  readonly State<Grudge> grudge;
  readonly uint attack, say;
  Actor[] actors = {
    Place(1, Guard, 1.5f, 2.5f), Place(2, Guard, 1.5f, 3.5f), Place(3, Guard, 1.5f, 4.5f),
    Place(4, Ogre, 11.5f, 2.5f), Place(5, Ogre, 12.5f, 4.5f),
  };
  int[] readyAt = new int[5];  // the tick of each one's next blow
  int tick;

  public readonly Crowd Crowd;
  public int Shouts;

  public Skirmish() {
    (attack, say) = (cr.Action("attack"), cr.Action("say"));
    var grid = new Grid(cr, Map);

    // The set written in C#: a wounded guard counts his wounds, and raises the alarm.
    var temper = new Set(cr, "temper");
    grudge = temper.State<Grudge>("grudge");
    uint wound = cr.Fact("wound"), alarm = cr.Fact("alarm");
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
    kit = new Kit(Crowd, new Level { IsClear = (from, to) => true, ClearWalk = grid.IsClear });
    uint squad = Crowd.AddSquad();
    foreach (Actor guard in Living(Guard)) Crowd.Add(guard.Entity, squad);
    kit.Sense(actors);
  }

  public int Guards => Living(Guard).Count();
  public int Ogres => Living(Ogre).Count();
  public long WoundsRemembered =>
      Living(Guard).Sum(one => Crowd.Inspect(one.Entity, "temper").Get(grudge).Wounds);

  public void Step() {
    ++tick;
    Crowd.Tick();
    Shouts += Crowd.Commands().Count(command => command.Action == say);
    // The kit walks, turns and speaks for them, and leaves the blows to the game.
    foreach (Command command in kit.Act(actors, 0.05f)) {
      if (command.Action == attack) Strike(command.Agent, command.Aim.Target, 0.1f);
    }
    foreach (Actor ogre in Living(Ogre)) {
      foreach (Actor guard in Living(Guard)) Strike(ogre.Entity, guard.Entity, 0.08f);
    }
    // Last, so that the kit holds no news that a snapshot would miss.
    kit.Sense(actors);
  }

  public void Load(Skirmish other) {
    (actors, readyAt) = ((Actor[])other.actors.Clone(), (int[])other.readyAt.Clone());
    tick = other.tick;
    kit.Sense(actors);
    Crowd.Restore(other.Crowd.Save());
  }

  public void Dispose() => cr.Dispose();

  static Actor Place(uint entity, int side, float x, float y) {
    Actor actor = Kit.Actor(entity, side);
    actor.Body.Position = new Vec3 { X = x, Y = y };
    actor.Body.Speed = 3;
    actor.Reach = 1.2f;
    return actor;
  }

  IEnumerable<Actor> Living(int side) =>
      actors.Where(one => one.Side == side && one.Body.Health > 0);

  void Strike(uint striker, uint target, float damage) {
    if (tick < readyAt[striker - 1] || !kit.CanHit(actors[striker - 1], actors[target - 1])) return;
    readyAt[striker - 1] = tick + 12;
    kit.Hurt(ref actors[target - 1], actors[striker - 1], damage);
  }
}
