using System;
using System.Linq;
using static Coderack.Native;

namespace Coderack {
  /// Terrain for a tile map.
  public sealed class Grid : NavTerrain {
    /// '#' is a wall, and a cell is one unit wide.
    public Grid(Context context, string[] rows) : this(context, rows, 1) {}

    /// `cell` is the side of one, in the host's units.
    public Grid(Context context, string[] rows, float cell) : base(context) {
      if (rows.Length == 0 || rows.Any(row => row.Length != rows[0].Length)) {
        throw new ArgumentException("a grid needs rows of one length");
      }
      cr_grid_def_init(out GridDef def, Size<GridDef>.Bytes);
      def.Width = rows[0].Length;
      def.Height = rows.Length;
      def.XSide.X = def.YSide.Y = cell;
      byte[] cells = string.Concat(rows).Select(symbol => (byte)(symbol == '#' ? 1 : 0)).ToArray();
      using (var pinned = new Pinned(cells)) {
        def.Cells = pinned.Address;
        cr.Check(cr_grid_create(cr.Pointer, ref def, out handle));
      }
    }

    public bool IsClear(Vec3 from, Vec3 to) {
      cr.Check(cr_grid_is_clear(cr.Pointer, Handle, ref from, ref to, out int clear));
      return clear != 0;
    }
  }
}
