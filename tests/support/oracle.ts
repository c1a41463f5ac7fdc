/** A slow and obvious second opinion on what the pieces are. It shares no code with `src/`. */

export type Squares = number[][];

const STEPS = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/** Names a shape wherever it lies. */
export function shapeKey(squares: Squares) {
  const left = Math.min(...squares.map(([x]) => x));
  const top = Math.min(...squares.map(([, y]) => y));
  return squares.map(([x, y]) => (y - top) * 100 + x - left).sort((a, b) => a - b).join();
}

/** Names all the shapes that count as the same piece. */
export function classKey(squares: Squares, equivalence: string) {
  const images = [squares];
  if (equivalence !== "fixed") {
    for (let i = 0; i < 3; i++) images.push(images[i].map(([x, y]) => [-y, x]));
  }
  if (equivalence === "free") images.push(...images.map((image) => image.map(([x, y]) => [-x, y])));
  return images.map(shapeKey).sort()[0];
}

/** Floods the empty cells of a frame one cell wider than the shape. All but one region are holes. */
export function holesIn(squares: Squares) {
  const [xs, ys] = [squares.map(([x]) => x), squares.map(([, y]) => y)];
  const empty = new Set<number>();
  for (let x = Math.min(...xs) - 1; x <= Math.max(...xs) + 1; x++) {
    for (let y = Math.min(...ys) - 1; y <= Math.max(...ys) + 1; y++) empty.add(y * 100 + x);
  }
  for (const [x, y] of squares) empty.delete(y * 100 + x);
  const flood = (cell: number): void => {
    if (empty.delete(cell)) STEPS.forEach(([dx, dy]) => flood(cell + dy * 100 + dx));
  };
  let regions = 0;
  for (const cell of empty) {
    flood(cell);
    regions++;
  }
  return regions - 1;
}

/** Every shape with one more square than one of these. */
export function grow(shapes: Squares[]) {
  const grown = new Map<string, Squares>();
  for (const squares of shapes) {
    for (const [x, y] of squares.flatMap(([x, y]) => STEPS.map(([dx, dy]) => [x + dx, y + dy]))) {
      if (squares.some((square) => square[0] === x && square[1] === y)) continue;
      const larger = [...squares, [x, y]];
      grown.set(shapeKey(larger), larger);
    }
  }
  return [...grown.values()];
}

export function squaresOfLine(line: string): Squares {
  const side = Math.sqrt(line.length);
  return [...line].flatMap((digit, at) =>
    digit === "1" ? [[at % side, Math.floor(at / side)]] : []
  );
}
