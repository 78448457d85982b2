<script setup lang="ts">
import { computed, ref } from 'vue';
import { characterTitle } from '../../../shared/analysis/characters/characters.ts';
import { branchChanges, type Reconstruction } from '../../../shared/analysis/characters/reconstruction.ts';
import {
  AMBIGUITY,
  describeChange,
  describeNode,
  describeState,
} from '../../../shared/reporting/characters.ts';
import ButtonTabs from '../../components/ButtonTabs.vue';
import ChoiceField from '../../components/ChoiceField.vue';
import LongList from '../../components/LongList.vue';

/** `names` go by tip. */
const { found, names } = defineProps<{ found: Reconstruction; names: string[] }>();
const node = defineModel<number>();
defineEmits<{ choose: [label: string] }>();

/** From the root down. A key that is no number keeps its place. */
const branches = computed(() => ({
  '': 'none chosen',
  ...Object.fromEntries(
    found.tree.nodes.map((_, top) => [`+${top}`, describeNode(found.tree, top, names)]).reverse(),
  ),
}));
const changes = computed(() => branchChanges(found));
const showing = ref<'changes' | 'values'>('changes');

const lines = computed(() => {
  const at = node.value!;
  return showing.value === 'changes'
    ? changes.value[at].map((change) => ({ ...change, value: describeChange(change.history, change) }))
    : found.histories.map((history) => ({
        history,
        value: describeState(history, history.cells[at], at < names.length),
        ambiguous: false,
      }));
});
</script>

<template>
  <section class="card stack close" aria-label="The chosen branch">
    <div class="row">
      <ChoiceField
        label="Branch"
        :model-value="node === undefined ? '' : `+${node}`"
        :options="branches"
        @update:model-value="node = $event ? Number($event) : undefined"
      />
      <ButtonTabs
        v-if="node !== undefined"
        v-model="showing"
        label="What to list"
        :options="{ changes: `Changes: ${changes[node].length}`, values: 'Values' }"
      />
    </div>
    <template v-if="node !== undefined">
      <div v-if="lines.length" class="scroller">
        <LongList :key="`${node} ${showing}`" v-slot="{ item }" :items="lines">
          <button class="quiet small entry" @click="$emit('choose', item.history.label)">
            <span class="grow">{{ characterTitle(item.history) }}</span>
            <em v-if="item.ambiguous" class="muted">ambiguous</em>
            <strong>{{ item.value }}</strong>
          </button>
        </LongList>
      </div>
      <p v-else class="muted">Nothing changes here.</p>
      <p v-if="lines.some(({ ambiguous }) => ambiguous)" class="muted small">{{ AMBIGUITY }}</p>
    </template>
  </section>
</template>

<style scoped>
.scroller {
  max-height: 190px;
  overflow-y: auto;
}
:deep(select) {
  max-width: 230px;
}
</style>
