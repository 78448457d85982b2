<script setup lang="ts">
import { ref } from 'vue';
import { LIBRARY_ACTION_NAMES, LIBRARY_ACTIONS, type LibraryAction } from '../../shared/api/library.ts';
import { formatSize } from '../../shared/sizes.ts';
import FactList from '../components/FactList.vue';
import FormField from '../components/FormField.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { api, bridge } from '../state/api.ts';
import { useForm } from '../state/form.ts';
import { refresh, useQuery } from '../state/library.ts';
import { notices, notify } from '../state/notices.ts';

const PATH_LABEL = 'The file, on the machine where Stammbaum runs';

defineProps<{ only?: LibraryAction[] }>();
const about = useQuery(() => api('library.about'));
const { busy, submit } = useForm();
/** In a browser, the action whose path is being typed. */
const asking = ref<LibraryAction>();
const typed = ref('');

async function manage(action: LibraryAction, path?: string): Promise<void> {
  await submit(async () => {
    const change = await api('library.manage', { action, path });
    if (!change) return;
    asking.value = undefined;
    // What they would undo was in the other library.
    if (action !== 'backup') notices.clear();
    notify({ kind: action === 'restore' ? 'warning' : 'done', text: change.message });
    await refresh();
  });
}

const check = (): Promise<void> =>
  submit(async () => {
    await api('library.check');
    notify({ kind: 'done', text: 'The library is intact.' });
  });

function begin(action: LibraryAction): Promise<void> | void {
  if (bridge) return manage(action);
  typed.value = about.value!.suggestions[action];
  asking.value = action;
}
</script>

<template>
  <section v-if="about" class="card stack close">
    <h2>Library</h2>
    <p class="muted">
      One file holds all your corpora, tables, runs and figures. Keep a backup on another drive.
    </p>
    <FactList :facts="{ File: about.file, Size: formatSize(about.bytes), Stammbaum: about.version }" />
    <p v-if="about.isReadOnly" class="warning">
      This library is read-only. To work in it, back it up to another drive and open the copy.
    </p>
    <div class="row">
      <button
        v-for="action in only ?? LIBRARY_ACTION_NAMES"
        :key="action"
        :title="LIBRARY_ACTIONS[action].explanation"
        @click="begin(action)"
      >
        {{ LIBRARY_ACTIONS[action].title }}…
      </button>
      <button v-if="!only" title="Reads the whole library, and names whatever is damaged." @click="check">
        Check
      </button>
      <progress v-if="busy && !asking" aria-label="Working on the library" />
    </div>
    <table v-if="about.others.length" class="list">
      <thead>
        <tr>
          <th colspan="2">Libraries that you have used</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="other in about.others" :key="other">
          <td class="path">{{ other }}</td>
          <td class="number">
            <button :aria-label="`Open ${other}`" @click="manage('use', other)">Open</button>
          </td>
        </tr>
      </tbody>
    </table>

    <ModalDialog v-if="asking" :title="LIBRARY_ACTIONS[asking].title" @close="asking = undefined">
      <p>{{ LIBRARY_ACTIONS[asking].explanation }}</p>
      <form id="library-file" class="stack close" @submit.prevent="manage(asking, typed)">
        <label for="library-path">{{ PATH_LABEL }}</label>
        <FormField
          id="library-path"
          v-model="typed"
          :label="PATH_LABEL"
          path="path"
          spellcheck="false"
          autocomplete="off"
        />
      </form>
      <template #actions>
        <progress v-if="busy" aria-label="Working on the library" />
        <button class="primary" form="library-file">{{ LIBRARY_ACTIONS[asking].title }}</button>
      </template>
    </ModalDialog>
  </section>
</template>

<style scoped>
.path {
  overflow-wrap: anywhere;
}
</style>
