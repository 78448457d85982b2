import { expect, test } from 'vitest';
import { workspace } from '../../../../test/cli.ts';
import { workbook } from '../../export/table-files.ts';
import { readTreeFile } from './trees.ts';

function read(list) {
  const { write, path } = workspace();
  const fileOf = (name, content) => ({ name, path: path(write(name, content)) });
  return readTreeFile({ file: fileOf('tree', '(Da,Du,We);'), languages: fileOf('list', list) });
}
const SHEETS = {
  'Read me': [['Our places']],
  Places: [
    ['Site', 'Lat', 'Lon'],
    ['Da', 55, 9],
    ['Du', 52, 5],
  ],
};

test.each([
  ['row names from write.csv', '"","Latitude","Longitude"\n"Da",55,9\n"Du",52,5'],
  ['row names from write.table', '"Latitude" "Longitude"\n"Da" 55 9\n"Du" 52 5'],
  ['row numbers from write.table', '"Language" "Lat" "Lon"\n"1" "Da" 55 9\n"2" "Du" 52 5'],
  ['row names beside the full names', ',Name,Lat,Lon\nDa,Danish,55,9\nDu,Dutch,52,5'],
  ['a heading of its own over the labels', 'Survey point,Lat,Lon\nDa,55,9\nDu,52,5'],
  ['notes with no heading', 'Language,Lat,Lon\nDa,55,9,sure\nDu,52,5,doubtful'],
  ['units', 'Language,Latitude (°N),decimalLongitude\nDa,55,9\nDu,52,5'],
  ['a row twice', 'Language,Lat,Lon\nDa,55,9\nDu,52,5\nDa,55,9'],
  ['a page of notes first', SHEETS],
])('reads a list of languages with %s', async (_, list) => {
  const { tips, unlisted } = await read(typeof list === 'string' ? list : await workbook(list));
  expect(tips.slice(0, 2).flatMap(({ latitude, longitude }) => [latitude, longitude])).toEqual([
    55, 9, 52, 5,
  ]);
  expect(unlisted).toEqual(['Not in the list of languages: We.']);
});

test('columns that are not read are named', async () => {
  const { unlisted } = await read('Language,Latitude,Longitude (W)\nDa,55,9');
  expect(unlisted.at(-1)).toContain('"Longitude (W)"');
});

test('rows that disagree are refused, if their language is used', async () => {
  await expect(read('Language,Lat,Lon\nDa,55,9\nDu,52,5\nDa,50,9')).rejects.toThrow('Lines 2 and 4');
  expect((await read('Language,Lat,Lon\nDa,55,9\nIt,42,5\nIt,40,9')).tips[0].latitude).toBe(55);
});

test("nan is Min Nan's code, and elsewhere a missing one", async () => {
  const { tips } = await read('Label,Name,ISO\nDa,Hokkien,nan\nDu,Old Town,nan');
  expect(tips.slice(0, 2).map(({ iso }) => iso)).toEqual(['nan', null]);
});

test('no choice of encoding is advised where there is none', () =>
  expect(read(Buffer.from('Language,ISO\nProvençal,oci', 'latin1'))).rejects.toMatchObject({
    message: expect.stringMatching(/UTF-8. Save it as UTF-8.$/),
  }));
