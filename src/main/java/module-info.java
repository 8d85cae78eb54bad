import org.jspecify.annotations.NullMarked;

/** The Sudoku application. It offers no Java API: only the toolkit may see the launcher. */
@NullMarked
module sudoku {
    requires atlantafx.base;
    requires com.ibm.icu;
    requires com.twelvemonkeys.imageio.webp;
    requires de.siegmar.fastcsv;
    requires info.picocli;
    requires java.desktop;
    requires java.logging;
    requires java.xml;
    requires javafx.controls;
    requires org.apache.fontbox;
    requires org.apache.pdfbox;
    requires org.apache.pdfbox.io;
    requires org.kordamp.ikonli.core;
    requires org.kordamp.ikonli.feather;
    requires tools.jackson.jr.ob;
    requires static org.jspecify;

    exports sudoku to
            javafx.graphics;

    opens sudoku.commandline to
            info.picocli;
}
