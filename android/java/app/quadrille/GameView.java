package app.quadrille;

import android.app.Activity;
import android.graphics.Rect;
import android.os.Build;
import android.os.SystemClock;
import android.view.HapticFeedbackConstants;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.View;
import android.view.WindowInsets;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.Collections;
import java.util.List;
import quad_native.QuadNative;

/** The surface that the game draws on, and the touches and keys that reach it. */
final class GameView extends SurfaceView
        implements SurfaceHolder.Callback, AccessibilityManager.AccessibilityStateChangeListener {
    /** The phases as miniquad numbers them. */
    private static final int MOVED = 0, ENDED = 1, STARTED = 2, CANCELLED = 3;
    /** A Back this soon after the system took a drag from the board is that drag. */
    private static final long STOLEN_DRAG_MILLISECONDS = 1500;
    private static final int[] HAPTICS = {
        HapticFeedbackConstants.CLOCK_TICK, HapticFeedbackConstants.VIRTUAL_KEY, HapticFeedbackConstants.LONG_PRESS,
    };

    final Nodes nodes;

    private final Bridge bridge;
    private final Device device;
    private Rect board = new Rect(0, 0, 0, 0);
    private Activity notStarted;
    private boolean isResumed;
    private boolean beganOnBoard;
    private long ignoresBackUntil;

    GameView(Activity activity, Bridge bridge, Device device) {
        super(activity);
        notStarted = activity;
        this.bridge = bridge;
        this.device = device;
        nodes = new Nodes(this, bridge, device.accessibility());
        getHolder().addCallback(this);
        setImportantForAccessibility(IMPORTANT_FOR_ACCESSIBILITY_YES);
        device.accessibility().addAccessibilityStateChangeListener(this);
    }

    void setResumed(boolean resumed) {
        isResumed = resumed;
        bridge.send(resumed ? "shown" : "hidden", "");
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        // miniquad spins from its start until it has a surface, which behind a lock screen can be long.
        if (notStarted != null) {
            QuadNative.activityOnCreate(notStarted);
            notStarted = null;
        }
        QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        QuadNative.surfaceOnSurfaceChanged(holder.getSurface(), width, height);
        bridge.surfaceIsReady();
        setResumed(isResumed);
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        bridge.giveUpSurface();
        QuadNative.surfaceOnSurfaceDestroyed(holder.getSurface());
    }

    @Override
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        device.measure(insets);
        bridge.send("system", "");
        return insets;
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        int action = event.getActionMasked();
        if (action == MotionEvent.ACTION_DOWN) {
            float y = event.getY(0);
            beganOnBoard = y >= board.top && y < board.bottom;
        } else if (action == MotionEvent.ACTION_CANCEL && beganOnBoard) {
            ignoresBackUntil = SystemClock.uptimeMillis() + STOLEN_DRAG_MILLISECONDS;
        }
        int phase = phaseOf(action);
        for (int i = 0; i < event.getPointerCount() && phase >= 0 && bridge.isOpen(); i++) {
            if (phase == MOVED || phase == CANCELLED || i == event.getActionIndex()) {
                QuadNative.surfaceOnTouch(event.getPointerId(i), phase, event.getX(i), event.getY(i));
            }
        }
        return true;
    }

    private static int phaseOf(int action) {
        switch (action) {
            case MotionEvent.ACTION_DOWN:
            case MotionEvent.ACTION_POINTER_DOWN:
                return STARTED;
            case MotionEvent.ACTION_UP:
            case MotionEvent.ACTION_POINTER_UP:
                return ENDED;
            case MotionEvent.ACTION_MOVE:
                return MOVED;
            case MotionEvent.ACTION_CANCEL:
                return CANCELLED;
            default:
                return -1;
        }
    }

    /** Returns false for keys that are the system's, such as the volume's. */
    boolean takeKey(KeyEvent event) {
        if (event.getKeyCode() == KeyEvent.KEYCODE_BACK) {
            boolean isPress = event.getAction() == KeyEvent.ACTION_UP && !event.isCanceled();
            if (isPress && SystemClock.uptimeMillis() >= ignoresBackUntil) {
                bridge.send("key", "back");
            } else if (isPress) {
                ignoresBackUntil = 0;
            }
            return true;
        }
        String name = nameOf(event);
        if (name != null && event.getAction() == KeyEvent.ACTION_DOWN) {
            bridge.send("key", name);
        }
        return name != null;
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
            case KeyEvent.KEYCODE_SPACE:
                return "enter";
            case KeyEvent.KEYCODE_TAB:
                return event.isShiftPressed() ? "backtab" : "tab";
            case KeyEvent.KEYCODE_ESCAPE:
                return "back";
            default:
                int character = event.getUnicodeChar();
                return character > ' ' && character < 127 ? String.valueOf((char) character) : null;
        }
    }

    /** The system honours only 200 dp of each edge, so {@link #takeKey} guards the rest. */
    void keepGesturesFrom(Rect area) {
        if (area.equals(board)) {
            return;
        }
        board = area;
        if (Build.VERSION.SDK_INT >= 29) {
            try {
                // By name, since the classes that android/build compiles against are older.
                View.class.getMethod("setSystemGestureExclusionRects", List.class)
                        .invoke(this, Collections.singletonList(area));
            } catch (ReflectiveOperationException missing) {
                throw new IllegalStateException(missing);
            }
        }
    }

    /** This needs no permission, and follows the system's setting. */
    void tap(int strength) {
        performHapticFeedback(HAPTICS[strength - 1]);
    }

    @Override
    public void onAccessibilityStateChanged(boolean isEnabled) {
        bridge.send("system", "");
    }

    @Override
    public AccessibilityNodeProvider getAccessibilityNodeProvider() {
        return nodes;
    }

    @Override
    protected boolean dispatchHoverEvent(MotionEvent event) {
        return nodes.explore(event) || super.dispatchHoverEvent(event);
    }
}
