#include "ui/game/option_rows.h"

#include "ui/look/layouts.h"
#include "ui/look/theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace pinhole {

QWidget* makePlayOptionRows(PlayOptions& options, bool withMouse) {
    auto* rows = new QWidget;
    auto* grid = makeLayout<QGridLayout>(rows, {6, 6, 6, 10}, 4);
    grid->setVerticalSpacing(10);
    grid->setColumnMinimumWidth(0, 98); // in line with the game's own rows
    int row = 0;
    const auto addSlider = [&](const QString& name, int& percent, int least, int most) {
        auto* slider = new QSlider(Qt::Horizontal);
        QLabel* number = makeLabel(QObject::tr("%1%").arg(percent));
        number->setFixedWidth(52);
        number->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        slider->setAccessibleName(name);
        slider->setRange(least, most);
        slider->setSingleStep(5);
        slider->setValue(percent);
        QObject::connect(slider, &QSlider::valueChanged, [&options, &percent, number](int value) {
            percent = value;
            number->setText(QObject::tr("%1%").arg(value));
            options.store();
        });
        grid->addWidget(makeLabel(name), row, 0);
        grid->addWidget(slider, row, 1);
        grid->addWidget(number, row++, 2);
    };
    const auto addFlag = [&](const QString& name, bool& flag) {
        auto* box = new QCheckBox(name);
        box->setAccessibleName(name);
        box->setChecked(flag);
        QObject::connect(box, &QCheckBox::toggled, [&options, &flag](bool on) {
            flag = on;
            options.store();
        });
        grid->addWidget(box, row++, 0, 1, 3);
    };
    addSlider(QObject::tr("Volume"), options.volume, 0, 100);
    addFlag(QObject::tr("Mute"), options.mute);
    if (withMouse) {
        addSlider(QObject::tr("Mouse speed"), options.sensitivity, PlayOptions::leastSensitivity,
                  PlayOptions::mostSensitivity);
        addFlag(QObject::tr("Invert up and down"), options.invertMouse);
        addFlag(QObject::tr("Drag to look, and leave the pointer free"), options.dragToLook);
    }
    return rows;
}

} // namespace pinhole
