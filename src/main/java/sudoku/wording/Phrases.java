package sudoku.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Shorthand;
import sudoku.problemdomain.text.Term;

/** Names digits, cells and houses as a person would, "rows 2 and 9" or "the top left box", in messages that any language can fill. */
final class Phrases {
    private static final int MOST_BOXES_BY_PLACE = 3;

    private Phrases() {}

    /** A term about the grid as a message or a list. Any other stays as it is. With {@code or}, cells are alternatives. */
    static Term spelled(Term term, boolean or) {
        if (term instanceof Term.Digits digits) {
            return Term.items(digits.digits().stream()
                    .mapToObj(digit -> Term.text(DigitSet.symbol(digit)))
                    .toList());
        } else if (term instanceof Term.Cells cells) {
            return cells.brief()
                    ? Term.items(Shorthand.groups(cells.geometry(), cells.cells()).stream()
                            .map(Term::text)
                            .toList())
                    : cells(cells.geometry(), cells.cells(), or);
        } else if (term instanceof Term.Houses houses) {
            return houses(houses.geometry(), houses.houses());
        } else if (term instanceof Term.Sums sums) {
            return Term.items(sums.combinations().stream()
                    .map(Phrases::sum)
                    .sorted()
                    .map(Term::text)
                    .toList());
        }
        return term;
    }

    static Role role(Term term) {
        if (term instanceof Term.Digits digits) {
            return digits.role();
        } else if (term instanceof Term.Cells cells) {
            return cells.role();
        }
        return term instanceof Term.Houses houses ? houses.role() : Role.PLAIN;
    }

    /** How many things a term names. */
    static long count(Term term) {
        if (term instanceof Term.Digits digits) {
            return digits.digits().size();
        } else if (term instanceof Term.Cells cells) {
            return cells.cells().size();
        } else if (term instanceof Term.Houses houses) {
            return houses.houses().size();
        } else if (term instanceof Term.Items list) {
            return list.items().size();
        }
        return term instanceof Term.Count count ? count.value() : 1;
    }

    private static String sum(DigitSet digits) {
        return digits.stream().mapToObj(Integer::toString).collect(Collectors.joining("+"));
    }

    /** Groups the cells by row, or by column if that makes fewer groups. Groups have commas of their own, so they are joined apart. */
    private static Term cells(Geometry geometry, CellSet cells, boolean or) {
        SortedMap<Integer, List<Integer>> byRow = new TreeMap<>();
        SortedMap<Integer, List<Integer>> byColumn = new TreeMap<>();
        for (int cell : cells) {
            Coordinates place = geometry.coordinates(cell);
            byRow.computeIfAbsent(place.row(), row -> new ArrayList<>()).add(place.column());
            byColumn.computeIfAbsent(place.column(), column -> new ArrayList<>())
                    .add(place.row());
        }
        boolean down = byColumn.size() < byRow.size();
        House.Kind along = down ? House.Kind.COLUMN : House.Kind.ROW;
        House.Kind across = down ? House.Kind.ROW : House.Kind.COLUMN;
        List<Term> groups = new ArrayList<>();
        (down ? byColumn : byRow)
                .forEach((line, its) -> groups.add(
                        Message.of("place.cells", numbered(along, List.of(line), false), numbered(across, its, or))));
        if (groups.size() < 2) {
            return groups.isEmpty() ? Term.text("") : groups.get(0);
        }
        Term last = groups.remove(groups.size() - 1);
        Term most = groups.stream()
                .reduce((some, next) -> Message.of("list.cells.between", some, next))
                .orElseThrow();
        return Message.of(or ? "list.cells.or" : "list.cells", most, last);
    }

    private static Term houses(Geometry geometry, List<House> houses) {
        House.Kind kind = houses.get(0).kind();
        boolean lines = kind == House.Kind.ROW || kind == House.Kind.COLUMN;
        if (lines && houses.stream().allMatch(house -> house.kind() == kind)) {
            return numbered(kind, houses.stream().map(House::number).toList(), false);
        }
        return houses.size() == 1
                ? house(geometry, houses.get(0))
                : Term.items(
                        houses.stream().map(house -> house(geometry, house)).toList());
    }

    private static Message house(Geometry geometry, House house) {
        return switch (house.kind()) {
            case ROW, COLUMN -> numbered(house.kind(), List.of(house.number()), false);
            case BOX -> box(geometry, house);
            case REGION -> Message.of("place.region", Term.cells(geometry, CellSet.of(house.cell(0)), Role.PLAIN));
            case EXTRA -> Message.of("place.extra", Term.cells(geometry, CellSet.of(house.cell(0)), Role.PLAIN));
            case GROUP -> Message.of("place.group", Term.cells(geometry, CellSet.of(house.cell(0)), Role.PLAIN));
            case DIAGONAL -> Message.of("place.diagonal." + house.number());
        };
    }

    private static Message box(Geometry geometry, House box) {
        int width = (int) box.cells().stream()
                .map(cell -> geometry.coordinates(cell).column())
                .distinct()
                .count();
        int across = geometry.size() / width;
        if (Math.max(across, width) > MOST_BOXES_BY_PLACE) {
            return numbered(House.Kind.BOX, List.of(box.number()), false);
        }
        // There are as many boxes down as a box is wide.
        return Message.of("place.box." + third(box.number() / across, width) + third(box.number() % across, across));
    }

    private static int third(int index, int count) {
        return index == count - 1 ? 2 : index;
    }

    private static Message numbered(House.Kind kind, List<Integer> numbers, boolean or) {
        Term listed = Term.items(
                numbers.stream().map(number -> Term.count(number + 1L)).toList());
        return Message.of("place." + Ids.of(kind) + (or && numbers.size() > 1 ? ".or" : ""), listed);
    }
}
