package app.quadrille;

import android.app.Activity;
import android.graphics.Color;
import android.media.AudioManager;
import android.os.Handler;
import android.os.Looper;
import android.os.SystemClock;
import android.util.Log;
import android.widget.Toast;
import java.io.IOException;
import java.io.InputStream;
import java.security.SecureRandom;
import org.json.JSONException;
import org.json.JSONObject;

/** Starts the game and answers its calls. src/platform/protocol.rs has the commands and events. */
final class Host {
    private static final long CRASH_NOTICE_MILLISECONDS = 3500;
    /** A drag draws frames with no animation, and the display should not change its rate between two of them. */
    private static final long CALM_MILLISECONDS = 500;

    final Bridge bridge = new Bridge();
    final Keys keys = new Keys(bridge);
    final Sharing sharing = new Sharing(bridge);

    private volatile Activity activity;
    private volatile Device device;
    private volatile boolean hasMissedBundle;
    private GameView view;
    private final Handler handler = new Handler(Looper.getMainLooper());
    private final Runnable alarm = new Runnable() {
        @Override
        public void run() {
            bridge.wake();
        }
    };

    private final Runnable calm = new Runnable() {
        @Override
        public void run() {
            view.setMoving(false);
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
        if (isResumed && hasMissedBundle) {
            hasMissedBundle = false;
            bridge.send("BundleSettled");
        }
    }

    /** On the game's thread. What needs no answer is passed to the UI thread. */
    byte[] call(final Protocol.Command command) throws JSONException {
        switch (command.name) {
            case "NextEvent":
                return bridge.take();
            case "Released":
                bridge.gameHasReleased();
                return null;
            case "Wake":
                bridge.wake();
                return null;
            case "Describe":
                return Protocol.reply(device.describe());
            case "Folder":
                return Protocol.reply(activity.getFilesDir().getPath());
            case "Entropy":
                return Protocol.reply(new SecureRandom().nextLong() >>> 1);
            case "Bundle":
                return readBundle(command.fields.getString("path"));
            default:
                break;
        }
        handler.post(new Runnable() {
            @Override
            public void run() {
                try {
                    perform(command);
                } catch (JSONException mismatch) {
                    throw new IllegalArgumentException(command.name, mismatch);
                }
            }
        });
        if (command.name.equals("Crash")) {
            // The process ends when this returns.
            SystemClock.sleep(CRASH_NOTICE_MILLISECONDS);
        }
        return null;
    }

    /** The game plays on without one that cannot be read, and asks again when the player returns. */
    private byte[] readBundle(String path) {
        try (InputStream input = activity.getAssets().open(path)) {
            return Protocol.reply(true, Protocol.readAll(input, Integer.MAX_VALUE));
        } catch (IOException unreadable) {
            hasMissedBundle = true;
            return null;
        }
    }

    private void perform(Protocol.Command command) throws JSONException {
        JSONObject fields = command.fields;
        switch (command.name) {
            case "Present":
                present(fields.getJSONObject("frame"));
                break;
            case "Redrawn":
                view.finishRedraws();
                break;
            case "Controls":
                view.nodes.update(fields.getJSONObject("change"));
                break;
            case "Announce":
                view.announceForAccessibility(fields.getString("text"));
                break;
            case "Haptic":
                view.tap(fields.getInt("strength"));
                break;
            case "Leave":
                activity.moveTaskToBack(true);
                break;
            case "Crash":
                Log.e("Quadrille", fields.getString("report"));
                Toast.makeText(activity, fields.getString("message"), Toast.LENGTH_LONG).show();
                break;
            default:
                sharing.perform(command);
        }
    }

    private void present(JSONObject frame) throws JSONException {
        handler.removeCallbacks(alarm);
        if (frame.has("alarm")) {
            handler.postDelayed(alarm, frame.getLong("alarm"));
        }
        device.matchBars(Color.green(Color.parseColor(frame.getString("background"))) > 127);
        view.keepGesturesFrom(Protocol.area(frame.getJSONObject("board")));
        handler.removeCallbacks(calm);
        if (frame.getBoolean("is_moving")) {
            view.setMoving(true);
        } else {
            handler.postDelayed(calm, CALM_MILLISECONDS);
        }
        device.orient(frame.getString("orientation"));
        view.setKeepScreenOn(frame.getBoolean("keeps_screen_on"));
    }
}
