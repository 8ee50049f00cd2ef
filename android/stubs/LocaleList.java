package android.os;

/** Compile-only: added in API 24. */
public final class LocaleList {
    public static native LocaleList getDefault();
    public native String toLanguageTags();
}
