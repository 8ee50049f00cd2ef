package app.quadrille;

import static app.quadrille.Phone.*;

import android.graphics.Rect;
import android.os.SystemClock;

/** The milliseconds from a touch until its sound leaves the speaker. shim/aaudio.c has the phone's part in that. */
public final class SoundDelay {
    private static final int MOST_MILLISECONDS = 50, CLOSED = 0, STILL = 1, RUNNING = 2;
    private static Phone phone;
    private static double worst;
    private static int way = 1;

    public static void main(String[] arguments) {
        Phone.run(() -> {
            phone = new Phone(60, 360, 900, 1, -1);
            phone.launch(null);
            phone.showSurface();
            Native.skipPixels(true);
            for (String[] step : new String[][] {{"link", "b2 "}, {"match3", "b2 "}, {"blocks", "Piece 1"}}) {
                phone.open(step[0]);
                measure(step[0], () -> land(step[1]));
            }
            phone.open("2048");
            measure("2048", SoundDelay::slide);
            phone.back();
            measure("a button", () -> land(phone.node("History") == null ? "You" : "Play"));

            phone.open("blocks");
            land("Piece 1");
            Native.unplug();
            phone.pass(2);
            time("after the headphones are pulled out", () -> land("Piece 1"));

            phone.activity.performPause();
            phone.expect("a hidden game holds no stream", () -> Native.soundState() == CLOSED);
            System.out.printf("worst sound delay: %.0f ms%n", worst);
            check("every sound comes within " + MOST_MILLISECONDS + " ms", worst <= MOST_MILLISECONDS);
        });
    }

    interface Gesture {
        /** Gives the time of the event that asks for a sound. */
        long make();
    }

    static void measure(String what, Gesture gesture) {
        phone.pass(20);
        check("at rest no sound is made", Native.soundState() == STILL);
        time(what + ", after a rest", gesture);
        phone.pass(2);
        check("the stream runs on through a pause", Native.soundState() == RUNNING);
        time(what + ", in play", gesture);
    }

    static void time(String what, Gesture gesture) {
        Native.takeOnset();
        long touched = gesture.make();
        phone.pass(0.5);
        double delay = (Native.takeOnset() - touched) / 1e6;
        check(what + " is heard", delay > 0);
        System.out.printf("%s: %.0f ms%n", what, delay);
        worst = Math.max(worst, delay);
    }

    /** The hardest case: the sound is due as the finger lands. */
    static long land(String label) {
        Rect bounds = phone.bounds(label);
        long landed = SystemClock.nanoseconds;
        phone.touch(DOWN, bounds.centerX(), bounds.centerY());
        phone.touch(UP, bounds.centerX(), bounds.centerY());
        return landed;
    }

    static long slide() {
        long swiped = SystemClock.nanoseconds;
        way = -way;
        phone.touch(DOWN, 180, 450);
        phone.touch(MOVE, 180 + 100 * way, 450);
        phone.touch(UP, 180 + 100 * way, 450);
        return swiped;
    }
}
