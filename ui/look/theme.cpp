#include "ui/look/theme.h"

#include "render/typeface.h"
#include "ui/look/icons.h"
#include "ui/look/keyboard_aids.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QProxyStyle>
#include <QPushButton>
#include <QStyleOption>

namespace pinhole {
namespace {

constexpr const char* darkProperty = "darkTheme";

// Each @name stands for a colour of the theme.
constexpr const char* styleSheet = R"(
QMainWindow::separator { background: @border; width: 1px; height: 1px; }
QMenuBar { background: @panel; }
QToolBar { background: @panel; border: none; border-bottom: 1px solid @border; padding: 1px 6px; spacing: 2px; }
QToolBar::separator { background: @border; width: 1px; margin: 7px 6px; }
QToolButton { border: 1px solid transparent; border-radius: 6px; padding: 4px; }
QToolButton:hover, QToolButton:checked { background: @tint; }
QToolButton:focus { border-color: @accent; }
QToolButton[role=tight] { padding: 0; }
QToolTip { background: @panel; color: @text; border: 1px solid @border; padding: 5px; }
QDockWidget { color: @muted; font-size: 11px; font-weight: 600; }
QDockWidget::title { background: @panel; padding: 3px 0 0 12px; }
QDockWidget::close-button, QDockWidget::float-button { border: none; background: transparent; }
QScrollArea { border: none; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: @border; border-radius: 3px; margin: 2px; min-height: 24px; min-width: 24px; }
QScrollBar::handle:hover { background: @muted; }
QScrollBar::handle:disabled { background: transparent; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QLineEdit { background: @background; border: 1px solid @border; border-radius: 5px; padding: 2px 3px; }
QLineEdit:focus { border-color: @accent; }
QLineEdit#search { background: @panel; border-radius: 8px; padding: 8px 12px; font-size: 16px; }
QSlider { min-height: 20px; }
QSlider:focus { background: @tint; border-radius: 6px; }
QSlider::groove:horizontal { height: 4px; background: @border; border-radius: 2px; }
QSlider::sub-page:horizontal { background: @accent; border-radius: 2px; }
QSlider::handle:horizontal { background: @accent; border: 2px solid @panel; width: 14px; margin: -7px 0; border-radius: 9px; }
QSlider::handle:horizontal:focus { border-color: @text; }
QPushButton { background: @panel; border: 1px solid @border; border-radius: 6px; padding: 6px 14px; outline: none; }
QPushButton:hover, QPushButton:checked { background: @tint; }
QPushButton:checked { color: @accent; border-color: @accent; }
QPushButton:focus { border: 2px solid @accent; padding: 5px 13px; }
QPushButton:disabled { color: @faint; }
QPushButton[role=primary] { background: @accent; border-color: @accent; color: @panel; font-weight: 600; }
QPushButton[role=primary]:focus { border-color: @text; }
QPushButton[role=primary]:disabled { background: @border; border-color: @border; color: @text; }
QPushButton[role=menu] { font-weight: 600; }
QPushButton[role=menu]:focus { background: @accent; color: @panel; }
QPushButton[role=segment] { padding: 3px 4px; }
QPushButton[role=segment]:focus { padding: 2px 3px; }
QPushButton[role=quiet] { background: transparent; border: 1px solid transparent; color: @accent; padding: 3px 4px; text-align: left; }
QPushButton[role=quiet]:hover { background: @tint; }
QPushButton[role=quiet]:focus { border-color: @accent; }
QPushButton[role=quiet]:disabled { color: @faint; }
QLabel[role=title] { font-size: 30px; font-weight: 700; }
QLabel[role=heading] { font-size: 21px; font-weight: 700; }
QLabel[role=caption] { font-size: 12px; font-weight: 700; color: @muted; }
QLabel[role=muted] { color: @muted; }
QLabel[role=good] { font-size: 12px; font-weight: 700; color: @good; }
QLabel[role=bad] { color: @bad; }
QLabel[role=key] { background: @background; border: 1px solid @border; border-radius: 5px; padding: 2px 8px; font-weight: 600; }
QFrame[role=card] { background: @background; border-radius: 8px; }
QFrame[role=sheet] { background: @panel; border: 1px solid @border; border-radius: 12px; }
QFrame[role=error] { background: @panel; border: 2px solid @bad; border-radius: 10px; }
QFrame[role=notice] { background: @panel; border: 2px solid @accent; border-radius: 10px; }
QTextBrowser { background: transparent; border: none; }
QTabBar::tab { background: @panel; color: @muted; border: none; border-bottom: 2px solid @border; padding: 4px 6px; font-size: 13px; }
QTabBar::tab:hover, QTabBar::tab:focus { background: @tint; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
pinhole--CodeEditor { background: @panel; }
QLabel#codeHelp { font-size: 13px; }
)";

/// Qt's Fusion, but for the few parts that a style sheet cannot draw.
class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_IndicatorCheckBox) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        const Palette& palette = currentPalette();
        const bool on = option->state.testFlag(State_On);
        const QRectF box = QRectF(option->rect).adjusted(0.75, 0.75, -0.75, -0.75);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(toQt(on ? palette.accent : palette[Ink::Muted]), 1.3));
        painter->setBrush(toQt(on ? palette.accent : palette.background));
        painter->drawRoundedRect(box, 3, 3);
        if (on) {
            const QPointF middle = box.center();
            painter->setPen(
                QPen(toQt(palette.panel), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter->drawPolyline(QList<QPointF>{middle + QPointF(-3.2, 0.3),
                                                 middle + QPointF(-1, 2.7),
                                                 middle + QPointF(3.2, -2.7)});
        }
        painter->restore();
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override {
        if (which == SP_TitleBarCloseButton || which == SP_DockWidgetCloseButton ||
            which == SP_LineEditClearButton) {
            return icon(Symbol::Close);
        }
        return which == SP_TitleBarNormalButton ? icon(Symbol::Up)
                                                : QProxyStyle::standardIcon(which, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_Slider_AbsoluteSetButtons) {
            return Qt::LeftButton; // a click on the groove takes the handle there
        }
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

QColor toQt(Color color) {
    return QColor::fromRgbF(color.r, color.g, color.b, color.a);
}

const Palette& currentPalette() {
    return paletteOf(qApp->property(darkProperty).toBool() ? Theme::Dark : Theme::Light);
}

void applyTheme(Theme theme) {
    const bool first = !qApp->property(darkProperty).isValid();
    qApp->setProperty(darkProperty, theme == Theme::Dark);
    const Palette& colors = currentPalette();
    const QColor faint = toQt(glm::mix(colors.panel, colors[Ink::Muted], 0.55F));

    QPalette palette(toQt(colors.panel), toQt(colors.panel));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, toQt(Ink::Text));
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, toQt(colors.background));
    palette.setColor(QPalette::PlaceholderText, toQt(Ink::Muted));
    palette.setColor(QPalette::Highlight, toQt(colors.accent));
    palette.setColor(QPalette::HighlightedText, toQt(colors.panel));
    palette.setColor(QPalette::Link, toQt(colors.accent));

    QString sheet = styleSheet;
    for (const auto& [name, color] : {std::pair("@panel", toQt(colors.panel)),
                                      {"@background", toQt(colors.background)},
                                      {"@border", toQt(colors.border)},
                                      {"@accent", toQt(colors.accent)},
                                      {"@tint", toQt(glm::mix(colors.panel, colors.accent, 0.13F))},
                                      {"@text", toQt(Ink::Text)},
                                      {"@muted", toQt(Ink::Muted)},
                                      {"@faint", faint},
                                      {"@good", toQt(Ink::Good)},
                                      {"@bad", toQt(Ink::Bad)}}) {
        sheet.replace(name, color.name());
    }
    if (first) {
        QApplication::setStyle(new Style);
        installKeyboardAids();
        QApplication::setFont(interfaceFont(interfacePixels));
    }
    QApplication::setPalette(palette);
    qApp->setStyleSheet(sheet);
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QPushButton* makeButton(const QString& text, const char* role) {
    auto* button = new QPushButton(QString(text).replace('&', "&&"));
    button->setProperty("role", role);
    button->setAccessibleName(text);
    button->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the scene
    return button;
}

} // namespace pinhole
