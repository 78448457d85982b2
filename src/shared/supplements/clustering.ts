import { z } from 'zod';
import type { TestedClustering } from '../runs/result.ts';
import type { TestName } from '../runs/tests.ts';
import { PIVOT_CLASSES } from '../sources/syntax/draws.ts';

/** Whether every node but the last is the child of just one later node. Code that walks a tree takes that on trust. */
function isTree(children: number[][], leaves: number): boolean {
  const all = children.flat();
  return (
    children.every((own, node) => own.length > 0 === node >= leaves && own.every((child) => child < node)) &&
    all.length === children.length - 1 &&
    new Set(all).size === all.length
  );
}

/** A run's trees and support, on just these labels. `joined` says whether its tree method is an unrooted one. */
export function clusteringSchema(names: string[], joined: boolean): z.ZodType<TestedClustering> {
  const size = names.length;
  const index = z.int().min(0);
  const labels = z
    .array(z.string())
    .length(size)
    .refine((given) => given.every((label, row) => label === names[row]), 'These are other languages');
  const merges = z
    .array(
      z.object({
        left: index,
        right: index,
        height: z.number(),
        lengths: z.tuple([z.number(), z.number()]).optional(),
        tied: z.boolean(),
      }),
    )
    .length(size - 1)
    .refine(
      (given) => isTree([...names.map(() => []), ...given.map(({ left, right }) => [left, right])], size),
      'This is not a tree',
    );
  const dendrogram = z.object({ labels, merges });
  const nodes = z
    .array(
      z.object({ children: z.array(index), length: z.number().optional(), label: z.string().optional() }),
    )
    .min(size + 1)
    .refine(
      (given) =>
        isTree(
          given.map(({ children }) => children),
          size,
        ),
      'This is not a tree',
    );
  const share = z.number().min(0).max(1).nullable();
  const shares = z.array(share).length(size - 1);
  const test = z.object({
    replicates: index.min(1),
    shares,
    consensus: z.object({ labels, nodes }),
    baseline: share.optional(),
  });
  const pivots = test
    .extend({
      baseline: share,
      classes: z
        .array(z.object({ count: index, shares, meanDistance: z.number().nullable() }))
        .length(PIVOT_CLASSES.length),
      classOf: z.array(index.lt(PIVOT_CLASSES.length)),
      distances: z.array(z.number()),
      gallery: z.array(z.object({ pivot: index, merges })),
    })
    .refine(
      ({ replicates, classOf, distances, gallery }) =>
        classOf.length === replicates &&
        distances.length === replicates &&
        gallery.every(({ pivot }) => pivot < replicates),
      'The pivots do not add up',
    );
  const ofFeatures = test.extend({ redrawn: index.optional() });
  const tests = {
    given: test,
    letters: test,
    pivots,
    bootstrap: ofFeatures,
    sixColumns: ofFeatures,
  } satisfies Record<TestName, unknown>;
  return z.object({
    tree: dendrogram,
    joined: joined ? dendrogram : z.undefined().optional(),
    cophenetic: z.number().nullable(),
    support: z
      .object(tests)
      .partial()
      .refine((given) => Object.keys(given).length > 0, 'It has no test.')
      .optional(),
  });
}
