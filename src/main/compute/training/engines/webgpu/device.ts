import { totalmem } from 'node:os';
import { onOneStack, unavailable, type Device } from '../../device.ts';
import { WebGpuStack } from './stack.ts';
import { TUNING } from './tuning.ts';
import { lacksVulkanLoader } from './vulkan.ts';

const NO_DRIVER = "Install your graphics card's current driver (on Linux, with Vulkan).";
const NO_LOADER =
  "This system lacks Vulkan's loader, through which a driver is reached. " +
  'Install libvulkan1 (Debian, Ubuntu) or vulkan-loader (Fedora, Rocky).';

/** Dawn crashes if this is collected while a device lives. */
let instance: GPU | undefined;

export async function openGpu(): Promise<{ gpu: GPUDevice; info: GPUAdapterInfo }> {
  const dawn = await import('webgpu').catch((error) => {
    throw unavailable('WebGPU did not load', 'Install Stammbaum again.', error);
  });
  instance ??= dawn.create(TUNING.clamps ? [] : ['enable-dawn-features=disable_robustness']);
  const adapter = await instance.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null);
  if (!adapter) throw unavailable('No graphics card answered', lacksVulkanLoader() ? NO_LOADER : NO_DRIVER);
  const { maxBufferSize, maxStorageBufferBindingSize, maxComputeWorkgroupStorageSize } = adapter.limits;
  const requiredLimits = { maxBufferSize, maxStorageBufferBindingSize, maxComputeWorkgroupStorageSize };
  return { gpu: await adapter.requestDevice({ requiredLimits }), info: adapter.info };
}

export async function open(): Promise<Device> {
  const { gpu, info } = await openGpu();
  // A built-in card's memory is the computer's own.
  const bytes = Math.min(TUNING.megabytes * 2 ** 20, totalmem() / 16);
  return {
    name: info.device || info.description || info.vendor,
    kind: info.isFallbackAdapter ? 'software' : 'gpu',
    train: onOneStack((course) => WebGpuStack.create(gpu, course, bytes)),
  };
}
