import type { EngineName } from '../../../shared/sources/text/engines.ts';
import type { Device, DeviceRequest } from './device.ts';

const ENGINES: Record<EngineName, () => Promise<{ open(request: DeviceRequest): Device | Promise<Device> }>> =
  {
    simd: () => import('./engines/simd/device.ts'),
    webgpu: () => import('./engines/webgpu/device.ts'),
    tensorflow: () => import('./engines/tensorflow/device.ts'),
  };

/** If the engine is unavailable, the error says why and what to do. */
export const openDevice = async (request: DeviceRequest): Promise<Device> =>
  (await ENGINES[request.engine]()).open(request);
