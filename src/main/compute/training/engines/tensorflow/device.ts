import { onOneStack, type Device, type DeviceRequest } from '../../device.ts';
import { processorName } from '../simd/device.ts';
import { loadTensorFlow } from './binding.ts';
import { tensorflowStack } from './stack.ts';

/** How many numbers a stack's largest tensor may hold: what fills a card, or stays near a processor's cache. */
const STACK_FLOATS = { gpu: 2 ** 26, cpu: 2 ** 21 };

export function open({ threads, cpuOnly }: DeviceRequest): Device {
  if (cpuOnly) process.env.CUDA_VISIBLE_DEVICES = '-1';
  process.env.TF_NUM_INTRAOP_THREADS = String(threads);
  const tf = loadTensorFlow();
  const kind = (tf.backend() as { isUsingGpuDevice?: boolean }).isUsingGpuDevice ? 'gpu' : 'cpu';
  return {
    name: kind === 'gpu' ? 'a CUDA graphics card' : processorName(),
    kind,
    train: onOneStack((course) => tensorflowStack(tf, course, STACK_FLOATS[kind])),
  };
}
