package sudoku.drawing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Layout;

/** Shades the regions of a jigsaw so that neighbors differ. Boxes need no shade. */
public final class Tints {

    public static final List<Ink> ALL = List.of(Ink.TINT_1, Ink.TINT_2, Ink.TINT_3, Ink.TINT_4, Ink.TINT_5);

    private Tints() {}

    /** The tint of each cell, or none at all. */
    public static List<Ink> of(Layout layout) {
        if (layout.boxHeight().isPresent()) {
            return List.of();
        }
        List<Ink> ofBlock = new ArrayList<>();
        for (int block = 0; block < layout.size(); block++) {
            Set<Ink> beside = neighbors(layout, block)
                    .filter(other -> other < ofBlock.size())
                    .mapToObj(ofBlock::get)
                    .collect(Collectors.toSet());
            ofBlock.add(ALL.stream()
                    .min(Comparator.<Ink, Boolean>comparing(beside::contains)
                            .thenComparing(tint -> Collections.frequency(ofBlock, tint)))
                    .orElseThrow());
        }
        return layout.blocks().stream().map(ofBlock::get).toList();
    }

    private static IntStream neighbors(Layout layout, int block) {
        int size = layout.size();
        return layout.block(block).stream()
                .flatMap(cell -> IntStream.of(
                        cell - size,
                        cell + size,
                        cell % size > 0 ? cell - 1 : cell,
                        (cell + 1) % size > 0 ? cell + 1 : cell))
                .filter(cell -> cell >= 0 && cell < size * size)
                .map(layout.blocks()::get);
    }
}
