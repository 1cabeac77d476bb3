// The commands that only report: list, describe and model.
#include "assets/model_file.h"
#include "session/json.h"
#include "ui/cli/application.h"
#include "ui/cli/commands.h"
#include "ui/labs.h"
#include "ui/look/theme.h"

#include <QJsonArray>
#include <QJsonObject>

namespace pinhole::cli {
namespace {

QJsonArray arrayOf(const std::vector<std::string>& texts) {
    QJsonArray array;
    for (const std::string& text : texts) {
        array.append(qt(text));
    }
    return array;
}

std::string padded(std::string text, size_t width) {
    text.resize(std::max(text.size() + 1, width), ' ');
    return text;
}

QJsonObject rowFor(const Field& field, std::string_view type) {
    return {{"key", qt(field.key)},
            {"type", qt(type)},
            {"label", qt(field.label)},
            {"help", qt(field.help)}};
}

QJsonObject rowFor(const Property& property, const AssetSource& assets) {
    const auto& [field, shape, get, set, measured] = property;
    QJsonObject row = rowFor(field, nameOf(shape.type));
    if (!field.unit.empty()) {
        row["unit"] = qt(field.unit);
    }
    if (shape.size > 1) {
        row["size"] = shape.size;
    }
    if (shape.type == Type::Choice) {
        row["choices"] = arrayOf(field.choices);
    }
    if (measured) {
        row["measured"] = true;
    }
    if (!set) {
        return row;
    }
    row["default"] = toJson(get());
    if (shape.type == Type::File) {
        row["presets"] = arrayOf(assets.presets(shape.fileKind));
    } else if (!numbersIn(get()).empty() || shape.type == Type::Points) {
        row["min"] = field.range.min;
        row["max"] = field.range.max;
        row["whole"] = shape.whole;
    }
    return row;
}

QJsonObject description(const Session& session) {
    const Schema& schema = session.schema();
    QJsonObject lists{{"id", qt(session.id())}};
    const auto add = [&](const char* name, const auto& rows, const auto& describeRow) {
        QJsonArray array;
        for (const auto& row : rows) {
            array.append(describeRow(row));
        }
        lists[name] = array;
    };
    const auto property = [&](const Property& row) { return rowFor(row, session.assets()); };
    add("settings", schema.settings(), property);
    add("readouts", schema.readouts(), property);
    add("actions", schema.actions(), [](const Action& action) {
        QJsonObject row = rowFor(action.field, "action");
        row["arguments"] = qt(action.usage);
        if (!action.field.choices.empty()) {
            row["choices"] = arrayOf(action.field.choices);
        }
        return row;
    });
    add("views", schema.views(), [](const ViewSlot& view) { return rowFor(view.field, "view"); });
    add("exports", schema.exports(), [](const Export& output) {
        QJsonObject row = rowFor(output.field, "export");
        row["extension"] = qt(output.extension);
        return row;
    });
    add("buttons", schema.buttons(),
        [](const ButtonSlot& button) { return rowFor(button.field, "button"); });
    return lists;
}

void printRow(const QJsonObject& row) {
    std::string form = row["type"].toString().toStdString();
    for (const char* list : {"choices", "presets"}) {
        if (row.contains(list)) {
            form += ": " + row[list].toVariant().toStringList().join(", ").toStdString();
        }
    }
    if (row.contains("min")) {
        form += concat(" from ", row["min"].toDouble(), " to ", row["max"].toDouble());
    }
    if (row.contains("default")) {
        form += "; default " + exactText(fromJson(row["default"]));
    }
    const std::string key =
        (row["key"].toString() + " " + row["arguments"].toString()).toStdString();
    printLine(concat("  ", padded(key, 22), row["help"].toString().toStdString()));
    if (form != "action" && form != "view" && form != "button" && form != "export") {
        printLine(concat("  ", padded("", 22), "(", form, ")"));
    }
}

} // namespace

int listCommand(const Arguments& arguments) {
    QJsonArray rows;
    for (const Entry& entry : catalog()) {
        const std::string kind = entry.kind == Entry::Kind::Game ? "game" : "lab";
        rows.append(
            QJsonObject{{"id", qt(entry.id)}, {"kind", qt(kind)}, {"title", qt(entry.title)}});
        if (!arguments.has("--json")) {
            printLine(concat(padded(entry.id, 12), padded(kind, 6), entry.title));
        }
    }
    if (arguments.has("--json")) {
        printJson(rows);
    }
    return 0;
}

int describeCommand(const Arguments& arguments) {
    const Application application(Application::Needs::Fonts);
    Labs labs;
    const QJsonObject lists = description(labs.open(arguments.operands()[0]));
    if (arguments.has("--json")) {
        printJson(lists);
        return 0;
    }
    const Entry& entry = entryNamed(arguments.operands()[0]);
    printLine(concat(entry.title, ": ", entry.summary));
    for (const auto& [name, heading] : {std::pair("settings", "Settings"),
                                        {"readouts", "Read-outs"},
                                        {"actions", "Actions"},
                                        {"exports", "Exports"},
                                        {"buttons", "Buttons"},
                                        {"views", "Views"}}) {
        const QJsonArray rows = lists[name].toArray();
        if (!rows.isEmpty()) {
            printLine(concat("\n", heading));
        }
        for (const auto& row : rows) {
            printRow(row.toObject());
        }
    }
    return 0;
}

int modelCommand(const Arguments& arguments) {
    const Application application(Application::Needs::Nothing);
    Progress progress;
    const Model model = readModel({.path = arguments.operands()[0], .progress = progress});
    printWarnings(model.warnings);
    const size_t points = model.mesh.topology == Topology::Points ? model.mesh.positions.size() : 0;
    if (arguments.has("--json")) {
        QJsonArray clips;
        for (const Clip& clip : model.clips) {
            clips.append(QJsonObject{{"name", qt(clip.name)}, {"frames", clip.frames}});
        }
        printJson(QJsonObject{{"triangles", static_cast<qint64>(model.triangleCount())},
                              {"points", static_cast<qint64>(points)},
                              {"area", model.area},
                              {"min", toJson(toValue(model.min))},
                              {"max", toJson(toValue(model.max))},
                              {"textures", static_cast<qint64>(model.textures.size())},
                              {"clips", clips},
                              {"warnings", arrayOf(model.warnings)}});
        return 0;
    }
    printLine(points > 0 ? concat("points     ", points)
                         : concat("triangles  ", model.triangleCount()));
    printLine(concat("area       ", static_cast<float>(model.area)));
    printLine(concat("min        ", exactText(toValue(model.min))));
    printLine(concat("max        ", exactText(toValue(model.max))));
    printLine(concat("textures   ", model.textures.size()));
    for (const Clip& clip : model.clips) {
        printLine(concat("clip       ", clip.name, ", ", clip.frames, " frames"));
    }
    return 0;
}

} // namespace pinhole::cli
