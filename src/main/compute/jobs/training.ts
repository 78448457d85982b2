import { planSamples } from '../../../shared/sources/text/samples.ts';
import type { NetworkSettings } from '../../../shared/sources/text/settings.ts';
import { preparedText, type StoredText } from '../training/assignment.ts';
import type { ConfusionJob } from '../training/confusions.ts';
import type { DeviceRequest } from '../training/device.ts';
import type { SpeedJob } from '../training/speed.ts';
import type { TrainingJob, TrainingNews } from '../training/train.ts';

export const TRAINING_JOBS = {
  planSamples: (job: { texts: StoredText[]; settings: NetworkSettings }) =>
    planSamples(job.texts.map(preparedText), job.settings),

  train: async (job: TrainingJob, tell: (news: TrainingNews) => void) =>
    (await import('../training/train.ts')).train(job, tell),

  async inspectDevice(request: DeviceRequest) {
    const { name, kind } = await (await import('../training/open-device.ts')).openDevice(request);
    return { name, kind };
  },

  secondsPerLetter: async (job: SpeedJob) => (await import('../training/speed.ts')).secondsPerLetter(job),

  findConfusions: async (job: ConfusionJob) =>
    (await import('../training/confusions.ts')).findConfusions(job),
};
