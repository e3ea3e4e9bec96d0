package sudokulab.reference.hp41;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;

/** The program's random numbers, {@code r = frac(r * 180 / pi)}, in the calculator's ten decimal digits. */
final class CalculatorRandom {
    private static final MathContext TEN_DIGITS = new MathContext(10, RoundingMode.HALF_UP);
    private static final BigDecimal PI = new BigDecimal("3.14159265358979323846");
    private static final BigDecimal HALF_TURN = BigDecimal.valueOf(180);

    private BigDecimal r;

    CalculatorRandom(BigDecimal seed) throws UnusableSeed {
        boolean fits = seed.compareTo(new BigDecimal("1e-99")) >= 0 && seed.compareTo(new BigDecimal("1e100")) < 0;
        if (!fits && seed.signum() != 0) {
            throw new UnusableSeed("the calculator needs a positive number from 1e-99 to below 1e100");
        }
        r = seed.signum() == 0 ? BigDecimal.ZERO : seed.round(TEN_DIGITS);
    }

    /** A number from 0 to {@code k - 1}. */
    int draw(int k) throws UnusableSeed {
        r = r.multiply(HALF_TURN).divide(PI, TEN_DIGITS).remainder(BigDecimal.ONE);
        int drawn = r.multiply(BigDecimal.valueOf(k), TEN_DIGITS).intValue();
        if (drawn == k) {
            throw new UnusableSeed("rounding takes the calculator's program off the board");
        }
        return drawn;
    }

    /** Draws until a number is accepted. If r comes round again before that, none ever will be. */
    int drawUntil(int k, IntPredicate accepted) throws UnusableSeed {
        Set<BigDecimal> seen = new TreeSet<>();
        while (seen.add(r)) {
            int drawn = draw(k);
            if (accepted.test(drawn)) {
                return drawn;
            }
        }
        throw new UnusableSeed("its random numbers fall into a cycle, so the calculator's program loops for ever");
    }
}
