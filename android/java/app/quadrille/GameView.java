package app.quadrille;

import android.app.Activity;
import android.graphics.Rect;
import android.os.Build;
import android.view.HapticFeedbackConstants;
import android.view.MotionEvent;
import android.view.Surface;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.View;
import android.view.WindowInsets;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The surface that the game draws on, and the touches that reach it. Each activity has its own. */
final class GameView extends SurfaceView
        implements SurfaceHolder.Callback2, AccessibilityManager.AccessibilityStateChangeListener {
    private static final int[] HAPTICS = {
        HapticFeedbackConstants.CLOCK_TICK, HapticFeedbackConstants.VIRTUAL_KEY, HapticFeedbackConstants.LONG_PRESS,
    };

    /** The system takes the nearest that the display has. */
    private static final float FASTEST_HERTZ = 120;
    private static final int FRAME_RATE_COMPATIBILITY_DEFAULT = 0;

    final Nodes nodes;

    private final Activity activity;
    private final Bridge bridge;
    private final Keys keys;
    private final Device device;
    /** Each tells the system that it may show the surface. */
    private final List<Runnable> awaitingFrame = new ArrayList<>();
    private Rect board = new Rect(0, 0, 0, 0);
    private boolean isResumed;
    private boolean isRetired;
    private boolean isMoving;
    private boolean beganOnBoard;

    GameView(Activity activity, Bridge bridge, Keys keys, Device device) {
        super(activity);
        this.activity = activity;
        this.bridge = bridge;
        this.keys = keys;
        this.device = device;
        nodes = new Nodes(this, bridge, device.accessibility());
        getHolder().addCallback(this);
        setImportantForAccessibility(IMPORTANT_FOR_ACCESSIBILITY_YES);
        device.accessibility().addAccessibilityStateChangeListener(this);
    }

    void setResumed(boolean resumed) {
        isResumed = resumed;
        bridge.send(resumed ? "Shown" : "Hidden");
    }

    /** Gives up the surface now, since the system may destroy it only after the next activity has made its own. */
    void retire() {
        surfaceDestroyed(getHolder());
        isRetired = true;
        device.accessibility().removeAccessibilityStateChangeListener(this);
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        isMoving = false;
        bridge.openSurface(activity, holder.getSurface());
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        bridge.sizeSurface(holder.getSurface(), width, height);
        setResumed(isResumed);
    }

    @Override
    public void surfaceRedrawNeeded(SurfaceHolder holder) {
        bridge.send("Redraw");
    }

    /** From API 26, this takes the place of the method above. Until it is finished, the window's background shows. */
    public void surfaceRedrawNeededAsync(SurfaceHolder holder, Runnable finished) {
        awaitingFrame.add(finished);
        surfaceRedrawNeeded(holder);
    }

    void finishRedraws() {
        while (!awaitingFrame.isEmpty()) {
            awaitingFrame.remove(0).run();
        }
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        if (!isRetired) {
            bridge.closeSurface(holder.getSurface());
        }
        finishRedraws();
    }

    @Override
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        device.measure(insets);
        bridge.send("DeviceChanged");
        return insets;
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        int action = event.getActionMasked();
        setMoving(true);
        if (action == MotionEvent.ACTION_DOWN) {
            beganOnBoard = board.contains((int) event.getX(0), (int) event.getY(0));
        } else if (action == MotionEvent.ACTION_CANCEL && beganOnBoard) {
            keys.dragWasStolen();
        }
        String phase = phaseOf(action);
        boolean isForAll = action == MotionEvent.ACTION_MOVE || action == MotionEvent.ACTION_CANCEL;
        for (int i = 0; i < event.getPointerCount() && phase != null; i++) {
            if (isForAll || i == event.getActionIndex()) {
                bridge.send("Pointer",
                        "phase", phase, "finger", event.getPointerId(i), "x", event.getX(i), "y", event.getY(i));
            }
        }
        return true;
    }

    @Override
    public boolean onGenericMotionEvent(MotionEvent event) {
        if (event.getActionMasked() != MotionEvent.ACTION_SCROLL) {
            return super.onGenericMotionEvent(event);
        }
        bridge.send("Wheel",
                "x", event.getX(0), "y", event.getY(0), "notches", -event.getAxisValue(MotionEvent.AXIS_VSCROLL));
        return true;
    }

    private static String phaseOf(int action) {
        switch (action) {
            case MotionEvent.ACTION_DOWN:
            case MotionEvent.ACTION_POINTER_DOWN:
                return "Down";
            case MotionEvent.ACTION_UP:
            case MotionEvent.ACTION_POINTER_UP:
                return "Up";
            case MotionEvent.ACTION_MOVE:
                return "Move";
            case MotionEvent.ACTION_CANCEL:
                return "Cancel";
            default:
                return null;
        }
    }

    /** The system honours only part of this, so {@link Keys#dragWasStolen} guards the rest. */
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

    /** From Android 15 a game is held to 60 Hz unless it asks for more. At rest it leaves the choice to the system. */
    void setMoving(boolean moving) {
        Surface surface = getHolder().getSurface();
        if (moving == isMoving || Build.VERSION.SDK_INT < 30 || !surface.isValid()) {
            return;
        }
        isMoving = moving;
        try {
            Surface.class.getMethod("setFrameRate", float.class, int.class)
                    .invoke(surface, moving ? FASTEST_HERTZ : 0f, FRAME_RATE_COMPATIBILITY_DEFAULT);
        } catch (ReflectiveOperationException refused) {
            // The surface may have been let go meanwhile, and the game is no worse at 60 Hz.
            isMoving = !moving;
        }
    }

    /** This needs no permission, and follows the system's setting. */
    void tap(int strength) {
        performHapticFeedback(HAPTICS[strength - 1]);
    }

    @Override
    public void onAccessibilityStateChanged(boolean isEnabled) {
        bridge.send("DeviceChanged");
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
