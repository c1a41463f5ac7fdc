/** Numbers and sizes in words. */

/** A whole number with its thousands marked, the same in every locale. */
export function figure(value: number): string {
  return String(value).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** Ascending sizes as `size 7` or `sizes 4,6-7`, the way that `--sizes` takes them. */
export function describeSizes(sizes: readonly number[]): string {
  const ranges = sizes.map((size, i) => {
    const follows = sizes[i - 1] === size - 1;
    if (follows) return sizes[i + 1] === size + 1 ? "" : `-${size}`;
    return i === 0 ? size : `,${size}`;
  });
  return `${sizes.length === 1 ? "size" : "sizes"} ${ranges.join("")}`;
}
