// Why a native library did not load, in terms of what the system lacks.
import { messageOf } from '../shared/errors.ts';

/** What SQLite's and WebGPU's binaries for Linux were built against. */
const GLIBC_MINOR = 34;

export interface System {
  platform: NodeJS.Platform;
  glibc?: string;
}

function thisSystem(): System {
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  return { platform: process.platform, glibc: header.glibcVersionRuntime };
}

/** The cause and the remedy, or nothing if the error is not one that the system's age or contents explain. */
export function whatIsMissing(error: unknown, system?: System): string | undefined {
  if ((error as NodeJS.ErrnoException)?.code !== 'ERR_DLOPEN_FAILED') return undefined;
  const { platform, glibc } = system ?? thisSystem();
  const message = messageOf(error);
  // Windows names no library, and words its refusal in the user's language.
  if (platform === 'win32')
    return (
      "Windows most likely lacks Microsoft's Visual C++ runtime. " +
      'Install the latest "Visual C++ Redistributable" from Microsoft.'
    );

  const macOS = /built for (?:macOS|Mac OS X) (\d+(?:\.[1-9]\d*)?)/.exec(message)?.[1];
  if (macOS) return `It needs macOS ${macOS} or later.`;
  if (platform === 'darwin' && message.includes('Symbol not found')) return 'It needs a newer macOS.';

  // The loader names only the first version that it misses, which need not be the hardest to come by.
  const lacked = /version `(GLIBC|GLIBCXX|CXXABI)_[\d.]+' not found/.exec(message)?.[1];
  if (lacked && (lacked === 'GLIBC' || Number(glibc?.split('.')[1]) < GLIBC_MINOR))
    return (
      `This Linux is too old: it has glibc ${glibc}, and 2.${GLIBC_MINOR} or later is needed, ` +
      'as in Ubuntu 22.04, Debian 12 and Rocky 9.'
    );
  if (lacked)
    return (
      "This system's C++ runtime (libstdc++) is too old. Install that of GCC 12 or later, " +
      'or on a cluster load a module of it.'
    );
  const library = /(\S+): cannot open shared object file/.exec(message)?.[1];
  return library && `This system lacks ${library}. Install the package that has it.`;
}
