import { ref, type Ref } from 'vue';
import type { TextSource } from '../../shared/api/corpora.ts';
import { isTextFile } from '../../shared/formats/text-files.ts';
import { IMPORT_CANCELLED, type ImportChoices } from '../../shared/sources/text/import-choices.ts';
import { plural } from '../../shared/wording.ts';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { upload, type ChosenFile } from '../state/files.ts';
import { refresh } from '../state/library.ts';
import { notify } from '../state/notices.ts';

const POLL_MILLISECONDS = 200;

type Texts = { files: ChosenFile[] } | { udhr: string[] };

interface Import {
  busy: Readonly<Ref<boolean>>;
  share: Ref<number>;
  add(texts: Texts): Promise<void>;
  cancel(): Promise<void>;
}

/** One import at a time, with its progress. `added` hears the new corpora's ids. */
export function useImport(choices: Ref<ImportChoices>, added: (corpora: string[]) => void): Import {
  const { busy, during } = useBusy();
  const share = ref(0);
  const ticket = crypto.randomUUID();
  let cancelled = false;

  async function sourcesOf(texts: Texts): Promise<TextSource[]> {
    if ('udhr' in texts) return [{ ...texts, choices: choices.value }];
    const sources: TextSource[] = [];
    for (const { file, inFolder } of texts.files) {
      if (cancelled) return [];
      if (!inFolder || isTextFile(file.name))
        sources.push({ file: await upload(file), inCollection: inFolder, choices: choices.value });
    }
    if (sources.length === 0) throw new Error('The folder has no text files and no archives.');
    return sources;
  }

  async function add(texts: Texts): Promise<void> {
    [cancelled, share.value] = [false, 0];
    const sources = await sourcesOf(texts);
    if (cancelled) return notify({ kind: 'done', text: IMPORT_CANCELLED });
    const timer = setInterval(
      async () => (share.value = await api('corpora.progress', { ticket })),
      POLL_MILLISECONDS,
    );
    const { corpora, notes } = await api('corpora.add', { sources, ticket }).finally(() =>
      clearInterval(timer),
    );
    notify({ kind: 'done', text: `Added ${plural(corpora.length, 'text')}.` });
    if (notes.length) notify({ kind: 'warning', text: notes.join('\n') });
    await refresh();
    added(corpora);
  }

  async function cancel(): Promise<void> {
    cancelled = true;
    await api('corpora.cancel', { ticket });
  }

  return { busy, share, cancel, add: (texts) => during(() => add(texts)) };
}
