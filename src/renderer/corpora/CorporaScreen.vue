<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { RouterLink } from 'vue-router';
import { alphabetName } from '../../shared/sources/text/script.ts';
import { formatCount, formatPercent } from '../../shared/wording.ts';
import DeleteButton from '../components/DeleteButton.vue';
import DropZone from '../components/DropZone.vue';
import ScreenHeader from '../components/ScreenHeader.vue';
import TextField from '../components/TextField.vue';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';
import AddTexts from './AddTexts.vue';

const corpora = useQuery(() => api('corpora.list'));
const adder = useTemplateRef('adder');
</script>

<template>
  <DropZone class="stack" @chosen="(...chosen) => adder!.addFiles(...chosen)">
    <ScreenHeader title="Corpora">
      <AddTexts ref="adder" />
      <RouterLink v-if="corpora?.length" class="button primary" to="/new/text">New run</RouterLink>
    </ScreenHeader>
    <p v-if="corpora?.length === 0" class="card empty">
      Drop texts here (plain text, Word, XML, HTML, tables, published corpora or archives), or pick from the
      built-in texts.<br />
      A file named after its language or ISO code, such as Finnish.txt or fin.txt, is recognised.
    </p>
    <div v-else-if="corpora" class="card">
      <table class="list" aria-label="Corpora">
        <thead>
          <tr>
            <th>Language</th>
            <th>Label</th>
            <th>Collection, tags</th>
            <th class="lesser">From</th>
            <th>Script</th>
            <th title="The letters in which it is compared">Alphabet</th>
            <th class="number lesser">Sentences</th>
            <th class="number">Letters</th>
            <th class="number" title="Letters that have no spelling in a-z">Letters lost</th>
            <th><span class="unseen">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="corpus in corpora"
            :key="corpus.corpus"
            v-memo="[corpus.name, corpus.label, corpus.collection, corpus.tags]"
          >
            <td>
              <TextField
                class="in-place"
                :value="corpus.name"
                :label="`Language of ${corpus.label}`"
                :commit="(name) => api('languages.change', { language: corpus.language, changes: { name } })"
              />
            </td>
            <td>
              <RouterLink :to="`/corpora/${corpus.corpus}`">{{ corpus.label }}</RouterLink>
            </td>
            <td>
              {{ corpus.collection }} <span class="muted small">{{ corpus.tags }}</span>
            </td>
            <td class="muted origin lesser">{{ corpus.origin }}</td>
            <td>{{ corpus.script }}</td>
            <td>{{ alphabetName(corpus) }}</td>
            <td class="number lesser">{{ formatCount(corpus.sentences) }}</td>
            <td class="number">{{ formatCount(corpus.letters) }}</td>
            <td class="number">{{ formatPercent(corpus.lostShare) }}</td>
            <td class="number">
              <DeleteButton
                :name="corpus.label"
                :set-deleted="(deleted) => api('corpora.setDeleted', { corpora: [corpus.corpus], deleted })"
              />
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
.list :is(td, th) {
  padding-inline: 7px;
}
.in-place {
  min-width: 9em;
  margin-left: -9px;
}
.origin {
  min-width: 8em;
  overflow-wrap: anywhere;
}
/* A corpus's own page has them too. */
@media (width < 1150px) {
  .lesser {
    display: none;
  }
}
</style>
