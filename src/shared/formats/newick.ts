import type { Tree } from '../analysis/trees/tree.ts';
import { quoteWord } from './scanner.ts';

export function writeNewick({ labels, nodes }: Tree): string {
  let text = '';
  const pending: (number | string)[] = [nodes.length - 1];
  for (let item; (item = pending.pop()) !== undefined;) {
    if (typeof item === 'string') {
      text += item;
      continue;
    }
    const { children, length, label = labels[item] ?? '' } = nodes[item];
    pending.push(quoteWord(label) + (length === undefined ? '' : `:${length}`));
    if (children.length) pending.push(')');
    for (let k = children.length - 1; k >= 0; k--) pending.push(children[k], k ? ',' : '(');
  }
  return `${text};\n`;
}
