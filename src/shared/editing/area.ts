export interface Cell {
  row: number;
  column: number;
}

/** Rows and columns, both ends included. */
export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export const areaBetween = (a: Cell, b: Cell): Area => ({
  top: Math.min(a.row, b.row),
  bottom: Math.max(a.row, b.row),
  left: Math.min(a.column, b.column),
  right: Math.max(a.column, b.column),
});

export const isOneCell = ({ top, left, bottom, right }: Area): boolean => top === bottom && left === right;
