/** What a `verdict` event carries. */
export interface VerdictDetail {
  readonly losses: { readonly attacker: number; readonly defender: number };
}

export type VerdictEvent = CustomEvent<VerdictDetail>;

export function verdictEvent(detail: VerdictDetail): VerdictEvent {
  return new CustomEvent('verdict', { detail, bubbles: true, composed: true });
}
