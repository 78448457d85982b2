// The text of XML and HTML. Nothing that a document refers to is fetched, and no entity is expanded within another.
import { DomUtils, parseDocument, Parser } from 'htmlparser2';
import { InputError } from '../../errors.ts';
import type { ReadingChoices } from '../../sources/text/import-choices.ts';
import { formatCount } from '../../wording.ts';
import { partReader } from './parts.ts';
import { HTML_TRACE, type SentenceReader, type SentenceSink } from './reader.ts';

const names = (list: string): Set<string> => new Set(list.split(' '));

const PROGRAMS = 'script style noscript template svg math nav footer button select textarea rt rp';
/** What stands beside the text: TEI's header, notes and variants, and a page's code and menus. */
const ASIDES = {
  html: names(`${PROGRAMS} head title`),
  xml: names(
    `${PROGRAMS} teiheader cesheader header meta metadata note notes del rdg fw figdesc speaker facsimile standoff`,
  ),
};
/** Of TEI's two readings in a <choice>, the editor's is taken. */
const UNCHOSEN = names('sic orig abbr');
const WORDS = names('w word tok token wf');
const INLINE = names(
  'a abbr add app b bdi big c choice cite code corr date em emph ex expan font foreign hi i ins lem mark name num ' +
    'orgname pc persname placename q reg rs ruby said small span strong sub sup supplied term time unclear wbr',
);
const SENTENCES = names('s seg sentence sent l line verse annotation_value');
/** These hold a document's one text between them. Any other element is a part of its own. */
const PROSE = names(
  'p para paragraph ab u div head title h1 h2 h3 h4 h5 h6 li dt dd blockquote quote body html text doc pre ' +
    'section article main header aside caption figcaption address center form label td th cell',
);
/** Their lines are often written without any more markup. */
const LINED = names('doc pre');
const CELLS = names('td th cell');
const TRANSLATION = /transl|gloss/i;
const LONGEST_ENTITY = 20;
/** The parser's time for each tag grows with the depth. */
const DEEPEST = 5000;

interface Element {
  name: string;
  isBlock: boolean;
  /** It gives one word's or morpheme's form or gloss. */
  isOfWord?: boolean;
  part: string;
  /** Its language, tier or column, which all inside it share. */
  context: Record<string, string | undefined>;
  cells: number;
}

function contextOf(name: string, attributes: Record<string, string>, parent: Element): Element['context'] {
  const language = (attributes['xml:lang'] ?? attributes.lang)?.toLowerCase().split(/[-_]/)[0];
  const type = attributes.type ?? attributes.class ?? '';
  return {
    ...parent.context,
    ...(language && { language: `in ${language}` }),
    ...(attributes.tier_id && { tier: `of tier ${attributes.tier_id}` }),
    ...((TRANSLATION.test(type) || name === 'item') && type && { type: `of type ${type}` }),
    ...(CELLS.has(name) && { cell: `in table column ${++parent.cells}` }),
  };
}

function stripHtml(text: string, sink: SentenceSink): string {
  sink.drop('traces of HTML', HTML_TRACE.exec(text)?.[0]);
  const spaced = text.replace(/<\/?(p|br|div|li|td|h\d)\b/gi, ' $&');
  return DomUtils.textContent(parseDocument(spaced)).replace(/\s+/g, ' ').trim();
}

/** For lines, cells and records that have HTML in them. */
export const withoutHtml = (sink: SentenceSink): SentenceSink => ({
  ...sink,
  keep(sentence, language) {
    const hasHtml = HTML_TRACE.test(sentence) || /<[a-z][^<>]*>/i.test(sentence);
    sink.keep(hasHtml ? stripHtml(sentence, sink) : sentence, language);
  },
});

export function markupReader(
  layout: 'xml' | 'html',
  choices: ReadingChoices,
  sink: SentenceSink,
): SentenceReader {
  const parts = partReader(choices, sink);
  const open: Element[] = [{ name: '', isBlock: true, part: 'text', context: {}, cells: 0 }];
  const entities = new Map<string, string>();
  /** In an interlinear text, each line of the sentence so far. */
  const words = new Map<string, string>();
  let [text, hasText, asideDepth, aside] = ['', false, 0, ''];
  /** An unknown element that has closed. If text follows it directly, it was only part of a sentence. */
  let closed: Element | undefined;

  /** XML itself knows five entities. Documents declare more, or borrow HTML's. */
  function expand(entity: string): string {
    const found = entities.get(entity) ?? DomUtils.textContent(parseDocument(entity));
    if (!found.endsWith(';')) return found;
    sink.drop('undeclared entities', entity);
    return '';
  }
  function flush(block = closed ?? open.findLast(({ isBlock }) => isBlock)!): void {
    const expanded = layout === 'xml' ? text.replace(/&[a-z]\w*;/gi, expand) : text;
    // Feeds and exports carry HTML inside their elements, escaped or as CDATA.
    const whole = layout === 'xml' && HTML_TRACE.test(expanded) ? stripHtml(expanded, sink) : expanded;
    for (const line of LINED.has(block.name) ? whole.split('\n') : [whole]) {
      const paragraph = line.replace(/\s+/g, ' ').trim();
      // Outside the root stands only the end of a document type.
      if (!paragraph || paragraph === ']>') continue;
      if (block.isOfWord) words.set(block.part, `${words.get(block.part) ?? ''} ${paragraph}`);
      else parts.paragraph(block.part, paragraph, SENTENCES.has(block.name));
    }
    [text, hasText, closed] = ['', false, undefined];
  }
  function flushWords(isSentence: boolean): void {
    for (const [part, line] of words) parts.paragraph(part, line.trim(), isSentence);
    words.clear();
  }
  const isKnown = (name: string): boolean =>
    PROSE.has(name) || SENTENCES.has(name) || TRANSLATION.test(name) || /^(br|hr|tr|row|trans)$/.test(name);

  function onopentag(tag: string, attributes: Record<string, string>): void {
    const [name, parent] = [tag.replace(/.*:/, ''), open.at(-1)!];
    if (open.length + asideDepth > DEEPEST)
      throw new InputError(
        `Its elements are nested more than ${formatCount(DEEPEST)} deep, which is the limit.`,
      );
    // mammoth marks a Word document's notes so.
    const isNote = name === 'li' && /^(foot|end)note-/.test(attributes.id ?? '');
    if (
      asideDepth ||
      isNote ||
      ASIDES[layout].has(name) ||
      (parent.name === 'choice' && UNCHOSEN.has(name))
    ) {
      if (asideDepth++ === 0) aside = isNote ? 'notes' : `<${tag}> elements`;
      return;
    }
    const isWord = WORDS.has(name);
    const isInline =
      isWord ||
      (INLINE.has(name) && !(name === 'span' && attributes.lang)) ||
      /^[lpc]b$/.test(name) ||
      (layout === 'html' && /^[su]$/.test(name));
    const isBlock = !isInline && (isKnown(name) || !hasText || closed !== undefined);
    if (isBlock) flush();
    else if (attributes.break === 'no') text = `${text.trimEnd()}\u2060`;
    else if (isWord || name === 'lb') text += ' ';
    const context = isInline ? parent.context : contextOf(name, attributes, parent);
    const isProse = layout === 'html' || PROSE.has(name) || SENTENCES.has(name);
    const within = WORDS.has(parent.name) || /^(m|morph)$/.test(parent.name) ? `<${parent.name}>` : '';
    const part = [isProse && !within ? 'text' : `${within}<${tag}>`, ...Object.values(context)].join(' ');
    open.push({ name, isBlock, isOfWord: Boolean(within), part, context, cells: 0 });
  }
  function onclosetag(): void {
    if (asideDepth) return void asideDepth--;
    const element = open.at(-1)!;
    if (element.isBlock && (closed || isKnown(element.name) || layout === 'html')) flush();
    else if (element.isBlock && hasText) closed = element;
    if (words.size && (SENTENCES.has(element.name) || /^(phrase|u|p)$/.test(element.name))) {
      flush();
      flushWords(true);
    }
    open.pop();
  }
  function ontext(more: string): void {
    const isBlank = !more.trim();
    if (asideDepth) {
      if (aside && !isBlank) sink.drop(aside, more);
      aside = isBlank ? aside : '';
      return;
    }
    // A word that TEI says goes on over a line's end.
    if (hasText && text.at(-1) === '\u2060') text = isBlank ? text : text.slice(0, -1) + more.trimStart();
    else text += more;
    if (!isBlank) [hasText, closed] = [true, undefined];
  }
  function onprocessinginstruction(_: string, declaration: string): void {
    const [, name, value] = /!ENTITY\s+(\w+)\s+["']([^"']*)["']/.exec(declaration) ?? [];
    if (name && value.length <= LONGEST_ENTITY)
      entities.set(`&${name};`, DomUtils.textContent(parseDocument(value)));
  }

  const parser = new Parser(
    { onopentag, onclosetag, ontext, onprocessinginstruction },
    {
      xmlMode: layout === 'xml',
      lowerCaseTags: true,
      lowerCaseAttributeNames: true,
      recognizeSelfClosing: true,
    },
  );
  return {
    line: (line) => parser.write(`${line}\n`),
    end() {
      parser.end();
      flush();
      flushWords(false);
      parts.end();
    },
  };
}
