from random import Random

import pytest

from gridtui.engine.grid import Grid


def listed(grid):
    return [list(row) for row in grid.each_row()]


@pytest.mark.parametrize("shape", [(1, 1), (5, 7), (7, 5), (450, 3), (2, 300)])
def test_blocks_agree_with_lists_of_lists(shape):
    rng = Random(1)
    grid = Grid(*shape, rng.randbytes(shape[0] * shape[1]))
    assert listed(grid.transposed()) == list(map(list, zip(*listed(grid), strict=True)))
    for _ in range(30):
        rows, columns = (range(*sorted(rng.sample(range(side + 1), 2))) for side in shape)
        wanted = listed(grid)
        assert listed(grid.block(rows, columns)) == [[wanted[r][c] for c in columns] for r in rows]
        block = Grid(len(rows), len(columns), rng.randbytes(len(rows) * len(columns)))
        for r, row in zip(rows, listed(block), strict=True):
            wanted[r][columns.start : columns.stop] = row
        assert listed(grid.with_block(block, rows.start, columns.start)) == wanted
