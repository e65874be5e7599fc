import { m } from '#messages';
import { MAX_DOCUMENT_BYTES } from '../../../../schema/bring';

export const EMPTY = m.refusals_it_is_empty();
export const TOO_LARGE = m.refusals_it_is_larger({ megabytes: MAX_DOCUMENT_BYTES / 2 ** 20 });
export const TOO_LONG = m.refusals_it_has_more();
export const UNPACKS_HUGE = m.refusals_it_unpacks_to();
export const DAMAGED = m.refusals_it_is_damaged();
export const LOCKED = m.refusals_it_is_locked();
export const SCANNED = m.refusals_it_is_scan();
export const NOT_LOADED = m.refusals_we_could_not();
export const otherFormat = (ending: string): string => m.refusals_we_cannot_read({ ending });
