package sudoku.userinterface.logic;

import java.util.AbstractList;
import java.util.Objects;
import java.util.function.IntFunction;

/** A list whose members are made when they are asked for. */
public final class LazyList<T> extends AbstractList<T> {
    private final int size;
    private final IntFunction<T> maker;

    public LazyList(int size, IntFunction<T> maker) {
        this.size = size;
        this.maker = maker;
    }

    @Override
    public T get(int index) {
        return maker.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
