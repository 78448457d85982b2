/** The WebAssembly of an AssemblyScript file, in base 64 (scripts/assemblyscript-plugin.ts). */
declare module 'assemblyscript:*' {
  const base64: string;
  export default base64;
}
