import type { Course } from '../../engine.ts';
import common from './common.wgsl?raw';
import drop from './drop.wgsl?raw';
import { LONGEST_SEGMENT, NARROW, RECORD_HEADER, scratchOf, WIDE, type Layout } from './layout.ts';
import { BINDINGS, type Memory } from './memory.ts';
import train from './train.wgsl?raw';
import validate from './validate.wgsl?raw';

const COMPUTE_STAGE = 4;
/** A workgroup of the validation kernel answers this many samples. */
export const VALIDATION_THREADS = 128;

export interface Kernels {
  bindings: GPUBindGroup;
  trainWide: GPUComputePipeline;
  trainNarrow: GPUComputePipeline;
  drop: GPUComputePipeline;
  validate: GPUComputePipeline;
}

const constants = (values: Record<string, number>): string =>
  Object.entries(values)
    .map(([name, value]) => `const ${name} = ${value}u;\n`)
    .join('');

function scratchDeclarations(spills: boolean): string {
  const arrays = { cells: 'atomic<u32>', lists: 'u32', vectors: 'vec4f' };
  const declarations = Object.entries(arrays).map(([name, type]) =>
    spills
      ? `@group(0) @binding(${Object.keys(BINDINGS).indexOf(name)}) var<storage, read_write> ${name}: array<${type}>;`
      : `var<workgroup> ${name}: array<${type}, ${name.toUpperCase()}>;`,
  );
  return `const SPILLS = ${Number(spills)}u;\n${declarations.join('\n')}\n`;
}

/** Compiles the shaders with every size as a constant, so that their inner loops unroll. */
export async function compileKernels(
  gpu: GPUDevice,
  course: Course,
  sizes: Layout,
  memory: Memory,
): Promise<Kernels> {
  const entries = Object.entries(BINDINGS);
  const groupLayout = gpu.createBindGroupLayout({
    entries: entries.map(([name, type], binding) => ({
      binding,
      visibility: COMPUTE_STAGE,
      buffer: { type, hasDynamicOffset: name === 'dispatch' },
    })),
  });
  const layout = gpu.createPipelineLayout({ bindGroupLayouts: [groupLayout] });
  const header =
    constants({ ...sizes, RECORD_HEADER, LONGEST_SEGMENT }) +
    `const RATE: f32 = ${course.settings.rate};\nconst DROP_BELOW: f32 = ${course.dropBelow};\n${common}`;
  const compile = (code: string): Promise<GPUComputePipeline> =>
    gpu.createComputePipelineAsync({
      layout,
      compute: { module: gpu.createShaderModule({ code: header + code }) },
    });
  const compileTraining = (shape: typeof WIDE): Promise<GPUComputePipeline> =>
    compile(
      constants({ ...shape, ...scratchOf(sizes, shape.LANES) }) + scratchDeclarations(memory.spills) + train,
    );

  const narrow = compileTraining(NARROW);
  const [trainNarrow, trainWide, dropKernel, validateKernel] = await Promise.all([
    narrow,
    sizes.STRIDE === 1 ? narrow : compileTraining(WIDE),
    compile(drop),
    compile(constants({ THREADS: VALIDATION_THREADS }) + validate),
  ]);
  const bindings = gpu.createBindGroup({
    layout: groupLayout,
    entries: entries.map(([name], binding) => ({
      binding,
      resource: {
        buffer: memory.buffers[name as keyof typeof BINDINGS],
        ...(name === 'dispatch' && { size: 16 }),
      },
    })),
  });
  return { bindings, trainWide, trainNarrow, drop: dropKernel, validate: validateKernel };
}
