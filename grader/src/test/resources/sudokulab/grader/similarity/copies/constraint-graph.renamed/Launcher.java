package ai;

import java.io.*;
import java.util.*;

public class Launcher {
    public static void main(String[] args) throws IOException {
        File origin = new File(args[0]);
        Scanner sc = new Scanner(origin);
        int n = sc.nextInt();
        int k = (int) Math.sqrt(n);
        Network net = new Network();
        Map<String, List<Node>> units = new HashMap<>();
        while (sc.hasNextInt()) {
            int at = net.nodes.size();
            Node node = new Node(sc.nextInt(), n);
            net.nodes.add(node);
            for (String key : new String[] {"row" + at / n, "col" + at % n, at / n / k + "," + at % n / k}) {
                units.computeIfAbsent(key, unused -> new ArrayList<>()).add(node);
            }
        }
        units.values().forEach(net::link);
        PrintStream ps = new PrintStream(new File(origin.getParent(), origin.getName().replace(".txt", "Solution.txt")));
        if (!net.prune(net.nodes) || !net.explore()) {
            ps.println("-1");
            return;
        }
        int count = 0;
        for (Node node : net.nodes) {
            ps.print(node.values.first());
            ps.print(++count % n == 0 ? System.lineSeparator() : " ");
        }
    }
}
