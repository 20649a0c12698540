/** Hands the user a file called after `name`, such as `the-ford.yaml`. */
export function download(name: string, extension: string, content: BlobPart): void {
  const stem = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['tiltyard'];
  const link = document.createElement('a');
  link.download = `${stem.join('-')}.${extension}`;
  link.href = URL.createObjectURL(new Blob([content]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
