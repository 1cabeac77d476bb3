#include "inspect/specimens.h"
#include "labs/catalog.h"
#include "ui/inspector/narration.h"
#include "ui/inspector/panes.h"
#include "ui/inspector/report_view.h"
#include "ui/look/layouts.h"

#include <QScrollBar>

namespace pinhole {
namespace {

class StoryPane final : public Pane {
public:
    explicit StoryPane(Inspection& inspection)
        : Pane(inspection), text_(new ReportView(Words::tr("Story"))) {
        makeLayout<QVBoxLayout>(this, {}, 0)->addWidget(text_);
        connect(&inspection, &Inspection::explained, this, &Pane::outdate);
        connect(text_, &ReportView::followed, this, &StoryPane::follow);
    }

private:
    void refresh() override {
        Report report(Report::Medium::Window);
        const std::optional<Inspection::Explanation>& told = inspection().explanation();
        if (!told) {
            report.heading(Words::tr("Click any pixel"));
            report.say(Words::tr("You get its story: each triangle that covered it, the one that "
                                 "won, and every number from its vertices to its colour. The arrow "
                                 "keys move to the next pixel."));
            report.say(Words::tr("The cards below the picture are the frame's passes. The slider "
                                 "builds it one draw at a time."));
            text_->present(report);
            return;
        }
        if (inspection().canGoBack()) {
            Report::Cell back(Words::tr("← Back to the pixel that read this one"));
            back.address = "back:";
            report.say(back);
        }
        tellStory(report, inspection().capture(), *told);

        // A step to the next pixel leaves the reader at the same lines.
        const bool near =
            inspection().moment() == shownAt_ && glm::length(vec2(told->story.pixel - shown_)) < 2;
        const int scrolled = near ? text_->verticalScrollBar()->value() : 0;
        text_->present(report);
        text_->verticalScrollBar()->setValue(scrolled);
        shown_ = told->story.pixel;
        shownAt_ = inspection().moment();
    }

    [[nodiscard]] const inspect::LookUp& lookUpAt(const QString& number) const {
        return std::get<inspect::LookUp>(
            inspection().explanation()->anatomy->readings.at(number.toUInt()));
    }

    /// Null if the shader read no texture but what passes have drawn.
    [[nodiscard]] const inspect::LookUp* firstPicture() const {
        for (const auto& reading : inspection().explanation()->anatomy->readings) {
            const auto* lookUp = std::get_if<inspect::LookUp>(&reading);
            if (lookUp != nullptr && lookUp->texture != nullptr && !lookUp->texture->drawn) {
                return lookUp;
            }
        }
        return nullptr;
    }

    void open(const Entry& lab, const std::string& stage, const inspect::LookUp* lookUp = nullptr) {
        inspection().withGpu([&](inspect::Replay& replay) {
            const Inspection::Explanation& told = *inspection().explanation();
            Specimen specimen =
                specimenOf(replay.capture(), told.story, *told.fragment, *told.anatomy, lookUp);
            specimen.stage = stage;
            QString remark;
            if (&lab == labTeaching(stages::vertices) && !stage.empty()) {
                remark = Words::tr("Your triangle, in this lab's world and light. Divide and "
                                   "Viewport give the same results; later pixels are larger.");
                if (swapsCorners(replay.capture(), told.story.fragments.at(*told.fragment))) {
                    remark += " " + Words::tr("B and C are swapped, to keep its front.");
                }
            }
            emit inspection().workspace().visitRequested(
                lab.id, lab.adopt ? lab.adopt(specimen) : std::vector<Assignment>(), remark);
        });
    }

    void follow(const QString& word, const QString& rest) {
        if (!inspection().explanation()) {
            return;
        }
        if (word == "back") {
            inspection().goBack();
        } else if (word == "fragment") {
            inspection().takeApart(rest.toUInt());
        } else if (word == "follow") {
            const inspect::LookUp::Tap& tap =
                lookUpAt(rest.section(',', 0, 0)).taps.at(rest.section(',', 1).toUInt());
            inspection().follow(*tap.source, *tap.texel);
        } else if (word == "texels") {
            open(*labTeaching(stages::texels), stages::texels, &lookUpAt(rest));
        } else if (word == "stage") {
            open(*labTeaching(rest.toStdString()), rest.toStdString());
        } else {
            open(entryNamed(rest.toStdString()), "", firstPicture());
        }
    }

    ReportView* text_;
    ivec2 shown_{-10};
    inspect::Moment shownAt_;
};

} // namespace

Pane* makeStoryPane(Inspection& inspection) {
    return new StoryPane(inspection);
}

} // namespace pinhole
