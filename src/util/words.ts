/** Numbers in sentences. */

/** A whole number with its thousands marked, the same in every locale. */
export function numeral(value: number): string {
  return value.toLocaleString("en-US");
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}
