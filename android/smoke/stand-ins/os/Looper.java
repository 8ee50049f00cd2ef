package android.os;

public class Looper {
    public static final java.util.concurrent.DelayQueue<Handler.Message> QUEUE = new java.util.concurrent.DelayQueue<>();
    public static Looper getMainLooper() { return null; }
}
