package sudoku.userinterface.view.board;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.QuadCurve;
import javafx.scene.text.Text;
import sudoku.drawing.Arrow;
import sudoku.drawing.Margin;
import sudoku.drawing.NoteLayout;
import sudoku.drawing.Point;
import sudoku.drawing.Segment;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.text.Role;
import sudoku.userinterface.view.controls.Controls;

/** What an explanation points at: cells, candidates, and the numbers of the rows and columns that its words use. */
final class MarkLayer extends Group {
    private static final double INSET = 0.07;
    private static final double NUMBER = 0.62;
    private static final PseudoClass DENIED = PseudoClass.getPseudoClass("denied");

    private final BoardFonts fonts;

    MarkLayer(BoardFonts fonts) {
        this.fonts = fonts;
        setManaged(false);
        setMouseTransparent(true);
    }

    void draw(Geometry geometry, List<Mark> marks, Pen pen) {
        getChildren().clear();
        if (marks.isEmpty()) {
            return;
        }
        number(geometry, pen);
        // The beams fade as one, so that they are no darker where they cross.
        Group beams = Controls.styled(new Group(), "beams");
        getChildren().add(beams);
        for (Mark mark : marks) {
            if (mark instanceof Mark.Beam beam) {
                beam(geometry, beam, pen, beams);
            } else if (mark instanceof Mark.Cross cross) {
                cross(middle(geometry, cross.cell(), pen), pen);
            } else if (mark instanceof Mark.OnClue on) {
                frameNumber(on.clue(), geometry.size(), pen);
            } else if (mark instanceof Mark.OnCell on) {
                Coordinates place = geometry.coordinates(on.cell());
                Point corner = new Point(place.column() + INSET / 2, place.row() + INSET / 2);
                add(pen.square(corner, 1 - INSET, pen.width(0.028, 2), pen.cell() * 0.1, "cell-mark"), mark.role());
            }
        }
        for (Mark mark : marks) {
            if (mark instanceof Mark.Group group) {
                band(geometry, group, pen);
            }
        }
        Map<Candidate, Mark.OnCandidate> latest = new LinkedHashMap<>();
        for (Mark mark : marks) {
            if (mark instanceof Mark.Link link) {
                link(geometry, link, pen);
            } else if (mark instanceof Mark.OnCandidate on) {
                latest.put(on.candidate(), on);
            }
        }
        latest.values().forEach(on -> candidate(geometry, on, pen));
    }

    private void beam(Geometry geometry, Mark.Beam beam, Pen pen, Group beams) {
        Point from = middle(geometry, beam.from(), pen);
        Point to = middle(geometry, beam.to(), pen);
        Line band = Controls.styled(new Line(from.x(), from.y(), to.x(), to.y()), "beam");
        band.setStrokeWidth(0.72 * pen.cell());
        beams.getChildren().add(band);
        if (beam.from() == beam.to()) {
            Circle ring = Controls.styled(new Circle(from.x(), from.y(), 0.39 * pen.cell()), "blocker");
            ring.setStrokeWidth(pen.width(0.036, 2));
            getChildren().add(ring);
        }
    }

    private void frameNumber(Clue clue, int size, Pen pen) {
        if (clue.rule().gesture() == Gesture.SIDE || clue.rule().gesture() == Gesture.SLANT) {
            Point middle = Margin.middle(clue, size);
            add(
                    pen.square(
                            new Point(middle.x() - NUMBER / 2, middle.y() - NUMBER / 2),
                            NUMBER,
                            pen.width(0.028, 2),
                            pen.cell() * 0.16,
                            "cell-mark"),
                    Role.BASE);
        }
    }

    private void cross(Point at, Pen pen) {
        double reach = 0.14 * pen.cell();
        for (double rise : List.of(-reach, reach)) {
            Line stroke =
                    Controls.styled(new Line(at.x() - reach, at.y() - rise, at.x() + reach, at.y() + rise), "blocker");
            stroke.setStrokeWidth(pen.width(0.036, 2));
            getChildren().add(stroke);
        }
    }

    private static Point middle(Geometry geometry, int cell, Pen pen) {
        Coordinates place = geometry.coordinates(cell);
        return new Point((place.column() + 0.5) * pen.cell(), (place.row() + 0.5) * pen.cell());
    }

    /** A link that makes its end true is solid, and any other dashed. It joins the nearest two of the claims' candidates. */
    private void link(Geometry geometry, Mark.Link link, Pen pen) {
        Arrow arrow = link.from().candidates().stream()
                .flatMap(from -> link.to().candidates().stream()
                        .map(to -> new Segment(center(geometry, from, pen), center(geometry, to, pen))))
                .min(Comparator.comparingDouble(Segment::length))
                .map(span -> Arrow.along(span, radius(geometry, pen), pen.cell()))
                .orElseThrow();
        QuadCurve curve = new QuadCurve(
                arrow.start().x(),
                arrow.start().y(),
                arrow.bend().x(),
                arrow.bend().y(),
                arrow.end().x(),
                arrow.end().y());
        curve.setStrokeWidth(Math.max(1.2, pen.cell() * 0.026));
        if (!link.kind().makesTrue()) {
            curve.getStrokeDashArray().addAll(3 * curve.getStrokeWidth(), 2 * curve.getStrokeWidth());
        }
        add(Controls.styled(curve, "link"), link.role());
        add(
                Controls.styled(
                        new Polygon(arrow.head().stream()
                                .flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y()))
                                .toArray()),
                        "link-head"),
                link.role());
    }

    private void band(Geometry geometry, Mark.Group group, Pen pen) {
        Polyline band = Controls.styled(new Polyline(), "band");
        band.setStrokeWidth(2.7 * radius(geometry, pen));
        add(band, group.role());
        for (Candidate member : group.claim().candidates()) {
            Point at = center(geometry, member, pen);
            band.getPoints().addAll(at.x(), at.y());
            Text digit =
                    BoardFonts.text(String.valueOf(DigitSet.symbol(member.digit())), fonts.strongNote, "band-digit");
            BoardFonts.center(digit, at.x(), at.y());
            add(digit, group.role());
        }
    }

    private void candidate(Geometry geometry, Mark.OnCandidate mark, Pen pen) {
        Point at = center(geometry, mark.candidate(), pen);
        double radius = radius(geometry, pen);
        Circle disc = Controls.styled(new Circle(at.x(), at.y(), radius), "candidate-mark");
        add(disc, mark.role());
        Text digit = BoardFonts.text(
                String.valueOf(DigitSet.symbol(mark.candidate().digit())), fonts.strongNote, "candidate-digit");
        BoardFonts.center(digit, at.x(), at.y());
        add(digit, mark.role());
        Stream.of(disc, digit).forEach(part -> part.pseudoClassStateChanged(DENIED, mark.denied()));
        if (mark.role() == Role.REMOVE) {
            double reach = radius * Math.sqrt(0.5);
            add(
                    Controls.styled(new Line(at.x() - reach, at.y() + reach, at.x() + reach, at.y() - reach), "strike"),
                    mark.role());
        }
    }

    /** They stand beyond any clues in the margin. */
    private void number(Geometry geometry, Pen pen) {
        Point corner = Margin.of(geometry.layout().clues(), geometry.size()).corner();
        double out = corner.y() * pen.cell() - fonts.margin.get().getSize() * 0.4 - 5;
        for (int line = 0; line < geometry.size(); line++) {
            Text row = BoardFonts.text(Integer.toString(line + 1), fonts.margin, "line-number");
            Text column = BoardFonts.text(row.getText(), fonts.margin, "line-number");
            BoardFonts.center(
                    row, corner.x() * pen.cell() - row.getLayoutBounds().getWidth() / 2 - 4, (line + 0.5) * pen.cell());
            BoardFonts.center(column, (line + 0.5) * pen.cell(), out);
            getChildren().addAll(row, column);
        }
    }

    /** Marks of neighboring notes may touch, but not overlap. */
    private double radius(Geometry geometry, Pen pen) {
        return Math.min(
                fonts.note.get().getSize() * 0.66,
                0.53 * NoteLayout.of(geometry.layout()).pitch() * pen.cell());
    }

    private static Point center(Geometry geometry, Candidate candidate, Pen pen) {
        Coordinates place = geometry.coordinates(candidate.cell());
        Point spot = NoteLayout.of(geometry.layout()).spot(candidate.digit());
        return new Point((place.column() + spot.x()) * pen.cell(), (place.row() + spot.y()) * pen.cell());
    }

    private void add(Node node, Role role) {
        Controls.mark(Controls.styled(node, "marked"), role, true);
        getChildren().add(node);
    }
}
