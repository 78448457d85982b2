<script setup lang="ts">
import { computed, reactive, shallowRef } from 'vue';
import type { SlurmSetup } from '../../shared/api/slurm.ts';
import type { Run } from '../../shared/runs/run.ts';
import {
  RESOURCE_HELP,
  RESOURCE_NAMES,
  settleResources,
  type Resources,
} from '../../shared/slurm/resources.ts';
import { describeSubmission } from '../../shared/slurm/state.ts';
import type { TextMethod } from '../../shared/sources/text/method.ts';
import { networkCount } from '../../shared/sources/text/settings.ts';
import { plural } from '../../shared/wording.ts';
import FileButton from '../components/FileButton.vue';
import FormField from '../components/FormField.vue';
import ModalDialog from '../components/ModalDialog.vue';
import NumberField from '../components/NumberField.vue';
import { api } from '../state/api.ts';
import { upload } from '../state/files.ts';
import { useForm } from '../state/form.ts';
import { refresh } from '../state/library.ts';
import { notify } from '../state/notices.ts';

const props = defineProps<{ run: Run; method: TextMethod; setup: SlurmSetup }>();
const emit = defineEmits<{ written: []; close: [] }>();

const onCards = props.method.engine === 'webgpu';
const names = RESOURCE_NAMES.filter((name) => name !== 'gpu' || onCards);
const fields = reactive({ ...props.setup.resources });
const resources = computed((): Resources =>
  Object.fromEntries(
    Object.entries(fields)
      .map(([name, value]) => [name, typeof value === 'string' ? value.trim() : value])
      .filter(([, value]) => value !== '' && value !== null),
  ),
);
const networks = computed(() =>
  Math.round((1 - props.run.progress) * networkCount(props.run.size, props.method.network)),
);
const settled = computed(() => settleResources(resources.value, props.method, networks.value));
const attributesOf = (
  name: keyof Resources,
): Record<'id' | 'label' | 'path' | 'aria-describedby', string> => ({
  id: name,
  label: RESOURCE_HELP[name][0],
  path: `resources.${name}`,
  'aria-describedby': `${name}-help`,
});
const node = shallowRef<File>();
const { busy, submit } = useForm();

async function write(toSlurm: boolean): Promise<void> {
  const { run } = props.run;
  try {
    await api('slurm.write', {
      run,
      resources: resources.value,
      node: node.value && (await upload(node.value)),
      replace: true,
    });
    if (toSlurm) notify({ text: describeSubmission(await api('slurm.submit', { run })), kind: 'done' });
    emit('close');
  } finally {
    emit('written');
    await refresh();
  }
}
</script>

<template>
  <ModalDialog title="Run on a cluster" @close="$emit('close')">
    <p class="muted">
      {{ plural(networks, 'network') }} to train, on
      {{ onCards ? 'a graphics card for each task' : 'processors' }}. Any field may stay empty.
    </p>
    <form id="job" class="fields" @submit.prevent="submit(() => write(setup.slurm))">
      <template v-for="name in names" :key="name">
        <label :for="name">{{ RESOURCE_HELP[name][0] }}</label>
        <NumberField
          v-if="name === 'tasks' || name === 'cpus'"
          v-model="fields[name]"
          v-bind="attributesOf(name)"
          whole
          :min="1"
          :empty="String(settled[name])"
        />
        <FormField
          v-else
          v-bind="attributesOf(name)"
          :model-value="fields[name] ?? ''"
          :placeholder="settled[name]"
          spellcheck="false"
          @update:model-value="fields[name] = $event"
        />
        <span :id="`${name}-help`" class="small">{{ RESOURCE_HELP[name][1] }}</span>
      </template>
    </form>
    <div v-if="setup.nodeAddress" class="row">
      <p class="grow small">
        The job needs Node for Linux. Download it once, and choose the file:
        <span class="address">{{ setup.nodeAddress }}</span>
      </p>
      <FileButton @chosen="node = $event[0]?.file">{{ node?.name ?? 'Choose Node…' }}</FileButton>
    </div>
    <template #actions>
      <button v-if="setup.slurm" :disabled="busy" @click="submit(() => write(false))">
        Only write the job
      </button>
      <button class="primary" form="job" :disabled="busy">
        {{ busy ? 'Writing…' : setup.slurm ? 'Submit' : 'Write the job' }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.fields {
  grid-template-columns: max-content 170px minmax(0, 1fr);
}
</style>
