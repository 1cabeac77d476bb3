#pragma once

#include "course/record_book.h"
#include "ui/home/entry_card.h"
#include "ui/labs.h"

#include <QScrollArea>
#include <QTimer>

class QGridLayout;
class QLabel;
class QLineEdit;

namespace pinhole {

/// Every lab and game in teaching order, with a search and the student's progress.
class HomePage : public QScrollArea {
    Q_OBJECT

public:
    HomePage(Labs& labs, gpu::Device& device, const RecordBook& records);

    /// Draws the thumbnails again, as a new theme needs.
    void forgetPictures();

signals:
    void chosen(const std::string& id);
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    void drawNextPicture();

    Labs& labs_;
    gpu::Device& device_;
    const RecordBook& records_;
    QWidget* column_;
    QLineEdit* search_;
    QLabel* nothing_;
    QGridLayout* grid_;
    std::vector<EntryCard*> cards_;
    std::map<EntryCard*, QString> searchText_;
    QTimer pictureTimer_;
};

} // namespace pinhole
