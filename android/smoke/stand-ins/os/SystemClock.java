package android.os;

public class SystemClock {
    public static volatile long nanoseconds = 100_000_000_000L;

    public static long uptimeMillis() { return nanoseconds / 1_000_000; }
}
