package android.view;

public class KeyEvent {
    private final int action, code;
    public KeyEvent(int action, int code) { this.action = action; this.code = code; }
    public int getAction() { return action; }
    public int getKeyCode() { return code; }
    public boolean isCanceled() { return false; }
    public int getUnicodeChar() { return 0; }
}
