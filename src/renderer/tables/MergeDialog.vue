<script setup lang="ts">
import { computed, ref, shallowReactive, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { TableSummary } from '../../shared/api/tables.ts';
import { formatCount } from '../../shared/wording.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import ChoiceField from '../components/ChoiceField.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { useQuery } from '../state/library.ts';
import { notify } from '../state/notices.ts';
import MatchList from './MatchList.vue';

const props = defineProps<{ tables: TableSummary[] }>();
defineEmits<{ close: [] }>();

const KEEP = { shared: 'only those that both have', all: 'all, with unknown values where a table lacks one' };
const SIDES = ['languages', 'parameters'] as const;
const names = Object.fromEntries(props.tables.map(({ id, name }) => [id, name]));
const [first, second] = props.tables.map(({ id }) => ref(id));
const keep = ref<keyof typeof KEEP>('all');
const side = ref<(typeof SIDES)[number]>('languages');
const router = useRouter();
const { busy, during } = useBusy();

const ids = computed((): [string, string] => [first.value, second.value]);
const found = useQuery(
  async () => ({ ids: ids.value, ...(await api('tables.match', { ids: ids.value })) }),
  ids,
);
const places = shallowReactive<Record<(typeof SIDES)[number], (number | null)[]>>({
  languages: [],
  parameters: [],
});
watch(found, () => {
  for (const one of SIDES) places[one] = found.value![one].matches.map((match) => match?.place ?? null);
});

function titleOf(title: string, list: (number | null)[]): string {
  const added = list.filter((place) => place === null).length;
  return `${title}: ${formatCount(list.length - added)} matched, ${formatCount(added)} new`;
}
const tabs = computed(() => ({
  languages: titleOf('Languages', places.languages),
  parameters: titleOf('Parameters', places.parameters),
}));

const merge = (): Promise<void> =>
  during(async () => {
    const { id, notes, conflicts } = await api('tables.merge', {
      ids: ids.value,
      plan: { ...places, keep: keep.value },
    });
    notify({ kind: notes.length > 1 ? 'warning' : 'done', text: notes.join('\n') });
    await router.push({ path: `/tables/${id}`, query: conflicts ? { panel: 'audit' } : {} });
  });
</script>

<template>
  <ModalDialog title="Merge two tables into a new one" @close="$emit('close')">
    <div class="fields">
      <ChoiceField v-model="first" label="First" :options="names" />
      <ChoiceField v-model="second" label="Second" :options="names" />
      <ChoiceField v-model="keep" label="Parameters" :options="KEEP" />
    </div>
    <p v-if="first === second" class="muted">Choose two different tables.</p>
    <div v-else-if="found" class="stack close">
      <ButtonTabs v-model="side" label="Matching" :options="tabs" />
      <MatchList :key="`${side} ${found.ids}`" v-model="places[side]" :side :matching="found[side]" />
    </div>
    <template #actions>
      <button class="primary" :disabled="busy || first === second || found?.ids !== ids" @click="merge">
        Merge them
      </button>
    </template>
  </ModalDialog>
</template>
