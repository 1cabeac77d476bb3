#include "ui/inspector/narration.h"

#include "core/specimen.h"
#include "labs/catalog.h"
#include "render/typeface.h"
#include "ui/inspector/fragment_table.h"
#include "ui/look/theme.h"

namespace pinhole {
namespace {

using namespace inspect;
using Cell = Report::Cell;
using Links = std::vector<Report::Link>;

Links linkTo(const Entry* lab, const QString& address, const QString& text = {}) {
    if (lab == nullptr) {
        return {};
    }
    return {
        {text.isEmpty() ? Words::tr("Open in “%1”").arg(translated(lab->title)) : text, address}};
}

Links linkToStage(const char* stage) {
    return linkTo(labTeaching(stage), QString("stage:") + stage);
}

Report::Row cornerRow(const QString& name, const Anatomy& anatomy,
                      const std::function<QString(const Corner&)>& text) {
    Report::Row row{Cell(name, Ink::Muted)};
    for (const Corner& corner : anatomy.corners) {
        row.emplace_back(text(corner), cornerInks.at(row.size() - 1));
        row.back().percent = 25;
    }
    return row;
}

Report::Row cornerHeadings(const Anatomy& anatomy) {
    char letter = 'A';
    return cornerRow("", anatomy, [&](const Corner& corner) {
        const QString name(QChar::fromLatin1(letter++));
        return corner.vertex ? Words::tr("%1: vertex %2").arg(name).arg(*corner.vertex) : name;
    });
}

void tellVertices(Report& report, const CapturedDraw& draw, const Anatomy& anatomy) {
    const Corner& first = anatomy.corners[0];
    if (first.vertex) {
        report.say(Words::tr("The mesh “%1” gave the vertex shader these.")
                       .arg(qt(draw.mesh->description().label)),
                   draw.uniform("worldFromModel") != nullptr ? linkToStage(stages::modelMatrix)
                                                             : Links());
        std::vector<Report::Row> rows{cornerHeadings(anatomy)};
        for (size_t i = 0; i < first.attributes.size(); ++i) {
            rows.push_back(
                cornerRow(qt(first.attributes[i].name), anatomy, [&](const Corner& each) {
                    return numbersText(each.attributes[i].numbers, 2);
                }));
        }
        report.table(rows);
    }
    QString sentence = first.vertex ? Words::tr("It gave back these, as read from the GPU.")
                                    : Words::tr("A geometry shader made these corners.");
    if (first.product) {
        const bool plain = std::ranges::all_of(anatomy.corners, [](const Corner& corner) {
            return glm::distance(*corner.product, corner.clip) <= 1e-3 * glm::length(corner.clip);
        });
        sentence += " " + (plain ? Words::tr("Each is its position times the draw's matrices.")
                                 : Words::tr("The shader does more than multiply: the matrices "
                                             "alone would put A at %1.")
                                       .arg(numbersText(*first.product, 2)));
    }
    report.say(sentence, linkToStage(stages::vertices));
    std::vector<Report::Row> rows{first.vertex ? Report::Row() : cornerHeadings(anatomy),
                                  cornerRow("gl_Position", anatomy, [](const Corner& each) {
                                      return numbersText(each.clip, 2);
                                  })};
    for (size_t i = 0; i < first.outputs.size(); ++i) {
        rows.push_back(cornerRow(qt(first.outputs[i].name), anatomy, [&](const Corner& each) {
            return numbersText(each.outputs[i].numbers, 2);
        }));
    }
    report.table(rows);
}

void tellViewport(Report& report, const CapturedDraw& draw, const Anatomy& anatomy) {
    report.say(
        Words::tr("Dividing by w makes far things small. The viewport then turns −1 to 1 "
                  "into %1 × %2 pixels, counted from the bottom left, and a depth from 0 to 1.")
            .arg(draw.viewport.z)
            .arg(draw.viewport.w),
        linkToStage(stages::viewport));
    const auto row = [&](const QString& name, const std::function<QString(const Corner&)>& text) {
        return cornerRow(name, anatomy, [&](const Corner& each) {
            return each.ndc ? text(each) : Words::tr("behind the eye");
        });
    };
    report.table(
        {{},
         row(Words::tr("divided"), [](const Corner& each) { return numbersText(*each.ndc); }),
         row(Words::tr("pixel"),
             [](const Corner& each) { return numbersText(dvec2(*each.window), 1); }),
         row(Words::tr("depth"),
             [](const Corner& each) { return numberText(each.window->z, depthDecimals); })});
}

void tellWeights(Report& report, const Story& story, const Anatomy& anatomy) {
    report.say(Words::tr("The pixel's centre, %1, is this mix of the corners. Dividing each weight "
                         "by its corner's w, and scaling them to add up to 1, corrects for "
                         "perspective.")
                   .arg(numbersText(vec2(story.pixel) + 0.5F)),
               linkToStage(stages::rasterizer));
    const auto row = [&](const QString& name, dvec3 weights) {
        int index = 0;
        return cornerRow(name, anatomy,
                         [&](const Corner& /*corner*/) { return numberText(weights[index++]); });
    };
    report.table({{},
                  row(Words::tr("on the screen"), *anatomy.screenWeights),
                  row(Words::tr("corrected"), *anatomy.weights)});
    const dvec3 weights = *anatomy.weights;
    if (std::min({weights.x, weights.y, weights.z}) < -1e-3) {
        report.say(
            {Words::tr("A weight is negative: the triangle covers a sample of this pixel but "
                       "not its centre, where the shader runs."),
             Ink::Muted});
    }
}

void tellLookUp(Report& report, const Capture& capture, const LookUp& lookUp, size_t index) {
    const CapturedTexture* texture = lookUp.texture;
    const gpu::TextureDescription description =
        texture != nullptr ? texture->copy.description() : gpu::TextureDescription{lookUp.sampler};
    QString name = Words::tr("“%1”").arg(qt(description.label));
    if (texture != nullptr && texture->source) {
        const Moment source = lookUp.taps.front().source.value_or(*texture->source);
        name =
            Words::tr("%1, from the pass “%2”,").arg(name, qt(capture.passes()[source.pass].name));
    } else if (texture != nullptr && texture->drawn) {
        name = Words::tr("%1, drawn in an earlier frame,").arg(name);
    }
    const int decimals = description.format == gpu::Format::Depth ? depthDecimals : 3;
    const auto valueOf = [&](const LookUp::Tap& tap, const QString& text) {
        Cell cell(text);
        if (tap.value.size() == 4 && description.format != gpu::Format::Depth) {
            const vec3 color(tap.value[0], tap.value[1], tap.value[2]);
            const bool decoded = description.format == gpu::Format::Srgba8;
            cell.swatch = Color(decoded ? srgbFromLinear(glm::clamp(color, 0.0F, 1.0F)) : color, 1);
        }
        return cell;
    };
    const auto shown = [&](const LookUp::Tap& tap) {
        return description.format == gpu::Format::Depth ? numberText(tap.value[0], decimals)
                                                        : numbersText(tap.value, decimals);
    };
    const auto address = [&](size_t tap) { return QString("follow:%1,%2").arg(index).arg(tap); };
    const LookUp::Tap& first = lookUp.taps.front();
    Links links = first.texel && texture != nullptr && !texture->drawn
                      ? linkTo(labTeaching(stages::texels), QString("texels:%1").arg(index))
                      : Links();
    if (lookUp.times == 1 && description.format == gpu::Format::Depth && first.value.size() == 1) {
        const double passed = first.value[0];
        report.say(
            Words::tr("It asks %1 whether its own depth there, %2, is the nearest. %3")
                .arg(name, numberText(first.place.back(), 5),
                     passed <= 0
                         ? Words::tr(
                               "No: something lies between it and the light, so it is in shadow.")
                     : passed >= 1 ? Words::tr("Yes, so the light reaches it.")
                                   : Words::tr("For %1 of the texels round that place it is: this "
                                               "is a shadow's edge.")
                                         .arg(numberText(passed, 2))),
            first.source ? Links{{Words::tr("Follow it there"), address(0)}} : Links());
        return;
    }
    if (lookUp.times == 1) {
        if (first.source) {
            links.push_back({Words::tr("Follow it there"), address(0)});
        }
        report.say(valueOf(first, Words::tr("It reads %1 at %2, and gets %3.")
                                      .arg(name, numbersText(first.place), shown(first))),
                   links);
        return;
    }
    report.say(Words::tr("It reads %1 %2 times.").arg(name).arg(lookUp.times), links);
    std::vector<Report::Row> rows{{}};
    for (const LookUp::Tap& tap : lookUp.taps) {
        Cell follow(tap.source ? Words::tr("Follow →") : "");
        follow.address = address(rows.size() - 1);
        rows.push_back(
            {Words::tr("at %1").arg(numbersText(tap.place)), valueOf(tap, shown(tap)), follow});
    }
    report.table(rows);
}

void tellReadings(Report& report, const Capture& capture, const Anatomy& anatomy) {
    std::vector<Report::Row> rows{{}};
    std::string lastLab;
    const auto flush = [&] {
        if (rows.size() > 1) {
            report.table(std::exchange(rows, {{}}));
        }
        lastLab.clear();
    };
    for (size_t i = 0; i < anatomy.readings.size(); ++i) {
        if (const auto* lookUp = std::get_if<LookUp>(&anatomy.readings[i])) {
            flush();
            if (!lookUp->taps.empty()) {
                tellLookUp(report, capture, *lookUp, i);
            }
            continue;
        }
        const auto& tagged = std::get<Tagged>(anatomy.readings[i]);
        QStringList values;
        for (const Numbers& value : tagged.values) {
            values.append(numbersText(value, value.size() == 1 ? 5 : 3));
        }
        if (std::cmp_greater(tagged.times, values.size())) {
            values.append(Words::tr("… %1 in all").arg(tagged.times));
        }
        const auto lab = std::ranges::find(catalog(), tagged.lab, &Entry::id);
        const bool linked = lab != catalog().end() && std::exchange(lastLab, lab->id) != lab->id;
        Cell link(linked ? translated(lab->title) + " →" : "");
        link.address = qt("lab:" + tagged.lab);
        rows.push_back({qt(tagged.name), values.join("; "), link});
    }
    flush();
}

void tellEnding(Report& report, const Fragment& fragment, const gpu::State& state,
                gpu::Format format) {
    const PixelModel::Fate& fate = fragment.fate;
    if (state.depthTest == gpu::DepthTest::Off) {
        report.say(Words::tr("The depth test is off, so nothing can hide it."));
    } else if (!fate.stenciled) {
        int decimals = depthDecimals; // and more, where it takes more to tell the two apart
        while (decimals < 9 && fragment.depth != fate.depthBefore &&
               numberText(fragment.depth, decimals) == numberText(fate.depthBefore, decimals)) {
            ++decimals;
        }
        report.say(
            (fate.passed > 0 ? Words::tr("Its depth is %1, and the pixel held %2, so it passes.")
                             : Words::tr("Its depth is %1, and the pixel held %2, so it fails."))
                .arg(numberText(fragment.depth, decimals), numberText(fate.depthBefore, decimals)),
            linkToStage(stages::depthTest));
    }
    if (fate.passed == 0 || format == gpu::Format::Depth || !state.colorWrite) {
        return;
    }
    Cell result = colorCell(fate.colorAfter, format);
    if (state.blend == gpu::Blend::Off) {
        result.text = Words::tr("It takes the place of what was there, as %1.").arg(result.text);
        report.say(result);
        return;
    }
    const float alpha = std::clamp(fragment.color.a, 0.0F, 1.0F);
    result.text = Words::tr("It is blended: %1 × %2 + %3 × %4 = %5.")
                      .arg(numberText(alpha), colorCell(fragment.color, format).text,
                           numberText(state.blend == gpu::Blend::Additive ? 1 : 1 - alpha),
                           colorCell(fate.colorBefore, format).text, result.text);
    report.say(result, linkToStage(stages::blending));
}

Cell verdictOf(bool agrees) {
    return agrees ? Cell(Words::tr("agree"), Ink::Good) : Cell(Words::tr("DISAGREE"), Ink::Bad);
}

void tellResult(Report& report, const Capture& capture, const Story& story, bool agrees) {
    const CapturedPass& pass = capture.passes()[story.moment.pass];
    const gpu::Format format = pass.target.format;
    Cell result = colorCell(story.color, format);
    result.text = Words::tr("Pixel %1, %2 from the top left of “%3” is %4.")
                      .arg(story.pixel.x)
                      .arg(pass.target.size.y - 1 - story.pixel.y)
                      .arg(qt(pass.target.label), result.text);
    report.say(result);
    if (!agrees) {
        report.say({Words::tr("The CPU and the GPU disagree about this pixel. The last table says "
                              "where."),
                    Ink::Bad});
    }
}

void tellShortcuts(Report& report, const Capture& capture, const Story& story, size_t index,
                   const Anatomy& anatomy) {
    const vec3 color = story.fragments.at(index).color;
    for (size_t i = 0; i < anatomy.readings.size(); ++i) {
        const auto* lookUp = std::get_if<LookUp>(&anatomy.readings[i]);
        if (lookUp == nullptr || lookUp->times != 1 || !lookUp->taps[0].source) {
            continue;
        }
        const auto& [place, value, texel, source] = lookUp->taps[0];
        if (value.size() == 4 &&
            glm::distance(color, vec3(value[0], value[1], value[2])) < 0.002F) {
            report.say(Words::tr("It only copies a pixel of the pass “%1”.")
                           .arg(qt(capture.passes()[source->pass].name)),
                       {{Words::tr("Follow it there"), QString("follow:%1,0").arg(i)}});
            return;
        }
    }
    if (const Entry* lab = labTeaching(stages::vertices)) {
        report.say(
            QString(),
            linkTo(lab, QString("stage:") + stages::vertices,
                   Words::tr("Open its triangle and camera in “%1”").arg(translated(lab->title))));
    }
}

void tellAnatomy(Report& report, const Capture& capture, const Story& story, size_t index,
                 const Anatomy& anatomy) {
    const Fragment& fragment = story.fragments.at(index);
    const CapturedDraw& draw = capture[fragment.cover.draw];
    report.heading(
        Words::tr("“%1”, %2").arg(qt(draw.label), primitiveName(draw, fragment.primitive)));
    if (index == story.winner) {
        const bool alone = std::ranges::count_if(story.fragments, [](const Fragment& each) {
                               return each.share > 0.002F;
                           }) == 1;
        report.say({alone && fragment.share > 0.995F
                        ? Words::tr("It has the pixel to itself.")
                        : Words::tr("It has the largest share of the pixel."),
                    Ink::Muted});
    }
    if (!anatomy.corners.empty()) {
        tellVertices(report, draw, anatomy);
        report.heading(Words::tr("Onto the screen"));
        tellViewport(report, draw, anatomy);
    }
    if (anatomy.weights) {
        tellWeights(report, story, anatomy);
    }
    if (!fragment.shaded()) {
        report.say(Words::tr("It goes no further. It is %1.")
                       .arg(fateOf(fragment, draw.state, story.samples.size())),
                   fragment.outcome == Outcome::Culled    ? linkToStage(stages::culling)
                   : fragment.outcome == Outcome::Clipped ? linkToStage(stages::clipping)
                                                          : Links());
        return;
    }
    const gpu::Format format = formatOf(capture, story);
    if (!anatomy.inputs.empty() || !anatomy.readings.empty() || format != gpu::Format::Depth) {
        report.heading(Words::tr("In the fragment shader"));
    }
    if (!anatomy.inputs.empty()) {
        report.say(Words::tr("Its inputs are the corners' outputs, mixed by those weights."));
        std::vector<Report::Row> rows{{}};
        for (const Recomputed& input : anatomy.inputs) {
            rows.push_back({{qt(input.name), Ink::Muted}, numbersText(input.gpu)});
        }
        report.table(rows);
    }
    tellReadings(report, capture, anatomy);
    if (format != gpu::Format::Depth) {
        Cell color(Words::tr("Its result is %1.").arg(numbersText(fragment.color)));
        color.swatch = fragment.color;
        report.say(color);
    }
    report.heading(Words::tr("Into the pixel"));
    tellEnding(report, fragment, draw.state, format);
}

void tellChecks(Report& report, const Capture& capture, const Story& story,
                const Anatomy* anatomy) {
    const gpu::Format format = formatOf(capture, story);
    report.heading(Words::tr("Worked out again"));
    report.say(Words::tr("The CPU repeats what lies between and after the shaders. The two may "
                         "differ by rounding."));
    std::vector<Report::Row> rows{{QString(), Words::tr("CPU"), Words::tr("GPU"), QString()}};
    const auto add = [&](const QString& name, const Recomputed& both, int decimals) {
        if (!both.cpu.empty()) {
            rows.push_back({{name, Ink::Muted},
                            numbersText(both.cpu, decimals),
                            numbersText(both.gpu, decimals),
                            verdictOf(both.agrees)});
        }
    };
    if (anatomy != nullptr) {
        add(story.samples.size() > 1 ? Words::tr("its sample's position") : Words::tr("position"),
            anatomy->position.value_or(Recomputed()), 3);
        add(Words::tr("depth"), anatomy->depth.value_or(Recomputed()), depthDecimals);
        for (const Recomputed& input : anatomy->inputs) {
            add(qt(input.name), input, 2);
        }
    }
    for (const Fragment& fragment : story.fragments) {
        if (fragment.gpuPixelAfter && (fragment.outcome == Outcome::Blended || !fragment.agrees)) {
            rows.push_back(
                {{Words::tr("after “%1”").arg(qt(capture[fragment.cover.draw].label)), Ink::Muted},
                 colorCell(fragment.pixelAfter, format),
                 colorCell(*fragment.gpuPixelAfter, format),
                 verdictOf(fragment.agrees)});
        }
    }
    rows.push_back({{Words::tr("the pixel"), Ink::Muted},
                    colorCell(story.color, format),
                    colorCell(story.gpuColor, format),
                    verdictOf(story.agrees)});
    report.table(rows);
}

} // namespace

const Entry* labTeaching(std::string_view stage) {
    const auto found = std::ranges::find_if(catalog(), [&](const Entry& entry) {
        return std::ranges::count(entry.teaches, stage) > 0;
    });
    return found != catalog().end() ? &*found : nullptr;
}

void tellStory(Report& report, const Capture& capture, const Explanation& told) {
    const auto& [story, fragment, anatomy] = told;
    tellResult(report, capture, story, told.agrees());
    if (anatomy) {
        tellShortcuts(report, capture, story, *fragment, *anatomy);
    }
    tellFragments(report, capture, story, fragment);
    if (anatomy) {
        tellAnatomy(report, capture, story, *fragment, *anatomy);
    }
    tellChecks(report, capture, story, anatomy ? &*anatomy : nullptr);
}

} // namespace pinhole
