import { totalmem } from 'node:os';
import { onOneStack, unavailable, type Device } from '../../device.ts';
import { WebGpuStack } from './stack.ts';

const ADVICE = "Install your graphics card's current driver (on Linux, with Vulkan).";
/** WebGPU doesn't tell how much memory a card has. This much keeps the largest cards busy. */
const WEIGHT_BYTES = 2 ** 30;

/** Dawn crashes if this is collected while a device lives. */
let instance: GPU | undefined;

export async function openGpu(): Promise<{ gpu: GPUDevice; info: GPUAdapterInfo }> {
  const dawn = await import('webgpu').catch((error) => {
    throw unavailable('WebGPU did not load', ADVICE, error);
  });
  instance ??= dawn.create([]);
  const adapter = await instance.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null);
  if (!adapter) throw unavailable('No graphics card answered', ADVICE);
  const { maxBufferSize, maxStorageBufferBindingSize, maxComputeWorkgroupStorageSize } = adapter.limits;
  const requiredLimits = { maxBufferSize, maxStorageBufferBindingSize, maxComputeWorkgroupStorageSize };
  return { gpu: await adapter.requestDevice({ requiredLimits }), info: adapter.info };
}

export async function open(): Promise<Device> {
  const { gpu, info } = await openGpu();
  // A built-in card's memory is the computer's own.
  const bytes = Math.min(WEIGHT_BYTES, totalmem() / 16);
  return {
    name: info.device || info.description || info.vendor,
    kind: info.isFallbackAdapter ? 'software' : 'gpu',
    train: onOneStack((course) => WebGpuStack.create(gpu, course, bytes)),
  };
}
