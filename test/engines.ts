import { existsSync } from 'node:fs';
import { loadTensorFlow } from '../src/main/compute/training/engines/tensorflow/binding.ts';
import { openGpu } from '../src/main/compute/training/engines/webgpu/device.ts';
import { lacks } from './data.ts';

const SWIFTSHADER = '/usr/lib/chromium/vk_swiftshader_icd.json';
/** Tests need no graphics card: Debian's Chromium brings a software one. VK_DRIVER_FILES can name a real driver. */
export const GPU_ENV =
  !process.env.VK_DRIVER_FILES && existsSync(SWIFTSHADER) ? { VK_DRIVER_FILES: SWIFTSHADER } : {};

export async function testGpu() {
  Object.assign(process.env, GPU_ENV);
  const gpu = (await openGpu().catch(() => undefined))?.gpu;
  return lacks('a WebGPU adapter', Boolean(gpu)) ? undefined : gpu;
}

export function testTensorFlow() {
  try {
    return loadTensorFlow();
  } catch {
    return void lacks('TensorFlow (npm run setup:tensorflow)', false);
  }
}
