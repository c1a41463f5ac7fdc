/** What a subcommand declares about itself. Parsing and `--help` both follow from it. */

export interface Flag {
  /** What to call its value in the help. A flag without one is a switch. */
  readonly value?: string;
  readonly short?: string;
  readonly help: string;
}

/** The command line after parsing. */
export interface Arguments {
  readonly operands: readonly string[];
  /** The value of a flag, if it was given. */
  get(flag: string): string | undefined;
  has(flag: string): boolean;
}

export interface Command {
  /** One line for the list of commands. */
  readonly summary: string;
  /** The names of its required operands. A last one that ends in `...` may repeat. */
  readonly operands: readonly string[];
  readonly flags: Readonly<Record<string, Flag>>;
  /** Further paragraphs for `--help`, such as examples. */
  readonly details: string;
  /** Gives 0 if all is fine, or 1 for faults or differences. Throws if it could not do the job. */
  run(args: Arguments): Promise<0 | 1> | 0 | 1;
}
