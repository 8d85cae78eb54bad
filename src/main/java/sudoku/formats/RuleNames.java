package sudoku.formats;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.text.Term;

/** Notices rules beside a grid in JSON, YAML or source code. They are in no form that can be read, and must not be lost in silence. */
final class RuleNames {
    private static final Pattern RULE = Pattern.compile(
            "(?i)cage|killer|thermo|arrows?\\b|diagonal|kropki|sandwich|knight|anti.?king|consecutive|renban|whisper|palindrome|windoku|hyper(?!link|text)|samurai|\\bxv\\b");

    /** These may hold a map of regions, which can be read. */
    private static final Pattern REGIONS = Pattern.compile("(?i)jigsaw|regions");

    private static final Pattern ENTRY =
            Pattern.compile("(?<![\\w-])([\\w-]{2,30}+)[\"']?\\s*+:\\s*+(?i:true\\b|\\[(?!\\s*]))");

    private RuleNames() {}

    /** Refuses a key that switches a rule on, or lists its clues. */
    static void refuseIn(String line) throws FormatException {
        for (Matcher entry = ENTRY.matcher(line); line.contains(":") && entry.find(); ) {
            if (RULE.matcher(entry.group(1)).find()) {
                throw refusal(entry.group(1));
            }
        }
    }

    /** The same for a field of JSON, in which some puzzles may have been found. */
    static void refuse(String key, Json value, List<PortablePuzzle> own) throws FormatException {
        boolean named = isRule(key) || (FPuzzlesKeys.isRule(key) && !(value.value() instanceof Number));
        if (named
                && !value.isEmpty()
                && !value.text().equals("0")
                && own.stream()
                        .noneMatch(some -> RegionMaps.showsRegions(some.puzzle().givens()))) {
            throw refusal(key);
        } else if (key.matches("(?i)variant|type|kind") && isRule(value.text())) {
            throw refusal(value.text());
        }
    }

    private static boolean isRule(String name) {
        return RULE.matcher(name).find() || REGIONS.matcher(name).find();
    }

    private static FormatException refusal(String name) {
        return FormatException.unsupported("json-rule", Term.text(Tidy.name(name)));
    }
}
