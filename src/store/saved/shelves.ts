/** Somewhere to keep text. `write` says whether it worked, and `null` removes. */
export interface Shelf {
  readonly read: (key: string) => string | null;
  readonly write: (key: string, text: string | null) => boolean;
}

export interface Shelves {
  /** Shared by every tab, and permanent. */
  readonly device: Shelf;
  /** This tab's own, until it is closed. */
  readonly tab: Shelf;
}
