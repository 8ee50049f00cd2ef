package app.quadrille;

import android.content.ClipData;
import android.content.Intent;
import android.graphics.Rect;
import android.os.Handler;
import android.os.Looper;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.accessibility.AccessibilityNodeInfo;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;

/** Plays Android's part: it is the UI thread of the real activity, and looks at the frames that shim.c saves. */
public class Smoke {
    static final int WIDTH = 720, HEIGHT = 1280, DOWN = 0, UP = 1, MOVE = 2, CANCEL = 3, BACK = 4, VOLUME_UP = 24;
    static MainActivity activity;
    static GameView view;

    public static void main(String[] arguments) {
        try {
            play();
            System.out.println("android/smoke: all steps passed");
            Runtime.getRuntime().halt(0);
        } catch (Throwable failure) {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
    }

    static void play() throws Exception {
        activity = new MainActivity();
        activity.onCreate(null);
        view = (GameView) activity.content;
        activity.onResume();
        view.onApplyWindowInsets(new android.view.WindowInsets());
        loop(500);
        expect("a launch behind the lock screen starts no game thread", () -> gameThread() == null);
        showSurface();
        view.surfaceDestroyed(view.getHolder());
        expect("one that is left before its first frame uses no CPU", Smoke::isIdle);
        showSurface();
        expect("home is drawn edge to edge", () -> node("History") != null && frame("home").getRGB(2, 2) == 0xFFFAF6EF);
        expect("it keeps clear of the cut-out, at the real density", () -> node("Menu").bounds.top >= 96 && node("Menu").bounds.right - node("Menu").bounds.left == 88);

        tap("2048, ");
        expect("a touch opens 2048", () -> node("Slide left") != null && view.excluded.get(0).contains(40, 600));
        drag(UP, 500, 100);
        drag(UP, 100, 500);
        expect("a swipe is played, stored and announced", () -> view.announced.contains("Score") && stored().contains("\nplay "));
        expect("the volume keys are the system's", () -> !activity.dispatchKeyEvent(new KeyEvent(DOWN, VOLUME_UP)) && activity.volumeStream == 3);
        drag(CANCEL, 4, 12);
        back();
        loop(1000);
        expect("a drag that the system takes from the edge is no Back", () -> node("Slide left") != null);

        tap("Menu");
        tap("Share");
        tap("The whole game");
        expect("the share sheet gets a code", () -> activity.started != null && activity.started.text.toString().contains("\nQ1"));
        Intent shared = activity.started;
        tap("New");
        activity.onPause();
        view.surfaceDestroyed(view.getHolder());
        expect("there is no CPU use in the background", Smoke::isIdle);
        activity.getResources().getConfiguration().uiMode = 0x20;
        activity.onConfigurationChanged(null);
        activity.onNewIntent(shared);
        activity.onResume();
        expect("nor while it waits for a surface", Smoke::isIdle);
        showSurface();
        expect("it comes back dark, with the shared game", () -> (frame("dark").getRGB(2, 2) & 0xFF00) < 0x4000 && stored().contains(" shared "));

        tap("Menu");
        expect("the menu opens, beside a toast", () -> node("Settings") != null);
        back();
        expect("Back closes it", () -> node("Slide left") != null);
        back();
        expect("Back goes home", () -> node("History") != null && !activity.isInBackground);
        back();
        expect("Back leaves", () -> activity.isInBackground);

        tap("Menu");
        tap("Settings");
        Intent document = new Intent("");
        document.data = new android.net.Uri();
        document.data.path = "backup.txt";
        for (String[] step : new String[][] {{"Export", "CREATE", "Backup saved"}, {"Import", "OPEN", "Imported"}}) {
            expect("a screen reader finds " + step[0], () -> node(step[0]) != null);
            view.nodes.performAction(node(step[0]).id, 0x10, null);
            expect("the picker opens", () -> activity.started.action.endsWith(step[1] + "_DOCUMENT"));
            activity.onActivityResult(activity.request, -1, document);
            expect(step[0] + " is done", () -> node(step[2]) != null);
        }
        back();
        activity.clipboard.setPrimaryClip(ClipData.newPlainText("", "link"));
        tap("Menu");
        tap("Paste");
        tap("a1 ");
        expect("the clipboard is read, and a tile answers with a tick", () -> view.haptics > 0 && node("Pairs") != null);
        expect("there is no CPU use at rest", Smoke::isIdle);
        frame("link");

        activity.onPause();
        view.surfaceDestroyed(view.getHolder());
        activity.onDestroy();
        expect("the process ends with the activity", () -> android.os.Process.wasKilled);
    }

    static void showSurface() {
        view.surfaceCreated(view.getHolder());
        view.surfaceChanged(view.getHolder(), 0, WIDTH, HEIGHT);
    }

    static void loop(long milliseconds) throws InterruptedException {
        for (long end = System.currentTimeMillis() + milliseconds; System.currentTimeMillis() < end; ) {
            Handler.Message message = Looper.QUEUE.poll(20, TimeUnit.MILLISECONDS);
            if (message != null) message.task().run();
        }
    }

    static void expect(String step, Callable<Boolean> holds) throws Exception {
        for (long end = System.currentTimeMillis() + 40_000; !holds.call(); loop(100)) {
            if (System.currentTimeMillis() > end) throw new AssertionError(step);
        }
        System.out.println("ok: " + step);
    }

    static AccessibilityNodeInfo node(String label) {
        return view.nodes.createAccessibilityNodeInfo(-1).children.stream()
                .map(view.nodes::createAccessibilityNodeInfo)
                .filter(node -> node.label.startsWith(label))
                .findFirst()
                .orElse(null);
    }

    static void touch(int action, float x, float y) {
        MotionEvent event = new MotionEvent();
        event.action = action;
        event.x = x;
        event.y = y;
        view.onTouchEvent(event);
    }

    /** It waits for rest first, since a menu slides in. */
    static void tap(String label) throws Exception {
        expect("'" + label + "' is at rest", () -> node(label) != null && isIdle());
        Rect bounds = node(label).bounds;
        for (int action : new int[] {DOWN, UP}) touch(action, (bounds.left + bounds.right) / 2f, (bounds.top + bounds.bottom) / 2f);
    }

    static void drag(int ending, int from, int to) {
        touch(DOWN, from, 600);
        touch(MOVE, to, 600);
        touch(ending, to, 600);
    }

    static void back() {
        for (int action : new int[] {DOWN, UP}) activity.dispatchKeyEvent(new KeyEvent(action, BACK));
    }

    /** It attaches itself, and so has the JVM's first default name. */
    static Thread gameThread() {
        return Thread.getAllStackTraces().keySet().stream().filter(thread -> thread.getName().equals("Thread-0")).findFirst().orElse(null);
    }

    /** Whether the game's thread takes no time at all for a while. */
    static boolean isIdle() throws Exception {
        Thread game = gameThread();
        if (game == null) return false;
        var threads = java.lang.management.ManagementFactory.getThreadMXBean();
        long before = threads.getThreadCpuTime(game.getId());
        loop(500);
        return before > 0 && threads.getThreadCpuTime(game.getId()) == before;
    }

    static String stored() throws Exception {
        StringBuilder all = new StringBuilder();
        for (java.io.File file : activity.getFilesDir().listFiles((folder, name) -> name.endsWith(".txt"))) all.append(Files.readString(file.toPath()));
        return all.toString();
    }

    static BufferedImage frame(String name) throws Exception {
        BufferedImage frame = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        if (!Files.exists(Path.of("frame.rgba"))) return frame;
        ByteBuffer pixels = ByteBuffer.wrap(Files.readAllBytes(Path.of("frame.rgba")));
        for (int i = 0; i < WIDTH * HEIGHT; i++) frame.setRGB(i % WIDTH, HEIGHT - 1 - i / WIDTH, pixels.getInt() >>> 8);
        ImageIO.write(frame, "png", Path.of(name + ".png").toFile());
        return frame;
    }
}
