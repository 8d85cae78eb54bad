package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;

/** Every technique with its rating and its finder, easiest first. */
public final class Catalogue {
    /** When a row is looked at. */
    private enum Use {
        ALWAYS,
        /** An easy special case of another row of the same technique, which lists its steps too. */
        SPECIAL,
        /** Only in a puzzle proved to have one solution: it is unsound in any other, or would search without end. */
        UNIQUE
    }

    /** The rating is that of the easiest step that the finder can offer. */
    private record Row(Rating rating, Use use, Finder finder) {
        /** A look or a few at each digit of each house. A finder that can take much longer charges that as it goes. */
        long work(Worksheet sheet) {
            return (long) sheet.geometry().houseCount()
                    * sheet.size()
                    * (rating.tenths() > Level.MEDIUM.ceiling() ? 6 : 1);
        }
    }

    private static final List<Row> ROWS = Stream.of(
                    row(Technique.FULL_HOUSE, 10, Singles::fullHouse),
                    row(Technique.CAGE_COMBINATION, 11, Cages::lastCell),
                    row(Technique.HIDDEN_SINGLE, 12, Singles::hiddenInBlocks),
                    row(Technique.CLUE_RULE, 13, ClueRules::search),
                    row(Technique.CLUE_POINTING, 20, ClueNeeds::pointing),
                    row(Technique.CLUE_TOTALS, 22, ClueTotals::search),
                    row(Technique.CLUE_SQUEEZE, 31, ClueNeeds::squeeze),
                    row(Technique.CLUE_CASES, 33, ClueCases::search),
                    row(Technique.CAGE_COMBINATION, 14, Cages::combinations),
                    row(Technique.HIDDEN_SINGLE, 15, Singles::hiddenInLines),
                    // A direct pattern at once leaves one place for a digit, so it can be seen without notes.
                    special(Technique.POINTING, 17, Intersections.pointing(true)),
                    special(Technique.CLAIMING, 19, Intersections.claiming(true)),
                    special(Technique.HIDDEN_PAIR, 20, Subsets.hidden(2, true)),
                    row(Technique.INNIES_AND_OUTIES, 22, new Innies()),
                    row(Technique.NAKED_SINGLE, 23, Singles::naked),
                    special(Technique.HIDDEN_TRIPLE, 25, Subsets.hidden(3, true)),
                    row(Technique.POINTING, 26, Intersections.pointing(false)),
                    row(Technique.CAGE_POINTING, 27, Cages::pointing),
                    row(Technique.CLAIMING, 28, Intersections.claiming(false)),
                    row(Technique.COMMON_PEER, 29, CommonPeers::search),
                    row(Technique.NAKED_PAIR, 30, Subsets.naked(2)),
                    row(Technique.CAGE_PAIR, 31, CagePairs::search),
                    row(Technique.X_WING, 32, new Fish(2, false)),
                    row(Technique.LAW_OF_LEFTOVERS, 33, new Leftovers()),
                    row(Technique.HIDDEN_PAIR, 34, Subsets.hidden(2, false)),
                    row(Technique.NAKED_TRIPLE, 36, Subsets.naked(3)),
                    row(Technique.SWORDFISH, 38, new Fish(3, false)),
                    row(Technique.HIDDEN_TRIPLE, 40, Subsets.hidden(3, false)),
                    row(Technique.SKYSCRAPER, 40, new TwoLinks(TwoLinks.Shape.SKYSCRAPER)),
                    row(Technique.TWO_STRING_KITE, 41, new TwoLinks(TwoLinks.Shape.KITE)),
                    row(Technique.TURBOT_FISH, 42, new TwoLinks(TwoLinks.Shape.ANY)),
                    row(Technique.XY_WING, 42, Wings::xy),
                    row(Technique.EMPTY_RECTANGLE, 43, new TwoLinks(TwoLinks.Shape.EMPTY_RECTANGLE)),
                    row(Technique.FINNED_X_WING, 43, new Fish(2, true)),
                    row(Technique.XYZ_WING, 44, Wings::xyz),
                    unique(Technique.UNIQUE_RECTANGLE, 45, UniqueRectangles::plain),
                    row(Technique.NAKED_QUAD, 50, Subsets.naked(4)),
                    row(Technique.REMOTE_PAIR, 50, Coloring::remotePairs),
                    row(Technique.JELLYFISH, 52, new Fish(4, false)),
                    row(Technique.HIDDEN_QUAD, 54, Subsets.hidden(4, false)),
                    row(Technique.SIMPLE_COLORING, 54, (DigitFinder) Coloring::simple),
                    row(Technique.X_CHAIN, 54, new Chains(ChainSearch.Links.ONE_DIGIT, false)),
                    row(Technique.FINNED_SWORDFISH, 55, new Fish(3, true)),
                    special(Technique.ALS_XZ, 55, AlsPairs::wings),
                    unique(Technique.BUG_PLUS_ONE, 56, Bug::plusOne),
                    special(Technique.GROUPED_AIC, 56, new Chains(ChainSearch.Links.ONE_DIGIT, true)),
                    // These stand in for Explainer's other types of BUG. A chain's length adds at least a tenth.
                    special(Technique.W_WING, 57, NearBug.only(Wings::w)),
                    special(
                            Technique.XY_CHAIN,
                            57,
                            NearBug.only(new Chains(ChainSearch.Links.TWO_CANDIDATE_CELLS, false))),
                    row(Technique.FINNED_JELLYFISH, 60, new Fish(4, true)),
                    unique(Technique.AVOIDABLE_RECTANGLE, 64, AvoidableRectangles::search),
                    // To Explainer this is a chain. It has the lowest rating of one, to come before longer ones.
                    row(Technique.W_WING, 65, Wings::w),
                    row(Technique.XY_CHAIN, 67, new Chains(ChainSearch.Links.TWO_CANDIDATE_CELLS, false)),
                    row(Technique.AIC, 70, new Chains(ChainSearch.Links.ALL, false)),
                    unique(Technique.HIDDEN_RECTANGLE, 72, UniqueRectangles::hidden),
                    row(Technique.SUE_DE_COQ, 76, new SueDeCoq()),
                    row(Technique.GROUPED_AIC, 76, new Chains(ChainSearch.Links.ALL, true)),
                    row(Technique.ALS_XZ, 80, AlsPairs::any),
                    row(Technique.CELL_FORCING_CHAIN, 80, ForcingChains::fromCells),
                    row(Technique.HOUSE_FORCING_CHAIN, 80, ForcingChains::fromHouses),
                    row(Technique.ALS_XY_WING, 83, new AlsChains(3, 3)),
                    row(Technique.DEATH_BLOSSOM, 84, new DeathBlossom()),
                    row(Technique.ALS_CHAIN, 85, new AlsChains(4, 9)),
                    row(Technique.DYNAMIC_FORCING_CHAIN, 85, new Contradictions(0, false)),
                    row(Technique.DYNAMIC_FORCING_CHAIN, 90, new Contradictions(0, true)),
                    unique(Technique.NESTED_FORCING_CHAIN, 100, new Contradictions(1, false)),
                    unique(Technique.NESTED_FORCING_CHAIN, 115, new Contradictions(2, false)))
            .sorted(Comparator.comparingInt(row -> row.rating.tenths()))
            .toList();

    private Catalogue() {}

    /** One of the easiest steps of a goal's techniques, if any is rated no higher than its ceiling. */
    public static Optional<Step> first(Worksheet sheet, Goal within) {
        List<Step> found = gather(
                sheet, new StepCollector(StepCollector.Keep.FIRST, within.ceiling(), any -> true), within.hardest());
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
    }

    /** All the easiest of the steps within a goal whose conclusions are wanted. */
    public static List<Step> easiest(Worksheet sheet, Goal within, Predicate<Conclusions> wanted) {
        return gather(sheet, new StepCollector(StepCollector.Keep.TIES, within.ceiling(), wanted), within.hardest());
    }

    /** Every step within a goal, in each of the forms that give it. */
    public static List<Step> every(Worksheet sheet, Goal within, Predicate<Conclusions> wanted) {
        List<Step> steps = new ArrayList<>();
        for (Row row : ROWS) {
            StepCollector collector = new StepCollector(StepCollector.Keep.ALL, within.ceiling(), wanted);
            if (within.hardest().contains(row.rating.technique()) && collector.expect(row.rating)) {
                search(row, sheet, collector);
                steps.addAll(collector.steps());
            }
        }
        return steps;
    }

    /** Every step of one technique, whether or not an easier one gives the same. */
    public static List<Step> all(Worksheet sheet, Technique technique) {
        StepCollector collector = new StepCollector(StepCollector.Keep.ALL, Integer.MAX_VALUE, any -> true);
        for (Row row : ROWS) {
            boolean deeper = row.finder instanceof Contradictions && !collector.isEmpty();
            if (row.rating.technique() == technique && row.use != Use.SPECIAL && !deeper) {
                collector.expect(row.rating);
                search(row, sheet, collector);
            }
        }
        return collector.steps();
    }

    /** The shortest argument by contradiction against one candidate. */
    public static Optional<Step> refute(Worksheet sheet, Candidate candidate) {
        StepCollector collector = new StepCollector(StepCollector.Keep.FIRST, Integer.MAX_VALUE, any -> true);
        for (Row row : ROWS) {
            if (row.finder instanceof Contradictions finder
                    && collector.isEmpty()
                    && (row.use != Use.UNIQUE || sheet.isUnique())) {
                collector.expect(row.rating);
                finder.refute(sheet, candidate, collector);
            }
        }
        return collector.steps().stream().findFirst();
    }

    /** The rating of the easiest step of each form of each technique, from the lowest. */
    public static List<Rating> ratings() {
        return ROWS.stream().map(Row::rating).toList();
    }

    /** The lowest rating that a step of a technique can have. */
    public static Rating lowest(Technique technique) {
        return ROWS.stream()
                .map(Row::rating)
                .filter(rating -> rating.technique() == technique)
                .findFirst()
                .orElseThrow();
    }

    /** The rating of the easiest step of a technique's hardest form. */
    public static Rating highest(Technique technique) {
        return ROWS.stream()
                .map(Row::rating)
                .filter(rating -> rating.technique() == technique)
                .reduce(Rating::max)
                .orElseThrow();
    }

    private static List<Step> gather(Worksheet sheet, StepCollector collector, Set<Technique> allowed) {
        for (Row row : ROWS) {
            if (!collector.expect(row.rating)) {
                break;
            } else if (allowed.contains(row.rating.technique())) {
                search(row, sheet, collector);
            }
        }
        return collector.steps();
    }

    private static void search(Row row, Worksheet sheet, StepCollector collector) {
        if (!sheet.spend(row.work(sheet)) && (row.use != Use.UNIQUE || sheet.isUnique())) {
            row.finder.search(sheet, collector);
        }
    }

    private static Row row(Technique technique, int tenths, Finder finder) {
        return new Row(new Rating(technique, tenths), Use.ALWAYS, finder);
    }

    private static Row special(Technique technique, int tenths, Finder finder) {
        return new Row(new Rating(technique, tenths), Use.SPECIAL, finder);
    }

    private static Row unique(Technique technique, int tenths, Finder finder) {
        return new Row(new Rating(technique, tenths), Use.UNIQUE, finder);
    }
}
