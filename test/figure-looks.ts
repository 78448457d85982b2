/** What a reader sees of a figure's groups: its words, and how many lines and markers have each look. */
export function looksOf(svg: string): { words: string[]; looks: Record<string, number> } {
  const words = [...svg.matchAll(/<text[^>]*>(.*?)<\/text>/g)]
    .map(([, text]) => text)
    .filter((text) => /\p{L}/u.test(text));
  const looks: Record<string, number> = {};
  for (const [, fill, stroke, width, outline] of svg.matchAll(
    /<path fill="([^"]*)" stroke="([^"]*)" stroke-width="(0\.9|0\.5)"[^>]* d="([^"]*)"/g,
  )) {
    // Grey lines are also axes, borders and leaders.
    if (['#5d6570', '#555555', '#ffffff'].includes(stroke)) continue;
    const key = `${width === '0.5' ? `marker ${fill}` : 'line'} ${stroke}`;
    looks[key] = (looks[key] ?? 0) + outline.split('M').length - 1;
  }
  return { words: words.sort(), looks };
}
