// `npm run package` stages the app, and then runs electron-builder with this.
import { cpSync } from 'node:fs';
import { Arch, type Configuration } from 'electron-builder';
import { addRuntimes } from './scripts/package/runtimes.ts';
import { STAGE } from './scripts/package/stage.ts';

const ENTRY = 'scripts/package/launchers/desktop.cjs';

export default {
  appId: 'app.stammbaum',
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  icon: 'resources/icon.png',
  electronLanguages: ['en', 'en-US'],
  publish: null,
  files: [ENTRY],
  extraMetadata: {
    main: ENTRY,
    desktopName: 'stammbaum-desktop.desktop',
    // A deb must name a home page, and the project has none.
    homepage: 'file:///opt/Stammbaum/',
  },
  // The stage has the packages, so electron-builder is to collect none.
  beforeBuild: async () => false,
  afterPack({ packager, appOutDir, electronPlatformName, arch }) {
    if (electronPlatformName !== process.platform || Arch[arch] !== process.arch)
      throw new Error(
        "An installer holds this system's Node, so it must be built on the system that it is for.",
      );
    const resources = packager.getResourcesDir(appOutDir);
    cpSync(STAGE, resources, { recursive: true });
    const build = {
      platform: process.platform,
      arch: process.arch,
      electron: appOutDir,
      windows: process.env.SystemRoot,
    };
    for (const gap of addRuntimes(resources, build)) console.error(gap);
  },
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
  },
  linux: {
    target: ['AppImage', 'deb'],
    // `stammbaum` is the command line.
    executableName: 'stammbaum-desktop',
    category: 'Science',
    maintainer: 'Stammbaum',
  },
  // The default is --no-sandbox.
  appImage: { executableArgs: [] },
  deb: {
    fpm: [
      // Beyond electron-builder's list, Electron needs the first two, and SQLite and WebGPU the others.
      ...['libasound2', 'libgbm1', 'libc6 >= 2.34', 'libstdc++6 >= 12'].flatMap((name) => ['-d', name]),
      // The drivers for AMD's and Intel's cards.
      ...['--deb-recommends', 'mesa-vulkan-drivers'],
      'scripts/package/launchers/usr-bin=/usr/bin/stammbaum',
    ],
  },
  // Apple's processors run nothing unsigned, so the app is signed ad hoc.
  mac: { target: 'dmg', category: 'public.app-category.education', identity: '-', hardenedRuntime: false },
  win: { target: 'nsis' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
} satisfies Configuration;
