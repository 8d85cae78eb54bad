package sudoku.persistence;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;

/** Settings in format version 1, as {@code key=value}. A key that is absent has its default, and an unknown one is dropped. */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedSettingsV1(String[] entries) implements Serializable {
    static SavedSettingsV1 of(Settings settings) {
        List<String> entries = new ArrayList<>(List.of(
                "theme=" + Ids.of(settings.theme()),
                "mistakes=" + Ids.of(settings.mistakes()),
                "width=" + settings.window().width(),
                "height=" + settings.window().height(),
                "maximized=" + settings.window().maximized(),
                "variant=" + Ids.of(settings.kind().variant()),
                "size=" + settings.kind().size(),
                "level=" + settings.level().id()));
        for (Settings.Option option : Settings.Option.values()) {
            entries.add(Ids.of(option) + "=" + settings.has(option));
        }
        return new SavedSettingsV1(entries.toArray(new String[0]));
    }

    Settings toSettings() {
        Map<String, String> stored = FieldsV1.pairs(entries);
        Settings usual = Settings.DEFAULT;
        return new Settings(
                Ids.parse(Settings.Theme.class, stored.getOrDefault("theme", ""))
                        .orElse(usual.theme()),
                Ids.parse(Settings.Mistakes.class, stored.getOrDefault("mistakes", ""))
                        .orElse(usual.mistakes()),
                Arrays.stream(Settings.Option.values())
                        .filter(option -> !"false".equals(stored.get(Ids.of(option))))
                        .collect(Collectors.toSet()),
                new Settings.Window(
                        number(stored, "width", usual.window().width()),
                        number(stored, "height", usual.window().height()),
                        "true".equals(stored.get("maximized"))),
                new GridKind(
                        Ids.parse(Variant.class, stored.getOrDefault("variant", ""))
                                .orElse(usual.kind().variant()),
                        number(stored, "size", usual.kind().size())),
                Ids.parse(Level.class, stored.getOrDefault("level", "")).orElse(usual.level()));
    }

    private static int number(Map<String, String> stored, String key, int usual) {
        String value = stored.get(key);
        return value == null ? usual : Integer.parseInt(value);
    }
}
