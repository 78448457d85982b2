import { dirname, join } from 'node:path';
import { messageOf } from '../../../../../shared/errors.ts';
import { requireInstalled } from '../../../../installation.ts';

const LOADER = 'libvulkan.so.1';

function loads(library: string): boolean {
  try {
    process.dlopen({ exports: {} }, library);
    return true;
  } catch (error) {
    // Node loaded it, and then found that it is no addon.
    return messageOf(error).includes('self-register');
  }
}

/** On Linux, Dawn reaches a driver through Vulkan's loader. It looks beside itself, beside Node, and then in the system. */
export function lacksVulkanLoader(): boolean {
  if (process.platform !== 'linux') return false;
  const dawn = join(dirname(requireInstalled.resolve('webgpu')), `dist/linux-${process.arch}`);
  return ![join(dawn, LOADER), join(dirname(process.execPath), LOADER), LOADER].some(loads);
}
