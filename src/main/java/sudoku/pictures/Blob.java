package sudoku.pictures;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pixels that touch, and that all are ink or all are not. It is kept as runs along rows. */
final class Blob {
    final boolean ink;
    int left;
    int right;
    int top;
    int bottom;
    int area;
    private final int start;
    private final int end;
    private final int row;
    private Blob leader = this;
    private @Nullable Blob next;

    private Blob(boolean ink, int start, int end, int row) {
        this.ink = ink;
        this.start = start;
        this.end = end;
        this.row = row;
        left = start;
        right = end;
        top = row;
        bottom = row + 1;
        area = end - start;
    }

    /** Ink is where a plane, times a sign, is above a level. Ink also touches at corners. */
    static List<Blob> allIn(Plane plane, int sign, float level) {
        List<Blob> runs = new ArrayList<>();
        int above = 0;
        for (int y = 0; y < plane.height; y++) {
            int first = runs.size();
            for (int x = 0; x < plane.width; ) {
                boolean ink = sign * plane.get(x, y) > level;
                int from = x;
                while (x < plane.width && (sign * plane.get(x, y) > level) == ink) {
                    x++;
                }
                Blob run = new Blob(ink, from, x, y);
                runs.add(run);
                while (above < first && runs.get(above).end < from) {
                    above++;
                }
                for (int other = above; other < first && runs.get(other).start <= x; other++) {
                    run.joinIfTouching(runs.get(other));
                }
            }
            above = first;
        }
        return gathered(runs);
    }

    int width() {
        return right - left;
    }

    int height() {
        return bottom - top;
    }

    Spot center() {
        return new Spot((left + right) / 2.0, (top + bottom) / 2.0);
    }

    /** The two ends of each of its rows. */
    List<Spot> outline() {
        int[] starts = new int[height()];
        int[] ends = new int[height()];
        Arrays.fill(starts, Integer.MAX_VALUE);
        for (Blob run = this; run != null; run = run.next) {
            starts[run.row - top] = Math.min(starts[run.row - top], run.start);
            ends[run.row - top] = Math.max(ends[run.row - top], run.end);
        }
        List<Spot> spots = new ArrayList<>();
        for (int y = 0; y < starts.length; y++) {
            spots.add(new Spot(starts[y], top + y + 0.5));
            spots.add(new Spot(ends[y], top + y + 0.5));
        }
        return spots;
    }

    private void joinIfTouching(Blob other) {
        if (ink == other.ink && (ink || (other.end > start && other.start < end))) {
            leader().leader = other.leader();
        }
    }

    private Blob leader() {
        Blob at = this;
        while (!at.leader.equals(at)) {
            at.leader = at.leader.leader;
            at = at.leader;
        }
        return at;
    }

    private static List<Blob> gathered(List<Blob> runs) {
        List<Blob> blobs = new ArrayList<>();
        for (Blob run : runs) {
            Blob whole = run.leader();
            if (whole.equals(run)) {
                blobs.add(run);
            } else {
                whole.left = Math.min(whole.left, run.start);
                whole.right = Math.max(whole.right, run.end);
                whole.top = Math.min(whole.top, run.row);
                whole.bottom = Math.max(whole.bottom, run.row + 1);
                whole.area += run.area;
                run.next = whole.next;
                whole.next = run;
            }
        }
        return blobs;
    }
}
