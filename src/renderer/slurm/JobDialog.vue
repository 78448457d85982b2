<script setup lang="ts">
import { computed, reactive, ref, shallowRef } from 'vue';
import type { SlurmSetup } from '../../shared/api/slurm.ts';
import {
  RESOURCE_HELP,
  RESOURCE_NAMES,
  settleResources,
  type Resources,
} from '../../shared/slurm/resources.ts';
import { describeSubmission } from '../../shared/slurm/state.ts';
import { messageOf } from '../../shared/errors.ts';
import type { Run, TextMethod } from '../../shared/runs/run.ts';
import { networkCount } from '../../shared/sources/text/settings.ts';
import { plural } from '../../shared/wording.ts';
import FileButton from '../components/FileButton.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { api } from '../state/api.ts';
import { useBusy } from '../state/busy.ts';
import { upload } from '../state/files.ts';
import { refresh } from '../state/library.ts';
import { notify } from '../state/notices.ts';

const props = defineProps<{ run: Run; method: TextMethod; setup: SlurmSetup }>();
const emit = defineEmits<{ written: []; close: [] }>();

const onCards = props.method.engine === 'webgpu';
const names = RESOURCE_NAMES.filter((name) => name !== 'gpu' || onCards);
const fields = reactive({ ...props.setup.resources });
const resources = computed((): Resources =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== '')),
);
const networks = computed(() =>
  Math.round((1 - props.run.progress) * networkCount(props.run.size, props.method.network)),
);
const settled = computed(() => settleResources(resources.value, props.method, networks.value));
const node = shallowRef<File>();
const problem = ref('');
const { busy, during } = useBusy();

async function write(submit: boolean): Promise<void> {
  const { run } = props.run;
  try {
    await api('slurm.write', {
      run,
      resources: resources.value,
      node: node.value && (await upload(node.value)),
      replace: true,
    });
    if (submit) notify({ text: describeSubmission(await api('slurm.submit', { run })), kind: 'done' });
    emit('close');
  } catch (error) {
    problem.value = messageOf(error);
  }
  emit('written');
  await refresh();
}
</script>

<template>
  <ModalDialog title="Run on a cluster" @close="$emit('close')">
    <p class="muted">
      {{ plural(networks, 'network') }} to train, on
      {{ onCards ? 'a graphics card for each task' : 'processors' }}. Any field may stay empty.
    </p>
    <form id="job" class="fields" @submit.prevent="during(() => write(setup.slurm))">
      <template v-for="name in names" :key="name">
        <label :for="name">{{ RESOURCE_HELP[name][0] }}</label>
        <input
          :id="name"
          v-model.trim="fields[name]"
          v-bind="name === 'tasks' || name === 'cpus' ? { type: 'number', min: 1 } : { spellcheck: false }"
          :placeholder="String(settled[name] ?? '')"
          :aria-describedby="`${name}-help`"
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
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <template #actions>
      <button v-if="setup.slurm" :disabled="busy" @click="during(() => write(false))">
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
.fields input[type='number'] {
  width: auto;
}
</style>
