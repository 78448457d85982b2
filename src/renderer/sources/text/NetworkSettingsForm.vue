<script setup lang="ts">
import { computed } from 'vue';
import { z } from 'zod';
import {
  networkSettingsSchema,
  PRESETS,
  resolveSettings,
  SETTING_HELP,
  SETTING_NAMES,
  type NetworkSettings,
  type Preset,
} from '../../../shared/sources/text/settings.ts';
import NumberField from '../../components/NumberField.vue';

const props = defineProps<{ preset: Preset }>();
const changes = defineModel<Partial<NetworkSettings>>({ required: true });
const seed = defineModel<number>('seed', { required: true });

const values = computed(() => ({
  ...resolveSettings(props.preset, { ...changes.value, start: undefined }),
  ...changes.value,
}));
const fields = SETTING_NAMES.map((name) => {
  const schema = networkSettingsSchema.shape[name];
  const isNumber = schema instanceof z.ZodNumber;
  const paper = PRESETS.paper.network[name];
  return {
    name,
    title: SETTING_HELP[name][0],
    explanation: SETTING_HELP[name][1],
    paper: name === 'sampling' ? 'openings' : paper === true ? 'yes' : paper,
    choices: schema instanceof z.ZodEnum ? schema.options : undefined,
    limits: isNumber && { min: schema.minValue!, max: schema.maxValue!, whole: schema.isInt },
  };
});

/** An emptied field, or the preset's own value, is no change. */
function change(name: keyof NetworkSettings, given: unknown): void {
  const { [name]: dropped, ...others } = changes.value;
  const unchanged = given === null || given === PRESETS[props.preset].network[name];
  changes.value = unchanged ? others : { ...others, [name]: given };
}
</script>

<template>
  <table class="list">
    <thead>
      <tr>
        <th>Setting</th>
        <th>Value</th>
        <th>In the paper</th>
        <th>What it does</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ name, title, explanation, paper, choices, limits } in fields" :key="name">
        <td>
          <label :for="name">{{ title }}</label>
        </td>
        <td>
          <select
            v-if="choices"
            :id="name"
            :value="values[name]"
            @change="change(name, ($event.target as HTMLSelectElement).value)"
          >
            <option v-for="choice in choices" :key="choice">{{ choice }}</option>
          </select>
          <NumberField
            v-else-if="limits"
            :id="name"
            :label="title"
            :path="`changes.${name}`"
            v-bind="limits"
            :empty="String(PRESETS[preset].network[name])"
            :model-value="values[name] as number"
            @update:model-value="change(name, $event)"
          />
          <input
            v-else
            :id="name"
            type="checkbox"
            :checked="values[name] === true"
            @change="change(name, !values[name])"
          />
        </td>
        <td>{{ paper }}</td>
        <td class="muted">{{ explanation }}</td>
      </tr>
      <tr>
        <td><label for="seed">Seed</label></td>
        <td><NumberField id="seed" v-model="seed" label="Seed" path="seed" whole :min="0" /></td>
        <td />
        <td class="muted">Decides every random draw. The same seed gives the same result.</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.list td {
  padding-block: 4px;
}
select {
  width: 110px;
}
</style>
