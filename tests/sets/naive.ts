/** Each property by its definition, on a list of cells. It shares no code with `src/`. */

type Cell = readonly [number, number];

const STEPS = [[1, 0], [-1, 0], [0, 1], [0, -1]];

function normal(cells: readonly Cell[]) {
  const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return cells.map(([x, y]) => `${x - left},${y - top}`).sort().join(" ");
}

/** The parts into which some cells fall, joined edge to edge. */
function partsOf(cells: readonly Cell[]) {
  const left = new Map(cells.map((cell) => [String(cell), cell]));
  let parts = 0;
  for (const [key, first] of left) {
    parts++;
    left.delete(key);
    for (const reached = [first]; reached.length > 0;) {
      const [x, y] = reached.pop()!;
      for (const [dx, dy] of STEPS) {
        if (left.delete(`${x + dx},${y + dy}`)) reached.push([x + dx, y + dy]);
      }
    }
  }
  return parts;
}

function symmetryOf(cells: readonly Cell[]) {
  const keeps = (move: (x: number, y: number) => Cell) =>
    normal(cells.map(([x, y]) => move(x, y))) === normal(cells);
  const mirrors = [keeps((x, y) => [-x, y]), keeps((x, y) => [x, -y])].filter(Boolean).length;
  const diagonals = [keeps((x, y) => [y, x]), keeps((x, y) => [-y, -x])].filter(Boolean).length;
  if (mirrors + diagonals === 4) return "full";
  if (mirrors) return mirrors === 2 ? "two-mirrors" : "mirror";
  if (diagonals) return diagonals === 2 ? "two-diagonals" : "diagonal";
  return keeps((x, y) => [-y, x])
    ? "quarter-turn"
    : keeps((x, y) => [-x, -y])
    ? "half-turn"
    : "none";
}

/** Folds the paper along each shared edge, and gives the way that each square then faces. */
export function normalsOf(cells: readonly Cell[]) {
  const [left, normals] = [new Set(cells.map(String)), new Map<string, number[]>()];
  const times = (k: number, vector: number[]) => vector.map((n) => k * n || 0);
  const fold = ([x, y]: Cell, out: number[], east: number[], south: number[]) => {
    if (!left.delete(`${x},${y}`)) return;
    normals.set(`${x},${y}`, out);
    for (const d of [1, -1]) {
      fold([x + d, y], times(d, east), times(-d, out), south);
      fold([x, y + d], times(d, south), east, times(-d, out));
    }
  };
  fold(cells.at(-1)!, [0, 0, 1], [1, 0, 0], [0, 1, 0]);
  return cells.map((cell) => normals.get(String(cell))!);
}

/** The cells begin at column 0 and row 0. */
export function naiveProperties(cells: readonly Cell[]) {
  const has = (x: number, y: number) => cells.some((cell) => cell[0] === x && cell[1] === y);
  const degrees = cells.map(([x, y]) => STEPS.filter(([dx, dy]) => has(x + dx, y + dy)).length);
  const ends = degrees.reduce((a, b) => a + b);
  const [width, height] = [0, 1].map((axis) => 1 + Math.max(...cells.map((cell) => cell[axis])));
  const around = Array.from(
    { length: (width + 2) * (height + 2) },
    (_, i): Cell => [i % (width + 2) - 1, Math.floor(i / (width + 2)) - 1],
  );
  const lines = [0, 1].flatMap((axis) => [...Map.groupBy(cells, (cell) => cell[axis]).values()]);
  const black = cells.filter(([x, y]) => (x + y) % 2 === 0).length;
  const symmetry = symmetryOf(cells);
  const tree = ends / 2 === cells.length - 1;
  const folds = new Set(normalsOf(cells).map(String)).size === cells.length;
  return {
    width,
    height,
    perimeter: 4 * cells.length - ends,
    holes: partsOf(around.filter(([x, y]) => !has(x, y))) - 1,
    symmetry,
    chiral: !/mirror|diagonal|full/.test(symmetry),
    convex: lines.every((line) => partsOf(line) === 1),
    tree,
    snake: tree && degrees.every((degree) => degree <= 2),
    imbalance: Math.abs(2 * black - cells.length),
    net: folds && { 5: "box", 6: "cube" }[cells.length] || "no",
  };
}
