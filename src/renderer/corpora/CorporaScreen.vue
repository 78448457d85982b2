<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { useTemplateRef } from 'vue';
import { RouterLink } from 'vue-router';
import type { Corpus } from '../../shared/api/contract.ts';
import { formatCount, formatPercent } from '../../shared/wording.ts';
import DropZone from '../components/DropZone.vue';
import ScreenHeader from '../components/ScreenHeader.vue';
import { api } from '../state/api.ts';
import { refresh, useQuery } from '../state/library.ts';
import { notify } from '../state/notices.ts';
import AddTexts from './AddTexts.vue';

const corpora = useQuery(() => api('corpora.list'));
const adder = useTemplateRef('adder');

async function rename({ language, name }: Corpus, input: HTMLInputElement): Promise<void> {
  input.value = input.value.trim() || name;
  await api('languages.rename', { language, name: input.value });
}

async function remove({ corpus, label }: Corpus): Promise<void> {
  const setDeleted = (deleted: boolean): Promise<void> =>
    api('corpora.setDeleted', { corpora: [corpus], deleted });
  await setDeleted(true);
  notify({
    kind: 'done',
    text: `Deleted ${label}. Past runs keep their copy.`,
    undo: () => setDeleted(false),
  });
  await refresh();
}
</script>

<template>
  <DropZone class="stack" @chosen="adder!.addFiles($event)">
    <ScreenHeader title="Corpora">
      <AddTexts ref="adder" />
      <RouterLink v-if="corpora?.length" class="button primary" to="/new/text">New run</RouterLink>
    </ScreenHeader>
    <p v-if="corpora?.length === 0" class="card empty">
      Drop text files here, one for each language (.txt or .txt.gz), or pick from the built-in texts.<br />
      A file named after its language or ISO code, such as Finnish.txt or fin.txt, is recognised.
    </p>
    <div v-else-if="corpora" class="card">
      <table class="list" aria-label="Corpora">
        <thead>
          <tr>
            <th>Language</th>
            <th>Label</th>
            <th>From</th>
            <th class="number">Lines</th>
            <th class="number">Letters</th>
            <th class="number" title="Letters that have no spelling in a-z">Letters lost</th>
            <th><span class="unseen">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="corpus in corpora" :key="corpus.corpus" v-memo="[corpus.name]">
            <td>
              <input
                class="in-place"
                :value="corpus.name"
                :aria-label="`Language of ${corpus.label}`"
                @change="rename(corpus, $event.target as HTMLInputElement)"
              />
            </td>
            <td>{{ corpus.label }}</td>
            <td class="muted origin">{{ corpus.origin }}</td>
            <td class="number">{{ formatCount(corpus.sentences) }}</td>
            <td class="number">{{ formatCount(corpus.letters) }}</td>
            <td class="number">{{ formatPercent(corpus.lostShare) }}</td>
            <td class="number">
              <button class="quiet" :aria-label="`Delete ${corpus.label}`" @click="remove(corpus)">
                <Trash2 :size="15" />
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </DropZone>
</template>

<style scoped>
.list td {
  padding-block: 2px;
}
input {
  margin-left: -9px;
}
.origin {
  overflow-wrap: anywhere;
}
</style>
