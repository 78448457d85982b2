import { expect, test } from 'vitest';
import { shortSetName } from './sets.ts';

test("the grid drops the concept from a Lexibank set's name, and leaves other names whole", () => {
  expect(['15_sharpblade-2', '5887', '*wed-', 'hand-2'].map(shortSetName)).toEqual([
    '2',
    '5887',
    '*wed-',
    'hand-2',
  ]);
});
