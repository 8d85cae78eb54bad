package sudoku.launch;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The program as {@code ./mvnw javafx:run} starts it: as a module, among modules. */
class ModulePathIT extends Launch {
    /** Like the plugin, it leaves on the class path each library that no module requires. */
    @Override
    List<String> program() throws IOException {
        List<Path> all = Stream.concat(Stream.of(property("launch.classes")), libraries().stream())
                .map(Path::of)
                .toList();
        String main = property("launch.main");
        Set<Path> modules = new LinkedHashSet<>();
        require(main.substring(0, main.indexOf('/')), ModuleFinder.of(all.toArray(Path[]::new)), modules);

        List<String> arguments =
                new ArrayList<>(List.of(property("launch.options").split("\\s+")));
        arguments.addAll(List.of("--module-path", join(modules.stream())));
        arguments.addAll(List.of("--class-path", join(all.stream().filter(jar -> !modules.contains(jar)))));
        arguments.addAll(List.of("--module", main));
        return arguments;
    }

    /** Monocle implements the toolkit's internals, so it has to be inside the toolkit's module. */
    @Override
    List<String> programWith(Path monocle) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("--patch-module", "javafx.graphics=" + monocle));
        arguments.addAll(program());
        return arguments;
    }

    private static void require(String name, ModuleFinder finder, Set<Path> modules) {
        finder.find(name).ifPresent(module -> {
            if (modules.add(Path.of(module.location().orElseThrow()))) {
                module.descriptor().requires().forEach(other -> require(other.name(), finder, modules));
            }
        });
    }

    private static String join(Stream<Path> paths) {
        return paths.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
