package app.quadrille;

import static app.quadrille.Phone.*;

import android.graphics.Rect;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A fast player at each game, and the refreshes from a touch to the one that shows its answer.
 *
 * <p>Answers are seen from outside: a move announced, a tick or a refusal felt, a piece's pixels. The arguments
 * are the display's rate and the desktop program, whose text mode suggests the moves.
 */
public final class TouchDelay {
    private static final int MOST_REFRESHES = 2, EVENTS_A_SECOND = 120, WIDTH = 360, HEIGHT = 900;
    private static final int SECONDS = System.getenv("QUADRILLE_THOROUGH") == null ? 8 : 20;
    /** From a finger up to the piece that it carries. */
    private static final int LIFT = 38;
    private static final int REFUSAL = android.view.HapticFeedbackConstants.VIRTUAL_KEY;

    private record Awaited(long since, BooleanSupplier isAnswered) {}

    private static final List<Awaited> awaited = new ArrayList<>();
    private static final List<Long> delays = new ArrayList<>();
    private static Phone phone;
    private static PrintWriter commands;
    private static BufferedReader replies;
    private static long events, moves;

    public static void main(String[] arguments) {
        Phone.run(() -> {
            Process textMode = new ProcessBuilder(arguments[1], "text").start();
            commands = new PrintWriter(textMode.getOutputStream(), true);
            replies = textMode.inputReader();
            phone = new Phone(Integer.parseInt(arguments[0]), WIDTH, HEIGHT, 1, -1);
            phone.onFrame = TouchDelay::lookForAnswers;
            phone.launch(null);
            phone.showSurface();
            long worst = play("2048", TouchDelay::slide, () -> {});
            worst = Math.max(worst, play("link size=10x12 kinds=20 gravity=down", TouchDelay::link, () -> {}));
            worst = Math.max(worst, play("match3", TouchDelay::swap, () -> {}));
            worst = Math.max(worst, play("blocks", TouchDelay::place, TouchDelay::carry));
            System.out.println("worst touch delay: " + worst + " refreshes");
            check("every touch is answered within " + MOST_REFRESHES + " refreshes", worst <= MOST_REFRESHES);
            phone.pass(1);
            check("at rest the display may choose its own rate", phone.view.surface.frameRate == 0);
            check("no exception reaches the game's thread", Native.exceptions() == 0);
        });
    }

    static long play(String game, Script move, Script finale) throws Exception {
        ask("new " + game + " seed=1", "ok");
        phone.open(ask("code", "code"));
        delays.clear();
        moves = phone.view.movesAnnounced();
        long movesBefore = moves;
        Native.skipPixels(true);
        for (long end = phone.refreshes + SECONDS * phone.hertz; phone.refreshes < end; ) move.run();
        Native.skipPixels(false);
        move.run();
        phone.photograph(game.split(" ")[0]);
        finale.run();
        phone.rest();
        check("every touch in " + game + " is answered", awaited.isEmpty());
        long played = phone.view.movesAnnounced() - movesBefore;
        check("the player makes moves in " + game, played >= SECONDS / 2);
        long early = worst(delays.subList(0, delays.size() / 2));
        long late = worst(delays.subList(delays.size() / 2, delays.size()));
        System.out.printf("%s at %d Hz: %d moves, %d answers; worst delay %d in the first half, %d in the second%n",
                game, phone.hertz, played, delays.size(), early, late);
        if (Math.max(early, late) > MOST_REFRESHES) System.out.println("each delay: " + delays);
        return Math.max(early, late);
    }

    static long worst(List<Long> delays) {
        return delays.stream().max(Long::compare).orElseThrow();
    }

    /** Input is taken in order, so a frame that answers a touch has answered all before it. */
    static void lookForAnswers() {
        int answered = awaited.size();
        while (answered > 0 && !awaited.get(answered - 1).isAnswered.getAsBoolean()) answered--;
        awaited.subList(0, answered).forEach(touch -> delays.add(phone.refreshes + 1 - touch.since));
        awaited.subList(0, answered).clear();
    }

    static void slide() throws Exception {
        String way = hint();
        int x = way.equals("left") ? -1 : way.equals("right") ? 1 : 0;
        int y = way.equals("up") ? -1 : way.equals("down") ? 1 : 0;
        swipe(phone.bounds("b2 "), x, y, nextMove());
        pause(12);
    }

    static void link() throws Exception {
        String[] cells = hint().split("-");
        // The coach names cells as they are once all has fallen.
        pause(36);
        int ticks = phone.view.haptics.size();
        tap(cells[0], () -> phone.view.haptics.size() > ticks);
        tap(cells[1], nextMove());
    }

    /** It swipes where the cascade will leave a match, whether or not that is on screen yet. */
    static void swap() {
        String[][] fruit = new String[8][8];
        phone.nodes().filter(node -> node.label.matches("[a-h][1-8] .*")).forEach(
                node -> fruit[node.label.charAt(0) - 'a'][node.label.charAt(1) - '1'] = node.label.split("[ ,]")[1]);
        int[] swap = findSwap(fruit);
        long before = movesAndRefusals();
        swipe(phone.bounds("" + (char) ('a' + swap[0]) + (swap[1] + 1) + " "), swap[2], swap[3], () -> movesAndRefusals() > before);
        pause(24);
    }

    static long movesAndRefusals() {
        return phone.view.movesAnnounced() + phone.view.haptics.stream().filter(kind -> kind == REFUSAL).count();
    }

    /** A cell and a step, from the bottom up. */
    static int[] findSwap(String[][] fruit) {
        int[][] steps = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        for (int i = 63; i >= 0; i--) {
            for (int[] step : steps) {
                int x = i % 8, y = i / 8, toX = x + step[0], toY = y + step[1];
                for (int axis = 0; axis < 2 && toX >= 0 && toX < 8 && toY >= 0 && toY < 8; axis++) {
                    int run = 1;
                    for (int[] way : new int[][] {steps[2 * axis], steps[2 * axis + 1]}) {
                        int u = toX + way[0], v = toY + way[1];
                        for (; u >= 0 && u < 8 && v >= 0 && v < 8; u += way[0], v += way[1], run++) {
                            if (u == x && v == y || !fruit[u][v].equals(fruit[x][y])) break;
                        }
                    }
                    if (run >= 3) return new int[] {x, y, step[0], step[1]};
                }
            }
        }
        return new int[] {0, 0, 1, 0};
    }

    static void place() throws Exception {
        String[] tray = ask("moves", "tray").split("\\+");
        String[] move = hint().split("@");
        String[] rows = tray[Integer.parseInt(move[0]) - 1].split("/");
        Rect slot = slot(Integer.parseInt(move[0])), corner = phone.bounds(move[1] + " ");
        float x = corner.left + rows[0].length() * corner.width() / 2f;
        float y = fingerUnder(corner.top + rows.length * corner.height(), slot);
        send(DOWN, slot.centerX(), slot.centerY(), null);
        for (int i = 1; i <= 48; i++) {
            send(MOVE, slot.centerX() + (x - slot.centerX()) * i / 48, slot.centerY() + (y - slot.centerY()) * i / 48, null);
        }
        send(UP, x, y, nextMove());
        pause(12);
    }

    /** The lift shrinks near the tray: the last row is reached 14 dp above it, and from there the piece outruns the finger. */
    static float fingerUnder(int pieceBottom, Rect slot) {
        int aboveLastRow = phone.bounds("a8 ").bottom - pieceBottom;
        return Math.min(pieceBottom + LIFT, slot.top - 14 - aboveLastRow / 1.4f);
    }

    /** A used slot has no node, so this goes by the board's width. */
    static Rect slot(int number) {
        Rect any = phone.bounds("Piece ");
        int left = WIDTH / 2 + (2 * number - 5) * any.width() / 2;
        return new Rect(left, any.top, left + any.width(), any.bottom);
    }

    /** Two seconds to and fro above the board, where the piece's edge shows which event a frame has answered. */
    static void carry() {
        phone.pass(10);
        Rect slot = phone.bounds("Piece ");
        int top = phone.bounds("a1 ").top, row = top - 30, x = 130;
        int[] empty = new int[WIDTH];
        java.util.Arrays.setAll(empty, column -> Native.pixel(column, row));
        send(DOWN, slot.centerX(), slot.centerY(), null);
        send(MOVE, x, top + LIFT - 10, null);
        phone.rest();
        // The piece's own colour is looked for, since its shadow and rim may be as the scenery is.
        int inside = 20 + IntStream.range(0, WIDTH).filter(column -> Native.pixel(column, row) != empty[column]).findFirst().orElseThrow();
        int colour = Native.pixel(inside, row), offset = leftEdge(colour, row) - x;
        for (int i = 0; i < 2 * EVENTS_A_SECOND; i++) {
            x += i / 30 % 2 == 0 ? 3 : -3;
            int edge = x + offset;
            send(MOVE, x, top + LIFT - 10, () -> Math.abs(leftEdge(colour, row) - edge) <= 1);
        }
        phone.rest();
        send(CANCEL, x, top, null);
        check("the piece was seen", Math.abs(offset) < 130);
    }

    static int leftEdge(int colour, int row) {
        int x = 0;
        while (x < WIDTH && Native.pixel(x, row) != colour) x++;
        return x;
    }

    static BooleanSupplier nextMove() {
        long count = ++moves;
        return () -> phone.view.movesAnnounced() >= count;
    }

    /** The delay counts from the landing, though a board that can zoom must wait for the lift. */
    static void tap(String cell, BooleanSupplier answer) {
        Rect bounds = phone.bounds(cell + " ");
        boolean waitsForLift = phone.node("Zoom") != null;
        send(DOWN, bounds.centerX(), bounds.centerY(), waitsForLift ? null : answer);
        for (int i = 0; i < 4; i++) send(MOVE, bounds.centerX() + i, bounds.centerY(), null);
        send(UP, bounds.centerX() + 3, bounds.centerY(), waitsForLift ? answer : null);
        pause(4);
    }

    /** Its second move event is the first that is long enough for a swipe in any game. */
    static void swipe(Rect from, int x, int y, BooleanSupplier answer) {
        send(DOWN, from.centerX(), from.centerY(), null);
        for (int i = 1; i <= 14; i++) {
            int length = i == 1 ? 8 : 18 + 4 * i;
            send(i < 14 ? MOVE : UP, from.centerX() + x * length, from.centerY() + y * length, i == 2 ? answer : null);
        }
    }

    static void send(int action, float x, float y, BooleanSupplier answer) {
        if (answer != null) awaited.add(new Awaited(phone.refreshes, answer));
        phone.touch(action, x, y);
        pause(1);
    }

    /** For as long as this many events would take. */
    static void pause(int count) {
        for (int i = 0; i < count; i++) {
            if (++events % (EVENTS_A_SECOND / phone.hertz) == 0) phone.refresh();
        }
    }

    static String hint() throws Exception {
        String move = ask("hint", "move");
        ask("play " + move, "ok");
        return move;
    }

    static String ask(String command, String field) throws Exception {
        commands.println(command);
        String reply = replies.readLine();
        Matcher value = Pattern.compile("\"" + field + "\":\"?([^\",]*)").matcher(reply);
        check(command + " is answered: " + reply, reply.startsWith("{\"ok\":true") && value.find());
        return value.group(1);
    }
}
