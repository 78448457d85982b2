<script setup lang="ts">
import { CopyPlus } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Design } from '../../shared/figures/print/design.ts';
import type { RunSummary } from '../../shared/runs/run.ts';
import ChoiceField from '../components/ChoiceField.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { router } from '../router.ts';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { notify } from '../state/notices.ts';
import { runTitles } from './runs.ts';

const props = defineProps<{ name: string; design: Design; runs: RunSummary[] }>();

const asking = ref(false);
const [from, onto] = [ref(''), ref('')];
const own = computed(() =>
  props.runs.filter(({ run }) => props.design.panels.some((panel) => panel.run === run)),
);

function ask(): void {
  from.value = props.design.panels[0].run;
  onto.value = props.runs[0].run;
  asking.value = true;
}

const { busy, during } = useBusy();
const duplicate = (): Promise<void> =>
  during(async () => {
    const { design, notes } = await api('figures.ontoRun', {
      design: props.design,
      run: onto.value,
      from: from.value,
    });
    const aside = onto.value === from.value ? 'copy' : props.runs.find(({ run }) => run === onto.value)!.name;
    const { figure } = await api('figures.create', {
      name: `${props.name} (${aside})`.slice(0, 200),
      design,
    });
    if (notes.length) notify({ kind: 'warning', text: notes.join(' ') });
    asking.value = false;
    await router.push(`/figures/${figure}`);
  });
</script>

<template>
  <button :disabled="runs.length === 0" @click="ask"><CopyPlus :size="15" />Duplicate</button>
  <ModalDialog v-if="asking" title="Duplicate the figure" @close="asking = false">
    <p class="muted">
      The copy has all the panels, groups and settings of this figure, which stays as it is.
    </p>
    <div class="fields">
      <ChoiceField v-model="onto" label="Onto the run" :options="runTitles(runs)" />
      <ChoiceField v-if="own.length > 1" v-model="from" label="In place of" :options="runTitles(own)" />
    </div>
    <template #actions
      ><button class="primary" :disabled="busy" @click="duplicate">Make the copy</button></template
    >
  </ModalDialog>
</template>
