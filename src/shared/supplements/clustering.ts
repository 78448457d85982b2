import { z } from 'zod';
import type { Clustering } from '../runs/result.ts';
import { PIVOT_CLASSES } from '../sources/syntax/resampling.ts';

/** Whether every node but the last is the child of just one later node. Code that walks a tree takes that on trust. */
function isTree(children: number[][], leaves: number): boolean {
  const all = children.flat();
  return (
    children.every((own, node) => own.length > 0 === node >= leaves && own.every((child) => child < node)) &&
    all.length === children.length - 1 &&
    new Set(all).size === all.length
  );
}

/** A run's trees and support, on just these labels. `joined` says whether it is by neighbour joining. */
export function clusteringSchema(names: string[], joined: boolean): z.ZodType<Clustering> {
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
    baseline: share,
  });
  const pivots = test
    .extend({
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
  return z.object({
    tree: dendrogram,
    joined: joined ? dendrogram : z.undefined().optional(),
    cophenetic: z.number().nullable(),
    unresolved: z.array(index.lt(size - 1)),
    support: z
      .object({ pivots: pivots.optional(), bootstrap: test.extend({ redrawn: index }).optional() })
      .refine(({ pivots, bootstrap }) => pivots ?? bootstrap, 'It has no test')
      .optional(),
  });
}
