#include "ui/marking/summary_page.h"

#include "core/digits.h"
#include "core/text.h"
#include "ui/marking/html.h"

#include <QUrl>

#include <cmath>

namespace pinhole::marking {
namespace {

using namespace html;

std::string studentsText(size_t count) {
    return counted(count, "student");
}

/// The cells are HTML.
std::string row(std::span<const std::string> cells, const std::string& tag = "td") {
    std::string text;
    for (const std::string& cell : cells) {
        text +=
            concat("<", tag, R"( class="rule" align="left" valign="top">)", cell, "</", tag, ">");
    }
    return concat("<tr>", text, "</tr>\n");
}

std::string section(const std::string& title, const std::string& rows) {
    return rows.empty()
               ? ""
               : concat(heading(2, title, "", ""), R"(<table width="100%">)", rows, "</table>\n");
}

std::string barRow(const std::string& label, size_t count, size_t most, const std::string& figure) {
    const size_t percent = count == 0 ? 0 : std::max<size_t>(100 * count / most, 1);
    const auto part = [](size_t width, const char* color) {
        return width == 0
                   ? ""
                   : concat("<td width=\"", width, "%\" bgcolor=\"", color, "\">&nbsp;</td>");
    };
    return concat(
        R"(<tr><td class="cell" width="32%">)", escaped(label),
        R"(</td><td class="cell" width="54%"><table width="100%" role="presentation"><tr>)",
        part(percent, "#2f7fc1"), part(100 - percent, "#edf0f4"),
        R"(</tr></table></td><td class="cell" nowrap>)", element("span", figure, "muted"),
        "</td></tr>\n");
}

std::string kindOf(Verdict verdict) {
    return verdict == Verdict::Untouched ? "Not attempted"
           : verdict == Verdict::Broken  ? "Does not compile, or is refused"
           : verdict == Verdict::Hanging ? "Runs for too long"
                                         : "Wrong in another way";
}

} // namespace

void SummaryPage::add(const Standing& standing) {
    const Result& result = standing.result;
    const std::string link =
        concat("<a href=\"feedback/",
               QUrl::toPercentEncoding(QString::fromStdString(standing.page)).toStdString(), "\">",
               escaped(standing.name), "</a>");
    Cells cells{link, element("b", markText(standing.total()))};
    for (size_t i = 0; i < passes_.size(); ++i) {
        const bool full = standing.score(i) >= homework_.tasks[i].points;
        passes_[i] += full ? 1 : 0;
        cells.push_back(element("span", markText(standing.score(i)), full ? "" : "bad"));
    }
    const std::string status = standing.status();
    cells.push_back(element("span", status.substr(0, status.find(':')), "muted"));
    classRows_ += row(cells);

    if (result.tasks.empty()) {
        unmarkedRows_ +=
            row(Cells{link, element("span", nameOf(result.status), "bad"), escaped(result.reason)});
    }
    if (!result.notes.empty()) {
        noteRows_ += row(Cells{link, escaped(join(result.notes, " "))});
    }
    for (const TaskReport& task : result.tasks) {
        if (task.judged.verdict != Verdict::Passed) {
            addToGroup(task);
        }
    }
    links_.push_back(link);
    totals_.push_back(standing.total());
}

void SummaryPage::addToGroup(const TaskReport& task) {
    const TaskResult& judged = task.judged;
    const bool known = !judged.mistake.empty();
    const std::string title = known ? judged.mistake : kindOf(judged.verdict);
    const bool perTask = !known && judged.verdict == Verdict::Wrong;
    Group& group = groups_[{known, perTask ? concat(title, judged.id) : title}];
    if (group.students.empty()) {
        group = {title, judged.explanation, known};
    }
    if (known && !group.example && !task.pictures.empty()) {
        group.example = Picture{"An example", task.pictures[0].png};
    }
    if (std::ranges::find(group.tasks, judged.title) == group.tasks.end()) {
        group.tasks.push_back(judged.title);
    }
    if (group.students.empty() || group.students.back() != links_.size()) {
        group.students.push_back(links_.size());
    }
}

std::string SummaryPage::figures() const {
    constexpr int bands = 5;
    std::array<size_t, bands + 1> counts{}; // the last is for full marks
    for (const double total : totals_) {
        const double share = homework_.points() > 0 ? total / homework_.points() : 1;
        ++counts.at(static_cast<size_t>(std::min(share, 1.0) * bands + 1e-9));
    }
    std::string spread;
    for (int band = bands; band >= 0; --band) {
        const int from = 100 / bands * band;
        spread +=
            barRow(band == bands ? "Full marks" : concat(from, " to ", from + 100 / bands - 1, "%"),
                   counts.at(band), totals_.size(), studentsText(counts.at(band)));
    }
    std::string tasks;
    for (size_t i = 0; i < passes_.size(); ++i) {
        tasks += barRow(concat(i + 1, ". ", homework_.tasks[i].title), passes_[i], totals_.size(),
                        concat(passes_[i], " of ", totals_.size()));
    }
    return section("Marks", spread) + section("Tasks solved", tasks);
}

std::string SummaryPage::groups(bool known) const {
    std::multimap<size_t, const Group*, std::greater<>> commonestFirst;
    for (const auto& [key, group] : groups_) {
        if (group.known == known) {
            commonestFirst.emplace(group.students.size(), &group);
        }
    }
    std::string text;
    for (const auto& [count, group] : commonestFirst) {
        std::vector<std::string> names;
        names.reserve(count);
        for (const size_t student : group->students) {
            names.push_back(links_[student]);
        }
        const std::string words = concat(
            element("h3", group->title),
            element("p", concat(studentsText(count), " · ", join(group->tasks, " · ")), "muted"),
            markdown(group->explanation), "<p>", join(names, " · "), "</p>");
        text += box("plain", group->example
                                 ? concat(R"(<table width="100%" role="presentation"><tr>)"
                                          R"(<td class="cell" width="216" valign="top">)",
                                          image(*group->example, 200), R"(</td><td valign="top">)",
                                          words, "</td></tr></table>")
                                 : words);
    }
    return text.empty()
               ? ""
               : heading(2, known ? "Mistakes, the commonest first" : "Other lost marks", "", "") +
                     text;
}

std::string SummaryPage::html(const std::vector<std::string>& warnings) const {
    std::vector<double> sorted = totals_;
    std::ranges::sort(sorted);
    const size_t count = sorted.size();
    const double median = (sorted.at((count - 1) / 2) + sorted.at(count / 2)) / 2;
    const double mean = std::reduce(sorted.begin(), sorted.end()) / static_cast<double>(count);

    std::string body =
        heading(1, homework_.lesson.title, "", "") +
        element("p",
                concat(studentsText(count), " · mean ", roundedText(mean, 1), " · median ",
                       roundedText(median, 1), " · out of ", markText(homework_.points())),
                "muted");
    for (const std::string& warning : warnings) {
        body += box("bad", element("p", warning));
    }
    Cells header{"Student", "Score"};
    for (size_t i = 0; i < passes_.size(); ++i) {
        header.push_back(concat("Task ", i + 1));
    }
    header.emplace_back("Status");
    return page("Summary: " + homework_.lesson.title,
                concat(body, figures(), groups(true), groups(false),
                       section("Could not be marked", unmarkedRows_),
                       section("Worth a look", noteRows_),
                       section("Everyone", row(header, "th") + classRows_)));
}

} // namespace pinhole::marking
