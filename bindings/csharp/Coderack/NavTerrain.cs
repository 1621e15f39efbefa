using System;
using System.Collections.Generic;
using static Coderack.Native;

namespace Coderack {
  /// Ground of the host's own, for agents to search.
  public interface IGround {
    /// The highest cost per unit of length on that straight walk, or 0 if it is blocked.
    float Sweep(Vec3 from, Vec3 to);
    /// At most 16 places that the point can walk straight to, or as a goal be reached from; null if
    /// it is impassable. They start at `entry`, which comes in as the point.
    IReadOnlyList<Link> Link(Vec3 point, bool isGoal, ref Vec3 entry);
  }

  /// What the navigation set searches. Unity has a Terrain of its own.
  public class NavTerrain : IDisposable {
    internal readonly Context cr;
    internal ulong handle;

    public ulong Handle => handle;

    internal NavTerrain(Context context) { cr = context; }

    /// `fastest` is the lowest cost per unit of length anywhere.
    public NavTerrain(Context context, Vec3[] places, Arc[] arcs, IGround ground, float fastest = 1)
        : this(context) {
      cr_terrain_def_init(out TerrainDef def, Size<TerrainDef>.Bytes);
      (def.PlaceCount, def.ArcCount) = ((uint)places.Length, (uint)arcs.Length);
      (def.Sweep, def.Link) = (Callback.SweepPointer, Callback.LinkPointer);
      def.User = cr.Keep(ground);
      def.Fastest = fastest;
      using (var pinnedPlaces = new Pinned(places))
      using (var pinnedArcs = new Pinned(arcs)) {
        (def.Places, def.Arcs) = (pinnedPlaces.Address, pinnedArcs.Address);
        cr.Check(cr_terrain_create(cr.Pointer, ref def, out handle));
      }
    }

    public void Dispose() => cr.Destroy(ref handle);
  }
}
