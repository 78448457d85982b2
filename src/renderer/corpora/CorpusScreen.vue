<script setup lang="ts">
import { Download } from '@lucide/vue';
import { computed } from 'vue';
import {
  describeDropped,
  describeLeftOut,
  describeReading,
  describeUnread,
} from '../../shared/sources/text/text-reading.ts';
import { formatCount, formatPercent } from '../../shared/wording.ts';
import FactList from '../components/FactList.vue';
import ScreenHeader from '../components/ScreenHeader.vue';
import TextField from '../components/TextField.vue';
import RecordLink from '../languages/RecordLink.vue';
import { api } from '../state/api.ts';
import { save } from '../state/files.ts';
import { useQuery } from '../state/library.ts';

const props = defineProps<{ id: string }>();

const FIELDS = { label: 'Label', collection: 'Collection', tags: 'Tags', licence: 'Licence note' };
const MOST_LETTERS = 100;

const corpus = useQuery(() => api('corpora.get', { corpus: props.id }));
const facts = computed(() => {
  const { origin, sentences, letters, lostShare, script, profile } = corpus.value!;
  return {
    Source: origin,
    'Read as': describeReading(profile),
    'Not read': describeUnread(profile),
    Sentences: formatCount(sentences),
    Letters: `${formatCount(letters)}, and ${formatPercent(lostShare)} lost for want of a spelling`,
    Dropped: describeDropped(profile).join('; ') || 'nothing',
    Script: script,
    Alphabet: profile.native ? 'Its own' : 'a-z',
    'Your rules': profile.rules,
  };
});
const frequencies = computed(() => {
  const { profile, letters } = corpus.value!;
  return profile.frequencies
    .map((count, k) => ({ letter: profile.alphabet[k], share: count / letters }))
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_LETTERS);
});

async function exportText(): Promise<void> {
  await save(`${corpus.value!.label}.txt`, await api('corpora.export', { corpus: props.id }));
}
</script>

<template>
  <div v-if="corpus" class="stack">
    <ScreenHeader :title="corpus.name" :subtitle="corpus.label">
      <button @click="exportText"><Download :size="15" />Export</button>
    </ScreenHeader>
    <div class="columns">
      <section class="card stack">
        <div class="fields">
          <span>Language</span>
          <RecordLink :use="{ corpus: id }" :label="corpus.label" />
          <template v-for="(label, field) in FIELDS" :key="field">
            <span>{{ label }}</span>
            <TextField
              :label
              :value="corpus[field]"
              :commit="(text) => api('corpora.change', { corpora: [id], changes: { [field]: text } })"
            />
          </template>
        </div>
        <FactList :facts />
      </section>
      <section class="card stack close">
        <h2>Letter frequencies</h2>
        <div class="letters">
          <div v-for="{ letter, share } in frequencies" :key="letter" class="letter">
            <strong>{{ letter }}</strong>
            <progress :value="share" :max="frequencies[0].share" :aria-label="`Share of ${letter}`" />
            <span class="muted small">{{ formatPercent(share) }}</span>
          </div>
        </div>
      </section>
    </div>
    <section class="card">
      <table class="list examples" aria-label="Before and after">
        <thead>
          <tr>
            <th>As written</th>
            <th>As the network sees it</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="([before, after], k) in corpus.profile.examples" :key="k">
            <td>{{ before }}</td>
            <td class="muted">{{ after }}</td>
          </tr>
        </tbody>
      </table>
    </section>
    <section v-if="corpus.profile.leftOut" class="card stack close">
      <h2>Files that its import left out</h2>
      <ul class="left-out" aria-label="Files left out">
        <li v-for="line in describeLeftOut(corpus.profile.leftOut)" :key="line">{{ line }}</li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.letters {
  columns: 2;
}
.letter {
  display: grid;
  grid-template-columns: 16px 1fr 42px;
  align-items: center;
  gap: 6px;
}
.letter progress {
  width: 100%;
  min-width: 0;
}
.left-out {
  padding-left: 18px;
  overflow-wrap: anywhere;
}
.examples {
  table-layout: fixed;
}
.examples td {
  overflow-wrap: anywhere;
}
</style>
