import type { TreeNode } from '../trees/tree.ts';

/** Quoted unless plainly safe: readers turn a bare underscore into a space. */
const quoteLabel = (label: string): string =>
  /^[A-Za-z0-9.]*$/.test(label) ? label : `'${label.replaceAll("'", "''")}'`;

export function writeNewick(root: TreeNode): string {
  let text = '';
  // A stack and not recursion: single linkage can chain thousands of nodes.
  const pending: (TreeNode | string)[] = [root];
  for (let item; (item = pending.pop()) !== undefined;) {
    if (typeof item === 'string') {
      text += item;
      continue;
    }
    pending.push(quoteLabel(item.label ?? '') + (item.length === undefined ? '' : `:${item.length}`));
    if (item.children.length) pending.push(')');
    for (let k = item.children.length - 1; k >= 0; k--) pending.push(item.children[k], k ? ',' : '(');
  }
  return `${text};\n`;
}
