<script setup lang="ts">
import { computed, ref } from 'vue';
import { namePart, titleOfRole, type Layout, type Role, type Side } from '../../shared/formats/layout.ts';
import { formatCount, matchesQuery, plural } from '../../shared/wording.ts';

/** A file's rows or columns, each with what it was taken for. `changed` are the numbers that the user has set. */
const props = defineProps<{ layout: Layout; side: Side; changed: unknown[] }>();
const emit = defineEmits<{ chosen: [number: number, role: Role] }>();

const SHOWN = { values: 12, all: 300 };
const NOUNS = { rows: ['Rows', 'row'], columns: ['Columns', 'column'] };

const query = ref('');
const parts = computed(() => props.layout[props.side]);
const matching = computed(() =>
  parts.value.filter(({ number, title, sample }) =>
    matchesQuery(`${number} ${title} ${sample}`, query.value),
  ),
);
/** Whatever is not plain values is never hidden among them. */
const shown = computed(() => {
  let plain = 0;
  return matching.value
    .filter(
      ({ role, number }) => role !== 'values' || props.changed.includes(number) || plain++ < SHOWN.values,
    )
    .slice(0, SHOWN.all);
});
const unlisted = computed(() => (props.side === 'rows' && props.layout.unlisted) || 0);
const omitted = computed(() => parts.value.filter(({ role }) => role === 'omit').length);
</script>

<template>
  <section class="card stack close" :aria-label="NOUNS[side][0]">
    <div class="row">
      <h2>{{ NOUNS[side][0] }}</h2>
      <span class="muted grow"
        >{{ formatCount(parts.length + unlisted) }}, with {{ omitted || 'none' }} left out</span
      >
      <input
        v-if="parts.length > SHOWN.values"
        v-model="query"
        type="search"
        size="14"
        :placeholder="`Find a ${NOUNS[side][1]}`"
        :aria-label="`Find a ${NOUNS[side][1]}`"
      />
    </div>
    <table class="list">
      <thead>
        <tr>
          <th class="number place">No.</th>
          <th>Holds</th>
          <th class="role">Read as</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="part in shown" :key="part.number" :class="{ omitted: part.role === 'omit' }">
          <td class="number muted">{{ part.number }}</td>
          <td>
            <div class="cells" :title="`${part.title} ${part.sample}`">
              <strong v-if="part.title">{{ part.title }}</strong>
              <span class="muted">{{ part.sample }}</span>
            </div>
            <div v-if="part.reason" class="small">Left out {{ part.reason }}.</div>
          </td>
          <td>
            <select
              :aria-label="`How ${namePart(side, part)} is read`"
              :value="part.role"
              @change="emit('chosen', part.number, ($event.target as HTMLSelectElement).value as Role)"
            >
              <option v-for="role in new Set([...layout.roles[side], part.role])" :key="role" :value="role">
                {{ titleOfRole(side, role) }}
              </option>
            </select>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="matching.length > shown.length" class="muted small">
      And {{ plural(matching.length - shown.length + unlisted, `more ${NOUNS[side][1]}`) }}. Find one by its
      name or number.
    </p>
  </section>
</template>

<style scoped>
section {
  align-self: start;
  min-width: 0;
}
table {
  table-layout: fixed;
}
.place {
  width: 48px;
}
.role {
  width: 140px;
}
select {
  width: 100%;
}
.list td {
  padding-block: 3px;
}
.cells {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
.cells strong {
  margin-right: 10px;
  font-weight: 550;
}
.omitted strong {
  text-decoration: line-through;
}
</style>
