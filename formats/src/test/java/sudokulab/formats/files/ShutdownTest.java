package sudokulab.formats.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShutdownTest {
    private static final ProcessHandle LISTED = ProcessHandle.current();

    @Test
    void whatIsListedUnderALivingProcessIsItsOwn() {
        assertThat(Shutdown.descendants(parent(false))).containsExactly(LISTED);
    }

    @Test
    void whatIsListedUnderAProcessThatEndedMeanwhileMayBeAStranger() {
        assertThat(Shutdown.descendants(parent(true))).isEmpty();
    }

    private static ProcessHandle parent(boolean endsWhileListed) {
        AtomicBoolean alive = new AtomicBoolean(true);
        return (ProcessHandle) Proxy.newProxyInstance(
                null, new Class<?>[] {ProcessHandle.class}, (proxy, method, arguments) -> switch (method.getName()) {
                    case "isAlive" -> alive.get();
                    case "descendants" -> {
                        alive.set(!endsWhileListed);
                        yield Stream.of(LISTED);
                    }
                    default -> throw new UnsupportedOperationException(method.getName());
                });
    }
}
