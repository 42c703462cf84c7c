<?xml version="1.0" encoding="utf-8"?>
<!-- It has no place for Qt's default permissions, since the app needs none. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
          package="local.hiki.Hiki"
          android:versionCode="-- %%INSERT_VERSION_CODE%% --"
          android:versionName="-- %%INSERT_VERSION_NAME%% --">
    <queries>
        <intent>
            <action android:name="android.intent.action.TTS_SERVICE"/>
        </intent>
    </queries>
    <application android:name="org.qtproject.qt.android.bindings.QtApplication"
                 android:label="Hiki"
                 android:icon="@mipmap/launcher"
                 android:enableOnBackInvokedCallback="false">
        <!-- A windowSoftInputMode would stop Qt from panning a field clear of the keyboard. -->
        <activity android:name="org.qtproject.qt.android.bindings.QtActivity"
                  android:configChanges="density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|uiMode"
                  android:exported="true"
                  android:launchMode="singleTop">
            <intent-filter>
                <action android:name="android.intent.action.MAIN"/>
                <category android:name="android.intent.category.LAUNCHER"/>
            </intent-filter>
            <meta-data android:name="android.app.lib_name"
                       android:value="-- %%INSERT_APP_LIB_NAME%% --"/>
            <meta-data android:name="android.app.extract_android_style" android:value="minimal"/>
        </activity>
    </application>
</manifest>
