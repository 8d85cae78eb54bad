package sudoku.formats;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Geometry;

/** The ways in which a line is parted into cells. A grid keeps to one of them. */
enum RowStyle {
    /** Every blank is written, and spaces and bars mean nothing. */
    PLAIN,
    /** A bar on either side of each cell, as in Markdown. */
    BARS,
    /** The same, doubled between the boxes. */
    DOUBLED_BARS,
    /** Bars only between the boxes, or none. A space is a blank. */
    BOXES,
    /** One mark between each two cells, which may be empty. */
    FIELDS,
    /** Every blank is written, amid any punctuation. */
    PUNCTUATED,
    /** Anything of the right shape, so that a map or a wrong symbol can be named. */
    LOOSE;

    private static final Pattern FRAMED = Pattern.compile("\\s*\\|(.*)\\|[^\\w|]*");
    private static final Pattern PUNCTUATION =
            Pattern.compile("^[\\w ]+= *(?=\"{3}|'{3}|`)|\\\\[a-z]+|[\\s\\p{Punct}&&[^._*?-]]+");
    private static final Pattern GAPS = Pattern.compile("[\\s|,;\"]+");
    private static final Pattern PLACE = Pattern.compile("(?i)r[0-9]+c[0-9]");

    /** None if the line is not in this style. */
    List<String> cells(String line) {
        Matcher framed = FRAMED.matcher(line);
        String inside = framed.matches() ? framed.group(1) : "";
        return switch (this) {
            case PLAIN -> Rows.cells(line.strip()).orElse(List.of());
            case BARS -> CsvFormat.fields(inside.replace(':', '|'), "|").orElse(List.of());
            case DOUBLED_BARS ->
                CsvFormat.fields(inside.replaceAll("^\\||\\|(?=\\||$)", ""), "|")
                        .orElse(List.of());
            case BOXES -> inside.isEmpty() ? unframed(line) : boxes(inside.split("\\|", -1));
            case FIELDS ->
                CsvFormat.fields(line)
                        .or(() -> CsvFormat.fields(line, "|"))
                        .or(() -> CsvFormat.fields(line.replaceFirst("\\\\\\\\.*", ""), "&"))
                        .orElse(List.of());
            case PUNCTUATED ->
                punctuated(PUNCTUATION.matcher(line).replaceAll(" ").strip());
            case LOOSE -> loose(line);
        };
    }

    /** The parts of a date or a time are no cells. */
    private static List<String> punctuated(String text) {
        int parts = text.split(" +", -1).length;
        return Rows.cells(text)
                .filter(cells -> parts == 1 || parts == cells.size())
                .orElse(List.of());
    }

    private static List<String> loose(String line) {
        List<String> tokens =
                GAPS.splitAsStream(line).filter(token -> !token.isEmpty()).toList();
        if (PLACE.matcher(line).find()) {
            return List.of();
        }
        return tokens.size() > Geometry.SMALLEST - 1
                ? tokens
                : List.of(String.join("", tokens).split(""));
    }

    /** An editor may have trimmed the blanks at the end. */
    private static List<String> unframed(String line) {
        String[] boxes = (" " + line).split("\\|", -1);
        int last = boxes.length - 1;
        boxes[last] += " ".repeat(Math.max(0, boxes[0].length() - boxes[last].length()));
        return last == 0 ? box(line, 1) : boxes(boxes);
    }

    /** The width of a box tells how many characters go to a cell. */
    private static List<String> boxes(String[] boxes) {
        int width = boxes[0].length();
        int stride =
                width <= Geometry.SMALLEST ? 1 : width == 6 || width == 12 || (width == 9 && boxes.length == 3) ? 3 : 2;
        List<String> cells =
                Stream.of(boxes).flatMap(box -> box(box, stride).stream()).toList();
        return boxes.length <= Geometry.SMALLEST && cells.size() == boxes.length * (width / stride) ? cells : List.of();
    }

    private static List<String> box(String text, int stride) {
        return text.matches(List.of("[1-9A-G ]+", "( [1-9A-G ])+ ", "( [1-9A-G ] )+")
                        .get(stride - 1))
                ? IntStream.range(0, text.length() / stride)
                        .mapToObj(cell -> String.valueOf(text.charAt(cell * stride + stride / 2))
                                .strip())
                        .toList()
                : List.of();
    }
}
