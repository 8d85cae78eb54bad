package sudoku.computationlogic.techniques;

import static sudoku.problemdomain.reasoning.Mark.Link.Kind.WEAK;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Inferences;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * One of a cell's candidates is true, and so is one of a digit's places in a house. If a chain from each of them leads to
 * the same candidate being false, it is false. With only two to start from that would be an ordinary {@link Chain}.
 */
final class ForcingChains {
    private static final int FEWEST = 3;

    private final Worksheet sheet;
    private final ChainGraph graph;
    private final ChainSearch chains;

    /** For each node that has been supposed true, the length of the chain that makes each other node false, or 0. */
    private final short[][] lengths;

    ForcingChains(Worksheet sheet) {
        this.sheet = sheet;
        graph = sheet.indexes().graph(false);
        chains = new ChainSearch(graph, ChainSearch.Links.ALL, true);
        lengths = new short[graph.size()][];
    }

    static boolean fromCells(Worksheet sheet, Finder.Sink sink) {
        for (int cell = 0; cell < sheet.geometry().cellCount(); cell++) {
            if (Integer.bitCount(sheet.candidates(cell)) >= FEWEST) {
                CellSet only = CellSet.of(cell);
                List<Candidate> cases = sheet.candidatesIn(only, -1);
                if (sheet.indexes()
                        .branches()
                        .offer(
                                cases,
                                sink,
                                position -> Frame.of(
                                                "forcing.cell",
                                                Term.cells(position.geometry(), only, Role.BASE),
                                                Term.digits(Frames.digitsOf(cases)))
                                        .reading(position, only)
                                        .markingCells(only, Role.BASE))) {
                    return true;
                }
            }
        }
        return false;
    }

    static boolean fromHouses(Worksheet sheet, Finder.Sink sink) {
        for (House house : sheet.geometry().houses()) {
            for (int digit : sheet.geometry().allDigits()) {
                int places = sheet.places(house, digit);
                if (Integer.bitCount(places) >= FEWEST
                        && sheet.indexes()
                                .branches()
                                .offer(
                                        sheet.candidatesIn(house, places, DigitSet.bit(digit)),
                                        sink,
                                        position -> Frame.of(
                                                        "forcing.house",
                                                        Term.house(position.geometry(), house, Role.BASE),
                                                        Term.digit(digit),
                                                        Term.count(Integer.bitCount(places)))
                                                .reading(position, house, digit))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean offer(List<Candidate> cases, Finder.Sink sink, Function<Position, Frame> opening) {
        if (sheet.spend(4L * graph.size())) {
            return true;
        }
        int[] starts = new int[cases.size()];
        short[][] rows = new short[cases.size()][];
        for (int index = 0; index < starts.length; index++) {
            starts[index] = graph.node(cases.get(index).cell(), cases.get(index).digit());
            rows[index] = lengthsFrom(starts[index]);
        }
        for (int target = 0; target < graph.size(); target++) {
            int total = 0;
            for (int index = 0; total >= 0 && index < rows.length; index++) {
                total = rows[index][target] == 0 ? -1 : total + rows[index][target];
            }
            if (total > 0
                    && ChainRating.extra(total - 2) <= sink.room()
                    && sink.take(
                            Conclusions.remove(List.of(graph.candidate(target))),
                            new Cases(opening, branches(starts, target), total),
                            ChainRating.extra(total - 2))) {
                return true;
            }
        }
        return false;
    }

    private short[] lengthsFrom(int start) {
        if (lengths[start] == null) {
            lengths[start] = new short[graph.size()];
            int reached = chains.from(2 * start + 1, Integer.MAX_VALUE);
            sheet.spend(reached * (8L + graph.words));
            for (int index = reached - 1; index > 0; index--) {
                int state = chains.state(index);
                if ((state & 1) == 0) {
                    lengths[start][state >> 1] = (short) chains.depth(state);
                }
            }
        }
        return lengths[start];
    }

    private List<List<Claim>> branches(int[] starts, int target) {
        List<List<Claim>> branches = new ArrayList<>();
        for (int start : starts) {
            chains.from(2 * start + 1, lengths[start][target]);
            branches.add(Arrays.stream(chains.chainTo(2 * target))
                    .mapToObj(graph::claim)
                    .toList());
        }
        return branches;
    }

    /** Each branch runs from a claim that is supposed true to the one that is then false. */
    private record Cases(Function<Position, Frame> opening, List<List<Claim>> branches, int length)
            implements Step.Evidence {
        @Override
        public Explanation explain(Position position) {
            Geometry geometry = position.geometry();
            List<Frame> frames = new ArrayList<>(List.of(opening.apply(position)));
            Claim target = branches.get(0).get(branches.get(0).size() - 1);
            for (List<Claim> branch : branches) {
                Claim start = branch.get(0);
                Role role = Role.ofCase(branches.indexOf(branch));
                frames.add(Frame.of(
                                "forcing.case",
                                Term.count(branches.indexOf(branch) + 1L),
                                Term.digit(start.digit()),
                                Term.cells(geometry, start.cells(), role))
                        .marking(start.candidates(), role));
                for (int index = 1; index + 1 < branch.size(); index += 2) {
                    frames.add(
                            Chain.strong(position, "chain.then", branch.get(index), branch.get(index + 1), role, role)
                                    .linking(branch.get(index - 1), branch.get(index), WEAK)
                                    .tinted(role));
                }
                frames.add(Frame.of(
                                "forcing.end",
                                Term.digit(target.digit()),
                                Term.cells(geometry, target.cells(), Role.REMOVE))
                        .marking(target.candidates(), Role.REMOVE)
                        .linking(branch.get(branch.size() - 2), target, WEAK)
                        .tinted(role));
            }
            frames.add(Frames.removal(geometry, "forcing.result", target.candidates()));
            return new Explanation(frames.get(0), frames);
        }

        @Override
        public List<Inferences> chains(Position position) {
            return branches.stream()
                    .map(branch -> new Inferences(branch, false))
                    .toList();
        }
    }
}
