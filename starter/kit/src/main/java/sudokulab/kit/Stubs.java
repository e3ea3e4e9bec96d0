package sudokulab.kit;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.Arrays;

/** Finds the task to begin with. A run stops at the outermost stub, and that is the last task, not the first. */
final class Stubs {
    private Stubs() {}

    /** Calls each method of the solver with zeros and nulls. A stub throws before it looks at them. */
    static TaskNotStarted first(Solver solver, TaskNotStarted reached) {
        TaskNotStarted first = reached;
        for (Method method : solver.getClass().getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            try {
                // Your own code stops at once too, on the missing board. A method that takes no board might not.
                if (Arrays.asList(types).contains(Grid.class)) {
                    method.invoke(solver, Arrays.stream(types).map(Stubs::zero).toArray());
                }
            } catch (ReflectiveOperationException stopped) {
                if (stopped.getCause() instanceof TaskNotStarted stub && stub.task < first.task) {
                    first = stub;
                }
            }
        }
        return first;
    }

    /** What a new array of this type holds: 0, false or null. */
    private static Object zero(Class<?> type) {
        return Array.get(Array.newInstance(type, 1), 0);
    }
}
