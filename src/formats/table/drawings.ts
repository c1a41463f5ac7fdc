/** The items of a file of drawings: which line names each, and which lines may be a lost drawing. */

import { MAX_SIZE } from "../../piece/piece.ts";
import { commonest, most } from "../../util/collections.ts";
import { type Entry, type Finding, isEntry, type SkippedText } from "../reader/entry.ts";
import { hasWord, isNumberOrTitle, labelIn } from "../reader/labels.ts";
import { freeId } from "../reader/literal_collections.ts";
import { squeeze } from "../reader/symbols.ts";
import { withItem } from "./facts.ts";

/** A drawing and the text since the one before. The text after the last drawing has no `entry`. */
interface Stretch {
  readonly entry?: Entry;
  /** Runs of lines with no blank one between. */
  readonly paragraphs: readonly (readonly SkippedText[])[];
  /** The paragraph that touches this drawing, and the one that touches the drawing before. */
  readonly above: readonly SkippedText[];
  readonly below: readonly SkippedText[];
}

/** Such as `cost: 3` or `color red`. A line with `=` is code, and so no label either. */
const SETTING = /^(?:\p{Ll}[\p{L}\d_ ]*:\s*\S|(?:colou?r|copies|pivot|name|label|id)[\s:]+\S)/u;
const SENTENCE = /\s\S+\s.*[.!?]$/;
const COMMENT_OR_NUMBER = /^(?:\/\/|#+ \S*[^#\s]|\W*\d{1,3}\W*$)/;
const HEADING = /^##+ /;
/** A name with no word in it, such as `T`, `F'` or `P7`. */
const SHORT_NAME = /^\p{L}['\d]*$/u;

export function drawingFindings(findings: readonly Finding[]): Finding[] {
  const stretches = stretchesOf(findings);
  const lines = labelLinesOf(stretches);
  const labels = new Map(stretches.map(({ entry }, i) => [entry, labelIn(lines[i]?.whole ?? "")]));
  const names = new Set(findings.map((finding) => isEntry(finding) ? "" : labelIn(finding.whole)));
  const doubted = new Set(stretches.flatMap((stretch, i) => lostLinesIn(stretch, lines[i], names)));
  const isLabel = new Set(lines);
  return findings.map((finding) => {
    if (finding.kind === "invalid") return finding;
    if (finding.kind === "valid") {
      return withItem({ shape: finding, key: labels.get(finding) });
    }
    const isData = finding.isData || doubted.has(finding);
    return { ...finding, isLabel: isLabel.has(finding), isData };
  });
}

function stretchesOf(findings: readonly Finding[]): Stretch[] {
  const stretches: Stretch[] = [];
  let [paragraphs, lastRow]: [SkippedText[][], number] = [[], NaN];
  const end = (entry?: Entry): void => {
    const [first = [], last = []] = [paragraphs[0], paragraphs.at(-1)];
    const above = entry && last.at(-1)?.line! >= entry.line - 1 ? last : [];
    const below = first[0]?.line === lastRow + 1 && first !== above ? first : [];
    stretches.push({ entry, paragraphs, above, below });
    [paragraphs, lastRow] = [[], entry?.lastLine ?? NaN];
  };
  for (const finding of findings) {
    if (isEntry(finding)) end(finding);
    else if (finding.kind === "remark") continue;
    else if (paragraphs.at(-1)?.at(-1)?.line === finding.line - 1) paragraphs.at(-1)!.push(finding);
    else paragraphs.push([finding]);
  }
  end();
  return stretches;
}

/** The line that names each drawing, where just one can. */
function labelLinesOf(stretches: readonly Stretch[]): (SkippedText | undefined)[] {
  const drawn = stretches.filter(({ entry }) => entry);
  const leads = repeatedLeads(drawn);
  const isName = ({ whole }: SkippedText): boolean => {
    const name = labelIn(whole);
    return name !== undefined && !SETTING.test(name) &&
      !(name.includes(":") && leads.has(leadOf(whole)));
  };
  const isDistantName = (line: SkippedText): boolean => isName(line) && !SENTENCE.test(line.whole);
  const near = drawn.map(({ entry, above }) =>
    (above.at(-1)?.line === entry!.line ? above.slice(-1) : above).filter(isName)
  );
  const far = stretches.map(({ paragraphs, below }) =>
    paragraphs.filter((lines) => lines !== below).flat().filter(isDistantName)
  );
  // One line that stands apart is a title. It is a name if it is a heading, or most drawings have one.
  const areNamedApart = drawn.length > 1 && !far.at(-1)![0] &&
    most(far.slice(0, -1), (lines) => lines.length > 0);
  const names = near.map((lines, i) =>
    lines[0] ? lines : far[i].filter(({ whole }) => areNamedApart || HEADING.test(whole))
  );
  const areBelow = !names[0]?.[0] && stretches.at(-1)!.below.some(isName);
  const chosen = areBelow ? [] : chooseAmong(names, leads);
  // A word over every drawing, such as `shape`, is the name of a field.
  const isOneWord = chosen[1] && chosen.every((line) => line?.text === chosen[0]?.text) &&
    new Set(drawn.map(({ entry }) => entry!.piece && freeId(entry!.piece))).size > 1;
  return isOneWord ? [] : chosen;
}

/** Of each drawing's possible names, the one that is written as the file's names are. */
function chooseAmong(
  names: readonly (readonly SkippedText[])[],
  leads: ReadonlySet<string>,
): (SkippedText | undefined)[] {
  const markOf = ({ whole }: SkippedText): string => /^\s*(?:#+|\/\/)?/.exec(whole)![0].trim();
  const sure = names.filter(({ length }) => length === 1).flat();
  const usualMark = commonest(sure.map(markOf));
  const tests: ((line: SkippedText) => boolean)[] = [
    ({ whole }) => !SENTENCE.test(whole),
    ({ whole }) => !leads.has(leadOf(whole)),
    (line) => markOf(line) === usualMark,
    (line) => markOf(line) !== "//",
    ({ whole }) => HEADING.test(whole),
  ];
  return names.map((lines, i) => {
    const left = tests.reduce((left, test) => left.some(test) ? left.filter(test) : left, lines);
    // The file's title may stand right above the first name.
    const hasTitle = i === 0 && 2 * sure.length >= names.length - 1;
    return left.length === 1 || hasTitle ? left.at(-1) : undefined;
  });
}

/** The first word of a line that has more, such as `cost` in `cost 3`. */
function leadOf(text: string): string {
  return /^\W*(\p{L}+)(?::\s*|\s+)\S/u.exec(text)?.[1].toLowerCase() ?? "";
}

/** The first words that stand over most of the drawings, as the names of settings do. */
function repeatedLeads(drawn: readonly Stretch[]): Set<string> {
  const ofEach = drawn.map(({ paragraphs }) => paragraphs.flat().map(({ whole }) => leadOf(whole)));
  const isRepeated = (lead: string): boolean => most(ofEach, (leads) => leads.includes(lead));
  return new Set(drawn[1] ? ofEach.slice(0, 2).flat().filter((l) => l && isRepeated(l)) : []);
}

/** The lines that are no title, comment or markup, and so may stand for a drawing that was not read. */
function lostLinesIn(
  { paragraphs, above }: Stretch,
  label: SkippedText | undefined,
  labels: ReadonlySet<string | undefined>,
): SkippedText[] {
  const isLost = (line: SkippedText, i: number, lines: readonly SkippedText[]): boolean => {
    const text = line.whole.trim();
    const name = labelIn(text) ?? "";
    const [, argument] = /^\w+\((.+)\)\W*$/.exec(text) ?? [];
    if (argument) return labels.has(argument);
    if (hasWord(text)) return /^\W*(?:null|none)\W*$/i.test(text);
    // The grader's reader has judged a rule in the file's own symbol, and a row has few symbols.
    if (line === label || line.isData === false || new Set(squeeze(text)).size > 3) return false;
    const isSize = line === above.at(-1) && /^[\d\sx×,]+$/.test(text);
    if (isSize || COMMENT_OR_NUMBER.test(text) || isEmptyComment(i, lines)) return false;
    // A letter under a name is a square. Above a drawing, or above its settings, it is a name.
    if (SHORT_NAME.test(name)) return i > 0 || (lines !== above && name === text && !lines[1]);
    const isRule = /^\+?[-=_~─━ ]+\+?$/.test(text) && text.length > 2 || text.length > MAX_SIZE ||
      (i === 0
        ? /^[* ]{3,}$/.test(text)
        : isNumberOrTitle(lines[i - 1].whole) && hasWord(lines[i - 1].whole));
    const isBorder = lines.some(({ whole }) => /^(\W)\1* .*\p{L}.* \1+$/u.test(whole));
    const isMarkup = /^[(){}[\]<>/\\|:=`-]*$/.test(squeeze(text).replace(/<\/?\w+>/g, ""));
    return !isRule && !isBorder && !isMarkup;
  };
  return paragraphs.flatMap((lines) => lines.filter(isLost));
}

/** Whether a line is a bare `#` among comments. Right under a lone `# Dot`, it is that piece. */
function isEmptyComment(i: number, lines: readonly SkippedText[]): boolean {
  const [before, line, after] = [-1, 0, 1].map((step) => lines[i + step]?.whole.trim() ?? "");
  if (line !== "#") return false;
  if (!before.startsWith("# ")) return i === 0 && after.startsWith("# ");
  return i > 1 || labelIn(before) === undefined || SENTENCE.test(before);
}
