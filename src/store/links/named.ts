export type Named<Name extends string> = Readonly<Partial<Record<Name, string>>>;

/** The values that `read` has for these names. An empty one counts, and a missing one is left out. */
export function readNamed<Name extends string>(
  names: readonly Name[],
  read: (name: Name) => string | null | undefined,
): Named<Name> {
  return Object.fromEntries(
    names.flatMap((name) => {
      const value = read(name);
      return typeof value === 'string' ? [[name, value]] : [];
    }),
  ) as Named<Name>;
}
