package android.content.res;

public class Configuration {
    public int uiMode, smallestScreenWidthDp = 360;
    public String locales = "en";
    public float fontScale = 1;
}
