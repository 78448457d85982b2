import { onTestFinished } from 'vitest';
import { openApplication } from '../src/main/application.ts';
import { apiOver } from '../src/shared/api/client.ts';
import { workspace } from './cli.ts';
import { babble } from './texts.ts';

/** A user with a library of their own. */
export function user() {
  const space = workspace();
  const application = openApplication(space.library, { readsPaths: true });
  onTestFinished(() => application.close());
  const api = apiOver(application.call);
  const file = (content, name = 'given.zip') => ({ path: space.path(space.write(name, content)) });
  return {
    ...space,
    api,
    file,
    texts: (...labels) => labels.map((label) => ({ file: file(babble(label), `${label}.txt`) })),
    async finish(method, request) {
      let run = await api(method, request);
      while (run.status !== 'finished') run = await api('runs.wait', { run: run.run, milliseconds: 1000 });
      return run.run;
    },
    save: async (run, more = {}) => (await api('supplements.save', { run, ...more })).bytes,
    open: (zip) => api('supplements.open', { file: file(zip) }),
    async rerun(zip, inputs = []) {
      const { ticket, ...summary } = await api('supplements.rerun', { file: file(zip), inputs, threads: 1 });
      let verdict;
      while (ticket && !verdict)
        ({ verdict } = await api('supplements.wait', { ticket, milliseconds: 1000 }));
      return { ...verdict, found: summary.inputs.map(({ found }) => found) };
    },
  };
}
