#include "ui/game/menu_sheet.h"

#include "ui/look/layouts.h"
#include "ui/look/theme.h"
#include "ui/panels/number_box.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>

namespace pinhole {
namespace {

constexpr int restMilliseconds = 1200;

/// A button lights up under the mouse, in the gold of the games' displays, whatever the theme.
constexpr const char* litButton =
    "QPushButton:hover:enabled { background: #FFD25A; border-color: #E09A1A; color: #1B2433; }";

/// Whether Tab halts there. Of a row of choices, it halts only at the one that is made.
bool isStop(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const bool passedOver = button != nullptr && button->autoExclusive() && !button->isChecked();
    return widget.isVisible() && widget.isEnabled() && widget.focusProxy() == nullptr &&
           (widget.focusPolicy() & Qt::TabFocus) != 0 && !passedOver;
}

/// In the next column that way, the one most nearly level with it. Null if there is no column.
QWidget* buttonBeside(const QScrollArea& page, const QWidget& from, int direction) {
    QWidget* nearest = nullptr;
    std::pair<int, int> least;
    for (QPushButton* button : page.widget()->findChildren<QPushButton*>()) {
        const QPoint way = button->mapTo(&page, QPoint()) - from.mapTo(&page, QPoint());
        const std::pair distance(direction * way.x(), std::abs(way.y()));
        const bool beside = distance.first >= (direction > 0 ? from.width() : button->width());
        if (isStop(*button) && !button->autoExclusive() && beside &&
            (nearest == nullptr || distance < least)) {
            nearest = button;
            least = distance;
        }
    }
    return nearest;
}

/// For the controls in which Left and Right would not do so by themselves. False for any other.
bool changeOption(QObject& control, bool onward, bool firstPress) {
    const auto send = [&control](Qt::Key key) {
        QKeyEvent turned(QEvent::KeyPress, key, {});
        control.event(&turned);
    };
    if (auto* number = qobject_cast<NumberBox*>(&control);
        number != nullptr && !number->isModified()) {
        send(onward ? Qt::Key_Up : Qt::Key_Down);
        number->selectAll(); // so that typing replaces it
        return true;
    }
    auto* box = qobject_cast<QCheckBox*>(&control);
    const bool isList = qobject_cast<QComboBox*>(&control) != nullptr;
    if (firstPress && box != nullptr) {
        box->click();
    } else if (firstPress && isList) {
        send(onward ? Qt::Key_Down : Qt::Key_Up);
    }
    return box != nullptr || isList;
}

/// Swallows the keys of play for the whole application, so that no button hears of them.
class RestGuard final : public QObject {
public:
    RestGuard(QWidget& page, bool ofEnterToo)
        : QObject(&page), page_(page), ofEnterToo_(ofEnterToo) {
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress) {
            return false;
        }
        const int key = dynamic_cast<const QKeyEvent&>(*event).key();
        const bool fires = key == Qt::Key_Space ||
                           (ofEnterToo_ && (key == Qt::Key_Return || key == Qt::Key_Enter));
        if (rested_.hasExpired() || !page_.isVisible()) {
            qApp->removeEventFilter(this);
            return false;
        }
        if (fires) {
            rested_.setRemainingTime(restMilliseconds);
        }
        return fires;
    }

private:
    QWidget& page_;
    bool ofEnterToo_;
    QDeadlineTimer rested_{restMilliseconds};
};

} // namespace

MenuSheet::MenuSheet(QWidget* parent) : QWidget(parent), scroll_(new QScrollArea) {
    setObjectName("menu");
    scroll_->setWidgetResizable(true);
    scroll_->setFocusPolicy(Qt::NoFocus);
    scroll_->viewport()->setAutoFillBackground(false);
    makeLayout<QVBoxLayout>(this, {}, 0)->addWidget(scroll_);
    setFocusPolicy(Qt::ClickFocus);
    parent->installEventFilter(this);
    hide();
}

void MenuSheet::begin(const QString& title, const QString& text, std::function<void()> escape) {
    escape_ = std::move(escape);
    first_ = nullptr;
    if (isVisible()) {
        setFocus(); // or it would leave with the old page
    }

    auto* sheet = new QFrame;
    sheet->setProperty("role", "sheet");
    sheet->setStyleSheet(litButton);
    auto* inside = makeLayout<QVBoxLayout>(sheet, {28, 20, 28, 26}, 8);
    QLabel* heading = makeLabel(title, "title");
    heading->setObjectName("menuTitle");
    heading->setWordWrap(title.size() > 24);
    inside->addWidget(heading);
    if (!text.isEmpty()) {
        QLabel* label = makeLabel(text);
        label->setWordWrap(true);
        inside->addWidget(label);
    }
    complaint_ = makeLabel("", "bad");
    complaint_->setObjectName("menuComplaint");
    complaint_->setWordWrap(true);
    inside->addWidget(complaint_);
    complaint_->hide();
    auto* body = makeLayout<QHBoxLayout>(nullptr, {0, 8, 0, 0}, 32);
    column_ = makeLayout<QVBoxLayout>(nullptr, {}, 6);
    side_ = makeLayout<QGridLayout>(nullptr, {}, 6);
    side_->setAlignment(Qt::AlignTop);
    body->addLayout(column_);
    body->addLayout(side_);
    inside->addLayout(body);

    auto* page = new QWidget;
    auto* centered = makeLayout<QGridLayout>(page, {40, 8, 8, 8}, 0);
    centered->addWidget(sheet, 1, 0);
    centered->setRowStretch(0, 1);
    centered->setRowStretch(2, 1);
    centered->setColumnStretch(1, 1);
    replaceContents(*scroll_, page);
    page->setAutoFillBackground(false);
}

QPushButton* MenuSheet::addButton(const QString& text, const std::function<void()>& action) {
    QPushButton* button = makeButton(text, "menu");
    button->setMinimumWidth(230);
    first_ = first_ != nullptr ? first_ : button;
    column_->addWidget(button);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

void MenuSheet::addButtonBelow(const QString& text, const std::function<void()>& action) {
    first_ = makeButton(text, "quiet");
    side_->addWidget(first_, side_->rowCount(), 0, Qt::AlignLeft);
    connect(first_, &QPushButton::clicked, this, action);
}

void MenuSheet::present(QWidget* focus) {
    for (QWidget* widget : scroll_->widget()->findChildren<QWidget*>()) {
        if (widget->focusPolicy() != Qt::NoFocus && widget->window() == window()) {
            widget->installEventFilter(this);
        }
    }
    column_->setAlignment(Qt::AlignTop);
    setGeometry(parentWidget()->rect());
    show();
    raise();
    QWidget* focused = focus != nullptr ? focus : first_;
    focused->setFocus();
    // The page is laid out later. If it proves too tall, the focus goes round to its top.
    connect(scroll_->verticalScrollBar(), &QScrollBar::rangeChanged, focused,
            [this, focused, chosen = focus != nullptr] {
                const QRect place(focused->mapTo(scroll_->viewport(), QPoint()), focused->size());
                if (!focused->hasFocus() || scroll_->viewport()->rect().contains(place)) {
                    return;
                }
                if (chosen) {
                    scroll_->ensureWidgetVisible(focused);
                } else {
                    focusNextPrevChild(true);
                }
            });
}

void MenuSheet::awaitRest(bool ofEnterToo) {
    new RestGuard(*scroll_->widget(), ofEnterToo);
}

QString MenuSheet::focusedButton() const {
    const auto* button = qobject_cast<QPushButton*>(focusWidget());
    return button != nullptr ? button->text() : QString();
}

void MenuSheet::focusButton(const QString& text) {
    for (QPushButton* button : scroll_->widget()->findChildren<QPushButton*>()) {
        if (button->text() == text) {
            button->setFocus();
        }
    }
}

QLineEdit* MenuSheet::addField(const QString& label, const QString& text) {
    auto* field = new QLineEdit(text);
    field->setAccessibleName(label);
    field->setMinimumSize(320, 32);
    column_->addWidget(makeLabel(label, "caption"));
    column_->addWidget(field);
    column_->addSpacing(6);
    connect(field, &QLineEdit::returnPressed, this, [this] { first_->click(); });
    return field;
}

void MenuSheet::complain(const QString& message) {
    complaint_->setText(message);
    complaint_->show();
    scroll_->ensureWidgetVisible(complaint_);
}

bool MenuSheet::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parentWidget()) {
        if (event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
        }
        return false;
    }
    const auto* stroke = dynamic_cast<QKeyEvent*>(event);
    if (stroke == nullptr || event->type() == QEvent::ShortcutOverride) {
        return false;
    }
    // A key still held from play must not work the menu.
    const bool pressed = event->type() == QEvent::KeyPress && !stroke->isAutoRepeat();
    // These always move on. Left and Right change a control's value.
    if (stroke->key() == Qt::Key_Up || stroke->key() == Qt::Key_Down) {
        if (pressed) {
            focusNextPrevChild(stroke->key() == Qt::Key_Down);
        }
        return true;
    }
    const bool sideways = stroke->key() == Qt::Key_Left || stroke->key() == Qt::Key_Right;
    if (sideways && event->type() == QEvent::KeyPress &&
        changeOption(*watched, stroke->key() == Qt::Key_Right, pressed)) {
        return true;
    }
    const auto* button = qobject_cast<QAbstractButton*>(watched);
    if (button != nullptr && !button->autoExclusive() && pressed && sideways) {
        if (QWidget* next =
                buttonBeside(*scroll_, *button, stroke->key() == Qt::Key_Left ? -1 : 1)) {
            next->setFocus(Qt::TabFocusReason);
            scroll_->ensureWidgetVisible(next);
            return true;
        }
    }
    return button != nullptr && stroke->isAutoRepeat();
}

bool MenuSheet::event(QEvent* event) {
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        emit shownChanged(event->type() == QEvent::ShowToParent);
    }
    return QWidget::event(event);
}

bool MenuSheet::focusNextPrevChild(bool next) {
    QWidget* start = focusWidget() != nullptr ? focusWidget() : this;
    QWidget* widget = start;
    do {
        widget = next ? widget->nextInFocusChain() : widget->previousInFocusChain();
    } while (widget != start && !(isAncestorOf(widget) && isStop(*widget)));
    widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    scroll_->ensureWidgetVisible(widget);
    return true;
}

void MenuSheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), QColor(10, 14, 22, 110));
}

void MenuSheet::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && escape_ && !event->isAutoRepeat()) {
        const auto escape = escape_; // a copy, since it may begin another page
        escape();
    } else if (hasFocus()) {
        first_->setFocus();
    }
}

} // namespace pinhole
