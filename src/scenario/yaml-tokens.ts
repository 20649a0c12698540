/** The first pass over YAML, which stops as soon as the text is past a limit. */
import { Lexer, Parser, type CST, type LineCounter } from 'yaml';
import { figureOf, LIMITS } from './limits.js';
import { refusal } from './problems.js';
import { wordAmong } from './spelling.js';

/** No list in a scenario may be longer than these. */
const LONGEST_LISTS = ['units', 'horses', 'features'];

export function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return yield* parser.end();
    }
    const fault = excessIn(parser.stack);
    if (fault) throw refusal(fault, lines.lineStarts.length);
  }
  yield* parser.end();
}

function excessIn(open: readonly CST.Token[]): string | null {
  if (open.length > LIMITS.nesting) return `This is nested past the limit of ${LIMITS.nesting} levels.`;
  // The innermost list's last item may be no more than a comment or a closing comma.
  const depth = open.findLastIndex(
    (token, index) =>
      'items' in token && token.items.length > LIMITS.list + Number(index === open.length - 1),
  );
  if (depth < 0) return null;
  const parent = open[depth - 1];
  const key = parent && 'items' in parent ? parent.items.at(-1)?.key : undefined;
  const what = wordAmong(LONGEST_LISTS, key && 'source' in key ? key.source.replace(/["']/g, '') : '');
  return `This is over the limit of ${figureOf(LIMITS.list)} ${what ?? 'items in a list'}.`;
}
