#include "ui/inspector/fragment_table.h"

#include "inspect/primitives.h"
#include "session/qt_text.h"

#include <algorithm>
#include <span>

namespace pinhole {
namespace {

using namespace inspect;
using Cell = Report::Cell;

constexpr size_t mostRows = 40;
constexpr size_t fewestFolded = 4;

/// In a long story, the fragments of one draw that met the same fate share a row.
size_t endOfRow(const Story& story, size_t first, std::optional<size_t> chosen) {
    size_t end = first + 1;
    while (story.fragments.size() > mostRows && end < story.fragments.size() && end != chosen &&
           first != chosen &&
           story.fragments[end].cover.draw == story.fragments[first].cover.draw &&
           story.fragments[end].outcome == story.fragments[first].outcome) {
        ++end;
    }
    return end;
}

/// Where the draw of fragment `first` ends, if its fragments are many and none of them matters.
std::optional<size_t> endOfFold(const Story& story, size_t first, std::optional<size_t> chosen) {
    const auto isOfDraw = [&](size_t i) {
        return story.fragments[i].cover.draw == story.fragments[first].cover.draw;
    };
    if (first > 0 && isOfDraw(first - 1)) {
        return std::nullopt;
    }
    size_t end = first;
    for (; end < story.fragments.size() && isOfDraw(end); ++end) {
        if (end == chosen || story.fragments[end].share > 0) {
            return std::nullopt;
        }
    }
    return end - first >= fewestFolded ? std::optional(end) : std::nullopt;
}

/// "wall, 10 triangles | 3 written, 2 hidden, 5 culled"
Report::Row foldedRow(const Capture& capture, const Story& story, size_t first, size_t end) {
    const std::span fragments = std::span(story.fragments).subspan(first, end - first);
    QStringList counts;
    for (const auto& [outcome, words] : {std::pair(Outcome::Written, Words::tr("%1 written")),
                                         {Outcome::Blended, Words::tr("%1 blended")},
                                         {Outcome::Hidden, Words::tr("%1 hidden")},
                                         {Outcome::Discarded, Words::tr("%1 discarded")},
                                         {Outcome::Clipped, Words::tr("%1 clipped")},
                                         {Outcome::Culled, Words::tr("%1 culled")}}) {
        if (const auto count = std::ranges::count(fragments, outcome, &Fragment::outcome);
            count > 0) {
            counts.append(words.arg(count));
        }
    }
    size_t last = first; // that reached the pixel
    for (size_t i = first; i < end; ++i) {
        last = story.fragments[i].fate.passed > 0 ? i : last;
    }
    const Fragment& kept = story.fragments[last];
    Cell name(
        Words::tr("%1, %2 fragments").arg(qt(capture[kept.cover.draw].label)).arg(end - first));
    name.address = QString("fragment:%1").arg(last);
    return {name,
            {counts.join(", "), Ink::Muted},
            kept.fate.passed > 0 ? colorCell(kept.pixelAfter, formatOf(capture, story)) : Cell("")};
}

} // namespace

Cell colorCell(vec4 color, gpu::Format format) {
    const bool floats = format == gpu::Format::Rgba32f || format == gpu::Format::R32f;
    Cell cell(format == gpu::Format::Depth ? numberText(color.r, depthDecimals)
              : floats                     ? numbersText(vec3(color))
                                           : numbersText(ivec3(toPixel(color))));
    if (format != gpu::Format::Depth) {
        cell.swatch = color;
    }
    return cell;
}

gpu::Format formatOf(const Capture& capture, const Story& story) {
    return capture.passes()[story.moment.pass].target.format;
}

QString primitiveName(const CapturedDraw& draw, uint32_t number) {
    const uint32_t corners = cornersOf(draw.primitive);
    return (corners == 3   ? Words::tr("triangle %1")
            : corners == 2 ? Words::tr("line %1")
                           : Words::tr("point %1"))
        .arg(number);
}

QString fateOf(const Fragment& fragment, const gpu::State& state, size_t samples) {
    const PixelModel::Fate& fate = fragment.fate;
    switch (fragment.outcome) {
    case Outcome::Culled:
        return state.cull == gpu::Cull::Back ? Words::tr("culled: it shows its back")
                                             : Words::tr("culled: it shows its front");
    case Outcome::Clipped:
        return state.clipDistances > 0 ? Words::tr("clipped: by a clip plane, or too near or far")
                                       : Words::tr("clipped: too near or too far");
    case Outcome::Discarded:
        return Words::tr("discarded by its shader");
    case Outcome::Hidden:
        return fate.stenciled ? Words::tr("hidden: the stencil lets one through")
                              : Words::tr("hidden: depth %1 is behind %2")
                                    .arg(numberText(fragment.depth, depthDecimals),
                                         numberText(fate.depthBefore, depthDecimals));
    case Outcome::Blended:
    case Outcome::Written:
        break;
    }
    const QString what =
        !state.colorWrite                ? Words::tr("passed, with colour masked")
        : state.blend == gpu::Blend::Off ? Words::tr("written")
        : state.blend == gpu::Blend::Additive
            ? Words::tr("added with alpha %1").arg(numberText(fragment.color.a, 2))
            : Words::tr("blended with alpha %1").arg(numberText(fragment.color.a, 2));
    return std::cmp_less(fate.passed, samples)
               ? Words::tr("%1, on %2 of %3 samples").arg(what).arg(fate.passed).arg(samples)
               : what;
}

void tellFragments(Report& report, const Capture& capture, const Story& story,
                   std::optional<size_t> chosen) {
    const gpu::Format format = formatOf(capture, story);
    report.heading(Words::tr("What covered it, in order"));
    const CapturedPass& first = capture.passes()[story.firstPass];
    std::vector<Report::Row> rows{
        {Words::tr("Draw"), Words::tr("What became of it"), Words::tr("Pixel then")},
        {Words::tr("start of “%1”").arg(qt(first.name)),
         first.clear || !first.hasColor() ? Words::tr("cleared") : Words::tr("left from before"),
         colorCell(story.start, format)}};
    for (size_t i = 0; i < story.fragments.size();) {
        if (const std::optional<size_t> end = endOfFold(story, i, chosen)) {
            rows.push_back(foldedRow(capture, story, i, *end));
            i = *end;
            continue;
        }
        const size_t end = endOfRow(story, i, chosen);
        const Fragment& fragment = story.fragments[end - 1];
        const CapturedDraw& draw = capture[fragment.cover.draw];
        Cell name(QString("%1, %2").arg(qt(draw.label), primitiveName(draw, fragment.primitive)));
        if (end - i > 1) {
            name.text = Words::tr("%1 and %2 more").arg(name.text).arg(end - i - 1);
        }
        name.text.prepend(i == chosen ? "▸ " : "");
        name.address = i == chosen ? "" : QString("fragment:%1").arg(end - 1);
        const bool shows = fragment.fate.passed > 0;
        rows.push_back(
            {name,
             {fateOf(fragment, draw.state, story.samples.size()), shows ? Ink::Text : Ink::Muted},
             shows ? colorCell(fragment.pixelAfter, format) : Cell("")});
        i = end;
    }
    report.table(rows);
    if (std::ranges::count(story.samples, story.samples.front()) < std::ssize(story.samples)) {
        QStringList samples;
        for (const vec4 sample : story.samples) {
            samples.append(colorCell(sample, format).text);
        }
        report.say(Words::tr("It lies on an edge, and is the mean of its samples: %1.")
                       .arg(samples.join(", ")));
    }
    if (story.fragments.empty()) {
        report.say(Words::tr("No draw reaches this pixel."));
    }
}

} // namespace pinhole
