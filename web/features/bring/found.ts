import { ApiError } from '../../lib/api-error';

export interface FoundPicture {
  file: Blob;
  caption: string;
}

/** One story of a document, in her words to the letter. */
export interface FoundWriting {
  /** Its heading, or the question that it answers. Empty if it has neither. */
  title: string;
  /** A blank line parts paragraphs. A single line break is one that she meant: verse, a list, a table's rows. */
  text: string;
  pictures: FoundPicture[];
}

/** For a file that cannot come in. The message names the cause, and the way out. */
export const cannotBring = (message: string): ApiError => new ApiError(400, { code: 'invalid_input', message });
