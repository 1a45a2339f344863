/** Words that are English and neither German nor Italian, ids among them, and what a gap would print. */
export const ENGLISH =
  /(?<![\p{L}-])(the(?! Rings)|and|you|your|with|is|are|this|that|to|from|army|armies|roll|rolls|attacker|defender|cards?|turn|step|territory|territories|infantry|cavalry|artillery|wild|Brazil|Europe|(North|South) (America|Africa)|undefined|NaN|null|object)(?!\p{L})/iu;
