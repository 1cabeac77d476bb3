#include "course/lesson.h"

#include "core/encoding.h"
#include "core/files.h"
#include "course/lesson_text.h"
#include "course/student_numbers.h"

#include <map>

namespace pinhole {
namespace {

constexpr size_t maxSteps = 1000;

struct Line {
    std::string_view text; ///< with its indentation
    int number;
};

using Lines = std::span<const Line>;

std::string idFor(std::string_view title) {
    std::string spaced = lower(plainPunctuation(std::string(title)));
    std::ranges::replace_if(
        spaced,
        [](unsigned char c) { return c < 0x80 && (c < '0' || c > '9') && (c < 'a' || c > 'z'); },
        ' ');
    const std::vector<std::string_view> pieces = words(spaced);
    return join(std::vector<std::string>(pieces.begin(), pieces.end()), "-");
}

class LessonParser {
public:
    LessonParser(std::string_view text, const std::string& path) : lesson_{.path = path} {
        for (size_t start = 0; start <= text.size();) {
            const size_t end = std::min(text.find('\n', start), text.size());
            lines_.push_back(
                {text.substr(start, end - start), static_cast<int>(lines_.size()) + 1});
            start = end + 1;
        }
    }

    Lesson parse() {
        Lines rest = readFrontMatter();
        size_t proseLines = 0;
        while (proseLines < rest.size()) {
            const Line& line = rest[proseLines];
            const std::string_view text = trim(line.text);
            const size_t length =
                text.starts_with("```") ? blockLength(rest.subspan(proseLines)) : 1;
            const std::string kind =
                length > 1
                    ? lower(trim(text.substr(std::min(text.find_first_not_of('`'), text.size()))))
                    : "";
            const bool heading = text.starts_with("## ") || text.starts_with("##\t");
            if (!heading && (kind.empty() || !isDirective(kind, line))) {
                proseLines += length;
                continue;
            }
            addProse(rest.first(proseLines));
            if (heading) {
                beginStep(trim(text.substr(2)), line.number);
            } else {
                readBlock(kind, rest.subspan(proseLines + 1, length - 2), line.number);
            }
            rest = rest.subspan(std::exchange(proseLines, 0) + length);
        }
        addProse(rest);
        if (lesson_.steps.empty()) {
            fail(1, "the lesson has no steps; each begins with a heading such as '## Adding'");
        }
        return std::move(lesson_);
    }

private:
    [[noreturn]] void fail(int line, const std::string& cause) const {
        throw Error({lesson_.path, line}, cause);
    }

    Lines readFrontMatter() {
        const auto first =
            std::ranges::find_if(lines_, [](const Line& line) { return !trim(line.text).empty(); });
        const auto last = first == lines_.end()
                              ? first
                              : std::find_if(first + 1, lines_.end(),
                                             [](const Line& line) { return isRule(line.text); });
        if (last == lines_.end() || !isRule(first->text)) {
            fail(1, "a lesson begins with 'format: 1' and 'lab: ID' between two lines of ---");
        }
        std::optional<double> format;
        for (const Line& line : Lines(first + 1, last)) {
            // Other keys, such as an author or a date, are the writer's own.
            const size_t colon = std::min(line.text.find(':'), line.text.size());
            const std::string key = lower(trim(line.text.substr(0, colon)));
            const std::string value =
                unquoted(line.text.substr(std::min(colon + 1, line.text.size())));
            if (key == "format") {
                format = parseNumber(value);
                if (format > lessonVersion) {
                    fail(line.number, concat("this lesson has format ", value,
                                             " and needs a newer Pinhole; this one reads up to ",
                                             lessonVersion));
                }
            } else if (key == "lab") {
                lesson_.lab = lower(value);
                lesson_.labLine = line.number;
            } else if (key == "title") {
                lesson_.title = value;
            } else if (key == "assignment" && isAssignmentFile(lesson_.path)) {
                lesson_.assignment = lower(value);
            } else if (key == "packed") {
                lesson_.packed = lower(value) == "true";
            }
        }
        if (format != lessonVersion || lesson_.lab.empty()) {
            fail(first->number, lesson_.lab.empty() ? "the front matter lacks 'lab: ID'"
                                                    : "the front matter lacks 'format: 1'");
        }
        return {last + 1, lines_.end()};
    }

    /// With both fences.
    [[nodiscard]] size_t blockLength(Lines lines) const {
        const std::string_view opening = trim(lines[0].text);
        const size_t fence = std::min(opening.find_first_not_of('`'), opening.size());
        for (size_t i = 1; i < lines.size(); ++i) {
            const std::string_view text = trim(lines[i].text);
            if (text.starts_with(opening.substr(0, fence))) {
                if (text.find_first_not_of('`') != std::string_view::npos) {
                    break;
                }
                return i + 1;
            }
        }
        fail(lines[0].number, "this block is not closed by a line of ```");
    }

    /// A block of any other kind is code to show, unless its kind is one slip from a directive.
    [[nodiscard]] bool isDirective(const std::string& kind, const Line& line) const {
        std::vector<std::string> kinds{"set",  "show",     "predict", "check",
                                       "hint", "solution", "notes"};
        if (!lesson_.assignment.empty()) {
            kinds.insert(kinds.end(), {"task", "hidden", "mistake", "starter", "numbers", "files"});
        }
        const std::string closest = nearest(kind, kinds);
        if (kind != closest && kind.size() > 2 &&
            (std::ranges::is_permutation(kind, closest) || kind.starts_with(closest) ||
             closest.starts_with(kind))) {
            fail(line.number, unknownName("block", kind, kinds));
        }
        return kind == closest;
    }

    void append(Prose& prose, Lines lines) const {
        if (!lines.empty()) {
            prose.append({lines.front().text.begin(), lines.back().text.end()},
                         {lesson_.path, lines[0].number});
        }
    }

    void addProse(Lines lines) {
        if (lesson_.steps.empty()) {
            introduction_.push_back(lines);
            return;
        }
        Step& step = lesson_.steps.back();
        append(step.prediction ? step.prediction->explanation : step.prose, lines);
    }

    void beginStep(std::string_view title, int line) {
        if (lesson_.steps.size() == maxSteps) {
            fail(line, concat("the lesson has more than ", maxSteps, " steps"));
        }
        const std::string plain = idFor(title);
        std::string id = plain;
        while (!copiesOfId_.try_emplace(id, 1).second) {
            id = concat(plain, "-", ++copiesOfId_[plain]);
        }
        lesson_.steps.push_back({.title = std::string(title), .id = id, .line = line});
        for (const Lines lines : std::exchange(introduction_, {})) {
            append(lesson_.steps.back().prose, lines);
        }
    }

    void readBlock(const std::string& kind, Lines lines, int line) {
        if (!lesson_.assignment.empty()) {
            RawBlock& block = lesson_.blocks.emplace_back(RawBlock{
                .kind = kind, .line = line, .step = static_cast<int>(lesson_.steps.size()) - 1});
            for (const Line& each : lines) {
                block.lines.emplace_back(each.text);
            }
            if (kind != "set" && kind != "show" && kind != "predict" && kind != "notes") {
                return;
            }
        }
        if (lesson_.steps.empty()) {
            fail(line, concat("this ", kind, " block stands before the first step's ## heading"));
        }
        Step& step = lesson_.steps.back();
        if ((kind == "hint" || kind == "solution") && !step.task) {
            fail(line, concat("a ", kind, " block must follow a check block"));
        }
        if ((kind == "predict" && step.prediction) || (kind == "check" && step.task)) {
            fail(line, concat("a step can have only one ", kind, " block"));
        }
        if (kind == "set") {
            readScript(lines, step.prediction ? step.prediction->script : step.script);
        } else if (kind == "solution") {
            readScript(lines, step.task->solution);
        } else if (kind == "show") {
            step.showLine = line;
            forEachStatement(lines, [&](std::string_view text, int /*line*/) {
                const std::string keys = replaceAll(lower(text), ",", " ");
                std::ranges::transform(
                    words(keys),
                    std::back_inserter(step.prediction ? step.prediction->show : step.show),
                    [](std::string_view key) { return std::string(key); });
            });
        } else if (kind == "predict") {
            step.prediction = readPrediction(lines, line);
        } else if (kind == "check") {
            step.task = readTask(lines, line);
        } else {
            append(kind == "hint" ? step.task->hints.emplace_back() : step.notes, lines);
        }
    }

    /// Skips blank lines and comments.
    void forEachStatement(Lines lines,
                          const std::function<void(std::string_view, int)>& read) const {
        for (const Line& line : lines) {
            if (const std::string_view text = statementIn(line.text); !text.empty()) {
                located({lesson_.path, line.number}, [&] { read(text, line.number); });
            }
        }
    }

    void readScript(Lines lines, Script& script) const {
        forEachStatement(lines, [&](std::string_view text, int line) {
            script.push_back(parseInstruction(text, line));
        });
    }

    [[nodiscard]] Task readTask(Lines lines, int line) const {
        Task task{.line = line};
        if (const auto rule = std::ranges::find_if(lines, isRule, &Line::text);
            rule != lines.end()) {
            append(task.prompt, {lines.begin(), rule});
            lines = {rule + 1, lines.end()};
        }
        forEachStatement(lines, [&](std::string_view text, int number) {
            if (!text.starts_with("::")) {
                task.comparisons.push_back(
                    Comparison::parse(plainPunctuation(std::string(text)), number));
            } else if (task.comparisons.empty()) {
                throw Error("a line that begins with :: belongs under a comparison");
            } else {
                std::string& advice = task.comparisons.back().advice;
                advice += concat(advice.empty() ? "" : " ", trim(text.substr(2)));
            }
        });
        if (task.comparisons.empty()) {
            fail(line, "this check has no comparisons");
        }
        return task;
    }

    /// A question, then answers as "- [ ] wrong :: feedback" and "- [x] right".
    [[nodiscard]] Prediction readPrediction(Lines lines, int line) const {
        const auto isAnswer = [](const Line& candidate) {
            const std::string start =
                lower(plainPunctuation(std::string(trim(candidate.text)))).substr(0, 5);
            return start.size() == 5 && (start[0] == '-' || start[0] == '*') &&
                   (start.ends_with(" [ ]") || start.ends_with(" [x]"));
        };
        Prediction prediction;
        auto at = std::ranges::find_if(lines, isAnswer);
        append(prediction.question, {lines.begin(), at});
        while (at != lines.end()) {
            const auto next = std::find_if(at + 1, lines.end(), isAnswer);
            std::string_view text(at->text.begin(), (next - 1)->text.end());
            text.remove_prefix(text.find('[') + 1);
            Prediction::Answer& answer = prediction.answers.emplace_back();
            answer.right = text[0] != ' ';
            const size_t divider = std::min(text.find(" :: "), text.size());
            answer.text.append(trim(text.substr(2, divider - 2)), {lesson_.path, at->number});
            answer.feedback.append(trim(text.substr(std::min(divider + 4, text.size()))),
                                   {lesson_.path, at->number});
            at = next;
        }
        if (prediction.question.empty()) {
            fail(line, "this prediction has no question");
        }
        if (!prediction.answers.empty() &&
            std::ranges::none_of(prediction.answers, &Prediction::Answer::right)) {
            fail(line, "this prediction has no right answer; mark one with [x]");
        }
        return prediction;
    }

    Lesson lesson_;
    std::vector<Line> lines_;
    std::vector<Lines> introduction_; ///< what stands before the first step, and is shown with it
    std::map<std::string, int> copiesOfId_;
};

} // namespace

Lesson parseLesson(std::string bytes, const std::string& path) {
    std::string text = typedText(std::move(bytes), path);
    if (isAssignmentFile(path)) {
        text = StudentNumbers(text, path).filledIn(text, 0);
    }
    return LessonParser(text, path).parse();
}

Lesson readLesson(const std::string& path) {
    return parseLesson(readCourseFile(path, maxLessonBytes), path);
}

} // namespace pinhole
