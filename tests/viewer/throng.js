// Writes a scenario of 3,000 agents.

import fs from "node:fs";

const [WIDTH, HEIGHT, LANES] = [200, 150, 15];

function team(name, from, to) {
  const squads = Array.from({ length: LANES }, (_, lane) =>
    ["warrior", "warrior", "warrior", "archer"].map((kind, rank) => {
      const [x, y] = [from + 8 * rank * Math.sign(from - to), 5 + 10 * lane];
      return `{kind = "${kind}", name = "${name}_${lane}_${rank}", count = 25, at = [${x}, ${y}], order = "assault", to = [${to}, ${y}]}`;
    }),
  );
  return `[[team]]\nname = "${name}"\nsquad = [\n${squads.flat().join(",\n")}\n]\n`;
}

export function writeThrong(file) {
  const rows = `${".".repeat(WIDTH)}\n`.repeat(HEIGHT);
  const teams = team("west", 85, 150) + team("east", 115, 50);
  fs.writeFileSync(file, `seconds = 120\n[map]\nrows = """\n${rows}"""\n${teams}`);
  return file;
}
