/** Telling an author's name for a piece from the numbers, titles, markup and code around it. */

/** What may stand around a name. Each is taken off in turn, and its first group is what stays. */
const WRAPPERS = [
  // A spreadsheet's empty cells, and the tags of HTML.
  /^[\s,;]*(.*?)[\s,;]*$/s,
  /^<(?:h\d|p|b|li|dt|td)>(.*)<\/\w+>$/is,
  // A declaration, such as `static const int TACK[2][3] =`.
  /^(?:export|const|let|va[rl]|pub|public|private|static|final|int|char|bool)\b.*?\b(\w+)(?:\[\w*\])*\s*(?::[^=]*)?=\s*\w?["'`\\]*$/,
  // A heading, a comment, an item of a list or a case.
  /^(?:#+\s|\/\/|[-*•]\s|\d+[.)]\s|case\s(?=\S+:$))(.*)$/s,
  /^(?:\/\*+|<!--|[-=#*]{2,})(.*?)(?:\*+\/|-->|[-=#*]{2,})$/s,
  // The sign that leads to the piece, perhaps with the quotes that open it.
  /^(.*?)(?::|=>?)\s*(?:\w?"""|\w?'''|`)?\\?$/s,
  /^["'`*_[]+(.+?)["'`*_\]]+$/s,
  /^(?:\w+::)+(\w+)$/,
];
/** Signs that no name has: brackets, a call, the border of a cell or the comma between two. */
const CODE = /[{}[\]<>=;`"\\|\t]|::|\w\(|,\S/;
/** Letters, digits and pictures. A name has at least one. */
const SPEAKING = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;

/** The name in a line of text, as `Tack` is in `## Tack`, `Tack,,` and `"Tack": """`. */
export function labelIn(text: string): string | undefined {
  const name = WRAPPERS.reduce((rest, wrapper) => rest.replace(wrapper, "$1").trim(), text);
  // `<Tee>` is spelt as no tag is.
  const isCode = CODE.test(name.replace(/^<(\p{Lu}\p{Ll}+)>$/u, "$1"));
  return SPEAKING.test(name) && !isCode && !isNumberOrTitle(name) ? name : undefined;
}

/** Whether a text only counts pieces or announces them: `7`, `Piece 7`, `Size 4`, `My pentominoes`. */
export function isNumberOrTitle(text: string): boolean {
  return /^(?:pieces?|shapes?|size|no|number)?[\s\d#.:()\[\]=*_~+-]*$/i.test(text) ||
    /minoe?s\b|\b(?:pieces|shapes)\b/i.test(text);
}

/** Whether a text has a word. The rows of a drawing, such as `BB.` or `xrx`, have too few letters. */
export function hasWord(text: string): boolean {
  const letters = new Set(text.toLowerCase().match(/\p{L}/gu));
  return letters.size > 2 || [...letters].some((letter) => letter > "z");
}

/** Whether a value is words, as a title is, and no stand-in for a shape such as `mirror(L)` or `null`. */
export function isPlainText(text: string): boolean {
  return hasWord(text) && !/\w\(|^\W*(?:null|none)\W*$/i.test(text);
}
