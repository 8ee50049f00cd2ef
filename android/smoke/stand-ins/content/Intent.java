package android.content;

public class Intent {
    public static final String EXTRA_TEXT = "android.intent.extra.TEXT", EXTRA_STREAM = "android.intent.extra.STREAM";
    public final String action;
    public final java.util.Map<String, Object> extras = new java.util.HashMap<>();
    public android.net.Uri data;
    public Intent(String action) { this.action = action; }
    public static Intent createChooser(Intent intent, CharSequence title) { return intent; }
    public Intent setType(String type) { return this; }
    public Intent addCategory(String category) { return this; }
    public Intent putExtra(String name, String value) { extras.put(name, value); return this; }
    public android.os.Parcelable getParcelableExtra(String name) { return (android.os.Parcelable) extras.get(name); }
    public CharSequence getCharSequenceExtra(String name) { return (CharSequence) extras.get(name); }
    public int getFlags() { return 0; }
    public android.net.Uri getData() { return data; }
}
