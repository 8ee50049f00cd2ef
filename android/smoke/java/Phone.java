package app.quadrille;

import android.app.Activity;
import android.content.Context;
import android.content.Intent;
import android.graphics.Rect;
import android.os.Build;
import android.os.Bundle;
import android.os.Looper;
import android.os.SystemClock;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;
import android.view.accessibility.AccessibilityNodeInfo;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;

/**
 * Android's part: the activity's life, its surface, input and the display. Its caller is the UI thread.
 *
 * <p>Time passes only in {@link #refresh}, and only once the game has done all that it can before that refresh.
 */
final class Phone {
    static final int DOWN = 0, UP = 1, MOVE = 2, CANCEL = 3, SCROLL = 8;
    /** Of ActivityInfo.configChanges. */
    static final int ORIENTATION = 0x80, SCREEN_LAYOUT = 0x100, UI_MODE = 0x200, SIZE = 0x400, SMALLEST_SIZE = 0x800;
    private static final int BACK = 4;

    final int hertz;
    Activity activity;
    SurfaceView view;
    int width, height;
    long refreshes;
    /** Runs just before each refresh that has a frame to show. */
    Runnable onFrame = () -> {};

    private final int handledChanges;
    private boolean hasStarted, showedFrame;
    private int redrawsAwaited;

    interface Script {
        void run() throws Exception;
    }

    /** Ends the process, whose game thread never would. */
    static void run(Script script) {
        try {
            script.run();
            Runtime.getRuntime().halt(0);
        } catch (Throwable failure) {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
    }

    Phone(int hertz, int width, int height, float density, int handledChanges) {
        this.hertz = hertz;
        this.width = width;
        this.height = height;
        this.handledChanges = handledChanges;
        Context.RESOURCES.getDisplayMetrics().density = density;
        Context.RESOURCES.getDisplayMetrics().widthPixels = width;
        Context.RESOURCES.getDisplayMetrics().heightPixels = height;
        Native.loadGame();
    }

    void launch(Bundle savedState) {
        Activity earlier = activity;
        activity = new MainActivity();
        if (earlier != null) activity.launch = earlier.launch;
        activity.performCreate(savedState);
        view = (SurfaceView) activity.content;
        activity.performResume();
        view.onApplyWindowInsets(new WindowInsets());
    }

    void showSurface() {
        hasStarted = true;
        view.surface = new android.view.Surface();
        view.callback.surfaceCreated(view.getHolder());
        sizeSurface();
    }

    /** The system shows the surface as soon as it is told that it is drawn, and at once if it cannot ask. */
    private void sizeSurface() {
        Native.resize(width, height);
        view.callback.surfaceChanged(view.getHolder(), 0, width, height);
        SurfaceView asked = view;
        int framesBefore = Native.frames();
        Runnable show = () -> {
            redrawsAwaited--;
            check("a surface is drawn before it is shown", asked.isLeaving || Native.frames() > framesBefore);
        };
        redrawsAwaited++;
        view.isLeaving = false;
        if (view.callback instanceof SurfaceHolder.Callback2 callback) {
            callback.surfaceRedrawNeededAsync(view.getHolder(), show);
        } else {
            show.run();
        }
    }

    /** The UI thread may wait here for the game, so meanwhile another thread keeps the display going. */
    void destroySurface() throws InterruptedException {
        view.isLeaving = true;
        Thread display = new Thread(() -> {
            while (!Thread.interrupted()) {
                Native.refresh();
                java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
            }
        });
        display.start();
        view.callback.surfaceDestroyed(view.getHolder());
        display.interrupt();
        display.join();
    }

    /** A change that the manifest does not claim makes the activity anew, in the same process. */
    void reconfigure(int changes, int newWidth, int newHeight) throws InterruptedException {
        boolean isResized = newWidth != width || newHeight != height;
        width = newWidth;
        height = newHeight;
        if ((changes & ~handledChanges) == 0) {
            activity.onConfigurationChanged(Context.RESOURCES.getConfiguration());
            if (isResized) sizeSurface();
            return;
        }
        activity.isChangingConfigurations = true;
        activity.performPause();
        activity.performDestroy();
        check("the process outlives a change of configuration", !android.os.Process.wasKilled);
        destroySurface();
        launch(new Bundle());
        showSurface();
    }

    /** Runs the UI thread and the game until both wait. Returns whether the game has a frame ready. */
    private boolean catchUp() {
        boolean hasFrame;
        do {
            hasFrame = hasStarted && Native.awaitGame();
        } while (Looper.runDue());
        return hasFrame;
    }

    /** Returns whether the game had a frame to show. */
    boolean refresh() {
        boolean isReady = catchUp();
        // From Android 15 a game is held to 60 Hz unless it asks for more.
        boolean isHeld = hertz > 60 && view.surface.frameRate < hertz && showedFrame && Build.VERSION.SDK_INT >= 35;
        showedFrame = isReady && !isHeld;
        if (showedFrame) onFrame.run();
        refreshes++;
        SystemClock.nanoseconds += 1_000_000_000L / hertz;
        Native.setClock(SystemClock.nanoseconds);
        if (!isHeld) Native.refresh();
        catchUp();
        return isReady;
    }

    void pass(double seconds) {
        for (int i = 0; i < seconds * hertz; i++) refresh();
    }

    /** Until half a second has gone by without a frame. */
    void rest() {
        for (int quiet = 0, all = 0; quiet < hertz / 2; all++) {
            quiet = refresh() ? 0 : quiet + 1;
            check("the game comes to rest", all < 60 * hertz);
        }
        check("every redraw that the system asked for is reported", redrawsAwaited == 0);
    }

    boolean drawsNothingFor(double seconds) {
        int before = Native.swaps();
        pass(seconds);
        return Native.swaps() == before;
    }

    static void check(String claim, boolean holds) {
        if (!holds) throw new AssertionError("not so: " + claim);
    }

    void expect(String claim, Callable<Boolean> holds) throws Exception {
        rest();
        if (!holds.call()) check(claim + "; the screen shows " + nodes().map(node -> node.label).toList(), false);
        System.out.println("ok: " + claim);
    }

    /** For what one of the app's other threads brings about, in real time. */
    void await(String claim, Callable<Boolean> holds) throws Exception {
        for (long end = System.currentTimeMillis() + 40_000; !holds.call() && System.currentTimeMillis() < end; ) {
            Thread.sleep(20);
            while (refresh()) continue;
        }
        expect(claim, holds);
    }

    AccessibilityNodeInfo node(String label) {
        return nodes().filter(node -> node.label.startsWith(label)).findFirst().orElse(null);
    }

    java.util.stream.Stream<AccessibilityNodeInfo> nodes() {
        var provider = view.getAccessibilityNodeProvider();
        return provider.createAccessibilityNodeInfo(-1).children.stream().map(provider::createAccessibilityNodeInfo);
    }

    Rect bounds(String label) {
        check("'" + label + "' is on screen", node(label) != null);
        return node(label).bounds;
    }

    void touch(int action, float x, float y) {
        view.onTouchEvent(new MotionEvent(action, x, y));
        catchUp();
    }

    /** As a screen reader does, it first brings the control into view. */
    void tap(String label) {
        rest();
        if (bounds(label).height() < 20) {
            view.getAccessibilityNodeProvider().performAction(node(label).id, 0x40, null);
            rest();
        }
        Rect bounds = bounds(label);
        touch(DOWN, bounds.centerX(), bounds.centerY());
        touch(UP, bounds.centerX(), bounds.centerY());
    }

    void open(String text) {
        activity.performNewIntent(new Intent("").putExtra(Intent.EXTRA_TEXT, text));
        rest();
    }

    void back() {
        activity.dispatchKeyEvent(new KeyEvent(DOWN, BACK));
        activity.dispatchKeyEvent(new KeyEvent(UP, BACK));
    }

    String stored() throws Exception {
        StringBuilder all = new StringBuilder();
        for (File file : activity.getFilesDir().listFiles((folder, name) -> name.endsWith(".txt"))) {
            all.append(Files.readString(file.toPath()));
        }
        return all.toString();
    }

    void photograph(String name) throws Exception {
        BufferedImage frame = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * height; i++) frame.setRGB(i % width, i / width, Native.pixel(i % width, i / width));
        ImageIO.write(frame, "png", new File(name + ".png"));
    }
}
