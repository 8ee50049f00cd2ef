package app.quadrille;

import android.os.SystemClock;
import android.view.KeyEvent;

/** The keys of a keyboard, a remote and a gamepad, and Back. The system turns a gamepad's sticks into arrow keys. */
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
        String named = nameOf(event);
        String typed = typedBy(event);
        String place = placeOf(event);
        boolean isKnown = named != null || typed != null || place != null;
        if (!isKnown || event.isAltPressed() || event.isMetaPressed()) {
            return false;
        }
        if (event.getAction() == KeyEvent.ACTION_DOWN) {
            bridge.send("Key", "press", Protocol.object(
                    "named", named,
                    "typed", typed,
                    "place", place,
                    "is_keypad", isKeypad(event),
                    "is_command", event.isCtrlPressed(),
                    "is_shifted", event.isShiftPressed(),
                    "is_repeat", event.getRepeatCount() > 0));
        }
        return true;
    }

    private void goBack() {
        long now = SystemClock.uptimeMillis();
        boolean isAccident = now < ignoresBackUntil && now >= trustsBackUntil;
        ignoresBackUntil = 0;
        trustsBackUntil = isAccident ? now + SECOND_TRY_MILLISECONDS : 0;
        if (!isAccident) {
            bridge.send("Key", "press", Protocol.object("named", "Back"));
        }
    }

    private static String nameOf(KeyEvent event) {
        switch (event.getKeyCode()) {
            case KeyEvent.KEYCODE_DPAD_LEFT:
                return "Left";
            case KeyEvent.KEYCODE_DPAD_RIGHT:
                return "Right";
            case KeyEvent.KEYCODE_DPAD_UP:
                return "Up";
            case KeyEvent.KEYCODE_DPAD_DOWN:
                return "Down";
            case KeyEvent.KEYCODE_DPAD_CENTER:
            case KeyEvent.KEYCODE_ENTER:
            case KeyEvent.KEYCODE_NUMPAD_ENTER:
            case KeyEvent.KEYCODE_BUTTON_A:
                return "Enter";
            case KeyEvent.KEYCODE_SPACE:
                return "Space";
            case KeyEvent.KEYCODE_DEL:
                return "Erase";
            case KeyEvent.KEYCODE_TAB:
            case KeyEvent.KEYCODE_BUTTON_R1:
                return "Tab";
            case KeyEvent.KEYCODE_BUTTON_L1:
                return "BackTab";
            case KeyEvent.KEYCODE_ESCAPE:
            case KeyEvent.KEYCODE_BUTTON_B:
                return "Back";
            case KeyEvent.KEYCODE_BUTTON_X:
                return "Undo";
            case KeyEvent.KEYCODE_BUTTON_Y:
                return "Hint";
            case KeyEvent.KEYCODE_BUTTON_START:
            case KeyEvent.KEYCODE_MENU:
                return "Menu";
            default:
                return null;
        }
    }

    /** With Ctrl held a key types nothing. A dead key's value is negative. */
    private static String typedBy(KeyEvent event) {
        int typed = event.getUnicodeChar(event.getMetaState() & ~KeyEvent.META_CTRL_MASK);
        return typed > ' ' ? String.valueOf((char) typed) : null;
    }

    private static boolean isKeypad(KeyEvent event) {
        return event.getKeyCode() >= KeyEvent.KEYCODE_NUMPAD_0 && event.getKeyCode() <= KeyEvent.KEYCODE_NUMPAD_9;
    }

    private static String placeOf(KeyEvent event) {
        if (isKeypad(event)) {
            return String.valueOf(event.getKeyCode() - KeyEvent.KEYCODE_NUMPAD_0);
        }
        int scanCode = event.getScanCode();
        boolean isKnown = scanCode >= 0 && scanCode < PLACES.length() && PLACES.charAt(scanCode) != ' ';
        return isKnown ? String.valueOf(PLACES.charAt(scanCode)) : null;
    }
}
