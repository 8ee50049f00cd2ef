package android.util;

public class DisplayMetrics {
    public int widthPixels, heightPixels;
    public float density;
}
