#pragma once

class QWidget;
class QString;

namespace pinhole {

/// For the whole application: Enter presses the button or opens the list that has the focus, and a
/// view or a panel that is reached with Tab gets a ring. Qt gives neither outside dialogs.
void installKeyboardAids();

/// For a widget that has had the focus all along, and is now worked by the keyboard.
void showFocusRing(QWidget& focused);

/// Whether the keyboard, and not the mouse or the program, gave it the focus that it has.
bool hasFocusRing(const QWidget& widget);

/// A line at the foot of the widget's ring, which says what the keys do there. Empty for none.
void setKeyHint(QWidget& widget, const QString& hint);

} // namespace pinhole
