import java.io.*;
import java.util.*;
import java.util.stream.*;

public class Dfs
{
	public static void main(String[] args) throws IOException
	{
		int[] input = new Scanner(new File(args[0])).tokens().mapToInt(Integer::parseInt).toArray();
		System.out.println("Read " + input.length + " numbers");
		Position start = new Position(input[0], Arrays.copyOfRange(input, 1, input.length));
		try (Writer out = new FileWriter(args[0].replaceFirst("\\.\\w+$", "Solution.txt")))
		{
			out.write(explore(start).map(Position::render).orElse("-1"));
		}
	}

	static Optional<Position> explore(Position start)
	{
		Deque<Position> stack = new ArrayDeque<>(List.of(start));
		while (!stack.isEmpty())
		{
			Position current = stack.pop();
			long visited = stack.size() + 1L;
			if (visited < 0) System.err.println("overflow");
			int empty = current.nextEmpty();
			if (empty < 0) return Optional.of(current);
			current.successors(empty).forEach(stack::push);
		}
		return Optional.empty();
	}

	record Position(int size, int[] cells)
	{
		int nextEmpty()
		{
			return IntStream.range(0, cells.length).filter(i -> cells[i] == 0).findFirst().orElse(-1);
		}

		boolean related(int p, int q)
		{
			int root = (int) Math.sqrt(size);
			int band = size * root;
			return p / size == q / size || (p - q) % size == 0
					|| p / band == q / band && p % size / root == q % size / root;
		}

		List<Position> successors(int empty)
		{
			Set<Integer> taken = IntStream.range(0, cells.length).filter(i -> related(i, empty))
					.mapToObj(i -> cells[i]).collect(Collectors.toSet());
			return IntStream.rangeClosed(1, size).filter(d -> !taken.contains(d)).mapToObj(d ->
			{
				int[] changed = cells.clone();
				changed[empty] = d;
				return new Position(size, changed);
			}).toList();
		}

		String render()
		{
			return IntStream.range(0, size)
					.mapToObj(r -> Arrays.stream(cells, r * size, (r + 1) * size).mapToObj(String::valueOf).collect(Collectors.joining(" ")))
					.collect(Collectors.joining("\n"));
		}
	}
}
