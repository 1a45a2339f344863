import { THEMES, type Theme } from '../screens/Tutor.js';
import type { Action, AddressFault } from '../store/state.js';

/** A bare word would resolve against the host page, and send shared links there. */
const URL_OR_PATH = /^(https?:\/\/|\.{0,2}\/)/i;

export function themeFrom(attribute = ''): Theme | null {
  return THEMES.find((theme) => theme === (attribute.trim().toLowerCase() || 'auto')) ?? null;
}

/** `null` unless it is a web address. A path needs a page to be resolved against. */
export function siteFrom(attribute = '', page?: string): string | null {
  const written = attribute.trim();
  if (!URL_OR_PATH.test(written)) return null;
  try {
    const url = new URL(written, page);
    url.hash = '';
    return url.protocol.startsWith('http') ? url.href : null;
  } catch {
    return null;
  }
}

/** Replaces what was said of one attribute, and leaves everything entered as it is. */
export function reportFault(part: AddressFault['part'], value: string | undefined): Action {
  return ({ faults }) => ({
    faults: [...faults.filter((fault) => fault.part !== part), ...(value ? [{ part, value }] : [])],
  });
}
