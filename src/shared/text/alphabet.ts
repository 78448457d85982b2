/** The paper's alphabet. A letter's place in it is its symbol. */
export const LATIN = 'abcdefghijklmnopqrstuvwxyz';
