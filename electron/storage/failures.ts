// The ways in which storing can fail, and the notice for each.
import { say } from '../../apps/kit/say.ts';
import type { Text } from '../../apps/kit/text.ts';
import { diskCause, storageWords } from '../ipc/words.ts';
import { codeOf } from '../system/errors.ts';
import { causeOf } from '../system/text-file.ts';

export class NewerFileError extends Error {
  readonly file: string;

  constructor(file: string) {
    super(`${file} is from a newer version of Tiltbox, and is left untouched`);
    this.file = file;
  }
}

export function storageError(code: 'FOLDER_HELD' | 'FILE_FULL'): Error {
  return Object.assign(new Error(say(diskCause(code) ?? code)), { code });
}

export function noticeFor(error: unknown): Text {
  if (error instanceof NewerFileError) return storageWords('newerFile', { file: error.file });
  return storageWords('cannotSave', { cause: diskCause(codeOf(error)) ?? causeOf(error) });
}
