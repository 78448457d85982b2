<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import type { Member } from '../../../shared/analysis/relatedness/groups.ts';
import type { Theme } from '../../../shared/figures/themes.ts';
import { colouredAs, withoutGroup, type Colouring, type OwnGroup } from '../../../shared/groups/colouring.ts';
import { displayNames } from '../../../shared/languages.ts';
import { plural } from '../../../shared/wording.ts';
import CheckList from '../../components/CheckList.vue';
import ModalDialog from '../../components/ModalDialog.vue';
import ColourPicker from './ColourPicker.vue';

/** `group` is one of the colouring's, or what a new one begins as. */
const props = defineProps<{ colouring: Colouring; group: OwnGroup; languages: Member[]; theme?: Theme }>();
const emit = defineEmits<{ change: [colouring: Colouring, done?: string]; close: [] }>();

const old = props.colouring.groups.find((one) => one === props.group);
const [name, colour] = [ref(props.group.name), ref(props.group.colour)];
const [present, given] = [new Set(props.languages.map(({ label }) => label)), new Set(props.group.members)];
const members = shallowRef(props.group.members.filter((label) => present.has(label)));
const absent = props.group.members.filter((label) => !present.has(label));

const names = displayNames(props.languages);
const items = props.languages
  .map(({ label, family }, row) => ({ id: label, name: names[row], detail: family ?? '' }))
  .sort((a, b) => Number(given.has(b.id)) - Number(given.has(a.id)));
const sharer = computed(() =>
  props.colouring.groups.find((one) => one !== old && one.colour !== null && one.colour === colour.value),
);

function save(): void {
  if (members.value.length === 0) throw new Error('Tick at least one language.');
  const group = { name: name.value.trim(), colour: colour.value, members: [...members.value, ...absent] };
  if (!group.name && group.colour === null) throw new Error('Give the group a name or a colour.');
  emit('change', colouredAs(props.colouring, group, old));
  emit('close');
}

function remove(): void {
  emit('change', withoutGroup(props.colouring, old), `Deleted the group ${old!.name}`.trim());
  emit('close');
}
</script>

<template>
  <ModalDialog :title="old ? 'Edit the group' : 'New group'" @close="emit('close')">
    <form id="group" class="stack close" @submit.prevent="save">
      <label
        ><span class="muted">Name</span
        ><input v-model="name" class="grow" maxlength="200" placeholder="Such as Romance"
      /></label>
      <ColourPicker v-model="colour" :theme />
      <p v-if="sharer" class="warning small">{{ sharer.name || 'Another group' }} has that colour too.</p>
    </form>
    <div class="stack close">
      <h3>{{ plural(members.length, 'language') }}</h3>
      <CheckList v-model="members" label="Languages" :items />
    </div>
    <template #actions>
      <button v-if="old" type="button" class="danger" @click="remove">Delete</button>
      <button class="primary" form="group">Save</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
:deep(.items) {
  max-height: 240px;
}
</style>
