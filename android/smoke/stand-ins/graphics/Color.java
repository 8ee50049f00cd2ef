package android.graphics;

public class Color {
    public static int parseColor(String hex) { return Integer.parseInt(hex.substring(1), 16); }
    public static int green(int color) { return color >> 8 & 255; }
}
