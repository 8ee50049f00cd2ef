package android.content.res;

public class Configuration {
    public int uiMode;
    public float fontScale = 1;
}
