package app.quadrille;

import static app.quadrille.Phone.*;

import android.content.Context;
import android.graphics.Rect;
import android.view.KeyEvent;
import java.io.BufferedReader;
import java.io.PrintWriter;

/** A move of each game on a television, by the remote's six keys. The argument is the desktop program, for its hints. */
public final class Television {
    private static final int UP_KEY = 19, DOWN_KEY = 20, LEFT_KEY = 21, RIGHT_KEY = 22, OK = 23, TELEVISION = 4;
    private static Phone phone;
    private static PrintWriter commands;
    private static BufferedReader replies;

    public static void main(String[] arguments) {
        Phone.run(() -> {
            Process textMode = new ProcessBuilder(arguments[0], "text").start();
            commands = new PrintWriter(textMode.getOutputStream(), true);
            replies = textMode.inputReader();
            Context.RESOURCES.getConfiguration().uiMode = TELEVISION;
            phone = new Phone(60, 960, 540, 1, -1);
            phone.launch(null);
            phone.showSurface();
            phone.expect("Home keeps off the picture's edges", () -> phone.bounds("Settings").top >= 27);
            phone.photograph("home");
            Native.skipPixels(true);
            for (String game : new String[] {"link", "match3", "blocks", "2048"}) {
                ask("new " + game + " seed=1", "ok");
                phone.open(ask("code", "code"));
                long before = phone.view.movesAnnounced();
                make(game, ask("hint", "move"));
                phone.expect("the remote makes a move in " + game, () -> phone.view.movesAnnounced() > before);
            }
            press(OK, OK);
            phone.expect("OK leads from 2048's board to Undo", () -> phone.stored().contains("\nseek "));
            phone.back();
            phone.expect("Back leads to the board", () -> phone.node("Undo") != null);
            phone.back();
            phone.expect("Back leads home", () -> phone.node("Journey") != null);
        });
    }

    static void make(String game, String move) {
        String[] parts = move.split("[-@]");
        if (game.equals("2048")) {
            press(switch (move) { case "up" -> UP_KEY; case "down" -> DOWN_KEY; case "left" -> LEFT_KEY; default -> RIGHT_KEY; });
        } else if (game.equals("blocks")) {
            // The focus begins on the first piece, and goes with it to the board, which is empty.
            press(OK, OK);
        } else {
            goTo(null, parts[0] + " ");
            press(OK);
            goTo(parts[0] + " ", parts[1] + " ");
            press(OK);
        }
    }

    /** The focus begins on a board's first cell. Link's board may be turned, so the way is read from the screen. */
    static void goTo(String from, String to) {
        Rect start = from != null ? phone.bounds(from) : phone.nodes().filter(node -> node.label.matches("[a-z][0-9]+ .*")).findFirst().orElseThrow().bounds;
        Rect end = phone.bounds(to);
        int across = Math.round((end.centerX() - start.centerX()) / (float) start.width());
        int down = Math.round((end.centerY() - start.centerY()) / (float) start.height());
        for (int i = 0; i < Math.abs(across); i++) press(across > 0 ? RIGHT_KEY : LEFT_KEY);
        for (int i = 0; i < Math.abs(down); i++) press(down > 0 ? DOWN_KEY : UP_KEY);
    }

    static void press(int... keys) {
        for (int key : keys) {
            phone.activity.dispatchKeyEvent(new KeyEvent(DOWN, key));
            phone.activity.dispatchKeyEvent(new KeyEvent(UP, key));
            phone.pass(0.05);
        }
    }

    static String ask(String command, String field) throws Exception {
        commands.println(command);
        return new org.json.JSONObject(replies.readLine()).get(field).toString();
    }
}
