package sudoku.problemdomain.text;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;

/** An argument of a {@link Message}. A message can itself be one. */
public sealed interface Term
        permits Message,
                Term.Text,
                Term.Count,
                Term.Decimal,
                Term.Time,
                Term.Moment,
                Term.Digits,
                Term.Sums,
                Term.Items,
                Term.Cells,
                Term.Houses {
    /** Text that is not translated, such as a file's name. */
    record Text(String text) implements Term {}

    record Count(long value) implements Term {}

    record Decimal(BigDecimal value) implements Term {}

    record Time(Duration duration) implements Term {}

    /** A date or a time of day, written by the pattern that has this key. */
    record Moment(LocalDateTime when, String pattern) implements Term {}

    record Digits(DigitSet digits, Role role) implements Term {}

    /** The ways to make a sum, such as "1+4 or 2+3". */
    record Sums(List<DigitSet> combinations) implements Term {}

    /** Several things in a row. A slot joins them with "and" unless it asks for another way. */
    record Items(List<Term> items) implements Term {}

    /** Some cells, which in brief are written as r2c3. */
    record Cells(Geometry geometry, CellSet cells, Role role, boolean brief) implements Term {}

    record Houses(Geometry geometry, List<House> houses, Role role) implements Term {}

    static Term text(Object value) {
        return new Text(value.toString());
    }

    static Term count(long value) {
        return new Count(value);
    }

    static Term decimal(BigDecimal value) {
        return new Decimal(value);
    }

    static Term items(List<? extends Term> items) {
        return new Items(List.copyOf(items));
    }

    static Term digit(int digit) {
        return digits(DigitSet.of(digit));
    }

    static Term digits(DigitSet digits) {
        return new Digits(digits, Role.PLAIN);
    }

    static Term cells(Geometry geometry, CellSet cells, Role role) {
        return new Cells(geometry, cells, role, false);
    }

    static Term house(Geometry geometry, House house, Role role) {
        return new Houses(geometry, List.of(house), role);
    }
}
