package android.os;

public class Build {
    public static class VERSION {
        public static int SDK_INT = Integer.parseInt(System.getenv("SMOKE_API"));
    }
}
