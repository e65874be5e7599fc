import type { MouseEvent, PointerEvent } from 'react';

const DOUBLE_TAP_MS = 500;

// Shared by all controls: the second tap often lands on whichever one took the first one's place.
let lastPress = Number.NEGATIVE_INFINITY;
let lastTouch = Number.NEGATIVE_INFINITY;

interface PressHandlers {
  onPointerUp(event: PointerEvent): void;
  onClick(event: MouseEvent): void;
}

/** Handlers for a control that acts once when an unsteady hand presses it twice. */
export function singlePress(act: (() => void) | undefined, inert = false): PressHandlers {
  return {
    onPointerUp(event) {
      if (event.pointerType !== 'mouse') lastTouch = event.timeStamp;
    },
    onClick(event) {
      // Browsers count a mouse's clicks, but not all of them count a finger's.
      const touchedAgain = lastTouch > lastPress && lastTouch - lastPress < DOUBLE_TAP_MS;
      if (inert || event.detail > 1 || (event.detail === 1 && touchedAgain)) return event.preventDefault();
      lastPress = event.timeStamp;
      act?.();
    },
  };
}
