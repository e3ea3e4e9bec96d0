package sudokulab.csse413;

import java.util.Optional;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.Solver;

public class Backtracking implements Solver
{
	private boolean attempt(Grid g, int row, int column)
	{
		for (int value = 1; value <= g.size(); ++value)
		{
			if (isConsistent(g, row, column, value))
			{
				g.set(row, column, value);
				if (backtrack(g))
				{
					return true;
				}
				g.set(row, column, Grid.BLANK);
			}
		}
		return false;
	}

	public boolean backtrack(Grid g)
	{
		for (int row = 0; row < g.size(); ++row)
		{
			for (int column = 0; column < g.size(); ++column)
			{
				if (g.get(row, column) == Grid.BLANK)
				{
					return attempt(g, row, column);
				}
			}
		}
		return true;
	}

	public boolean isConsistent(Grid g, int row, int column, int value)
	{
		for (int c = 0; c < g.size(); ++c)
		{
			if (g.get(row, c) == value)
			{
				return false;
			}
		}
		for (int r = 0; r < g.size(); ++r)
		{
			if (g.get(r, column) == value)
			{
				return false;
			}
		}
		int box = g.boxSize();
		int r0 = row - row % box;
		int left = column - column % box;
		for (int r = r0; r < r0 + box; ++r)
		{
			for (int c = left; c < left + box; ++c)
			{
				if (g.get(r, c) == value)
				{
					return false;
				}
			}
		}
		return true;
	}

	@Override
	public Optional<Grid> solve(Grid puzzle)
	{
		Grid g = puzzle.copy();
		return Rules.repeats(g).isEmpty() && backtrack(g) ? Optional.of(g) : Optional.empty();
	}
}
