package csp;

import java.io.*;
import java.util.*;

public class App {
    public static void main(String[] args) throws IOException {
        File source = new File(args[0]);
        Scanner tokens = new Scanner(source);
        int width = tokens.nextInt();
        int block = (int) Math.sqrt(width);
        Problem problem = new Problem();
        Map<String, List<Variable>> groups = new HashMap<>();
        while (tokens.hasNextInt()) {
            int at = problem.variables.size();
            Variable v = new Variable(tokens.nextInt(), width);
            problem.variables.add(v);
            for (String key : new String[] {"row" + at / width, "col" + at % width, at / width / block + "," + at % width / block}) {
                groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(v);
            }
        }
        groups.values().forEach(problem::allDifferent);
        PrintStream target = new PrintStream(new File(source.getParent(), source.getName().replace(".txt", "Solution.txt")));
        if (!problem.ac3(problem.variables) || !problem.search()) {
            target.println("-1");
            return;
        }
        int written = 0;
        for (Variable v : problem.variables) {
            target.print(v.domain.first());
            target.print(++written % width == 0 ? System.lineSeparator() : " ");
        }
    }
}
