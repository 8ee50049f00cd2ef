package android.content;

public class Intent {
    public final String action;
    public CharSequence text;
    public android.net.Uri data;
    public Intent(String action) { this.action = action; }
    public static Intent createChooser(Intent intent, CharSequence title) { return intent; }
    public Intent setType(String type) { return this; }
    public Intent addCategory(String category) { return this; }
    public Intent putExtra(String name, String value) { text = value; return this; }
    public CharSequence getCharSequenceExtra(String name) { return text; }
    public int getFlags() { return 0; }
    public android.net.Uri getData() { return data; }
}
