package android.os;

public class Handler {
    public record Message(Runnable task, long due) implements java.util.concurrent.Delayed {
        public long getDelay(java.util.concurrent.TimeUnit unit) { return unit.convert(java.time.Duration.ofNanos(due - System.nanoTime())); }
        public int compareTo(java.util.concurrent.Delayed other) { return Long.compare(due, ((Message) other).due); }
    }
    public Handler(Looper looper) {}
    public boolean post(Runnable task) { return postDelayed(task, 0); }
    public boolean postDelayed(Runnable task, long delay) { return Looper.QUEUE.add(new Message(task, System.nanoTime() + delay * 1_000_000)); }
    public void removeCallbacks(Runnable task) { Looper.QUEUE.removeIf(message -> message.task == task); }
}
