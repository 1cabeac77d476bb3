#include "assets/images.h"
#include "render/stage.h"
#include "session/json.h"
#include "ui/cli/application.h"
#include "ui/cli/commands.h"
#include "ui/labs.h"

#include <QJsonObject>

namespace pinhole::cli {
namespace {

Session openTarget(const std::string& target, Labs& labs) {
    if (!namesFile(target)) {
        return labs.open(target);
    }
    SavedState saved = loadState(target, labs.opener());
    printWarnings(saved.warnings);
    return std::move(saved.session);
}

Theme themeOf(const Arguments& arguments) {
    const std::string name = arguments.value("--theme").value_or("light");
    if (name != "light" && name != "dark") {
        throw UsageError(concat("--theme takes light or dark, but got ", quote(name)));
    }
    return name == "dark" ? Theme::Dark : Theme::Light;
}

void report(const Session& session, bool json) {
    const Schema& schema = session.schema();
    if (!json) {
        printLine(concat(session.id(), " at tick ", session.tick(), ", hash ", session.hash()));
        for (const Property& readout : schema.readouts()) {
            printLine(concat(readout.field.key, " = ", exactText(readout.get())));
        }
        return;
    }
    const auto valuesOf = [](const std::vector<Property>& properties) {
        QJsonObject values;
        for (const Property& property : properties) {
            values[QString::fromStdString(property.field.key)] = toJson(property.get());
        }
        return values;
    };
    printJson(QJsonObject{{"id", QString::fromStdString(session.id())},
                          {"tick", qint64{session.tick()}},
                          {"hash", QString::fromStdString(session.hash())},
                          {"settings", valuesOf(schema.settings())},
                          {"readouts", valuesOf(schema.readouts())}});
}

} // namespace

int runCommand(const Arguments& arguments) {
    const Tick ticks = arguments.wholeNumber("--ticks", 0, 0, maxTicks);
    const ivec2 size = arguments.size("--size", {1280, 720});
    const Theme theme = themeOf(arguments);
    const std::optional<std::string> png = arguments.value("--png");
    const std::optional<std::string> viewName = arguments.value("--view");
    const Application application(png ? Application::Needs::Fonts : Application::Needs::Nothing);

    Labs labs;
    Session session = openTarget(arguments.operands()[0], labs);
    session.apply(arguments.settings());
    for (const Property& setting : session.schema().settings()) {
        if (setting.shape.type == Type::File) {
            printWarnings(std::get<FileValue>(setting.get()).content->warnings);
        }
    }
    for (const std::string& action : arguments.all("--do")) {
        session.act(action);
    }
    session.advance(ticks);

    const ViewSlot& view = viewName ? session.schema().viewNamed(*viewName) : mainView(session);
    if (png) {
        gpu::Device device(gpu::createHeadlessContext());
        Stage stage(device, entryNamed(session.id()).renderer);
        const Image picture = stage.picture(session.simulation(), view, size, theme);
        if (const std::vector<std::string> errors = device.takeErrors(); !errors.empty()) {
            throw Error({*png}, "could not be drawn: " + errors.front());
        }
        writePng(picture, *png);
    }
    if (const std::optional<std::string> path = arguments.value("--save")) {
        printWarnings(prepareSave(session, *path)());
    }
    report(session, arguments.has("--json"));
    return 0;
}

} // namespace pinhole::cli
