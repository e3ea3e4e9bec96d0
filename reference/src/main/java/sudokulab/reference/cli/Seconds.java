package sudokulab.reference.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the value of {@code --time-limit}. */
final class Seconds implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
        if (!text.matches("(\\d+\\.?\\d*|\\.\\d+)s?") || !text.matches(".*[1-9].*")) {
            throw new TypeConversionException("'" + text + "' is not a number of seconds above 0, such as 10 or 0.5.");
        }
        return Double.valueOf(text.replace("s", ""));
    }
}
