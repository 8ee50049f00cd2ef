package android.provider;

public class Settings {
    public static volatile boolean failsOnce;

    public static class Global {
        public static float getFloat(android.content.ContentResolver resolver, String name, float usual) {
            if (!failsOnce) return usual;
            failsOnce = false;
            throw new IllegalStateException("thrown on purpose by the smoke run");
        }
    }

    public static class Secure {
        public static int getInt(android.content.ContentResolver resolver, String name, int usual) { return usual; }
    }
}
