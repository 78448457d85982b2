export interface Download {
  title: string;
  credit: string;
  /** Each is fetched from `folder` + its name. */
  folder: string;
  files: { name: string; sha256: string }[];
}

/** The only addresses that Stammbaum ever opens, and only when asked to. */
export const DOWNLOADS = {
  ceolin2020: {
    title: 'Ceolin et al. 2020',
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
  glottolog: {
    title: 'Glottolog 5.1',
    credit:
      'Hammarström, Forkel, Haspelmath & Bank (2024), Glottolog 5.1. Leipzig: Max Planck Institute for Evolutionary Anthropology. CC BY 4.0.',
    folder:
      'https://raw.githubusercontent.com/glottolog/glottolog-cldf/b6d3ea20a1a305a94b1e8a1198943f26b7bd2756/cldf/',
    files: [
      { name: 'languages.csv', sha256: 'b5cb2e35d74d97d590469d3a219e16dd93629adf1e247c25a3da27327758c5e7' },
      {
        name: 'classification.nex',
        sha256: 'd88ef707b96549b310ade1b81c7e5268797773d9c516780ec8b0a3b20128e251',
      },
    ],
  },
  iecor: {
    title: 'IE-CoR 1.1',
    credit:
      'Heggarty, Anderson & Scarborough (2024), Indo-European Cognate Relationships database (IE-CoR 1.1). CC BY 4.0.',
    folder: 'https://raw.githubusercontent.com/lexibank/iecor/700b635a04786427b78841489c46eefbe2843509/cldf/',
    files: [
      {
        name: 'cldf-metadata.json',
        sha256: 'f527ca762ef17dfa9e139db470d519fc4c5999c59be594d0ac1d0106f0807cd9',
      },
      { name: 'languages.csv', sha256: 'fe9669ee3535889612e64a2d57ce407a1dca488891abe26a31ba3871b956a33a' },
      { name: 'parameters.csv', sha256: '7a337d989e8398238568925cd718862bf1ac84105761f82bd6e9c335a4a328cb' },
      { name: 'forms.csv', sha256: '055ce127b4033d6b96f5589228bf9a63b20564a0c0d19e5b9e97fe80b1a77202' },
      { name: 'cognates.csv', sha256: '08473d6c668d266cb2477d2941a18563b219e8979d9b7e38a87b243b22a7fd34' },
      { name: 'cognatesets.csv', sha256: '983e3bd5d1f1dc5b834d449a627b0cd7a0722946cf7915aa6c8522883d26d850' },
      { name: 'loans.csv', sha256: '9ff104f0b5a2f6f9d65d2ed7c0e293aa09cdb70674a38b1a250c3340e0ba7c26' },
    ],
  },
} satisfies Record<string, Download>;

export type DownloadName = keyof typeof DOWNLOADS;
export const DOWNLOAD_NAMES = Object.keys(DOWNLOADS) as DownloadName[];
