package android.provider;

public class Settings {
    public static class Global {
        public static float getFloat(android.content.ContentResolver resolver, String name, float usual) { return usual; }
    }
    public static class Secure {
        public static int getInt(android.content.ContentResolver resolver, String name, int usual) { return usual; }
    }
}
