import QtQuick
import Hiki

TitledPage {
    title: qsTr("About")

    ScrollColumn {
        anchors.fill: parent

        Paragraph {
            objectName: "about"
            text: qsTr("Hiki %1 is made with Qt (LGPL 3.0, and GPL 3.0 for its web platform), SQLite (public domain) and the font Inter (SIL Open Font License 1.1), and on the web DejaVu Sans (Bitstream Vera licence). It sends nothing anywhere.").arg(Qt.application.version)
        }

        PluginList {}
    }
}
