using System;
using Coderack;
using static Coderack.Native;

/// Fights a skirmish, fights its second half again from a snapshot, and checks what came of it.
static class Program {
  static int failures;

  static void Expect(bool holds, string claim) {
    Console.WriteLine((holds ? "ok      " : "FAILED  ") + claim);
    if (!holds) ++failures;
  }

  static int FightOn(Skirmish game, Func<bool> until) {
    int ticks = 0;
    for (; ticks < 1200 && !until(); ++ticks) {
      game.Step();
      // A delegate or context that was not kept alive would now crash the next tick.
      if (ticks % 20 == 0) GC.Collect();
    }
    return ticks;
  }

  static void FightTwice() {
    using (var first = new Skirmish())
    using (var second = new Skirmish()) {
      int ticks = FightOn(first, () => first.Shouts > 0);
      long wounds = first.WoundsRemembered;
      Expect(first.Shouts > 0 && wounds > 0, $"the C# codelet raises the alarm, at tick {ticks}");
      Expect(first.Ogres > 0, "the snapshot is taken in mid-fight");
      second.Load(first);
      Expect(second.WoundsRemembered == wounds, "it holds the C# set's state");

      ticks += FightOn(first, () => first.Ogres == 0);
      Expect(first.Ogres == 0 && first.Guards > 0, $"{first.Guards} guards win, at tick {ticks}");
      FightOn(second, () => second.Ogres == 0);
      Expect(second.Crowd.Hash == first.Crowd.Hash, "the restored fight ends with the same hash");
    }
  }

  static CoderackException Refusal(Action call) {
    try {
      call();
      return null;
    } catch (CoderackException error) {
      return error;
    }
  }

  static void Misbehave() {
    using (var cr = new Context())
    using (var set = new Set(cr, "clumsy")) {
      var thrown = new InvalidOperationException("dropped his sword");
      Mind kept = default(Mind);
      set.Scout("fumble", cr.Fact("order"), mind => {
        kept = mind;
        throw thrown;
      });
      using (var crowd = new Crowd(cr, 1, set)) {
        uint squad = crowd.AddSquad();
        crowd.Add(1, squad);
        cr_percept_init(out Percept order, cr.Fact("order"));
        crowd.Pin(squad, order);
        Expect(Refusal(() => crowd.Advance(0.2f))?.InnerException == thrown,
               "a codelet's exception comes back as the cause of a failed tick");
        Expect(Refusal(crowd.Tick) == null, "the crowd goes on");
        Expect(Refusal(() => kept.Latest(order.Fact))?.Status == CR_STALE, "a kept mind is stale");
      }
    }
  }

  static int Main() {
    FightTwice();
    Misbehave();
    return failures == 0 ? 0 : 1;
  }
}
