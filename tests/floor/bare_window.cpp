#include "app/window/first_frame.h"

#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    QQmlApplicationEngine engine;
    engine.loadData(R"(
        import QtQuick
        Window {
            width: 1280; height: 800; visible: true
            ListView {
                anchors.fill: parent
                model: 10000
                delegate: Text { height: 60; text: "Row " + index }
            }
        })");
    app::logFirstFrame(*qobject_cast<QQuickWindow*>(engine.rootObjects().constFirst()));
    return QGuiApplication::exec();
}
