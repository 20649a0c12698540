/** Reads YAML text, and says plainly why if it cannot. */
import { Composer, isScalar, LineCounter, type YAMLError } from 'yaml';
import { LIMITS } from './limits.js';
import { refusal, ScenarioError } from './problems.js';
import { tokensOf } from './yaml-tokens.js';
import { plainOf, type YamlText } from './yaml-values.js';

const PLAINER: Partial<Record<YAMLError['code'], string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation here, and put quotes round any text that holds a colon.',
  MULTILINE_IMPLICIT_KEY: 'A key needs a colon and a space after it, and must line up with its neighbours.',
};

export function readYaml(text: string): YamlText {
  if (text.length > LIMITS.bytes || new TextEncoder().encode(text).length > LIMITS.bytes) throw tooLarge();
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const garbled = text.search(/[\0\ufffd]/);
  if (garbled >= 0)
    throw refusal(
      'This is not UTF-8 text. Save the file as UTF-8.',
      text.slice(0, garbled).split('\n').length,
    );
  const source = tidied(text);
  // Duplicate keys are found below: the library's own check takes quadratic time.
  const composer = new Composer({ schema: 'failsafe', customTags: ['null'], uniqueKeys: false });
  const note = composer['onError'] as (...report: unknown[]) => void;
  // The library offers no way to stop early, and would take many seconds over a million errors.
  composer['onError'] = (place: unknown, code: string, message: string, isWarning = false): void => {
    if (!isWarning) note(place, code, message);
    const { errors } = composer.streamInfo();
    if (errors.length > LIMITS.problems) throw syntaxError(errors, source, lineAt);
  };
  const documents = composer.compose(tokensOf(source, lines));
  let contents: unknown = null;
  for (const { errors, contents: found, range } of documents) {
    if (errors.length > 0) throw syntaxError(errors, source, lineAt);
    if (found === null || (isScalar(found) && found.value === null)) continue;
    if (contents)
      throw refusal('A second document starts here. A file holds one scenario.', lineAt(range[0]));
    contents = found;
  }
  return plainOf(contents, lineAt);
}

export function tooLarge(): ScenarioError {
  return refusal('This is over the limit of 1 MB for a scenario.');
}

/** Takes off what saving, or copying from a page or a chat, puts on. Every line keeps its number. */
function tidied(text: string): string {
  const plain = text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^```\w* *$/gm, '');
  const commented = plain.replace(/^([ \t]*)\/\//gm, '$1#');
  return isJson(commented) ? commented : plain;
}

function isJson(text: string): boolean {
  return /^[ \t]*([^\s#])/m.exec(text)?.[1] === '{';
}

/** One slip sets off many errors, so each line gets only its first. */
function syntaxError(
  errors: readonly YAMLError[],
  source: string,
  lineAt: (offset: number) => number,
): ScenarioError {
  const tab = isJson(source) ? -1 : source.search(/^ *\t/m);
  if (tab >= 0) return refusal('This is not valid YAML. Indent with spaces, not tabs.', lineAt(tab));
  const byLine = new Map<number, string>();
  for (const { pos, code, message } of errors.slice(0, LIMITS.problems))
    if (!byLine.has(lineAt(pos[0]))) byLine.set(lineAt(pos[0]), PLAINER[code] ?? `${message.slice(0, 120)}.`);
  return new ScenarioError(
    [...byLine].map(([line, cause]) => ({ line, key: '', message: `This is not valid YAML. ${cause}` })),
  );
}
