package sudoku.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.computationlogic.SudokuSolver;
import sudoku.computationlogic.techniques.Catalogue;
import sudoku.computationlogic.techniques.Worksheet;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleReader;
import sudoku.formats.PuzzleWriter;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;

/**
 * A position, and all that a technique concludes in it. In {@code techniques/ID.txt} a case is a paragraph:
 *
 * <pre>
 *   fires diagonal 6: base row     its kind, and a note for the reader
 *   2x3x:a4c...                    a variant's rules as a Solo id; a classic grid has no such line
 *   :0000:x:+1.4...:215 316::      the position as a HoDoKu line
 *   r1c2-35 r4c2-3                 a step a line: 3 and 5 go from r1c2, and 3 from r4c2
 *   r6c6=2                         another step, which places a 2
 * </pre>
 */
public record TechniqueCase(Kind kind, String note, Position position, List<Conclusions> expected) {
    /** These have an easier form, which only the search for the next step looks for. */
    public static final Set<Technique> WITH_EASIER_FORM = Set.of(
            Technique.POINTING,
            Technique.CLAIMING,
            Technique.HIDDEN_PAIR,
            Technique.HIDDEN_TRIPLE,
            Technique.ALS_XZ,
            Technique.GROUPED_AIC);

    private static final Pattern CONCLUSION = Pattern.compile("r([0-9]+)c([0-9]+)([-=])([1-9A-G]+)");
    private static final Comparator<Candidate> READING_ORDER =
            Comparator.comparingInt(Candidate::cell).thenComparingInt(Candidate::digit);

    public enum Kind {
        /** The conclusions are those of all the technique's steps. */
        FIRES,
        /** They are those of the next step, which is an easier form of the technique than any of its listed steps. */
        NEXT,
        /** The technique has no step, although it nearly has. */
        SILENT
    }

    public static List<Step> steps(Position position, Technique technique) {
        return SudokuSolver.steps(position, technique, Budget.standard());
    }

    /** The shortest of the easiest steps. */
    public static Step next(Position position) {
        Worksheet sheet = new Worksheet(position, () -> Puzzles.isUnique(position.puzzle()), Budget.standard());
        return Collections.min(
                Catalogue.easiest(sheet, Goal.ANY, any -> true),
                Comparator.<Step>comparingInt(step -> step.evidence().length())
                        .thenComparingInt(step -> step.conclusions().cells().stream()
                                .map(cell -> cell / position.digits().size()
                                        + cell % position.digits().size())
                                .min()
                                .orElseThrow()));
    }

    /** What a case pins of some steps. Of forcing chains that is only the total, so that their proofs are free to change. */
    public static List<Conclusions> pinned(List<Step> steps) {
        List<Conclusions> each = steps.stream().map(Step::conclusions).toList();
        if (steps.isEmpty() || !steps.get(0).technique().isForcing()) {
            return each;
        }
        return List.of(new Conclusions(
                each.stream().flatMap(one -> one.placements().stream()).toList(),
                each.stream().flatMap(one -> one.removals().stream()).toList()));
    }

    /** Conclusions as the files have them, in an order that does not depend on the finder's. */
    public List<String> lines(Collection<Conclusions> conclusions) {
        return conclusions.stream()
                .map(one -> Stream.concat(words(one.placements(), "="), words(one.removals(), "-"))
                        .collect(Collectors.joining(" ")))
                .distinct()
                .sorted()
                .toList();
    }

    public String write() throws FormatException {
        List<String> lines = new ArrayList<>(List.of(toString()));
        if (!new PuzzleWriter(Format.HODOKU).holds(position.geometry())) {
            lines.add(new PuzzleWriter(Format.SOLO).document(PortablePuzzle.of(position.puzzle()), Aids.USUAL));
        }
        lines.add(new PuzzleWriter(Format.HODOKU).document(PortablePuzzle.of(withoutRules()), Aids.USUAL));
        lines.addAll(lines(expected));
        return String.join("\n", lines);
    }

    public static List<TechniqueCase> readAll(String text) throws FormatException {
        List<TechniqueCase> cases = new ArrayList<>();
        for (String paragraph : text.split("\\R\\s*\\n")) {
            List<String> lines =
                    paragraph.lines().filter(line -> !line.startsWith("#")).toList();
            if (!lines.isEmpty()) {
                cases.add(read(lines));
            }
        }
        return cases;
    }

    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + " " + note;
    }

    /** A HoDoKu line has no place for a variant's rules. */
    private Position withoutRules() {
        Puzzle classic = new Puzzle(
                Geometry.classic(position.digits().size()), position.puzzle().givens());
        return new Position(classic, position.digits(), position.removed());
    }

    private Stream<String> words(List<Candidate> candidates, String sign) {
        int size = position.digits().size();
        return candidates.stream()
                .distinct()
                .sorted(READING_ORDER)
                .collect(Collectors.groupingBy(
                        Candidate::cell,
                        TreeMap::new,
                        Collectors.mapping(one -> "" + DigitSet.symbol(one.digit()), Collectors.joining())))
                .entrySet()
                .stream()
                .map(cell ->
                        "r" + (cell.getKey() / size + 1) + "c" + (cell.getKey() % size + 1) + sign + cell.getValue());
    }

    private static TechniqueCase read(List<String> lines) throws FormatException {
        String[] heading = lines.get(0).split(" ", 2);
        int hodoku = lines.get(1).startsWith(":") ? 1 : 2;
        Position marks = position(lines.get(hodoku));
        return new TechniqueCase(
                Kind.valueOf(heading[0].toUpperCase(Locale.ROOT)),
                heading[1],
                new Position(position(lines.get(1)).puzzle(), marks.digits(), marks.removed()),
                lines.stream()
                        .skip(hodoku + 1)
                        .map(line -> conclusions(line, marks.digits().size()))
                        .toList());
    }

    private static Position position(String line) throws FormatException {
        try (PuzzleReader reader = PuzzleReader.ofText(line, Aids.USUAL)) {
            return reader.next().orElseThrow().position();
        }
    }

    private static Conclusions conclusions(String line, int size) {
        List<Candidate> placements = new ArrayList<>();
        List<Candidate> removals = new ArrayList<>();
        for (String word : line.split(" ")) {
            Matcher parts = CONCLUSION.matcher(word);
            if (!parts.matches()) {
                throw new IllegalArgumentException("Not a conclusion: " + word);
            }
            int cell = (Integer.parseInt(parts.group(1)) - 1) * size + Integer.parseInt(parts.group(2)) - 1;
            for (char symbol : parts.group(4).toCharArray()) {
                (parts.group(3).equals("=") ? placements : removals).add(new Candidate(cell, DigitSet.digitOf(symbol)));
            }
        }
        return new Conclusions(placements, removals);
    }

    public static List<TechniqueCase> allOf(Technique technique) throws IOException, FormatException {
        String name = "/techniques/" + technique.id() + ".txt";
        try (InputStream file = TechniqueCase.class.getResourceAsStream(name)) {
            assertThat(file).as("%s, which CaseMaker writes", name).isNotNull();
            return readAll(new String(file.readAllBytes(), StandardCharsets.UTF_8));
        }
    }
}
