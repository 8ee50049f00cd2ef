# Writes the manifest from the package in `cargo metadata`.
# It has what `cargo quad-apk` cannot express: the full configChanges, and the filters for links, shares and televisions.
def attributes: to_entries | map("\(.key)=\"\(.value | @html)\"") | join(" ");

def link_filter: "
      <intent-filter>
        <action android:name=\"android.intent.action.VIEW\" />
        <category android:name=\"android.intent.category.DEFAULT\" />
        <category android:name=\"android.intent.category.BROWSABLE\" />
        <data \(with_entries(.key |= "android:" + .) | attributes) />
      </intent-filter>";

# The page hands a link over under the first. Links to the page itself come straight here if the player allows it.
def link_filters: [
  {scheme: "quadrille", host: "open"},
  (env.QUADRILLE_URL // "" | capture("^(?<scheme>https?)://(?<host>[^/:]+)[^/]*(?<pathPrefix>.*)") | .pathPrefix |= sub("^$"; "/"))
] | map(link_filter) | add;

.version as $version | .metadata.android |
"<?xml version=\"1.0\" encoding=\"utf-8\"?>
<manifest xmlns:android=\"http://schemas.android.com/apk/res/android\" package=\"\(.package_name)\"
    android:versionCode=\"\(.version_code)\" android:versionName=\"\($version)\">
  <uses-sdk android:minSdkVersion=\"\(.min_sdk_version)\" android:targetSdkVersion=\"\(.target_sdk_version)\" />
  <uses-feature android:glEsVersion=\"0x000\(.opengles_version_major)000\(.opengles_version_minor)\" android:required=\"true\" />
  <uses-feature android:name=\"android.hardware.touchscreen\" android:required=\"false\" />
  <uses-feature android:name=\"android.hardware.gamepad\" android:required=\"false\" />
  <uses-feature android:name=\"android.software.leanback\" android:required=\"false\" />
  <application android:label=\"\(.label)\" android:icon=\"\(.icon)\" \(.application_attributes | attributes)>
    <activity android:name=\".MainActivity\" \(.activity_attributes | attributes)
        android:configChanges=\"colorMode|density|fontScale|fontWeightAdjustment|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode\">
      <intent-filter>
        <action android:name=\"android.intent.action.MAIN\" />
        <category android:name=\"android.intent.category.LAUNCHER\" />
        <category android:name=\"android.intent.category.LEANBACK_LAUNCHER\" />
      </intent-filter>
      <intent-filter>
        <action android:name=\"android.intent.action.SEND\" />
        <category android:name=\"android.intent.category.DEFAULT\" />
        <data android:mimeType=\"text/plain\" />
        <data android:mimeType=\"application/octet-stream\" />
      </intent-filter>\(link_filters)
    </activity>
  </application>
</manifest>"
