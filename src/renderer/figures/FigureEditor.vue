<script setup lang="ts">
import { Download } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import type { SavedFigure } from '../../shared/api/figures.ts';
import { messageOf } from '../../shared/errors.ts';
import { colouringIn, type Panel, type PrintStyle } from '../../shared/figures/print/design.ts';
import { extensionOf, FORMAT_TITLES, type FigureFormat } from '../../shared/figures/print/formats.ts';
import type { RunSummary } from '../../shared/runs/run.ts';
import ButtonTabs from '../components/ButtonTabs.vue';
import MenuButton from '../components/MenuButton.vue';
import TextField from '../components/TextField.vue';
import { useDocument } from '../editing/document.ts';
import HistoryButtons from '../editing/HistoryButtons.vue';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { save } from '../state/files.ts';
import type { Call } from '../state/last-call.ts';
import { useQuery } from '../state/library.ts';
import { notify } from '../state/notices.ts';
import CladeForm from './CladeForm.vue';
import DuplicateFigure from './DuplicateFigure.vue';
import { accepted } from '../../shared/figures/print/offers.ts';
import FigureProblems from './FigureProblems.vue';
import FigureProof from './FigureProof.vue';
import GroupForm from './GroupForm.vue';
import { pageOf, useLabelEditing, type ChosenLabel } from './label-editing.ts';
import LabelForm from './LabelForm.vue';
import LabelHandles from './LabelHandles.vue';
import PanelForm from './PanelForm.vue';
import PanelList from './PanelList.vue';
import { carry } from './runs.ts';
import StyleForm from './StyleForm.vue';

const props = defineProps<{ saved: SavedFigure; runs: RunSummary[] }>();

const TABS = { style: 'Style', panel: 'Panels', groups: 'Groups', clades: 'Clades', labels: 'Labels' };
const { figure } = props.saved;
const opened = useDocument({
  id: figure,
  name: props.saved.name,
  revision: 0,
  content: props.saved.design,
  // A design is small, so it is saved whole.
  diff: (_, after) => after,
  call: (): Call => ['figures.change', { figure, name: name.value, design: design.value }],
});
const { name, rename } = opened;
const design = computed({ get: () => opened.content.value, set: (edited) => opened.edit(() => edited) });

const tab = ref<keyof typeof TABS>('style');
const chosenPanel = ref(0);
const place = computed(() => Math.min(chosenPanel.value, design.value.panels.length - 1));
const panel = computed(() => design.value.panels[place.value]);
const members = shallowRef<string[]>([]);
watch([place, () => panel.value.run], () => (members.value = []), { flush: 'sync' });

const restyle = (change: Partial<PrintStyle>): void =>
  void (design.value = { ...design.value, style: { ...design.value.style, ...change } });
const setPanels = (panels: Panel[]): void => void (design.value = { ...design.value, panels });
const changePanel = (change: Partial<Panel>): void =>
  // Another kind of figure has its labels elsewhere.
  setPanels(
    design.value.panels.with(place.value, {
      ...panel.value,
      ...(change.kind && { labelEdits: [] }),
      ...change,
    }),
  );

const changeRun = (run: string): Promise<void> =>
  carry(design, api('figures.changeRun', { design: design.value, panel: place.value, run }));

function pickClade(inPanel: number, labels: string[]): void {
  chosenPanel.value = inPanel;
  members.value = labels;
  tab.value = 'clades';
}

const fonts = useQuery(() => api('figures.fonts'));
const journals = useQuery(() => api('figures.journals'));
const preview = useQuery(
  async () => {
    const drawn = design.value;
    return api('figures.preview', { design: drawn }).then(
      (proof) => ({ drawn, proof, problem: undefined }),
      (error) => ({ drawn, proof: undefined, problem: messageOf(error) }),
    );
  },
  () => JSON.stringify([design.value, fonts.value, journals.value]),
);

const { label, chooseLabel, moveLabel, pressOnLabel } = useLabelEditing(
  design,
  place,
  () => preview.value?.proof,
  (labelEdits) => changePanel({ labelEdits }),
);
function pickLabel({ panel: inPanel, ...picked }: ChosenLabel): void {
  chosenPanel.value = inPanel;
  chooseLabel(picked);
  tab.value = 'labels';
}

const { busy, during } = useBusy();
const exportAs = (format: FigureFormat): Promise<void> =>
  during(async () => {
    const exported = await api('figures.export', { design: design.value, format });
    if ('offers' in exported)
      throw new Error(`Nothing was exported. ${[...exported.misfits, exported.lacking ?? ''].join(' ')}`);
    await save(`${name.value}.${extensionOf(format)}`, exported.bytes);
    if (exported.objections.length) notify({ kind: 'warning', text: exported.objections.join(' ') });
  });
</script>

<template>
  <div class="editor">
    <header class="row">
      <h1 class="unseen">{{ name }}</h1>
      <TextField class="in-place grow name" label="Name of the figure" :value="name" :commit="rename" />
      <progress v-if="busy" aria-label="Exporting" />
      <HistoryButtons :of="opened" />
      <DuplicateFigure :name :design :runs />
      <MenuButton :options="FORMAT_TITLES" @choose="exportAs"><Download :size="15" />Export</MenuButton>
    </header>
    <div class="stack close proof">
      <p v-if="preview?.problem" class="problem" role="status">{{ preview.problem }}</p>
      <template v-else-if="preview?.proof">
        <FigureProblems
          :design="preview.drawn"
          :proof="preview.proof"
          @accept="design = accepted(design, $event)"
        />
        <FigureProof
          :proof="preview.proof"
          :stale="preview.drawn !== design"
          :panel="place"
          :members
          @pick="pickClade"
          @press="tab === 'labels' && pressOnLabel($event)"
        >
          <LabelHandles
            :labels="preview.proof.labels"
            :design
            :page="pageOf(preview.proof)"
            :chosen="tab === 'labels' ? label : undefined"
            @choose="pickLabel"
            @move="moveLabel"
          />
        </FigureProof>
      </template>
      <progress v-else aria-label="Drawing the figure" />
    </div>
    <section class="card stack close settings" aria-label="Settings of the figure">
      <ButtonTabs v-model="tab" class="parts" label="Settings" :options="TABS" />
      <StyleForm
        v-if="tab === 'style' && fonts && journals"
        v-model="design"
        :figure
        :fonts
        :journals
        @restyle="restyle"
      />
      <template v-else-if="tab !== 'style'">
        <PanelList
          v-model:place="chosenPanel"
          :panels="design.panels"
          :editable="tab === 'panel'"
          @change="setPanels"
        />
        <PanelForm
          v-if="tab === 'panel'"
          :key="`${place} ${panel.run}`"
          :panel
          :runs
          :alone="design.panels.length === 1"
          :by="colouringIn(design, panel).by"
          @run="changeRun"
          @change="changePanel"
        />
        <LabelForm
          v-else-if="tab === 'labels'"
          :edits="panel.labelEdits"
          :shown="preview?.proof?.labels[place] ?? []"
          :chosen="label"
          @choose="chooseLabel"
          @move="moveLabel"
          @change="changePanel({ labelEdits: $event })"
        />
        <GroupForm v-else-if="tab === 'groups'" v-model="design" :place />
        <CladeForm v-else v-model="members" v-model:design="design" :place @change="changePanel" />
      </template>
    </section>
  </div>
</template>

<style scoped>
.editor {
  position: absolute;
  inset: 16px 14px 14px 22px;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 316px;
  gap: 12px;
}
header {
  grid-column: 1 / -1;
}
.name {
  font-size: 20px;
  font-weight: 600;
}
.settings {
  padding: 12px 14px;
  overflow-y: auto;
}
.settings > .parts :deep(button) {
  flex: auto;
  padding-inline: 4px;
}
</style>
