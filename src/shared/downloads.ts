export interface Download {
  title: string;
  licence: string;
  credit: string;
  /** Each is fetched from `folder` + its name. */
  folder: string;
  files: { name: string; sha256: string }[];
}

/** The only addresses that Stammbaum ever opens, and only when asked to. */
export const DOWNLOADS = {
  ceolin2020: {
    title: 'Ceolin et al. 2020',
    licence: 'CC BY',
    credit:
      'Ceolin, Guardiano, Irimia & Longobardi (2020), Formal Syntax and Deep History, Frontiers in Psychology 11:488871, ' +
      'doi:10.3389/fpsyg.2020.488871. CC BY.',
    folder:
      'https://raw.githubusercontent.com/AndreaCeolin/FormalSyntax/9dc693acddf794dccf1331c3456da1cb36d5325f/Figures_Supplementary/',
    files: [
      { name: 'FigS1.tsv', sha256: 'e8088f8b88083d8ac1c430e78d536d12e30379ebfc422502e14288bb28c82844' },
      { name: 'TableS1.csv', sha256: '6e0a38a00f55693af4cd731c9494697e7b71da141722dac0e1b0b84d313b34d5' },
    ],
  },
} satisfies Record<string, Download>;

export type DownloadName = keyof typeof DOWNLOADS;
export const DOWNLOAD_NAMES = Object.keys(DOWNLOADS) as DownloadName[];
