package sudoku.problemdomain.storage;

import java.util.List;

/**
 * The stored things of one kind, in no order.
 *
 * @param complete false while more are still being read
 * @param troubles what went wrong with any of their files
 */
public record StoredList<T>(List<T> items, boolean complete, List<Loaded<T>> troubles) {
    public StoredList {
        items = List.copyOf(items);
        troubles = List.copyOf(troubles);
    }
}
