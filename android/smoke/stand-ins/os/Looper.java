package android.os;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

public class Looper {
    record Message(Runnable task, long due) {}

    static final List<Message> QUEUE = new ArrayList<>();
    private static final Thread UI_THREAD = Thread.currentThread();

    public static Looper getMainLooper() { return null; }

    /** Runs the first message that is due, and returns whether there was one. */
    public static boolean runDue() {
        Message first;
        synchronized (QUEUE) {
            first = QUEUE.stream().min(Comparator.comparingLong(Message::due)).orElse(null);
            if (first == null || first.due > SystemClock.uptimeMillis()) return false;
            QUEUE.remove(first);
        }
        first.task.run();
        return true;
    }

    public static void requireUiThread() {
        if (Thread.currentThread() != UI_THREAD) throw new IllegalStateException("only the UI thread may touch a view");
    }
}
