#pragma once

#include "course/record_book.h"
#include "ui/home/entry_card.h"
#include "ui/labs.h"

#include <QFileSystemWatcher>
#include <QScrollArea>
#include <QTimer>

class QBoxLayout;
class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace pinhole {

/// Every lab and game in teaching order, or the weeks of a course, with a search and the student's
/// progress.
class HomePage : public QScrollArea {
    Q_OBJECT

public:
    HomePage(Labs& labs, gpu::Device& device, const RecordBook& records);

    /// Shows the course with this index, now and after a restart, and follows the edits to it. With
    /// an empty path, shows the catalogue. Throws Error, and then nothing changes.
    void openCourse(const std::string& path);

    /// Draws the thumbnails again, as a new theme needs.
    void forgetPictures();

signals:
    void chosen(const std::string& id);
    void itemChosen(const CourseItem& item);
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Section {
        QWidget* widget = nullptr;
        QGridLayout* grid = nullptr;
        QWidget* heading = nullptr; ///< null for the catalogue
        QString words;              ///< of the heading
        std::vector<EntryCard*> cards;
    };

    void tryCourse(const std::string& path);
    void fill(const std::optional<Course>& course);
    Section& addSection();
    void addCard(Section& section, EntryCard* card);
    void refresh();
    void refresh(EntryCard& card);
    void arrange();
    [[nodiscard]] std::vector<EntryCard*> matchesIn(const Section& section);
    [[nodiscard]] bool isNamed(const EntryCard& card) const;
    void moveFocus(int arrow);
    void drawNextPicture();
    [[nodiscard]] Session thumbnailOf(const EntryCard& card);

    Labs& labs_;
    gpu::Device& device_;
    const RecordBook& records_;
    QWidget* column_;
    QLabel* title_;
    QLabel* subtitle_;
    QPushButton* switch_;
    QLineEdit* search_;
    QLabel* nothing_;
    QBoxLayout* list_;
    std::vector<Section> sections_;
    std::vector<EntryCard*> cards_;
    std::vector<EntryCard*> shown_; ///< those that match the search, as they stand
    EntryCard* opened_ = nullptr;
    std::map<EntryCard*, QString> searchText_;
    std::string course_;                    ///< empty for the catalogue
    std::string lastCourse_{shippedCourse}; ///< that the switch leads to
    std::string courseBytes_;
    QFileSystemWatcher courseFiles_;
    QTimer reloadTimer_;
    QTimer pictureTimer_;
};

/// readCourse(), for the labs and games of the catalogue.
Course readCourse(const std::string& path);

} // namespace pinhole
