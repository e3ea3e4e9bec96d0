package sudokulab.csse413;

import java.util.*;
import sudokulab.kit.*;

public class Backtracking implements Solver
{
	public boolean backtrack(Grid board)
	{
		if (board.blanks() == 0)
		{
			return true;
		}
		Cell blank = board.cells().stream().filter(c -> board.get(c) == Grid.BLANK).findFirst().get();
		boolean solved = false;
		for (int v = 1; v <= board.size() && !solved; v++)
		{
			if (isConsistent(board, blank.row(), blank.column(), v))
			{
				board.set(blank, v);
				solved = backtrack(board);
				if (!solved)
				{
					board.set(blank, Grid.BLANK);
				}
			}
		}
		return solved;
	}

	public boolean isConsistent(Grid board, int row, int column, int value)
	{
		Units us = Units.of(board.size());
		for (int u : us.containing(new Cell(row, column)))
		{
			for (Cell other : us.all().get(u))
			{
				if (board.get(other) == value)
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
		Grid board = puzzle.copy();
		return Rules.repeats(board).isEmpty() && backtrack(board) ? Optional.of(board) : Optional.empty();
	}
}
