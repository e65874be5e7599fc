export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 1024;
export const MAX_NAME_LENGTH = 100;

export const MAX_ANSWER_CHARACTERS = 100_000;
/** All of one author's answers together, and any text posted for typesetting. */
export const MAX_STORY_CHARACTERS = 10_000_000;
export const MAX_RECORDING_SECONDS = 60 * 60;

export const AUTOSAVE_DELAY_MS = 2000;
export const NEXT_QUESTION_DELAY_MS = 500;
