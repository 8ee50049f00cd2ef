package android.content;

public class Context {
    public final ClipboardManager clipboard = new ClipboardManager();
    private final android.content.res.Resources resources = new android.content.res.Resources();
    public Object getSystemService(String name) {
        return name.equals("clipboard") ? clipboard : new android.view.accessibility.AccessibilityManager();
    }
    public android.content.res.Resources getResources() { return resources; }
    public ContentResolver getContentResolver() { return new ContentResolver(); }
    public java.io.File getFilesDir() { return new java.io.File("files").getAbsoluteFile(); }
    public String getPackageName() { return "app.quadrille"; }
}
