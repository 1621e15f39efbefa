using System;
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
    // Static fields, so that the collector never frees a delegate that native code points to.
    static readonly RunFn run = Run;
    static readonly WeighFn weigh = Weigh;
    static readonly QueryFn test = Test;

    public static readonly IntPtr RunPointer = Marshal.GetFunctionPointerForDelegate(run);
    public static readonly IntPtr WeighPointer = Marshal.GetFunctionPointerForDelegate(weigh);
    public static readonly IntPtr TestPointer = Marshal.GetFunctionPointerForDelegate(test);

    public Context Context;
    public Delegate Function;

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

    [MonoPInvokeCallback(typeof(QueryFn))]
    static unsafe int Test(IntPtr cr, IntPtr question, IntPtr answer, IntPtr user) {
      Callback self = Of(user);
      try {
        Segment asked = *(Segment*)question;
        *(int*)answer = ((Func<Vec3, Vec3, bool>)self.Function)(asked.From, asked.To) ? 1 : 0;
        return CR_OK;
      } catch (Exception error) {
        return self.Fail(error);
      }
    }
  }
}
