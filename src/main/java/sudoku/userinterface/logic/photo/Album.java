package sudoku.userinterface.logic.photo;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import sudoku.pictures.PictureException;
import sudoku.pictures.PictureFile;
import sudoku.pictures.Raster;
import sudoku.pictures.Scan;
import sudoku.pictures.Scanner;
import sudoku.problemdomain.exchange.PagePicture;
import sudoku.problemdomain.reasoning.Budget;

/** Where the pages come from: a file, or the one picture that was pasted. Workers use it. */
interface Album {
    /** A grid, and the page that it is on. */
    record Found(int page, Scan scan) {}

    String name();

    Raster page(int index) throws PictureException;

    /** {@code progress} hears which page is being read, and of how many. */
    List<Found> scan(BiConsumer<Integer, Integer> progress, Budget budget) throws PictureException;

    record Stored(File file) implements Album {
        @Override
        public String name() {
            return file.getName().replaceFirst("\\.[^.]*$", "");
        }

        @Override
        public Raster page(int index) throws PictureException {
            try (PictureFile pages = PictureFile.open(file)) {
                return pages.page(index);
            }
        }

        @Override
        public List<Found> scan(BiConsumer<Integer, Integer> progress, Budget budget) throws PictureException {
            Scanner scanner = new Scanner();
            List<Found> found = new ArrayList<>();
            try (PictureFile pages = PictureFile.open(file)) {
                for (int page = 0; page < pages.pages() && !budget.isCancelled(); page++) {
                    progress.accept(page + 1, pages.pages());
                    for (Scan scan : scanner.scan(pages.page(page), budget.renewed())) {
                        found.add(new Found(page, scan));
                    }
                }
            }
            Set<Scan> puzzles = Set.copyOf(
                    Scan.withoutSolutions(found.stream().map(Found::scan).toList()));
            return found.stream().filter(each -> puzzles.contains(each.scan)).toList();
        }
    }

    record Pasted(PagePicture image) implements Album {
        @Override
        public String name() {
            return "";
        }

        @Override
        public Raster page(int index) {
            return Raster.of(image);
        }

        @Override
        public List<Found> scan(BiConsumer<Integer, Integer> progress, Budget budget) {
            return new Scanner()
                    .scan(page(0), budget).stream()
                            .map(scan -> new Found(0, scan))
                            .toList();
        }
    }
}
