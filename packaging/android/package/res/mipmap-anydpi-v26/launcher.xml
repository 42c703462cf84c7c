<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/ember"/>
    <foreground>
        <!-- The picture is qml/art/hiki.svg, drawn by rsvg-convert 324 pixels wide. -->
        <inset android:drawable="@drawable/hiki" android:inset="18%"/>
    </foreground>
</adaptive-icon>
