package sudokulab.csse413;

import java.util.Optional;
import sudokulab.csse413.Matrix.Column;
import sudokulab.csse413.Matrix.Node;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.Solver;
import sudokulab.kit.Units;

public class DancingLinks implements Solver
{
	protected Column smallest(Matrix matrix)
	{
		Column min = matrix.root.right.column;
		for (Node h = min.right; h != matrix.root; h = h.right)
		{
			if (h.column.size < min.size)
			{
				min = h.column;
			}
		}
		return min;
	}

	public boolean search(Matrix matrix, Grid g)
	{
		if (matrix.root.right == matrix.root)
		{
			return true;
		}
		Column column = smallest(matrix);
		cover(column);
		for (Node row = column.down; row != column; row = row.down)
		{
			g.set(row.cell, row.value);
			for (Node nd = row.right; nd != row; nd = nd.right)
			{
				cover(nd.column);
			}
			if (search(matrix, g))
			{
				return true;
			}
			for (Node nd = row.left; nd != row; nd = nd.left)
			{
				uncover(nd.column);
			}
			g.set(row.cell, Grid.BLANK);
		}
		uncover(column);
		return false;
	}

	public void uncover(Column column)
	{
		for (Node row = column.up; row != column; row = row.up)
		{
			for (Node nd = row.left; nd != row; nd = nd.left)
			{
				nd.column.size += 1;
				nd.up.down = nd;
				nd.down.up = nd;
			}
		}
		column.left.right = column;
		column.right.left = column;
	}

	public void cover(Column column)
	{
		column.left.right = column.right;
		column.right.left = column.left;
		for (Node row = column.down; row != column; row = row.down)
		{
			for (Node nd = row.right; nd != row; nd = nd.right)
			{
				nd.up.down = nd.down;
				nd.down.up = nd.up;
				nd.column.size -= 1;
			}
		}
	}

	public int[] constraints(Grid g, Cell cell, int value)
	{
		int len = g.size();
		int box = Units.of(len).box(cell.row(), cell.column());
		return new int[]
		{
			cell.row() * len + cell.column(),
			len * len + cell.row() * len + value - 1,
			2 * len * len + cell.column() * len + value - 1,
			3 * len * len + box * len + value - 1
		};
	}

	@Override
	public Optional<Grid> solve(Grid puzzle)
	{
		if (!Rules.repeats(puzzle).isEmpty())
		{
			return Optional.empty();
		}
		Matrix matrix = new Matrix(4 * puzzle.size() * puzzle.size());
		for (Cell cell : puzzle.cells())
		{
			if (puzzle.get(cell) == Grid.BLANK)
			{
				for (int value = 1; value <= puzzle.size(); ++value)
				{
					matrix.addRow(cell, value, constraints(puzzle, cell, value));
				}
			}
		}
		for (Cell cell : puzzle.cells())
		{
			if (puzzle.get(cell) != Grid.BLANK)
			{
				for (int number : constraints(puzzle, cell, puzzle.get(cell)))
				{
					cover(matrix.column(number));
				}
			}
		}
		Grid g = puzzle.copy();
		return search(matrix, g) ? Optional.of(g) : Optional.empty();
	}
}
