#pragma once

#include <QBoxLayout>
#include <QScrollArea>

namespace pinhole {

/// A layout with these margins and spacing, which Qt's constructors do not take.
template <class Layout>
Layout* makeLayout(QWidget* parent, QMargins margins, int spacing) {
    auto* layout = parent != nullptr ? new Layout(parent) : new Layout;
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    return layout;
}

/// Makes Tab visit the widgets in `layout` in the order they stand, after they were rearranged.
/// Returns the last one.
QWidget* orderTabs(QLayout* layout, QWidget* previous);

/// Gives the area new contents. The old ones may be in the middle of handling a click.
void replaceContents(QScrollArea& area, QWidget* contents);

} // namespace pinhole
