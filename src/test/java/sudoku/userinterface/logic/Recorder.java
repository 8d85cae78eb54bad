package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;

/** Stands in for any view of the contract, and keeps the state that it was last given. */
final class Recorder<S> {

    private final Class<S> type;
    private S state;

    Recorder(Class<S> type) {
        this.type = type;
    }

    <V> V as(Class<V> view) {
        return view.cast(
                Proxy.newProxyInstance(view.getClassLoader(), new Class<?>[] {view}, (proxy, method, arguments) -> {
                    assertThat(method.getName()).isEqualTo("render");
                    state = type.cast(arguments[0]);
                    return null;
                }));
    }

    S state() {
        return state;
    }
}
