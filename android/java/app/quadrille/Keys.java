package app.quadrille;

import android.os.SystemClock;
import android.view.KeyEvent;

/** A keyboard's keys, and Back. */
final class Keys {
    /** A Back this soon after the system took a drag from the board is that drag. */
    private static final long STOLEN_DRAG_MILLISECONDS = 1500;
    /** A Back this soon after one that was ignored is meant. */
    private static final long SECOND_TRY_MILLISECONDS = 4000;
    /** What a US keyboard has at each of Linux's scan codes. */
    private static final String PLACES = "  1234567890    qwertyuiop    asdfghjkl     zxcvbnm";

    private final Bridge bridge;
    private long ignoresBackUntil;
    private long trustsBackUntil;

    Keys(Bridge bridge) {
        this.bridge = bridge;
    }

    /** The system leaves the game only 200 dp of each edge, and takes other drags from there as Back. */
    void dragWasStolen() {
        ignoresBackUntil = SystemClock.uptimeMillis() + STOLEN_DRAG_MILLISECONDS;
    }

    /** Returns false for keys that are the system's, such as the volume's. */
    boolean take(KeyEvent event) {
        if (event.getKeyCode() == KeyEvent.KEYCODE_BACK) {
            if (event.getAction() == KeyEvent.ACTION_UP && !event.isCanceled()) {
                goBack();
            }
            return true;
        }
        String name = nameOf(event);
        if (name == null || event.isAltPressed() || event.isMetaPressed()) {
            return false;
        }
        if (event.getAction() == KeyEvent.ACTION_DOWN) {
            bridge.send("key", name + " " + placeOf(event)
                    + (event.isCtrlPressed() ? " command" : "")
                    + (event.isShiftPressed() ? " shift" : "")
                    + (event.getRepeatCount() > 0 ? " held" : ""));
        }
        return true;
    }

    private void goBack() {
        long now = SystemClock.uptimeMillis();
        boolean isAccident = now < ignoresBackUntil && now >= trustsBackUntil;
        ignoresBackUntil = 0;
        trustsBackUntil = isAccident ? now + SECOND_TRY_MILLISECONDS : 0;
        if (!isAccident) {
            bridge.send("key", "back");
        }
    }

    private static String nameOf(KeyEvent event) {
        switch (event.getKeyCode()) {
            case KeyEvent.KEYCODE_DPAD_LEFT:
                return "left";
            case KeyEvent.KEYCODE_DPAD_RIGHT:
                return "right";
            case KeyEvent.KEYCODE_DPAD_UP:
                return "up";
            case KeyEvent.KEYCODE_DPAD_DOWN:
                return "down";
            case KeyEvent.KEYCODE_DPAD_CENTER:
            case KeyEvent.KEYCODE_ENTER:
            case KeyEvent.KEYCODE_NUMPAD_ENTER:
            case KeyEvent.KEYCODE_SPACE:
                return "enter";
            case KeyEvent.KEYCODE_TAB:
                return "tab";
            case KeyEvent.KEYCODE_ESCAPE:
                return "back";
            default:
                // With Ctrl held a key types nothing. A dead key's value is negative.
                int typed = event.getUnicodeChar(event.getMetaState() & ~KeyEvent.META_CTRL_MASK);
                if (typed > ' ') {
                    return String.valueOf((char) typed);
                }
                return placeOf(event).equals("none") ? null : "none";
        }
    }

    private static String placeOf(KeyEvent event) {
        int digit = event.getKeyCode() - KeyEvent.KEYCODE_NUMPAD_0;
        if (digit >= 0 && digit <= 9) {
            return "keypad" + digit;
        }
        int scanCode = event.getScanCode();
        boolean isKnown = scanCode >= 0 && scanCode < PLACES.length() && PLACES.charAt(scanCode) != ' ';
        return isKnown ? String.valueOf(PLACES.charAt(scanCode)) : "none";
    }
}
