package android.os;

public class Handler {
    public Handler(Looper looper) {}
    public boolean post(Runnable task) { return postDelayed(task, 0); }

    public boolean postDelayed(Runnable task, long delay) {
        synchronized (Looper.QUEUE) { return Looper.QUEUE.add(new Looper.Message(task, SystemClock.uptimeMillis() + delay)); }
    }

    public void removeCallbacks(Runnable task) {
        synchronized (Looper.QUEUE) { Looper.QUEUE.removeIf(message -> message.task() == task); }
    }
}
