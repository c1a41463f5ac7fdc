/** All that the pure folders may use beyond the language itself. Every platform has these. */

declare class TextDecoder {
  constructor(label?: string, options?: { ignoreBOM?: boolean; fatal?: boolean });
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

declare class TextEncoder {
  encode(text: string): Uint8Array;
}

declare function structuredClone<Value>(value: Value): Value;
