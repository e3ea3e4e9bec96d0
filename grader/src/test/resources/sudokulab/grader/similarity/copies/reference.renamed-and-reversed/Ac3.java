package sudokulab.csse413;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Solver;

public class Ac3 implements Solver
{
	protected Optional<Grid> branch(Domains doms, Cell cell, int value)
	{
		Domains clone = doms.copy();
		clone.assign(cell, value);
		return propagate(clone, new ArrayDeque<>(clone.arcsTo(cell))) ? backtrack(clone) : Optional.empty();
	}

	public Optional<Grid> backtrack(Domains doms)
	{
		Optional<Cell> cell = selectUnassignedVariable(doms);
		if (cell.isEmpty())
		{
			return Optional.of(doms.toGrid());
		}
		for (int value : doms.candidates(cell.get()))
		{
			Optional<Grid> found = branch(doms, cell.get(), value);
			if (found.isPresent())
			{
				return found;
			}
		}
		return Optional.empty();
	}

	public Optional<Cell> selectUnassignedVariable(Domains doms)
	{
		Optional<Cell> pick = Optional.empty();
		int least = Integer.MAX_VALUE;
		for (Cell cell : doms.cells())
		{
			int count = doms.count(cell);
			if (count > 1 && count < least)
			{
				pick = Optional.of(cell);
				least = count;
			}
		}
		return pick;
	}

	public boolean propagate(Domains doms, Queue<Arc> work)
	{
		while (!work.isEmpty())
		{
			Arc edge = work.remove();
			if (revise(doms, edge))
			{
				if (doms.count(edge.from()) == 0)
				{
					return false;
				}
				if (doms.count(edge.from()) == 1)
				{
					work.addAll(doms.arcsTo(edge.from()));
				}
			}
		}
		return true;
	}

	public boolean revise(Domains doms, Arc edge)
	{
		return doms.count(edge.to()) == 1 && doms.remove(edge.from(), doms.value(edge.to()));
	}

	@Override
	public Optional<Grid> solve(Grid puzzle)
	{
		Domains doms = new Domains(puzzle);
		Queue<Arc> work = new ArrayDeque<>();
		for (Cell cell : doms.cells())
		{
			if (doms.count(cell) == 1)
			{
				work.addAll(doms.arcsTo(cell));
			}
		}
		return propagate(doms, work) ? backtrack(doms) : Optional.empty();
	}
}
