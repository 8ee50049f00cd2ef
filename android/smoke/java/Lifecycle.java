package app.quadrille;

import static app.quadrille.Phone.*;

import android.content.ClipData;
import android.content.Context;
import android.content.Intent;
import android.graphics.Rect;
import android.net.Uri;
import android.os.Build;
import android.provider.Settings;
import android.view.KeyEvent;
import android.view.MotionEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** One visit, from launch to the end of the process. Its argument is the manifest's configChanges in hexadecimal. */
public final class Lifecycle {
    private static final int WIDTH = 720, HEIGHT = 1280, LIGHT = 0x10, DARK = 0x20;
    private static final int PAPER = 0xFFFDF7;
    private static Phone phone;

    public static void main(String[] arguments) {
        Phone.run(() -> {
            phone = new Phone(60, WIDTH, HEIGHT, 2, Integer.parseUnsignedInt(arguments[0], 16));
            launch();
            Native.skipPixels(true);
            play();
            Native.skipPixels(false);
            changeConfiguration();
            Native.skipPixels(true);
            swipeBack();
            shareAndReturn();
            backUp();
            keepScreenOn();
            receiveBackup();
            end();
        });
    }

    static void launch() throws Exception {
        phone.launch(null);
        phone.expect("a launch behind the lock screen starts no game", () -> !phone.activity.getFilesDir().exists());
        phone.showSurface();
        phone.destroySurface();
        phone.expect("one that is left at once draws no more", () -> phone.drawsNothingFor(5));
        phone.showSurface();
        phone.expect("home is drawn edge to edge", () -> phone.node("Journey") != null && isSky(Native.pixel(2, 2)));
        Rect menu = phone.bounds("Settings");
        phone.expect("it clears the bar and the cut-out, at the real density",
                () -> menu.top >= (Build.VERSION.SDK_INT >= 28 ? 96 : 48) && menu.width() == 88);
        phone.photograph("home");
    }

    static void play() throws Exception {
        phone.tap("2048, ");
        phone.expect("a touch opens 2048", () -> phone.node("Slide left") != null);
        phone.expect("the system's gestures keep off the board",
                () -> Build.VERSION.SDK_INT < 29 || phone.view.excluded.get(0).contains(40, 600));
        drag(UP, 500, 100);
        drag(UP, 100, 500);
        phone.expect("a swipe is played, stored and announced",
                () -> phone.view.movesAnnounced() > 0 && phone.stored().contains("\nplay "));
        phone.expect("the volume keys are the system's",
                () -> !phone.activity.dispatchKeyEvent(new KeyEvent(DOWN, 24)) && phone.activity.volumeStream == 3);
        // On a French keyboard these are in the places of W and S.
        long moves = phone.view.movesAnnounced();
        phone.activity.dispatchKeyEvent(new KeyEvent(DOWN, 54, 17, 'z'));
        phone.activity.dispatchKeyEvent(new KeyEvent(DOWN, 47, 31, 's'));
        phone.expect("keys slide by their place", () -> phone.view.movesAnnounced() > moves && !phone.stored().contains("\nseek "));

        Settings.failsOnce = true;
        phone.activity.onConfigurationChanged(null);
        phone.tap("Undo");
        phone.expect("the game goes on, at the same size, after an exception in Java",
                () -> Native.exceptions() == 1 && phone.stored().contains("\nseek ") && phone.bounds("Menu").width() == 88);
        phone.tap("Redo");
        phone.pass(10);
        phone.expect("no frame is drawn at rest", () -> phone.drawsNothingFor(60));
    }

    static void changeConfiguration() throws Exception {
        List<String> board = board();
        String[] names = {"rotation", "turning back", "split screen", "the whole screen"};
        int[][] steps = {
            {ORIENTATION | SIZE, HEIGHT, WIDTH},
            {ORIENTATION | SIZE, WIDTH, HEIGHT},
            {SIZE | SMALLEST_SIZE | SCREEN_LAYOUT, WIDTH, 800},
            {SIZE | SMALLEST_SIZE | SCREEN_LAYOUT, WIDTH, HEIGHT},
        };
        for (int i = 0; i < steps.length; i++) {
            phone.reconfigure(steps[i][0], steps[i][1], steps[i][2]);
            phone.expect(names[i] + " keeps the game, and shows it at the new size", () -> {
                Rect last = phone.bounds("d4 ");
                boolean isDrawn = Native.pixel(last.centerX(), last.centerY()) != Native.pixel(2, 2);
                return board().equals(board) && isDrawn && paper() == PAPER && Native.pixel(phone.width - 2, 2) != 0;
            });
            phone.photograph(names[i].replace(' ', '-'));
        }
        for (int mode : new int[] {DARK, LIGHT}) {
            Context.RESOURCES.getConfiguration().uiMode = mode;
            phone.reconfigure(UI_MODE, WIDTH, HEIGHT);
            phone.expect("a change of theme keeps the game", () -> board().equals(board) && isDark() == (mode == DARK));
        }
    }

    static void swipeBack() throws Exception {
        List<String> board = board();
        drag(CANCEL, 30, 38);
        phone.back();
        phone.expect("a drag that the system takes from the board is no Back", () -> phone.node("Slide left") != null);
        drag(CANCEL, 30, 38);
        phone.back();
        phone.expect("a second try is", () -> phone.node("Journey") != null);
        phone.tap("2048, ");
        phone.pass(10);
        phone.expect("Back has kept the game", () -> board().equals(board));
        drag(CANCEL, 2, 10);
        phone.back();
        phone.expect("a swipe from beside the board is Back at once", () -> phone.node("Journey") != null);
        phone.tap("2048, ");
    }

    static void shareAndReturn() throws Exception {
        phone.tap("Menu");
        phone.tap("More");
        phone.tap("Share");
        phone.tap("The whole game");
        phone.expect("the share sheet gets a code", () -> sharedText().contains("\nQ2"));
        String code = sharedText().split("\n")[1].replaceFirst(".*#", "");
        Intent shared = phone.activity.started;
        List<String> board = board();
        newGame();
        phone.refresh();
        phone.activity.performPause();
        phone.destroySurface();
        phone.expect("no frame is drawn in the background", () -> phone.drawsNothingFor(60));
        phone.activity.performNewIntent(shared);
        phone.activity.performResume();
        phone.expect("nor while it waits for a surface", () -> phone.drawsNothingFor(5));
        phone.showSurface();
        phone.expect("it comes back with the shared game", () -> board().equals(board));

        newGame();
        phone.rest();
        List<String> dealt = board();
        phone.activity.launch = shared;
        phone.reconfigure(UI_MODE, WIDTH, HEIGHT);
        phone.expect("the text that launched it is not opened again", () -> board().equals(dealt));

        for (String address : new String[] {"https://example.org/quadrille/#", "quadrille://open/#"}) {
            Intent link = new Intent("android.intent.action.VIEW");
            link.data = new Uri(address + code);
            phone.activity.performNewIntent(link);
            phone.expect("a link to " + address + " opens its game", () -> board().equals(board));
            newGame();
        }

        phone.pass(10);
        phone.tap("Menu");
        phone.expect("the menu opens", () -> phone.node("Settings") != null);
        phone.back();
        phone.expect("Back closes it", () -> phone.node("Slide left") != null);
        phone.back();
        phone.expect("Back goes home", () -> phone.node("Journey") != null && !phone.activity.isInBackground);
        phone.back();
        phone.expect("Back leaves", () -> phone.activity.isInBackground);
    }

    static void backUp() throws Exception {
        phone.tap("Settings");
        phone.rest();
        int top = phone.bounds("Theme: Auto").top;
        MotionEvent wheel = new MotionEvent(SCROLL, 300, 600);
        wheel.scrolledUp = -1;
        phone.view.onGenericMotionEvent(wheel);
        phone.expect("the wheel scrolls", () -> phone.bounds("Theme: Auto").top < top);

        Path file = Files.writeString(Path.of("backup.txt"), "an older, longer backup\n".repeat(10_000));
        Intent document = new Intent("");
        document.data = new Uri("backup.txt");
        for (String[] step : new String[][] {{"Export", "CREATE", "Saved."}, {"Import", "OPEN", "Imported"}}) {
            phone.rest();
            phone.view.getAccessibilityNodeProvider().performAction(phone.node(step[0]).id, 0x10, null);
            phone.expect("the picker opens", () -> phone.activity.started.action.endsWith(step[1] + "_DOCUMENT"));
            int request = phone.activity.request;
            phone.reconfigure(UI_MODE, WIDTH, HEIGHT);
            phone.activity.performResult(request, -1, document);
            phone.await(step[0] + " is done, though the theme changed meanwhile", () -> phone.node(step[2]) != null);
        }
        phone.expect("a backup leaves nothing of the file that it replaces", () -> !Files.readString(file).contains("older"));
    }

    static void receiveBackup() throws Exception {
        Native.skipPixels(true);
        Intent shared = new Intent("android.intent.action.SEND").putExtra(Intent.EXTRA_TEXT, "A mail's own words");
        shared.extras.put(Intent.EXTRA_STREAM, new Uri(System.getenv("SMOKE_BACKUP")));
        phone.activity.performNewIntent(shared);
        phone.await("a backup that is shared to the app is imported", () -> phone.node("Imported 8 games") != null);
    }

    static void keepScreenOn() throws Exception {
        phone.pass(10);
        phone.tap("Orientation: Landscape");
        phone.expect("the orientation can be locked", () -> phone.activity.orientation == 11);
        phone.tap("Orientation: Auto");
        phone.expect("and set free", () -> phone.activity.orientation == -1);
        phone.tap("Keep screen on");
        phone.expect("the screen may go off away from a board", () -> !phone.view.keepsScreenOn);
        phone.back();
        Context.CLIPBOARD.setPrimaryClip(ClipData.newPlainText("", "link"));
        phone.tap("You");
        phone.tap("Paste");
        phone.rest();
        Native.skipPixels(false);
        phone.tap("a1 ");
        phone.expect("the clipboard is read, and a tile answers with a tick",
                () -> !phone.view.haptics.isEmpty() && phone.node("Stage") != null);
        phone.photograph("link");
        phone.pass(10);
        phone.expect("the screen stays on at a board, with no frames", () -> phone.drawsNothingFor(240) && phone.view.keepsScreenOn);
        phone.pass(60);
        phone.expect("and is let go after five minutes", () -> !phone.view.keepsScreenOn);
    }

    static void end() throws Exception {
        phone.expect("only Android 8.0 is silent", () -> (Native.takeOnset() > 0) == (Build.VERSION.SDK_INT > 26));
        phone.activity.performPause();
        phone.destroySurface();
        phone.activity.performDestroy();
        phone.expect("the process ends with the activity", () -> android.os.Process.wasKilled && Native.exceptions() == 1);
    }

    static void drag(int ending, int from, int to) {
        phone.touch(DOWN, from, 600);
        phone.touch(MOVE, to, 600);
        phone.touch(ending, to, 600);
    }

    static List<String> board() {
        List<String> cells = phone.nodes().map(node -> node.label).filter(label -> label.matches("[a-d][1-4] .*")).toList();
        check("a board is on screen", cells.size() == 16);
        return cells;
    }

    static boolean isDark() {
        return (paper() & 0xFF00) < 0x6000;
    }

    /** The colour of the round button in the upper right corner. A world's sky may be dark by day too. */
    static int paper() {
        Rect menu = phone.bounds(phone.node("Menu") != null ? "Menu" : "Settings");
        return Native.pixel(menu.left + menu.width() / 5, menu.centerY());
    }

    static boolean isSky(int color) {
        return (color & 0xFF) > 0xE0 && (color >> 16 & 0xFF) < 0xB0;
    }

    static boolean isNear(int color, int other) {
        return IntStream.of(0, 8, 16).allMatch(shift -> Math.abs((color >> shift & 0xFF) - (other >> shift & 0xFF)) < 8);
    }

    static String sharedText() {
        return phone.activity.started.getCharSequenceExtra(Intent.EXTRA_TEXT).toString();
    }

    static void newGame() throws Exception {
        phone.tap("Menu");
        phone.tap("New game");
    }
}
