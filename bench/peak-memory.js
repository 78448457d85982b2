// Loaded into the command line: writes its peak memory plus that of its largest child (Linux), in MB.
import { subscribe } from 'node:diagnostics_channel';
import { readFileSync, writeFileSync } from 'node:fs';

let childKilobytes = 0;

// A compute process always ends by being killed, so that is when its peak is final.
subscribe('child_process', ({ process: child }) => {
  const kill = child.kill.bind(child);
  child.kill = (signal) => {
    const status =
      process.platform === 'linux' && !child.killed ? readFileSync(`/proc/${child.pid}/status`, 'utf8') : '';
    childKilobytes = Math.max(childKilobytes, Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0));
    return kill(signal);
  };
});

process.on('exit', () =>
  writeFileSync(process.env.PEAKS_FILE, String((process.resourceUsage().maxRSS + childKilobytes) / 1024)),
);
