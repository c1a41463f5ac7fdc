/** Numbers in sentences. */

/** A whole number with its thousands marked, the same in every locale. */
export function numeral(value: number | bigint): string {
  return value.toLocaleString("en-US");
}

export function plural(count: number | bigint, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${Number(count) === 1 ? one : many}`;
}
