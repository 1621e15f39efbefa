using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using Coderack;
using static Coderack.Native;

/// What the example leaves untried. examples/csharp/check runs it.
static class BindingTest {
  static int failures;

  static void Expect(bool holds, string claim) {
    Console.WriteLine((holds ? "ok      " : "FAILED  ") + claim);
    if (!holds) ++failures;
  }

  static Vec3 At(float x, float y) => new Vec3 { X = x, Y = y };

  static void Run(Crowd crowd, int ticks) {
    GC.Collect();
    for (int tick = 0; tick < ticks; ++tick) crowd.Tick();
  }

  static uint SendTo(Context cr, Crowd crowd, Vec3 goal) {
    uint squad = crowd.AddSquad();
    crowd.Add(1, squad);
    cr_percept_init(out Percept order, cr.Fact("order"));
    order.Position = goal;
    crowd.Pin(squad, order);
    return squad;
  }

  static void WalkInPixels(Context cr) {
    int slides = 0;
    var level = new Level {
      IsClear = (from, to) => true,
      IsPassable = (from, to) => from.X < 320 == to.X < 320,
      Slide = (from, to) => { ++slides; return to; },
      Stride = 32,
    };
    CrowdDef def = Crowd.Def();
    def.Stride = 32;
    var crowd = new Crowd(cr, def, Set.Stock(cr, "communication"),
                          Set.Stock(cr, "navigation", level.Survey(cr, At(0, 0), At(640, 128))));
    var kit = new Kit(crowd, level);
    uint squad = SendTo(cr, crowd, At(600, 64));
    Actor[] actors = { Kit.Actor(1) };
    actors[0].Body.Position = At(32, 64);
    actors[0].Body.Speed = 96;
    var kinds = new HashSet<string>();
    crowd.Observe(seen => kinds.Add(Context.Text(seen.Kind)));
    for (int tick = 0; tick < 100; ++tick) {
      kit.Sense(actors);
      crowd.Tick();
      kit.Act(actors, 0.05f);
    }
    float x = actors[0].Body.Position.X;
    Expect(x > 200 && x < 320 && slides > 0, $"it walks as far as the moat, to {x}");
    Expect(crowd.Note(squad, cr.Fact("order_failed"))?.Position.X == 600, "its order has failed");
    Expect(kinds.Contains("link_ends"), "an observer is told of its codelets");
    Expect(crowd.Unpin(squad, cr.Fact("order")) && crowd.Note(squad, cr.Fact("order")) == null,
           "the order is taken back");
    var back = new Command { Action = cr.Action("move_to"), Aim = { Amount = 1 }, Via = At(0, 64) };
    Expect(kit.Steer(ref actors[0], back, 0.05f).X < -90, "it is steered in pixels");
  }

  /// The only way from the origin to (20, 0) is by (10, 10).
  sealed class Pass : IGround {
    public float Sweep(Vec3 from, Vec3 to) => (from.X - 10) * (to.X - 10) < 0 ? 0 : 1;
    public IReadOnlyList<Link> Link(Vec3 point, bool isGoal, ref Vec3 entry) =>
        new[] { new Link { Place = isGoal ? 2u : 0 } };
  }

  static void SearchOwnGround(Context cr) {
    Arc[] arcs = { new Arc { To = 1, Cost = 15 }, new Arc { From = 1, To = 2, Cost = 15 } };
    var pass = new NavTerrain(cr, new[] { At(0, 0), At(10, 10), At(20, 0) }, arcs, new Pass());
    var crowd = new Crowd(cr, 1, Set.Stock(cr, "communication"), Set.Stock(cr, "navigation", pass));
    crowd.Provide("clear_walk", (from, to) => true);
    SendTo(cr, crowd, At(20, 0));
    Run(crowd, 5);
    Expect(crowd.Commands().Any(command => command.Via.Y > 5), "it goes round by the pass");
  }

  sealed class Counter : IService {
    public uint Left;

    public bool Serve(Mind asker, Payload request, IntPtr memory) {
      Marshal.WriteInt32(memory, (int)request.Words0);
      return true;
    }

    public void Leave(uint agent, IntPtr memory) => Left = agent;
  }

  static void Serve(Context cr) {
    var counter = new Counter();
    var set = new Set(cr, "counting");
    set.Service(4, counter);
    set.Scout("ask", cr.Fact("order"), mind => mind.Request(new Payload { Words0 = 7 }, 1));
    var crowd = new Crowd(cr, 1, set);
    SendTo(cr, crowd, At(0, 0));
    Run(crowd, 10);
    Expect(Marshal.ReadInt32(crowd.Inspect(1, "counting").Service) == 7, "a service is asked");
    var bare = new Crowd(cr, 1);
    bare.Restore(crowd.Save());
    Expect(bare.LeftOut().Contains("counting"), "a restore says what it left out");
    crowd.Remove(1);
    Expect(counter.Left == 1, "a service is told who leaves");
  }

  static void UseAPlace(Context cr) {
    var crowd = new Crowd(cr, 1, Set.Behaviours(cr, @"place = [{ name = 'bell', at = [0, 0] }]
        behaviour = [{ name = 'ring', squad = 'watch', when = 'not enemy', do = 'use bell' }]"));
    crowd.Provide("line_of_sight", (from, to) => true);
    crowd.Provide("clear_walk", (from, to) => true);
    crowd.Add(1);
    cr_percept_init(out Percept squad, cr.Fact("of_squad"));
    squad.Tags = cr.Concept("watch");
    crowd.Tell(1, squad);
    bool rang = false;
    for (int tick = 0; tick < 60; ++tick) {
      crowd.Tick();
      rang |= crowd.Commands().Any(
          one => one.Action == cr.Action("use") && one.Aim.Variant == cr.Concept("bell"));
    }
    Expect(rang, "one of the watch uses the bell");
  }

  static int Main() {
    foreach (var test in new Action<Context>[] { WalkInPixels, SearchOwnGround, Serve, UseAPlace }) {
      using (var cr = new Context()) test(cr);
    }
    return failures == 0 ? 0 : 1;
  }
}
