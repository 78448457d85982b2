export const FONT_FAMILY = 'Arimo, Arial, sans-serif';
export const POINTS_PER_MM = 72 / 25.4;

export interface Theme {
  paper: string;
  ink: string;
  muted: string;
  faint: string;
  highlight: string;
  land: string;
  sea: string;
  /** For clusters, in turn. */
  palette: readonly string[];
}

/** The palettes follow Okabe & Ito's colours, which colour-blind readers can tell apart. */
export const PRINT: Theme = {
  paper: '#ffffff',
  ink: '#1c1f24',
  muted: '#5d6570',
  faint: '#e4e6ea',
  highlight: '#fdf0c2',
  land: '#e9e6df',
  sea: '#f7fafc',
  palette: ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#7a6a00'],
};

export const DARK: Theme = {
  paper: '#1e2126',
  ink: '#e6e8eb',
  muted: '#9ba3ae',
  faint: '#363b43',
  highlight: '#4b4422',
  land: '#333840',
  sea: '#191c21',
  palette: ['#56b4e9', '#f08a45', '#2fc79b', '#e29ac2', '#e6b84d', '#8f9cf5', '#d9d35e'],
};

/** All lengths are in points, on the screen too. */
export interface FigureStyle {
  width: number;
  fontSize: number;
  lineWidth: number;
  theme: Theme;
  /** The width of a text in the bundled font, in ems. */
  measure(text: string): number;
}

export const DEFAULT_STYLE = { width: 180 * POINTS_PER_MM, fontSize: 8, lineWidth: 0.9, theme: PRINT };

export const textWidth = ({ measure, fontSize }: FigureStyle, text: string): number =>
  measure(text) * fontSize;

export const widestText = (style: FigureStyle, texts: readonly string[]): number =>
  texts.reduce((widest, text) => Math.max(widest, textWidth(style, text)), 0);

export const clusterColour = ({ palette }: Theme, cluster: number): string =>
  palette[cluster % palette.length];

/** Breaks a text at spaces into lines no wider than `width`. */
export function wrapText(style: FigureStyle, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && textWidth(style, longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
