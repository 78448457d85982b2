import { InputError } from '../errors.ts';
import { quote } from '../wording.ts';

/** Reads the words and punctuation that Newick and NEXUS share, passing over their [comments]. */
export class Scanner {
  readonly #text: string;
  #at = 0;
  #line = 1;
  #counted = 0;
  #comments: [from: number, to: number][] = [];

  constructor(text: string) {
    this.#text = text.replace(/\r\n?/g, '\n');
  }

  /** The line of the next token. */
  get line(): number {
    this.peek();
    return this.#lineHere();
  }

  #lineHere(): number {
    for (; this.#counted < this.#at; this.#counted++) if (this.#text[this.#counted] === '\n') this.#line++;
    return this.#line;
  }

  fail(cause: string): never {
    throw new InputError(`Line ${this.#lineHere()}: ${cause}`);
  }

  /** Fails with what stands here in place of `wanted`. */
  unexpected(wanted: string, advice = ''): never {
    const found = this.peek()
      ? quote(this.#text.slice(this.#at, this.#at + 12).split('\n')[0])
      : 'the end of the file';
    return this.fail(`expected ${wanted}, but found ${found}.${advice}`);
  }

  #skipComment(): void {
    let [end, depth] = [this.#at, 0];
    do {
      if (end === this.#text.length) this.fail('a comment opens with [ and never closes.');
      const character = this.#text[end++];
      depth += Number(character === '[') - Number(character === ']');
    } while (depth > 0);
    this.#comments.push([this.#at, end]);
    this.#at = end;
  }

  /** The next character that counts, or '' at the end. */
  peek(): string {
    for (;;) {
      const character = this.#text.charAt(this.#at);
      if (character === '[') this.#skipComment();
      else if (character !== '' && character.trim() === '') this.#at++;
      else return character;
    }
  }

  /** The comments that lie between the last call and the next token. */
  takeComments(): string[] {
    this.peek();
    return this.#comments.splice(0).map(([from, to]) => this.#text.slice(from, to));
  }

  /** Whether only spaces and comments are left on this line. */
  atLineEnd(): boolean {
    return this.#lineHere() < this.line;
  }

  /** Takes the next character if it is this one. */
  accept(character: string): boolean {
    if (this.peek() !== character) return false;
    this.#at++;
    return true;
  }

  expect(character: string): void {
    if (!this.accept(character)) this.unexpected(`"${character}"`);
  }

  character(): string {
    const character = this.peek() || this.unexpected('more');
    this.#at++;
    return character;
  }

  /** What the sticky `pattern` matches here, or ''. */
  match(pattern: RegExp): string {
    this.peek();
    pattern.lastIndex = this.#at;
    const text = pattern.exec(this.#text)?.[0] ?? '';
    this.#at += text.length;
    return text;
  }

  /** A word in quotation marks, or a bare one as `pattern` says; '' if there is neither. Underscores stay. */
  word(pattern = /[^\s()[\],;=']+/y): string {
    const mark = this.peek();
    if (mark !== "'" && mark !== '"') return this.match(pattern).normalize('NFC');
    let end = this.#at;
    do {
      end = this.#text.indexOf(mark, end + 1) + 1;
      if (end === 0) this.fail(`a name opens with ${mark} and never closes.`);
    } while (this.#text[end] === mark);
    const inside = this.#text.slice(this.#at + 1, end - 1);
    this.#at = end;
    return inside.replaceAll(mark + mark, mark).normalize('NFC');
  }

  name(): string {
    return this.word() || this.unexpected('a name');
  }
}

/** Quoted unless plainly safe: other readers turn a bare underscore into a space. */
export const quoteWord = (word: string): string =>
  /^[A-Za-z0-9.]*$/.test(word) ? word : `'${word.replaceAll("'", "''")}'`;
