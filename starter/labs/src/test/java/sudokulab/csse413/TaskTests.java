package sudokulab.csse413;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;

/** Runs a class's tests in the order of their names, and fails one that never ends instead of waiting for it. */
@Retention(RetentionPolicy.RUNTIME)
@Timeout(value = 15, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@TestMethodOrder(MethodOrderer.MethodName.class)
@interface TaskTests {}
