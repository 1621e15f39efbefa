using System;
using System.Linq;
using static Coderack.Native;

namespace Coderack {
  /// Terrain for a tile map, with cells of one unit.
  public sealed class Grid : IDisposable {
    readonly Context cr;
    ulong handle;

    public ulong Handle => handle;

    /// '#' is a wall.
    public Grid(Context context, string[] rows) {
      if (rows.Length == 0 || rows.Any(row => row.Length != rows[0].Length)) {
        throw new ArgumentException("a grid needs rows of one length");
      }
      cr = context;
      cr_grid_def_init(out GridDef def, Size<GridDef>.Bytes);
      def.Width = rows[0].Length;
      def.Height = rows.Length;
      byte[] cells = string.Concat(rows).Select(cell => (byte)(cell == '#' ? 1 : 0)).ToArray();
      using (var pinned = new Pinned(cells)) {
        def.Cells = pinned.Address;
        cr.Check(cr_grid_create(cr.Pointer, ref def, out handle));
      }
    }

    public bool IsClear(Vec3 from, Vec3 to) {
      cr.Check(cr_grid_is_clear(cr.Pointer, Handle, ref from, ref to, out int clear));
      return clear != 0;
    }

    public void Dispose() => cr.Destroy(ref handle);
  }
}
