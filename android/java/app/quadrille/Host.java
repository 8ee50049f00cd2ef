package app.quadrille;

import android.app.Activity;
import android.graphics.Color;
import android.graphics.Rect;
import android.media.AudioManager;
import android.os.Handler;
import android.os.Looper;
import android.os.SystemClock;
import android.util.Log;
import android.widget.Toast;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import quad_native.QuadNative;

/** Starts the game and answers its calls. docs/platforms.md lists the commands and events. */
final class Host {
    private static final long CRASH_NOTICE_MILLISECONDS = 3500;

    final Bridge bridge = new Bridge();
    final Keys keys = new Keys(bridge);
    final Sharing sharing = new Sharing(bridge);

    private volatile Activity activity;
    private volatile Device device;
    private GameView view;
    private final Handler handler = new Handler(Looper.getMainLooper());
    private final Runnable alarm = new Runnable() {
        @Override
        public void run() {
            bridge.send("alarm", "");
        }
    };

    void attach(Activity created) {
        activity = created;
        device = new Device(created);
        view = new GameView(created, bridge, keys, device);
        sharing.attach(created);
        created.setVolumeControlStream(AudioManager.STREAM_MUSIC);
        device.goEdgeToEdge();
        // This replaces miniquad's own view before that has a surface.
        created.setContentView(view);
    }

    /** The native side cannot be started twice, so it ends with its last activity. Every move is already stored. */
    void detach() {
        if (activity.isChangingConfigurations()) {
            view.retire();
        } else {
            android.os.Process.killProcess(android.os.Process.myPid());
        }
    }

    void setResumed(boolean isResumed) {
        view.setResumed(isResumed);
    }

    /** On the game's thread. What needs no answer is passed to the UI thread. */
    byte[] call(byte[] name, byte[] bytes) {
        final String command = new String(name, StandardCharsets.UTF_8);
        final String argument = new String(bytes, StandardCharsets.UTF_8);
        switch (command) {
            case "event":
                return bridge.take();
            case "released":
                bridge.gameHasReleased();
                return null;
            case "wake":
                bridge.wake();
                return null;
            case "system":
                return device.describe().getBytes(StandardCharsets.UTF_8);
            case "folder":
                return activity.getFilesDir().getPath().getBytes(StandardCharsets.UTF_8);
            case "entropy":
                return Long.toString(new SecureRandom().nextLong() >>> 1).getBytes(StandardCharsets.UTF_8);
            default:
                break;
        }
        handler.post(new Runnable() {
            @Override
            public void run() {
                perform(command, argument);
            }
        });
        if (command.equals("crash")) {
            // The process ends when this returns.
            SystemClock.sleep(CRASH_NOTICE_MILLISECONDS);
        }
        return null;
    }

    private void perform(String command, String argument) {
        switch (command) {
            case "frame":
                present(argument.split(" "));
                break;
            case "redrawn":
                view.finishRedraws();
                break;
            case "controls":
                view.nodes.update(argument);
                break;
            case "announce":
                view.announceForAccessibility(argument);
                break;
            case "haptic":
                view.tap(Integer.parseInt(argument));
                break;
            case "leave":
                activity.moveTaskToBack(true);
                break;
            case "crash":
                Log.e("Quadrille", argument);
                Toast.makeText(activity, argument.split("\n")[0], Toast.LENGTH_LONG).show();
                break;
            default:
                sharing.perform(command, argument);
        }
    }

    private void present(String[] state) {
        long delay = Long.parseLong(state[0]);
        handler.removeCallbacks(alarm);
        if (delay >= 0) {
            handler.postDelayed(alarm, delay);
        }
        device.matchBars(Color.green(Color.parseColor(state[1])) > 127);
        view.keepGesturesFrom(readRect(state, 5));
        view.setKeepScreenOn(state[9].equals("true"));
    }

    /** From four numbers: x, y, width and height. */
    static Rect readRect(String[] words, int first) {
        int x = Integer.parseInt(words[first]);
        int y = Integer.parseInt(words[first + 1]);
        return new Rect(x, y, x + Integer.parseInt(words[first + 2]), y + Integer.parseInt(words[first + 3]));
    }
}
