/** A square map whose one winding corridor has this many gates, each opened by the lever just before it. */
export function gateChain(side: number, gates: number) {
  const cells = Array.from({ length: side }, () => Array<string>(side).fill('W'));
  const corridors = Math.floor((side - 4) / 2);
  const perCorridor = Math.ceil(gates / corridors);
  const spacing = Math.floor((side - 6) / perCorridor);
  let left = gates;
  for (let corridor = 0; corridor < corridors; corridor++) {
    const y = 3 + 2 * corridor;
    const goesRight = corridor % 2 === 0;
    cells[y].fill('.', 1, side - 1);
    for (let index = 0; index < perCorridor && left > 0; index++, left--) {
      cells[y][3 + index * spacing] = goesRight ? 'L' : 'G';
      cells[y][4 + index * spacing] = goesRight ? 'G' : 'L';
    }
    cells[y + 1][goesRight ? side - 2 : 1] = corridor === corridors - 1 ? 'X' : '.';
  }
  cells[1].splice(1, 2, 'P', '.');
  cells[2].splice(1, 2, '.', '.');
  return cells.map((row) => `${row.join('')}\n`).join('');
}
