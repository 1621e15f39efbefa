using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using AOT;
using static Coderack.Native;

#if !UNITY_5_3_OR_NEWER
namespace AOT {
  /// Unity has its own. IL2CPP makes a native entry point for each static method that bears it.
  [AttributeUsage(AttributeTargets.Method)]
  sealed class MonoPInvokeCallbackAttribute : Attribute {
    public MonoPInvokeCallbackAttribute(Type type) {}
  }
}
#endif

namespace Coderack {
  /// What a `user` pointer leads to. The entry points are static, and catch every exception.
  sealed class Callback {
    // So that the collector never frees a delegate that native code points to.
    static readonly List<object> kept = new List<object>();

    public static readonly IntPtr RunPointer = PointerTo<RunFn>(Run);
    public static readonly IntPtr WeighPointer = PointerTo<WeighFn>(Weigh);
    public static readonly IntPtr TestPointer = PointerTo<QueryFn>(Test);
    public static readonly IntPtr IsClearPointer = PointerTo<QueryFn>(IsClear);
    public static readonly IntPtr IsPassablePointer = PointerTo<QueryFn>(IsPassable);
    public static readonly IntPtr ClearWalkPointer = PointerTo<QueryFn>(ClearWalk);
    public static readonly IntPtr SlidePointer = PointerTo<QueryFn>(Slide);
    public static readonly IntPtr SweepPointer = PointerTo<QueryFn>(Sweep);
    public static readonly IntPtr LinkPointer = PointerTo<LinkFn>(Link);
    public static readonly ObserverFn Observer = Observe;
    public static readonly ServeFn Server = Serve;
    public static readonly LeaveFn Leaver = Leave;

    public Context Context;
    public object Function;  // a delegate, or an object with several

    static IntPtr PointerTo<T>(T entry) {
      kept.Add(entry);
      return Marshal.GetFunctionPointerForDelegate(entry);
    }

    static Callback Of(IntPtr user) => (Callback)GCHandle.FromIntPtr(user).Target;

    int Fail(Exception error) {
      Context.Fault = Context.Fault ?? error;
      return cr_fail(Context.Pointer, Utf8.Of(error.Message));
    }

    [MonoPInvokeCallback(typeof(RunFn))]
    static int Run(IntPtr cr, ulong mind, IntPtr user) {
      Callback self = Of(user);
      try {
        ((Action<Mind>)self.Function)(new Mind(self.Context, mind));
        return CR_OK;
      } catch (Exception error) {
        return self.Fail(error);
      }
    }

    [MonoPInvokeCallback(typeof(WeighFn))]
    static int Weigh(IntPtr cr, ulong mind, ref Intention option, ref float strength, IntPtr user) {
      Callback self = Of(user);
      try {
        strength = ((Func<Mind, Aim, float>)self.Function)(new Mind(self.Context, mind), option.Aim);
        return CR_OK;
      } catch (Exception error) {
        return self.Fail(error);
      }
    }

    static unsafe int Answer(IntPtr question, IntPtr answer, IntPtr user,
                             Func<object, Func<Vec3, Vec3, bool>> testOf) {
      Callback self = Of(user);
      try {
        Segment asked = *(Segment*)question;
        *(int*)answer = testOf(self.Function)(asked.From, asked.To) ? 1 : 0;
        return CR_OK;
      } catch (Exception error) {
        return self.Fail(error);
      }
    }

    [MonoPInvokeCallback(typeof(QueryFn))]
    static int Test(IntPtr cr, IntPtr question, IntPtr answer, IntPtr user) =>
        Answer(question, answer, user, test => (Func<Vec3, Vec3, bool>)test);

    [MonoPInvokeCallback(typeof(QueryFn))]
    static int IsClear(IntPtr cr, IntPtr question, IntPtr answer, IntPtr user) =>
        Answer(question, answer, user, level => ((Level)level).IsClear);

    [MonoPInvokeCallback(typeof(QueryFn))]
    static int IsPassable(IntPtr cr, IntPtr question, IntPtr answer, IntPtr user) =>
        Answer(question, answer, user, level => ((Level)level).IsPassable);

    [MonoPInvokeCallback(typeof(QueryFn))]
    static int ClearWalk(IntPtr cr, IntPtr question, IntPtr answer, IntPtr user) =>
        Answer(question, answer, user, level => ((Level)level).ClearWalk);

    [MonoPInvokeCallback(typeof(QueryFn))]
    static unsafe int Slide(IntPtr cr, IntPtr question, IntPtr answer, IntPtr user) {
      Callback self = Of(user);
      try {
        Segment asked = *(Segment*)question;
        *(Vec3*)answer = ((Level)self.Function).Slide(asked.From, asked.To);
        return CR_OK;
      } catch (Exception error) {
        return self.Fail(error);
      }
    }

    [MonoPInvokeCallback(typeof(QueryFn))]
    static unsafe int Sweep(IntPtr cr, IntPtr question, IntPtr answer, IntPtr user) {
      Callback self = Of(user);
      try {
        Segment asked = *(Segment*)question;
        *(float*)answer = ((IGround)self.Function).Sweep(asked.From, asked.To);
        return CR_OK;
      } catch (Exception error) {
        return self.Fail(error);
      }
    }

    [MonoPInvokeCallback(typeof(LinkFn))]
    static unsafe int Link(IntPtr cr, ref Linking linking, IntPtr user) {
      Callback self = Of(user);
      try {
        var links = ((IGround)self.Function).Link(linking.Point, linking.IsGoal != 0, ref linking.Entry);
        linking.IsBlocked = links == null ? 1 : 0;
        linking.Count = (uint)(links?.Count ?? 0);
        for (int index = 0; index < Math.Min(linking.Count, linking.Capacity); ++index) {
          ((Link*)linking.Links)[index] = links[index];
        }
        return CR_OK;
      } catch (Exception error) {
        return self.Fail(error);
      }
    }

    [MonoPInvokeCallback(typeof(ObserverFn))]
    static unsafe int Observe(IntPtr cr, ref MindEvent seen, IntPtr user) {
      Callback self = Of(user);
      try {
        ((Action<MindEvent>)self.Function)(seen);
        return CR_OK;
      } catch (Exception error) {
        return self.Fail(error);
      }
    }

    [MonoPInvokeCallback(typeof(ServeFn))]
    static unsafe int Serve(IntPtr cr, ulong asker, ref Payload request, IntPtr memory,
                            ref int isServed, IntPtr user) {
      Callback self = Of(user);
      try {
        var service = (IService)self.Function;
        isServed = service.Serve(new Mind(self.Context, asker), request, memory) ? 1 : 0;
        return CR_OK;
      } catch (Exception error) {
        return self.Fail(error);
      }
    }

    [MonoPInvokeCallback(typeof(LeaveFn))]
    static unsafe int Leave(IntPtr cr, uint agent, IntPtr memory, IntPtr user) {
      Callback self = Of(user);
      try {
        ((IService)self.Function).Leave(agent, memory);
        return CR_OK;
      } catch (Exception error) {
        return self.Fail(error);
      }
    }
  }
}
