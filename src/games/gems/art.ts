/** How gems look, as paths that both SVG and canvas accept. A cell spans -50 to 50 each way. */

import { sum } from "../../util/collections.ts";
import { COLOURS, type Gem, type GemColour, type Special } from "./board.ts";

export const ART_SIZE = 100;

export interface ArtLayer {
  readonly path: string;
  readonly fill: string;
  readonly stroke?: { readonly colour: string; readonly width: number };
}

type Vertex = readonly [x: number, y: number];

interface Cut {
  readonly shape: string;
  readonly hue: number;
  readonly lightness: number;
  /** The corners of the outline, clockwise. */
  readonly corners: readonly Vertex[];
}

/** Each colour has a shape of its own, so the game can be played without seeing colour. */
// deno-fmt-ignore
const CUTS: Readonly<Record<GemColour, Cut>> = {
  red: { shape: "heart", hue: 351, lightness: 55, corners: mirrored([0, -22], [12, -34], [28, -34], [40, -21], [40, -4], [28, 14], [0, 39]) },
  orange: { shape: "hexagon", hue: 27, lightness: 57, corners: mirrored([0, -42], [35, -21], [35, 21], [0, 42]) },
  yellow: { shape: "star", hue: 50, lightness: 56, corners: mirrored([0, -41], [15, -17], [42, -10], [24, 12], [26, 39], [0, 29]) },
  green: { shape: "square", hue: 145, lightness: 37, corners: mirrored([25, -34], [34, -25], [34, 25], [25, 34]) },
  blue: { shape: "diamond", hue: 203, lightness: 55, corners: mirrored([0, -44], [37, 0], [0, 44]) },
  purple: { shape: "triangle", hue: 275, lightness: 63, corners: mirrored([4, -38], [41, 27], [37, 34]) },
};

const SPECIAL_NAMES: Readonly<Record<Special, string>> = {
  rowLine: "row line gem",
  columnLine: "column line gem",
  bomb: "bomb",
  colourBomb: "colour bomb",
};

/** A gem in words, such as "red heart, bomb". */
export function gemName({ colour, special }: Gem): string {
  return [colour && `${colour} ${CUTS[colour].shape}`, special && SPECIAL_NAMES[special]]
    .filter(Boolean).join(", ");
}

/** A gem's colour in CSS, made lighter or darker by some percentage points. */
export function tint(colour: GemColour | undefined, lighter: number = 0): string {
  if (colour === undefined) return "#fff";
  const { hue, lightness } = CUTS[colour];
  return `hsl(${hue} 92% ${Math.round(lightness + lighter)}%)`;
}

/** What to paint for a gem, from the back to the front. */
export function layersOf({ colour, special }: Gem): ArtLayer[] {
  if (colour === undefined) return colourBomb();
  if (special === "bomb") {
    // The bright rim and face are what make a black ring show on a dark board.
    return [
      { path: circle(48), fill: tint(colour, 16) },
      { path: circle(36.5), fill: tint(colour, 36), stroke: { colour: "#000", width: 11 } },
      ...stone(colour, 0.64),
    ];
  }
  return special ? [...stone(colour, 1), stripe(colour, special === "rowLine")] : stone(colour, 1);
}

/** A cut stone: a flat top, ringed by facets that are lit from the top left. */
function stone(colour: GemColour, scale: number): ArtLayer[] {
  const rim = CUTS[colour].corners.map(([x, y]): Vertex => [x * scale, y * scale]);
  const middle = sum(rim, ([, y]) => y) / rim.length;
  const top = rim.map(([x, y]): Vertex => [x * 0.55, middle * 0.3 + y * 0.55]);
  const facets = rim.map(([x, y], index) => {
    const next = (index + 1) % rim.length;
    const heading = Math.atan2(rim[next][1] - y, rim[next][0] - x);
    const light = Math.cos(heading + Math.PI / 6);
    return {
      path: polygon([rim[index], rim[next], top[next], top[index]]),
      fill: tint(colour, light * 19),
    };
  });
  const sheen = top.filter(([x, y]) => x * 0.7 + y - middle < 6 * scale);
  return [
    {
      path: polygon(rim),
      fill: tint(colour),
      stroke: { colour: tint(colour, -27), width: 5 * scale },
    },
    ...facets,
    {
      path: polygon(top),
      fill: tint(colour, 3),
      stroke: { colour: tint(colour, 24), width: scale },
    },
    { path: polygon(sheen), fill: "#ffffff2e" },
    { path: glint(top.at(-1)!, 9 * scale), fill: "#fff" },
  ];
}

/** A white band across the cell, with an arrowhead at each end. */
function stripe(colour: GemColour, horizontal: boolean): ArtLayer {
  const upright = mirrored([0, -48], [14, -32], [6, -32], [6, 32], [14, 32], [0, 48]);
  const path = polygon(horizontal ? upright.map(([x, y]) => [y, x]) : upright);
  return { path, fill: "#fff", stroke: { colour: tint(colour, -32), width: 2.5 } };
}

/** A wheel of all the colours. */
function colourBomb(): ArtLayer[] {
  const spoke = (index: number): string => {
    const angle = index / COLOURS.length * 2 * Math.PI;
    return pair([40 * Math.sin(angle), -40 * Math.cos(angle)]);
  };
  return [
    { path: circle(44), fill: "#fff" },
    ...COLOURS.map((colour, index) => ({
      path: `M0 0L${spoke(index)}A40 40 0 0 1 ${spoke(index + 1)}z`,
      fill: tint(colour),
      stroke: { colour: "#fff", width: 2 },
    })),
    { path: circle(21), fill: "#1b1d27", stroke: { colour: "#fff", width: 2 } },
    { path: glint([0, 0], 18), fill: "#fff" },
  ];
}

/** A symmetric outline, from the corners of its right half. */
function mirrored(...half: Vertex[]): Vertex[] {
  return [...half, ...half.filter(([x]) => x !== 0).map(([x, y]): Vertex => [-x, y]).reverse()];
}

function polygon(corners: readonly Vertex[]): string {
  return `M${corners.map(pair).join("L")}z`;
}

function circle(radius: number): string {
  const arc = `A${radius} ${radius} 0 0 1 0`;
  return `M0 ${-radius}${arc} ${radius}${arc} ${-radius}z`;
}

/** A four-pointed spark. */
function glint([x, y]: Vertex, radius: number): string {
  const tips: Vertex[] = [[x + radius, y], [x, y + radius], [x - radius, y], [x, y - radius]];
  return `M${pair(tips[3])}${tips.map((tip) => `Q${pair([x, y])} ${pair(tip)}`).join("")}z`;
}

function pair(corner: Vertex): string {
  return corner.map((value) => Math.round(value * 10) / 10).join(" ");
}
