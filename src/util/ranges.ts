/** Lists of whole numbers as text, such as `4,6-7`. */

/**
 * Reads `7`, `4-7` or `4,6-7` into ascending numbers, each once. `name` says what they are.
 *
 * @throws {RangeError} If the text is no such list, or a number is not from `least` to `most`.
 */
export function parseRanges(name: string, text: string, least: number, most: number): number[] {
  const numbers = new Set<number>();
  for (const part of text.split(",")) {
    const range = /^\s*(\d+)(?:[-–](\d+))?\s*$/.exec(part);
    if (range === null) {
      throw new RangeError(`${name} must look like 7, 4-7 or 4,6-7; got "${text}"`);
    }
    const [first, last] = [Number(range[1]), Number(range[2] ?? range[1])];
    if (Math.min(first, last) < least || Math.max(first, last) > most) {
      throw new RangeError(`${name} must be from ${least} to ${most}; got ${part}`);
    }
    if (first > last) {
      throw new RangeError(`a range of ${name} must ascend, as ${last}-${first}; got ${part}`);
    }
    for (let number = first; number <= last; number++) numbers.add(number);
  }
  return [...numbers].sort((a, b) => a - b);
}

/** Ascending numbers as `parseRanges` reads them. */
export function formatRanges(numbers: readonly number[]): string {
  const ranges = numbers.map((number, i) => {
    const follows = numbers[i - 1] === number - 1;
    if (follows) return numbers[i + 1] === number + 1 ? "" : `-${number}`;
    return i === 0 ? number : `,${number}`;
  });
  return ranges.join("");
}
