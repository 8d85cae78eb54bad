import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Makes the app image, this platform's installer, and the one jar for all platforms. The {@code dist} profile runs it, having put
 * JavaFX's jars in {@code WORK/javafx}, each platform's part of it in {@code WORK/systems}, and the other libraries in {@code WORK/input}.
 */
public final class Packager {
    private static final String NAME = "Sudoku";
    private static final String MODULES =
            "java.base,java.desktop,java.logging,java.xml,jdk.localedata,jdk.unsupported,javafx.controls";
    private static final String QUIET = "-XX:+IgnoreUnrecognizedVMOptions --enable-native-access=javafx.graphics"
            + " --sun-misc-unsafe-memory-access=allow";
    /**
     * The window starts sooner and in less memory with these. They slow long runs, so the console launcher goes without. A
     * smaller heap or code cache brings full collections while the first screens are shown.
     */
    private static final String LEAN =
            " -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms80m -Xmn24m -XX:ReservedCodeCacheSize=240m";

    /** Lets the app hear of the files that Finder opens. */
    private static final String FINDER =
            " --add-exports=javafx.graphics/com.sun.glass.ui=ALL-UNNAMED -Dsudoku.finder=true";

    private static final int FIRST_JDK_WITH_AOT = 25;
    private static final int TRAINING_SECONDS = 16;
    private static final Path SOURCES = Path.of("src", "packaging");
    private static final Path BUNDLES = Path.of("src/main/resources/sudoku/wording");
    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");
    private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

    private final Path work;
    private final Path out;
    private final Path jar;
    private final Path shaded;
    private final List<String> identity;

    private Packager(String[] arguments) {
        work = Path.of(arguments[0]);
        out = Path.of(arguments[1]);
        jar = Path.of(arguments[2]);
        shaded = Path.of(arguments[5]);
        String icon = WINDOWS ? "icon.ico" : MAC ? "icon.icns" : "icon.png";
        identity = List.of(
                "--name",
                NAME,
                "--app-version",
                arguments[3],
                "--description",
                arguments[4],
                "--vendor",
                NAME,
                "--icon",
                SOURCES.resolve(icon).toString(),
                "--dest",
                out.toString());
    }

    /** The arguments are WORK, the folder for the results, the app's jar, its version, its description, and the jar with the libraries in it. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Packager packager = new Packager(arguments);
        packager.link();
        packager.gatherInput();
        packager.trimIcu();
        packager.makeImage();
        packager.train();
        packager.makeInstaller();
        packager.makeOneJar();
    }

    /** JavaFX's native libraries go beside the JDK's. Left in the modules, they would be unpacked into the user's home. */
    private void link() throws IOException {
        Path runtime = work.resolve("runtime");
        delete(runtime);
        run(
                "jlink",
                List.of(
                        "--module-path",
                        work.resolve("javafx").toString(),
                        "--add-modules",
                        MODULES,
                        "--include-locales",
                        "en," + String.join(",", translations().keySet()),
                        "--strip-java-debug-attributes",
                        "--no-header-files",
                        "--no-man-pages",
                        "--exclude-resources",
                        "regex:/javafx\\..*\\.(so|dll|dylib)",
                        "--output",
                        runtime.toString()));
        for (Path library : list(work.resolve("javafx"))) {
            try (ZipFile zip = new ZipFile(library.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (entry.getName().matches("[^/]+\\.(so|dll|dylib)")) {
                        Files.write(
                                runtime.resolve(WINDOWS ? "bin" : "lib").resolve(entry.getName()),
                                zip.getInputStream(entry).readAllBytes());
                    }
                }
            }
        }
    }

    private void gatherInput() throws IOException {
        Path input = work.resolve("input");
        Files.write(input.resolve("sudoku.jar"), Files.readAllBytes(jar));
        try (FileSystem app = FileSystems.newFileSystem(jar);
                OutputStream notices = Files.newOutputStream(input.resolve("THIRD-PARTY-NOTICES.txt"))) {
            Files.copy(app.getPath("/sudoku/notices.txt"), notices);
            List<Path> texts = new ArrayList<>(files(app.getPath("/META-INF/notices")));
            texts.add(app.getPath("/sudoku/userinterface/view/fonts/LICENSE.txt"));
            for (Path text : texts) {
                notices.write(("\n\n" + "=".repeat(80) + "\n" + text + "\n\n").getBytes(StandardCharsets.UTF_8));
                Files.copy(text, notices);
            }
        }
    }

    /** Takes out the data that the shaded jar does without. It is most of ICU, and its dictionaries have licenses of their own. */
    private void trimIcu() throws IOException {
        try (FileSystem icu = FileSystems.newFileSystem(work.resolve("input/icu4j.jar"));
                FileSystem kept = FileSystems.newFileSystem(shaded)) {
            for (Path file : files(icu.getPath("/com/ibm/icu/impl/data"))) {
                if (Files.notExists(kept.getPath(file.toString()))) {
                    Files.delete(file);
                }
            }
        }
    }

    /** Each platform has its own names for its classes and native libraries, so JavaFX finds the right ones among them all. */
    private void makeOneJar() throws IOException {
        Path result = Files.copy(shaded, out.resolve("sudoku.jar"));
        try (FileSystem all = FileSystems.newFileSystem(result)) {
            for (Path system : list(work.resolve("systems"))) {
                try (FileSystem own = FileSystems.newFileSystem(system)) {
                    for (Path file : files(own.getPath("/"))) {
                        if (!file.toString().matches("/(META-INF/.*|module-info\\.class)")) {
                            Path copy = all.getPath(file.toString());
                            Files.createDirectories(copy.getParent());
                            Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
                        }
                    }
                }
            }
        }
        // Linux desktops open a jar by double click only if it is executable.
        result.toFile().setExecutable(true, false);
    }

    private void makeImage() throws IOException {
        delete(out);
        Path console = work.resolve("console.properties");
        Files.writeString(
                console, "win-console=true\nwin-menu=false\nwin-shortcut=false\njava-options=" + QUIET + "\n");
        List<String> options = new ArrayList<>(List.of(
                "--type",
                "app-image",
                "--runtime-image",
                work.resolve("runtime").toString(),
                "--input",
                work.resolve("input").toString(),
                "--main-jar",
                "sudoku.jar",
                "--main-class",
                "sudoku.Main",
                "--java-options",
                QUIET + LEAN + (MAC ? FINDER : ""),
                "--add-launcher",
                "sudoku-cli=" + console));
        // On macOS they are part of the app itself. Elsewhere the installer registers them, and an image names none.
        if (MAC) {
            options.addAll(associations());
        }
        jpackage(options);
    }

    /** On Linux, .ss belongs to Scheme. */
    private List<String> associations() throws IOException {
        List<String> options = new ArrayList<>();
        for (String extension : (WINDOWS || MAC ? "sdk sdm opensudoku ss" : "sdk sdm opensudoku").split(" ")) {
            Path association = work.resolve(extension + ".properties");
            Files.writeString(
                    association,
                    "extension=" + extension + "\nmime-type=application/x-sudoku-" + extension
                            + "\ndescription=Sudoku puzzle\n");
            options.addAll(List.of("--file-associations", association.toString()));
        }
        return options;
    }

    /**
     * Runs the new image for a while, and gives it the AOT cache that comes of that. A stale cache would silently run old code,
     * so it is never kept from one packaging to the next. Without a display, or off Linux, the image simply has none.
     */
    private void train() throws IOException, InterruptedException {
        if (WINDOWS || MAC || Runtime.version().feature() < FIRST_JDK_WITH_AOT || System.getenv("DISPLAY") == null) {
            System.out.println("No AOT cache: training one needs Linux, JDK 25 and a display.");
            return;
        }
        Path app = out.resolve(NAME + "/lib/app");
        Path cache = app.resolve("sudoku.aot");
        delete(work.resolve("training"));
        ProcessBuilder launcher =
                new ProcessBuilder(out.resolve(NAME + "/bin/" + NAME).toString()).inheritIO();
        launcher.environment().put("XDG_DATA_HOME", work.resolve("training").toString());
        // The first run makes a game, so that the one that is recorded opens a saved one, as nearly every launch does.
        for (String options : List.of("", "-Dsudoku.tour=true -XX:AOTCacheOutput=" + cache)) {
            launcher.environment().put("JAVA_TOOL_OPTIONS", options);
            Process process = launcher.start();
            process.waitFor(options.isEmpty() ? TRAINING_SECONDS / 2 : TRAINING_SECONDS, TimeUnit.SECONDS);
            process.destroy();
            process.waitFor();
        }
        if (Files.exists(cache)) {
            Files.writeString(
                    app.resolve(NAME + ".cfg"),
                    "java-options=-XX:AOTCache=$APPDIR/sudoku.aot\n",
                    StandardOpenOption.APPEND);
        }
    }

    private void makeInstaller() throws IOException {
        List<String> options = new ArrayList<>(
                List.of("--app-image", out.resolve(MAC ? NAME + ".app" : NAME).toString()));
        if (!MAC) {
            options.addAll(associations());
        }
        if (WINDOWS) {
            options.addAll(List.of(
                    "--type",
                    "msi",
                    "--win-menu",
                    "--win-menu-group",
                    "Games",
                    "--win-per-user-install",
                    "--win-upgrade-uuid",
                    "5d3c1c0e-7b52-4d0b-9a57-0c8e3f6a41d9"));
        } else if (MAC) {
            options.addAll(List.of("--type", "dmg"));
        } else {
            // Debian has a package named "sudoku", which would replace ours at the next upgrade.
            // What ours depends on is in linux/control, since jpackage would name only this distribution's packages.
            options.addAll(List.of(
                    "--type",
                    "deb",
                    "--linux-package-name",
                    "sudoku-desktop",
                    "--linux-shortcut",
                    "--linux-app-category",
                    "games",
                    "--linux-app-release",
                    "1",
                    "--resource-dir",
                    linuxResources().toString()));
        }
        jpackage(options);
    }

    /** Those of {@code linux/}, with the menu entry in every language. */
    private Path linuxResources() throws IOException {
        Path folder = Files.createDirectories(work.resolve("linux"));
        for (Path file : list(SOURCES.resolve("linux"))) {
            Files.copy(file, folder.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
        }
        StringBuilder entry = new StringBuilder(desktopLines("", read(BUNDLES.resolve("interface.properties"))));
        translations().forEach((code, words) -> entry.append(desktopLines("[" + code + "]", words)));
        Files.writeString(folder.resolve(NAME + ".desktop"), entry, StandardOpenOption.APPEND);
        return folder;
    }

    private static String desktopLines(String locale, Properties words) {
        return Map.of(
                        "Name",
                        "app.name",
                        "GenericName",
                        "desktop.generic-name",
                        "Comment",
                        "desktop.comment",
                        "Keywords",
                        "desktop.keywords")
                .entrySet()
                .stream()
                .map(line -> line.getKey() + locale + "=" + words.getProperty(line.getValue()) + "\n")
                .sorted()
                .collect(Collectors.joining());
    }

    /** The window's words in each language but English, by its code. */
    private static Map<String, Properties> translations() throws IOException {
        Map<String, Properties> found = new TreeMap<>();
        for (Path file : list(BUNDLES)) {
            String[] parts = file.getFileName().toString().split("[_.]");
            if (parts.length == 3 && parts[0].equals("interface")) {
                found.put(parts[1], read(file));
            }
        }
        return found;
    }

    private static Properties read(Path bundle) throws IOException {
        Properties words = new Properties();
        words.load(new StringReader(Files.readString(bundle)));
        return words;
    }

    private void jpackage(List<String> options) {
        run("jpackage", Stream.concat(identity.stream(), options.stream()).toList());
    }

    private static void run(String tool, List<String> options) {
        if (ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, options.toArray(new String[0]))
                != 0) {
            throw new IllegalStateException(tool + " failed");
        }
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
