<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import type { BuiltInText } from '../../shared/api/corpora.ts';
import { plural } from '../../shared/wording.ts';
import CheckList from '../components/CheckList.vue';
import ChoiceField from '../components/ChoiceField.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { api } from '../state/api.ts';
import { useQuery } from '../state/library.ts';

defineEmits<{ close: []; picked: [codes: string[]] }>();
const texts = useQuery(
  () => api('corpora.builtIn'),
  () => null,
);
const [group, region] = [ref(''), ref('')];
const inGroup = ({ groups }: BuiltInText): boolean => !group.value || groups.includes(group.value);
const inRegion = (text: BuiltInText): boolean => !region.value || text.region === region.value;

/** Each name of a path, under its whole path and with the number of its texts that the other list lets through. */
function optionsOf(
  pathOf: (text: BuiltInText) => string[],
  passes: (text: BuiltInText) => boolean,
): Record<string, string> {
  const counts = new Map<string, { title: string; count: number }>();
  for (const text of texts.value ?? [])
    pathOf(text).forEach((name, depth, path) => {
      const title = depth ? `${path[0]}: ${name}` : name;
      counts.set(name, { title, count: (counts.get(name)?.count ?? 0) + Number(passes(text)) });
    });
  const offered = [...counts]
    .filter(([name, { count }]) => count || name === group.value || name === region.value)
    .sort(([, a], [, b]) => a.title.localeCompare(b.title));
  return {
    '': 'any',
    ...Object.fromEntries(offered.map(([name, { title, count }]) => [name, `${title} (${count})`])),
  };
}
const families = computed(() => optionsOf(({ groups }) => groups, inRegion));
const regions = computed(() => optionsOf((text) => (text.region ? [text.region] : []), inGroup));
const items = computed(() =>
  (texts.value ?? [])
    .map((text) => ({
      id: text.code,
      name: text.name,
      detail: text.code,
      hidden: !inGroup(text) || !inRegion(text),
    }))
    .sort((a, b) => a.name.localeCompare(b.name)),
);
const codes = shallowRef<string[]>([]);

function pickPaper(): void {
  codes.value = (texts.value ?? []).filter(({ inPaper }) => inPaper).map(({ code }) => code);
}
</script>

<template>
  <ModalDialog title="Built-in texts" @close="$emit('close')">
    <p class="muted">
      The Universal Declaration of Human Rights, in {{ plural(items.length, 'translation') }}.
    </p>
    <div class="stack close">
      <div class="row">
        <ChoiceField v-model="group" label="Family" :options="families" />
        <ChoiceField v-model="region" label="Region" :options="regions" />
      </div>
      <p class="muted small">
        All ticks the texts that are listed. The families are model-labelled, and creoles are with the
        language that gave them their words.
      </p>
    </div>
    <CheckList v-model="codes" label="Built-in texts" :items>
      <button type="button" @click="pickPaper">The paper's 21</button>
    </CheckList>
    <slot />
    <template #actions>
      <button type="button" class="primary" :disabled="codes.length === 0" @click="$emit('picked', codes)">
        Add {{ plural(codes.length, 'text') }}
      </button>
    </template>
  </ModalDialog>
</template>
