#pragma once

#include <QWidget>

#include <functional>

class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace pinhole {

/// Dims its parent and shows one page of a menu over it. Arrows choose, and Enter presses.
class MenuSheet : public QWidget {
    Q_OBJECT

public:
    explicit MenuSheet(QWidget* parent);

    /// Begins a new page, with a column of buttons and room beside it. Esc calls `escape`.
    void begin(const QString& title, const QString& text, std::function<void()> escape);
    QPushButton* addButton(const QString& text, const std::function<void()>& action);

    /// For a page whose choices all stand at the side. Call it after they are added.
    void addButtonBelow(const QString& text, const std::function<void()>& action);

    /// Enter in it presses the page's first button.
    QLineEdit* addField(const QString& label, const QString& text);

    [[nodiscard]] QVBoxLayout* column() const { return column_; }
    [[nodiscard]] QGridLayout* side() const { return side_; }

    /// Shows the page, with the focus on the button given or else on the first.
    void present(QWidget* focus = nullptr);

    /// The text of the button that has the focus, by which focusButton() finds it on a later page.
    [[nodiscard]] QString focusedButton() const;
    void focusButton(const QString& text);

    /// For a page that comes unasked, while the player may still be firing. Space, and Enter if the
    /// game uses it, do nothing until they have rested a moment.
    void awaitRest(bool ofEnterToo);

    /// Says on the page why what was asked cannot be done.
    void complain(const QString& message);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void shownChanged(bool shown);

protected:
    bool event(QEvent* event) override;

    /// Goes round the page. Behind it, the focus could not be seen.
    bool focusNextPrevChild(bool next) override;

    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QScrollArea* scroll_;
    QVBoxLayout* column_ = nullptr;
    QGridLayout* side_ = nullptr;
    QPushButton* first_ = nullptr;
    std::function<void()> escape_;
    QLabel* complaint_ = nullptr;
};

} // namespace pinhole
