/** Numbers, lists and choices in sentences. */

/** A number with commas between its thousands. Loading `Intl` would add 30 ms to a command. */
export function numeral(value: number | bigint): string {
  return String(value).replace(/\d+/, (digits) => digits.replace(/\B(?=(?:\d{3})+$)/g, ","));
}

export function plural(count: number | bigint, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${Number(count) === 1 ? one : many}`;
}

/** Such as "a, b and c", or "a, b and 9 more" if there are more than `most`. */
export function listed(items: readonly string[], most = 10): string {
  const all = items.length > most
    ? [...items.slice(0, most), `${numeral(items.length - most)} more`]
    : items;
  return [all.slice(0, -1).join(", "), all.at(-1)].filter(Boolean).join(" and ");
}
