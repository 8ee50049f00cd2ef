package android.content;

public class Context {
    public static final ClipboardManager CLIPBOARD = new ClipboardManager();
    public static final android.content.res.Resources RESOURCES = new android.content.res.Resources();

    public Object getSystemService(String name) {
        return name.equals("clipboard") ? CLIPBOARD : new android.view.accessibility.AccessibilityManager();
    }
    public android.content.res.Resources getResources() { return RESOURCES; }
    public android.content.res.AssetManager getAssets() { return new android.content.res.AssetManager(); }
    public ContentResolver getContentResolver() { return new ContentResolver(); }
    public java.io.File getFilesDir() { return new java.io.File("files").getAbsoluteFile(); }
    public String getPackageName() { return "app.quadrille"; }
}
