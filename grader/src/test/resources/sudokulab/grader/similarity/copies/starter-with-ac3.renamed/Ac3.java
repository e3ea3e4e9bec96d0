package sudokulab.csse413;

import java.util.*;
import sudokulab.kit.*;

public class Ac3 implements Solver
{
	public Optional<Grid> backtrack(Domains domains)
	{
		Optional<Cell> opt = selectUnassignedVariable(domains);
		if (opt.isEmpty())
		{
			return Optional.of(domains.toGrid());
		}
		Cell cell = opt.get();
		for (int value : domains.candidates(cell))
		{
			Domains copy = domains.copy();
			copy.assign(cell, value);
			Queue<Arc> queue = new ArrayDeque<>(copy.arcsTo(cell));
			if (propagate(copy, queue))
			{
				Optional<Grid> sol = backtrack(copy);
				if (sol.isPresent())
				{
					return sol;
				}
			}
		}
		return Optional.empty();
	}

	public Optional<Cell> selectUnassignedVariable(Domains domains)
	{
		Cell choice = null;
		for (Cell cell : domains.cells())
		{
			if (domains.count(cell) > 1 && (choice == null || domains.count(cell) < domains.count(choice)))
			{
				choice = cell;
			}
		}
		return Optional.ofNullable(choice);
	}

	public boolean propagate(Domains domains, Queue<Arc> queue)
	{
		while (!queue.isEmpty())
		{
			Arc arc = queue.remove();
			if (revise(domains, arc))
			{
				if (domains.count(arc.from()) == 0)
				{
					return false;
				}
				for (Arc a : domains.arcsTo(arc.from()))
				{
					if (!a.from().equals(arc.to()))
					{
						queue.add(a);
					}
				}
			}
		}
		return true;
	}

	public boolean revise(Domains domains, Arc arc)
	{
		boolean changed = false;
		for (int mine : domains.candidates(arc.from()))
		{
			boolean ok = false;
			for (int theirs : domains.candidates(arc.to()))
			{
				if (mine != theirs)
				{
					ok = true;
					break;
				}
			}
			if (!ok)
			{
				domains.remove(arc.from(), mine);
				changed = true;
			}
		}
		return changed;
	}

	@Override
	public Optional<Grid> solve(Grid puzzle)
	{
		Domains domains = new Domains(puzzle);
		Queue<Arc> queue = new ArrayDeque<>();
		for (Cell cell : domains.cells())
		{
			if (domains.count(cell) == 1)
			{
				queue.addAll(domains.arcsTo(cell));
			}
		}
		return propagate(domains, queue) ? backtrack(domains) : Optional.empty();
	}
}
