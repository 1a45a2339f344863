import { BASE_BOX, BOXES, BOXES_READ, rulesOf } from '../rules/box.js';
import { type BoxId, type Edition, isSpecial } from '../rules/edition.js';
import { changesAny, VARIANTS } from '../rules/variant.js';
import { type RulingId, RULINGS } from './rulebook.js';
import type { InForce, Mark } from './ruling.js';

/** A ruling as a whole, or one of its points. An answer opens with one of these. */
export interface Case {
  readonly id: RulingId;
  readonly point?: string | undefined;
}

export function inForce(edition: Edition): InForce {
  return { ...edition, ...rulesOf(edition.box), ...VARIANTS[edition.variant] };
}

/** The booklet that is cited under a box: its own, if that was read. */
export function bookletFor(box: BoxId | null): BoxId {
  return box && BOXES_READ.includes(box) ? box : BASE_BOX;
}

/** The pages that state a case. "" if the booklet is silent, `null` if the case does not apply. */
export function pagesIn(booklet: BoxId, { id, point = '' }: Case): string | null {
  const source = RULINGS[id].points[point]?.source ?? RULINGS[id].source;
  const pages = typeof source === 'string' ? BOXES[booklet][source]?.[1] : source[booklet];
  return pages === undefined ? '' : pages;
}

/** `null` where the case does not arise. A suggestion becomes a fact if the box has its own rule. */
export function markOf(asked: Case, edition: Edition): Mark | null {
  const { points, suggests, source } = RULINGS[asked.id];
  const pages = pagesIn(bookletFor(edition.box), asked);
  const written = asked.point ? points[asked.point]?.mark : suggests ? 'suggestion' : 'fact';
  if (pages === null || !written) return null;
  const mark = typeof written === 'string' ? written : written(inForce(edition));
  const isRuled = pages !== '' || (typeof source === 'string' && isReported(source, edition.box));
  return mark === 'suggestion' && isRuled ? 'fact' : mark;
}

/** The yes-or-no cases of a ruling under the rules in force. */
export function pointsOf(id: RulingId, edition: Edition): Case[] {
  return Object.keys(RULINGS[id].points)
    .map((point) => ({ id, point }))
    .filter((it) => ![null, 'meaning'].includes(markOf(it, edition)));
}

/** Whether a special battle changes the ruling, and so is cited instead of the booklet. */
export function isChangedByBattle(id: RulingId, { variant }: Edition): boolean {
  return isSpecial(variant) && changesAny(variant, RULINGS[id].dependsOn ?? []);
}

function isReported(rule: keyof (typeof BOXES)[BoxId], box: BoxId | null): boolean {
  return box !== null && !BOXES_READ.includes(box) && rule in BOXES[box];
}
