// node scripts/run.js SCRIPT [ARGS]: installs and builds what is missing, then runs the script on the project's own Node.
// The user's Node may be too old for TypeScript, and for Electron's installer.
import { node, prepare } from './checkout.js';
import { handOver } from './launch.js';

prepare();
handOver(node, process.argv.slice(2));
