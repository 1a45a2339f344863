/** What a `verdict` event carries. */
export interface VerdictDetail {
  readonly losses: { readonly attacker: number; readonly defender: number };
}

export type VerdictEvent = CustomEvent<VerdictDetail>;
