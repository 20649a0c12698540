/** A replay, saved battle or link that cannot be opened or written, with the reason. */
export class FileError extends Error {
  override readonly name = 'FileError';
}

/** `where` is a key, such as `phases[3].events[0]`. */
export function damaged(where: string, fault: string): FileError {
  return new FileError(`This replay is damaged${where && ` at ${where}`}: ${fault.replace(/\.$/, '')}.`);
}
