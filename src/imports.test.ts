import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

test('no module imports itself by way of others, even for a type or on demand', () => {
  const files = readdirSync(import.meta.dirname, { recursive: true })
    .filter((name) => /(?<!\.test)\.(ts|vue)$/.test(name))
    .map((name) => join(import.meta.dirname, name));
  const importsOf = new Map(
    files.map((file) => [
      file,
      ts
        .preProcessFile(readFileSync(file, 'utf8'))
        .importedFiles.map(({ fileName }) => join(dirname(file), fileName)),
    ]),
  );
  expect(
    importsOf.get(join(import.meta.dirname, 'renderer/App.vue')).filter((file) => importsOf.has(file)),
  ).not.toEqual([]);

  const [cycles, done] = [[], new Set()];
  function visit(file, path) {
    if (path.includes(file))
      cycles.push(
        path
          .slice(path.indexOf(file))
          .map((one) => relative(import.meta.dirname, one))
          .join(' → '),
      );
    if (done.has(file)) return;
    done.add(file);
    for (const next of importsOf.get(file) ?? []) visit(next, [...path, file]);
  }
  for (const file of files) visit(file, []);
  expect(cycles).toEqual([]);
});
