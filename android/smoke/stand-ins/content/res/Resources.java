package android.content.res;

public class Resources {
    private final Configuration configuration = new Configuration();
    private final android.util.DisplayMetrics metrics = new android.util.DisplayMetrics();

    public Configuration getConfiguration() { return configuration; }
    public android.util.DisplayMetrics getDisplayMetrics() { return metrics; }
}
