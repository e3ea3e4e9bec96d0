package sudokulab.csse413;

import java.util.List;
import java.util.Queue;
import sudokulab.kit.Cell;

public class HiddenSingles extends Ac3
{
	protected void home(Domains doms, Cell cell, int value, Queue<Arc> work)
	{
		doms.assign(cell, value);
		work.addAll(doms.arcsTo(cell));
	}

	public boolean placeHiddenSingles(Domains doms, List<Cell> unit, Queue<Arc> work)
	{
		for (int value = 1; value <= doms.size(); ++value)
		{
			int hits = 0;
			Cell home = unit.get(0);
			for (Cell cell : unit)
			{
				if (doms.contains(cell, value))
				{
					hits++;
					home = cell;
				}
			}
			if (hits == 0)
			{
				return false;
			}
			if (hits == 1 && doms.count(home) > 1)
			{
				home(doms, home, value, work);
			}
		}
		return true;
	}

	@Override
	public boolean propagate(Domains doms, Queue<Arc> work)
	{
		do
		{
			if (!super.propagate(doms, work))
			{
				return false;
			}
			for (List<Cell> unit : doms.units())
			{
				if (!placeHiddenSingles(doms, unit, work))
				{
					return false;
				}
			}
		} while (!work.isEmpty());
		return true;
	}
}
