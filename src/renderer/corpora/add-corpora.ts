import { computed, ref, shallowRef, type Ref } from 'vue';
import type { TextSource } from '../../shared/api/corpora.ts';
import type { FileReference } from '../../shared/api/fields.ts';
import { NESTED, SUBFOLDER, whyPassedOver } from '../../shared/formats/texts/files.ts';
import { LIMITS, TOO_LARGE } from '../../shared/limits.ts';
import {
  IMPORT_CANCELLED,
  type FileChoices,
  type ImportChoices,
} from '../../shared/sources/text/import-choices.ts';
import type { TextReading } from '../../shared/sources/text/text-reading.ts';
import { plural } from '../../shared/wording.ts';
import { api } from '../state/api.ts';
import { upload, type ChosenFile } from '../state/files.ts';
import { refresh } from '../state/library.ts';
import { notify } from '../state/notices.ts';

const POLL_MILLISECONDS = 200;

export type AlphabetChoices = Pick<ImportChoices, 'rules' | 'native'>;

/** What the user picked, which may be an archive of many files. With no `file`, it is a folder in a folder. */
interface Picked extends Partial<ChosenFile> {
  name: string;
  sent?: FileReference;
  /** By origin. */
  choices: Map<string, FileChoices>;
  readings: TextReading[];
}

/** One file of the preview. */
export interface PreviewedFile {
  reading: TextReading;
  choices: FileChoices;
  /** Whether the user can bring it in, or leave it out. */
  isOptional: boolean;
  change(changes: FileChoices): Promise<void>;
}

interface Import {
  busy: Readonly<Ref<boolean>>;
  share: Ref<number>;
  alphabet: Ref<AlphabetChoices>;
  /** Set while the user looks. */
  files: Ref<PreviewedFile[] | undefined>;
  preview(files: ChosenFile[], folders?: string[]): Promise<void>;
  reread(): Promise<void>;
  addFiles(): Promise<void>;
  addBuiltIn(udhr: string[]): Promise<void>;
  cancel(): Promise<void>;
}

/** Why a pick is not even sent. */
function obstacleOf({ file, name, inFolder, choices }: Picked): string | undefined {
  if (!file) return SUBFOLDER;
  if (file.size > LIMITS.fileBytes) return TOO_LARGE;
  return whyPassedOver(name, choices.get(name)?.leaveOut ?? (inFolder ? undefined : false));
}

/** One import at a time: its preview, and its progress. `added` hears the new corpora's ids. */
export function useImport(added: (corpora: string[]) => void): Import {
  const waiting = ref(0);
  const busy = computed(() => waiting.value > 0);
  let last = Promise.resolve();
  const [share, alphabet, files] = [ref(0), shallowRef<AlphabetChoices>({}), shallowRef<PreviewedFile[]>()];
  const ticket = crypto.randomUUID();
  let picks: Picked[] = [];
  let cancelled = false;

  async function sourceOf(pick: Picked): Promise<TextSource> {
    const reason = obstacleOf(pick);
    if (reason) return { unopened: pick.name, reason };
    if (cancelled) throw new Error(IMPORT_CANCELLED);
    const own = [...pick.choices].map(([name, choices]) => ({ name, ...choices }));
    // The user has seen what can't be read.
    return {
      file: (pick.sent ??= await upload(pick.file!)),
      inCollection: true,
      choices: { ...alphabet.value, files: own },
    };
  }

  async function sourcesOf(some: Picked[]): Promise<TextSource[]> {
    const sources = [];
    for (const pick of some) sources.push(await sourceOf(pick));
    if (cancelled) throw new Error(IMPORT_CANCELLED);
    return sources;
  }

  async function followed(work: () => Promise<void>): Promise<void> {
    share.value = 0;
    const poll = async (): Promise<number> => (share.value = await api('corpora.progress', { ticket }));
    const timer = setInterval(poll, POLL_MILLISECONDS);
    try {
      await work();
    } catch (error) {
      if (!cancelled) throw error;
      notify({ kind: 'done', text: IMPORT_CANCELLED });
    } finally {
      clearInterval(timer);
      waiting.value--;
    }
  }

  /** The user may go on choosing while a file is read again, so each step waits for the one before. */
  function inTurn(work: () => Promise<void>): Promise<void> {
    if (waiting.value++ === 0) cancelled = false;
    const step = last.then(() => followed(work));
    last = step.catch(() => {});
    return step;
  }

  const previewed = (pick: Picked, reading: TextReading): PreviewedFile => ({
    reading,
    choices: pick.choices.get(reading.origin) ?? {},
    isOptional: ![NESTED, SUBFOLDER, TOO_LARGE].includes(reading.leftOut?.reason ?? ''),
    change(changes) {
      pick.choices.set(reading.origin, { ...pick.choices.get(reading.origin), ...changes });
      return read([pick]);
    },
  });

  const read = (some: Picked[]): Promise<void> =>
    inTurn(async () => {
      const readings = await api('corpora.preview', { sources: await sourcesOf(some), ticket });
      some.forEach((pick, k) => (pick.readings = readings[k]));
      if (!cancelled) files.value = picks.flatMap((pick) => pick.readings.map((one) => previewed(pick, one)));
    });

  async function add(sources: TextSource[], isPreviewed: boolean): Promise<void> {
    const { corpora, notes } = await api('corpora.add', { sources, ticket });
    files.value = undefined;
    const expected = picks.flatMap(({ readings }) => readings.flatMap(({ texts }) => texts)).length;
    notify({ kind: 'done', text: `Added ${plural(corpora.length, 'text')}.` });
    if (notes.length && !(isPreviewed && corpora.length === expected))
      notify({ kind: 'warning', text: notes.join('\n') });
    await refresh();
    added(corpora);
  }

  return {
    busy,
    share,
    alphabet,
    files,
    async preview(chosen, folders = []) {
      if (busy.value || files.value) return;
      const named = [
        ...chosen.map((one) => ({ ...one, name: one.file.name })),
        ...folders.map((name) => ({ name })),
      ];
      if (named.length === 0) throw new Error('The folder is empty.');
      picks = named.map((one) => ({ ...one, choices: new Map(), readings: [] }));
      picks.sort((a, b) => a.name.localeCompare(b.name));
      await read(picks);
    },
    reread: async () => void (files.value && (await read(picks))),
    addFiles: () => inTurn(async () => add(await sourcesOf(picks), true)),
    addBuiltIn: (udhr) => inTurn(() => add([{ udhr, choices: alphabet.value }], false)),
    async cancel() {
      [cancelled, files.value] = [true, undefined];
      await api('corpora.cancel', { ticket });
    },
  };
}
