package app.quadrille;

import android.app.Activity;
import android.view.KeyEvent;
import android.view.Surface;
import java.util.ArrayDeque;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import quad_native.QuadNative;

/**
 * Events and the surface, on their way to the game's thread.
 *
 * <p>miniquad draws one frame for each wake, and takes one message between frames. So events go around its queue, and
 * at most one wake is ever in it. It spins if it is woken without a surface, so it is never woken then.
 */
final class Bridge {
    private static final long RELEASE_MILLISECONDS = 2000;

    private final ArrayDeque<byte[]> events = new ArrayDeque<>();
    private final Semaphore released = new Semaphore(0);
    private final CountDownLatch firstFrame = new CountDownLatch(1);
    private boolean hasStarted;
    private boolean hasSurface;
    /** The first frame comes unasked. */
    private boolean isFrameComing = true;

    /** In src/platform/android.rs. It may be called on any thread, once the game has drawn. */
    private static native void scheduleFrame();

    /** A variant of HostEvent, with its fields' names and values in turn. */
    void send(String name, Object... fields) {
        enqueue(Protocol.reply(Protocol.variant(name, fields)));
    }

    void sendFile(byte[] contents) {
        enqueue(Protocol.reply("File", contents));
    }

    private synchronized void enqueue(byte[] event) {
        events.add(event);
        wake();
    }

    synchronized void wake() {
        if (hasSurface && !isFrameComing) {
            isFrameComing = true;
            scheduleFrame();
        }
    }

    /** Each frame takes events until there is none. Any later one needs a frame of its own. */
    synchronized byte[] take() {
        byte[] event = events.poll();
        if (event == null) {
            isFrameComing = false;
            firstFrame.countDown();
        }
        return event;
    }

    /** miniquad spins from its start until it has a surface, which behind a lock screen can be long. */
    void openSurface(Activity activity, Surface surface) {
        if (!hasStarted) {
            hasStarted = true;
            QuadNative.activityOnCreate(activity);
        }
        QuadNative.surfaceOnSurfaceCreated(surface);
    }

    synchronized void sizeSurface(Surface surface, int width, int height) {
        QuadNative.surfaceOnSurfaceChanged(surface, width, height);
        hasSurface = true;
    }

    /** If the game does not let go in time, it is left the dead surface, which is better than none. */
    void closeSurface(Surface surface) {
        synchronized (this) {
            if (!hasSurface) {
                return;
            }
            hasSurface = false;
        }
        try {
            if (firstFrame.await(RELEASE_MILLISECONDS, TimeUnit.MILLISECONDS) && awaitRelease()) {
                QuadNative.surfaceOnSurfaceDestroyed(surface);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** The unknown key goes through miniquad's queue. When the game sees it, no resize is left there to wake it. */
    private boolean awaitRelease() throws InterruptedException {
        send("Hidden");
        released.drainPermits();
        QuadNative.surfaceOnKeyDown(KeyEvent.KEYCODE_UNKNOWN);
        scheduleFrame();
        return released.tryAcquire(RELEASE_MILLISECONDS, TimeUnit.MILLISECONDS);
    }

    void gameHasReleased() {
        released.release();
    }
}
