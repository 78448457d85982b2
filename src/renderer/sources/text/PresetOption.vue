<script setup lang="ts">
import type { Request } from '../../../shared/api/contract.ts';
import { messageOf } from '../../../shared/errors.ts';
import type { Preset } from '../../../shared/sources/text/settings.ts';
import { formatDuration, plural } from '../../../shared/wording.ts';
import { api } from '../../state/api.ts';
import { useQuery } from '../../state/library.ts';

const props = defineProps<{ preset: Preset; request?: Request<'runs.estimate'> }>();
const chosen = defineModel<Preset>({ required: true });

const WORDS: Record<Preset, [title: string, about: string]> = {
  quick: ['Quick', "One hidden unit and 20 epochs. It finds nearly the same errors as the paper's network."],
  paper: ['As published', 'The network of Mariano, Parisi and Pascazio: 500 hidden units and 200 epochs.'],
};

const estimate = useQuery(
  async () =>
    props.request &&
    api('runs.estimate', props.request).then(
      ({ seconds, networks }) =>
        networks > 0 && `About ${formatDuration(seconds)} for ${plural(networks, 'network')}`,
      messageOf,
    ),
  () => JSON.stringify(props.request),
);
</script>

<template>
  <label class="option">
    <input v-model="chosen" type="radio" name="preset" :value="preset" />
    <span>
      <strong>{{ WORDS[preset][0] }}</strong>
      <span class="muted">{{ WORDS[preset][1] }}</span>
      <span v-if="request">{{
        request.languages < 2
          ? 'Choose languages to see how long it takes.'
          : estimate || 'Timing this computer…'
      }}</span>
    </span>
  </label>
</template>
