// The one place where what a schema refuses is put into words.
import type { z } from 'zod';
import { InputError } from '../errors.ts';
import { plural } from '../wording.ts';
import { titleOf } from './titles.ts';

type Issue = z.core.$ZodIssue;

/** A table with a thousand bad cells is refused in a few sentences. */
const MOST_SENTENCES = 4;

const KINDS: Record<string, string> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text',
  boolean: 'yes or no',
  array: 'a list',
  tuple: 'a list',
};

function breaksBound(issue: z.core.$ZodIssueTooSmall | z.core.$ZodIssueTooBig): string {
  const low = issue.code === 'too_small';
  const bound = Number(low ? issue.minimum : issue.maximum);
  const side = low ? 'at least' : 'at most';
  if (issue.origin === 'string' || issue.origin === 'array') {
    if (low && bound === 1) return 'cannot be empty';
    const size = issue.origin === 'string' ? plural(bound, 'character') : plural(bound, 'entry', 'entries');
    return `must have ${side} ${size}`;
  }
  if (Math.abs(bound) === Number.MAX_SAFE_INTEGER) return low ? 'is too far below zero' : 'is too large';
  const relation = issue.inclusive ? side : low ? 'more than' : 'less than';
  return `must be ${relation} ${bound}`;
}

function predicateOf(issue: Issue): string {
  if (issue.input === undefined) return 'is missing';
  switch (issue.code) {
    case 'invalid_type':
      return issue.expected in KINDS ? `must be ${KINDS[issue.expected]}` : 'is not of the right kind';
    case 'too_small':
    case 'too_big':
      return breaksBound(issue);
    case 'invalid_value':
      return `must be ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(issue.values.map((value) => `"${String(value)}"`))}`;
    case 'not_multiple_of':
      return `must be a multiple of ${issue.divisor}`;
    default:
      return 'is not in a form that Stammbaum can read';
  }
}

/** Of a union's alternatives, the one that was meant is taken to be the one whose shape fits. */
function causesOf(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const misfits = ({ code, path, input }: Issue): boolean =>
    input === undefined || (path.length === 0 && (code === 'invalid_type' || code === 'invalid_value'));
  const meant = issue.errors.find((issues) => !issues.some(misfits));
  return meant?.flatMap((one) => causesOf({ ...one, path: [...issue.path, ...one.path] })) ?? [issue];
}

/** A message that the schema itself gives is kept, so it should be a sentence that names its field. */
function sentenceOf(issue: Issue, title = titleOf(issue.path)): string {
  const words = issue.message || `${title} ${predicateOf(issue)}`;
  return words[0].toUpperCase() + words.slice(1) + (/[.?]$/.test(words) ? '' : '.');
}

/**
 * `value` as the schema reads it. Otherwise it throws an InputError, with a sentence for each wrong field.
 * `title` names the value, where its key doesn't.
 */
export function validated<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  title?: string,
): z.output<Schema> {
  const { data, error } = schema.safeParse(value, { error: () => '', reportInput: true });
  if (!error) return data;
  const fields: Record<string, string> = {};
  for (const issue of error.issues.flatMap(causesOf))
    fields[issue.path.join('.')] ??= sentenceOf(issue, title);
  const sentences = [...new Set(Object.values(fields))];
  throw new InputError(sentences.slice(0, MOST_SENTENCES).join(' '), { fields });
}
