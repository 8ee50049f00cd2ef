package app.quadrille;

import android.view.KeyEvent;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import quad_native.QuadNative;

/**
 * Events on their way to the game's thread. Each is announced by a press of the unknown key, which wakes miniquad.
 *
 * <p>miniquad spins if it is woken without a surface, so nothing is announced then.
 */
final class Bridge {
    private static final long RELEASE_MILLISECONDS = 2000;

    private final ConcurrentLinkedQueue<byte[]> events = new ConcurrentLinkedQueue<>();
    private final Semaphore released = new Semaphore(0);
    private final CountDownLatch firstFrame = new CountDownLatch(1);
    private int unannounced;
    private boolean isListening;
    private boolean hasSurface;

    /** Like all here but the last three methods, this is for the UI thread. */
    void send(String kind, String payload) {
        send(kind, payload.getBytes(StandardCharsets.UTF_8));
    }

    void send(String kind, byte[] payload) {
        byte[] head = (kind + "\n").getBytes(StandardCharsets.UTF_8);
        byte[] event = Arrays.copyOf(head, head.length + payload.length);
        System.arraycopy(payload, 0, event, head.length, payload.length);
        events.add(event);
        unannounced++;
        announce();
    }

    boolean isOpen() {
        return isListening && hasSurface;
    }

    /** miniquad drops whatever comes before its first frame. */
    void gameIsListening() {
        isListening = true;
        announce();
    }

    void surfaceIsReady() {
        hasSurface = true;
        announce();
    }

    /** Waits until the game has stopped asking for frames. One that is still starting must first be able to hear. */
    void giveUpSurface() {
        try {
            if (hasSurface && firstFrame.await(RELEASE_MILLISECONDS, TimeUnit.MILLISECONDS)) {
                gameIsListening();
                released.drainPermits();
                send("release", "");
                released.tryAcquire(RELEASE_MILLISECONDS, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        hasSurface = false;
    }

    private void announce() {
        for (; unannounced > 0 && isOpen(); unannounced--) {
            QuadNative.surfaceOnKeyDown(KeyEvent.KEYCODE_UNKNOWN);
        }
    }

    byte[] take() {
        return events.poll();
    }

    void gameHasDrawn() {
        firstFrame.countDown();
    }

    void gameHasReleased() {
        released.release();
    }
}
