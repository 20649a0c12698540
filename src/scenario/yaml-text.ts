/** YAML as plain values that remember their lines. */
import { Composer, isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import type { CST, YAMLError } from 'yaml';
import { figureOf, LIMITS } from './limits.js';
import { refusal, ScenarioError, shown, type Fault, type Path } from './problems.js';
import { wordAmong } from './spelling.js';

export interface YamlText {
  /** Every scalar is text or null, so a seed of `007` or a name of `No` stays as typed. */
  value: unknown;
  faults: Fault[];
  /** The line of a key, or of the nearest thing around it. */
  lineOf(path: Path): number;
}

const PLAINER: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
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
  // Duplicate keys are found below: the library's own check takes quadratic time.
  const composer = new Composer({ schema: 'failsafe', customTags: ['null'], uniqueKeys: false });
  const documents = composer.compose(tokensOf(text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'), lines));
  let contents: unknown = null;
  for (const { errors, contents: found, range } of documents) {
    if (errors.length > 0) throw syntaxError(errors, lineAt);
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

function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return yield* parser.end();
    }
    if (parser.stack.length > LIMITS.nesting)
      throw refusal(`This is nested past the limit of ${LIMITS.nesting} levels.`, lines.lineStarts.length);
  }
  yield* parser.end();
}

/** One slip sets off many errors, so each line gets only its first. */
function syntaxError(errors: readonly YAMLError[], lineAt: (offset: number) => number): ScenarioError {
  const byLine = new Map<number, string>();
  for (const { pos, code, message } of errors.slice(0, LIMITS.problems))
    if (!byLine.has(lineAt(pos[0]))) byLine.set(lineAt(pos[0]), PLAINER[code] ?? `${message.slice(0, 120)}.`);
  return new ScenarioError(
    [...byLine].map(([line, cause]) => ({ line, key: '', message: `This is not valid YAML. ${cause}` })),
  );
}

function plainOf(root: unknown, lineAt: (offset: number) => number): YamlText {
  const faults: Fault[] = [];
  const anchors = new Map<string, { value: unknown; size: number }>();
  const starts = new Map<unknown, Map<string, number>>();
  const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);
  let size = 0;

  function plain(node: unknown, path: Path): unknown {
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor)
        throw refusal(`No anchor ${shown(node.source)} is complete before here.`, lineAt(startOf(node)));
      size += anchor.size;
      if (size <= LIMITS.values) return anchor.value;
      throw refusal(
        `Aliases expand past the limit of ${figureOf(LIMITS.values)} values.`,
        lineAt(startOf(node)),
      );
    }
    const before = size;
    const value = isMap(node) ? group(node.items, path) : isSeq(node) ? list(node.items, path) : scalar(node);
    // Long text counts for more, since each use of it is read again.
    size += 1 + (typeof value === 'string' ? value.length >> 4 : 0);
    if (isNode(node) && node.anchor) anchors.set(node.anchor, { value, size: size - before });
    return value;
  }

  function scalar(node: unknown): unknown {
    return isScalar(node) ? node.value : null;
  }

  function list(items: readonly unknown[], path: Path): unknown[] {
    const values = items.map((item, index) => plain(item, [...path, index]));
    starts.set(values, new Map(items.map((item, index) => [String(index), startOf(item)])));
    return values;
  }

  function group(pairs: readonly { key: unknown; value: unknown }[], path: Path): object {
    const own = new Map<string, number>();
    const values = new Map<string, unknown>();
    for (const pair of pairs) {
      const key = String(scalar(pair.key) ?? '');
      const value = plain(pair.value, [...path, key]);
      if (key === '<<' && typeof value === 'object') {
        const merged = [value].flat().flatMap((one: unknown) => Object.entries(one ?? {}));
        for (const [name, part] of merged) if (!values.has(name)) values.set(name, part);
        continue;
      }
      if (own.has(key)) faults.push({ path: [...path, key], message: `${shown(key)} is given twice.` });
      own.set(key, startOf(pair.key));
      values.set(key, value);
    }
    const whole = Object.fromEntries(values);
    starts.set(whole, own);
    return whole;
  }

  const value = plain(root, []);
  function lineOf(path: Path): number {
    let [here, start] = [value, startOf(root)];
    for (const step of path) {
      const inside = starts.get(here);
      const name = String(step);
      const key = inside?.has(name)
        ? name
        : typeof step === 'string' && wordAmong([...(inside?.keys() ?? [])], name);
      if (!key) continue;
      start = inside?.get(key) ?? start;
      here = (here as Record<string, unknown>)[key];
    }
    return lineAt(start);
  }
  return { value, faults, lineOf };
}
