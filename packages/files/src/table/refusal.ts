import { ok, type Result, refuse } from '@parlor/core/internal';

/** Stops the reading of a whole file, also from inside a library's callback, which cannot return a refusal. */
export class FileRefusal extends Error {
  readonly code: 'bad-file' | 'too-big';

  constructor(code: FileRefusal['code'], detail: string) {
    super(detail);
    this.code = code;
  }
}

/** Runs a reader, and gives whatever stops it as a value. */
export function attempt<Value>(read: () => Value): Result<Value> {
  try {
    return ok(read());
  } catch (error) {
    if (error instanceof FileRefusal) return refuse(error.code, error.message);
    return refuse('bad-file', 'The file is damaged. Save it again as CSV or XLSX.');
  }
}
