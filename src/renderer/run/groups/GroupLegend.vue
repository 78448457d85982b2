<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import type { Theme } from '../../../shared/figures/themes.ts';
import type { OwnGroup } from '../../../shared/groups/colouring.ts';
import { formatCount } from '../../../shared/wording.ts';
import LongList from '../../components/LongList.vue';
import type { LegendRow } from './legend-rows.ts';
import GroupSwatch from './GroupSwatch.vue';

/** Where nothing can be `selected`, a click edits the group. */
const props = defineProps<{ rows: LegendRow[]; selected?: ReadonlySet<string>; theme?: Theme }>();
defineEmits<{ select: [members: string[]]; edit: [group: OwnGroup] }>();

const isSelected = ({ members }: LegendRow): boolean =>
  members.length === props.selected?.size && members.every((label) => props.selected!.has(label));
</script>

<template>
  <div v-if="rows.length" class="legend" role="group" aria-label="Legend">
    <LongList v-slot="{ item: row }" :items="rows" :step="100">
      <span class="item">
        <button
          class="quiet small"
          :aria-pressed="selected && isSelected(row)"
          @click="selected ? $emit('select', isSelected(row) ? [] : row.members) : $emit('edit', row.own!)"
        >
          <GroupSwatch
            v-if="row.look !== null"
            :look="row.look"
            :theme
            :style="{ background: theme?.paper }"
          />
          <span class="name" :title="row.name">{{ row.description ?? row.name }}</span>
          <span class="muted">{{ formatCount(row.members.length) }}</span>
        </button>
        <button
          v-if="row.own && selected"
          class="quiet"
          :aria-label="`Edit ${row.name}`"
          @click="$emit('edit', row.own)"
        >
          <Pencil :size="13" />
        </button>
      </span>
    </LongList>
  </div>
</template>

<style scoped>
.legend {
  display: flex;
  flex-wrap: wrap;
  overflow-y: auto;
}
.item {
  display: flex;
  max-width: 100%;
}
button.quiet {
  gap: 5px;
  min-width: 26px;
  min-height: 26px;
  color: var(--ink);
}
svg {
  border-radius: 3px;
}
.name {
  max-width: 22em;
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
