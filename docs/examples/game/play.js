// A game needs only set.json. After a build, run this with `node play.js` or `deno -R play.js`.
import { readFileSync } from "node:fs";

const items = JSON.parse(readFileSync(new URL("site/exports/set.json", import.meta.url), "utf8"));
const well = Array.from({ length: 12 }, () => Array(10).fill("."));

const squaresOf = ({ item, turn, x, y }) => item.rotations[turn].map(([a, b]) => [x + a, y + b]);
const fits = (piece) => squaresOf(piece).every(([x, y]) => well[y]?.[x] === ".");

let cost = 0;
for (const [i, item] of items.entries()) {
  const piece = { item, turn: i % item.rotations.length, x: 1 + 3 * (i % 3), y: 1 };
  if (!fits(piece)) break;
  while (fits({ ...piece, y: piece.y + 1 })) piece.y++;
  for (const [x, y] of squaresOf(piece)) well[y][x] = item.label[0];
  cost += item.fields.cost;
  console.log(`${item.label} (${item.color}) lands in row ${piece.y}`);
}
console.log(well.map((row) => row.join("")).join("\n"));
console.log(`The cargo costs ${cost}.`);
