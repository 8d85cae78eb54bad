package sudoku.wording;

import java.util.ArrayList;
import java.util.Collection;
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
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** Names digits, cells and houses as a person would: "rows 2 and 9", "the top left box". */
final class Phrases {
    private static final int MOST_BOXES_BY_PLACE = 3;

    private Phrases() {}

    static Span of(Term term, boolean or) {
        if (term instanceof Term.Digits digits) {
            List<String> symbols = digits.digits().stream()
                    .mapToObj(digit -> String.valueOf(DigitSet.symbol(digit)))
                    .toList();
            return new Span(list(symbols, or ? "list.or" : "list.and"), digits.role());
        } else if (term instanceof Term.Cells cells) {
            return new Span(cells(cells.geometry(), cells.cells(), or), cells.role());
        } else if (term instanceof Term.Houses houses) {
            return new Span(houses(houses.geometry(), houses.houses()), houses.role());
        } else if (term instanceof Term.Count count) {
            return new Span(Long.toString(count.value()), Role.PLAIN);
        } else if (term instanceof Term.Sums sums) {
            return new Span(
                    list(sums.combinations().stream().map(Phrases::sum).sorted().toList(), "list.or"), Role.PLAIN);
        } else if (term instanceof Term.Moment moment) {
            return new Span(Wording.date(moment.pattern(), moment.when()), Role.PLAIN);
        } else if (term instanceof Term.Time time) {
            return new Span(Wording.time(time.duration()), Role.PLAIN);
        }
        return new Span(((Term.Text) term).text(), Role.PLAIN);
    }

    static boolean isOne(Term term) {
        if (term instanceof Term.Digits digits) {
            return digits.digits().size() == 1;
        } else if (term instanceof Term.Cells cells) {
            return cells.cells().size() == 1;
        } else if (term instanceof Term.Houses houses) {
            return houses.houses().size() == 1;
        }
        return !(term instanceof Term.Count count) || count.value() == 1;
    }

    private static String sum(DigitSet digits) {
        return digits.stream().mapToObj(Integer::toString).collect(Collectors.joining("+"));
    }

    /** Groups the cells by row, or by column if that makes fewer groups. */
    private static String cells(Geometry geometry, CellSet cells, boolean or) {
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
        List<String> groups = new ArrayList<>();
        (down ? byColumn : byRow)
                .forEach(
                        (line, its) -> groups.add(crossing(numbered(along, List.of(line)), numbered(across, its, or))));
        return list(groups, or ? "list.cells.or" : "list.cells");
    }

    private static String crossing(String line, String across) {
        return Wording.text("place.cells", Term.text(line), Term.text(across));
    }

    private static String houses(Geometry geometry, List<House> houses) {
        House.Kind kind = houses.get(0).kind();
        boolean lines = kind == House.Kind.ROW || kind == House.Kind.COLUMN;
        if (lines && houses.stream().allMatch(house -> house.kind() == kind)) {
            return numbered(kind, houses.stream().map(House::number).toList());
        }
        return list(houses.stream().map(house -> house(geometry, house)).toList(), "list.and");
    }

    private static String house(Geometry geometry, House house) {
        if (house.kind() == House.Kind.DIAGONAL) {
            return Wording.text("place.diagonal." + house.number());
        }
        if (house.kind() == House.Kind.REGION) {
            return Wording.text("place.region", Term.cells(geometry, CellSet.of(house.cell(0)), Role.PLAIN));
        }
        int width = (int) house.cells().stream()
                .map(cell -> geometry.coordinates(cell).column())
                .distinct()
                .count();
        int across = geometry.size() / width;
        if (house.kind() != House.Kind.BOX || Math.max(across, width) > MOST_BOXES_BY_PLACE) {
            return numbered(house.kind(), List.of(house.number()));
        }
        // There are as many boxes down as a box is wide.
        return Wording.text(
                "place.box." + third(house.number() / across, width) + third(house.number() % across, across));
    }

    private static int third(int index, int count) {
        return index == count - 1 ? 2 : index;
    }

    private static String numbered(House.Kind kind, Collection<Integer> numbers) {
        return numbered(kind, numbers, false);
    }

    private static String numbered(House.Kind kind, Collection<Integer> numbers, boolean or) {
        String listed = list(
                numbers.stream().map(number -> Integer.toString(number + 1)).toList(), or ? "list.or" : "list.and");
        return Wording.text("place." + Ids.of(kind), Term.count(or ? 1 : numbers.size()), Term.text(listed));
    }

    private static String list(List<String> items, String key) {
        if (items.size() < 2) {
            return String.join("", items);
        }
        String most = String.join(Wording.text(key + ".between"), items.subList(0, items.size() - 1));
        return Wording.text(key, Term.text(most), Term.text(items.get(items.size() - 1)));
    }
}
