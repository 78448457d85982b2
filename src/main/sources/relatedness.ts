import type { RelatednessTest } from '../../shared/analysis/relatedness/groups.ts';
import type { Relatedness } from '../../shared/analysis/relatedness/relatedness.ts';
import type { Method } from '../../shared/sources/methods.ts';
import type { WordsMethod } from '../../shared/sources/words/method.ts';
import type { RelatednessJob } from '../compute/jobs/relatedness.ts';
import type { Context } from '../context.ts';
import { loadContent } from '../library/contents.ts';

/** How each test that a source may name is made. */
export const RELATEDNESS_TESTS: Record<
  RelatednessTest,
  (context: Context, method: Method, job: RelatednessJob) => Promise<Relatedness>
> = {
  possibleLanguages: ({ compute }, _, job) => compute.run('relateTable', job),
  permutation({ db, compute }, method, job) {
    const settings = method as WordsMethod;
    return compute.run('relateWords', {
      ...job,
      settings,
      json: loadContent(db, settings.list.hash).toString(),
    });
  },
};
