#include "core/schema.h"

#include "core/error.h"

namespace pinhole {
namespace {

template <class Row>
const Row* findRow(const std::vector<Row>& rows, std::string_view key) {
    const auto found =
        std::ranges::find_if(rows, [&](const Row& row) { return row.field.key == key; });
    return found == rows.end() ? nullptr : &*found;
}

template <class Row>
const Row& rowNamed(const std::vector<Row>& rows, std::string_view kind, std::string_view key) {
    if (const Row* row = findRow(rows, key)) {
        return *row;
    }
    throw UnknownName(unknownName(kind, key, keysOf(rows)));
}

} // namespace

void Schema::add(std::vector<Property>& list, Property property) {
    if (find(property.field.key) != nullptr) {
        throw std::logic_error(concat("the key ", property.field.key, " is declared twice"));
    }
    if (property.shape.whole) {
        property.field.step = std::max(property.field.step, 1.0);
    }
    list.push_back(std::move(property));
}

void Schema::addMeasured(Field field, Shape shape) {
    const auto get = [this, key = field.key] {
        if (!measurements_) {
            measurements_ = meter_ ? meter_() : Measurements();
        }
        const auto found = measurements_->find(key);
        return found != measurements_->end() ? found->second : Value();
    };
    add(readouts_, {.field = std::move(field), .shape = shape, .get = get, .measured = true});
}

void Schema::setMeter(std::function<Measurements()> meter) {
    meter_ = std::move(meter);
    forgetMeasurements();
}

void Schema::shortcut(std::function<std::vector<Assignment>(std::string_view)> expand,
                      std::string usage, Field field) {
    actions_.push_back(
        {.field = std::move(field), .usage = std::move(usage), .expand = std::move(expand)});
}

void Schema::colorSetting(vec3& member, Field field) {
    field.range = {0, 1};
    setting(member, std::move(field));
    settings_.back().shape.type = Type::Color;
}

void Schema::action(std::function<void()> run, Field field) {
    auto withoutArguments = [run = std::move(run), key = field.key](std::string_view arguments) {
        if (!arguments.empty()) {
            throw Error(concat(key, " takes no arguments, but got ", quote(arguments)));
        }
        run();
    };
    action(std::move(withoutArguments), "", std::move(field));
}

void Schema::action(std::function<void(std::string_view)> run, std::string usage, Field field) {
    actions_.push_back(
        {.field = std::move(field), .usage = std::move(usage), .run = std::move(run)});
}

void Schema::button(Button& button, std::vector<Key> keys, Field field) {
    if (buttons_.empty()) {
        action([this](std::string_view key) { rowNamed(buttons_, "button", key).button->press(); },
               "BUTTON",
               {.key = "press",
                .label = "Press",
                .help = "Holds one of the game's buttons down.",
                .hidden = true});
        action(
            [this](std::string_view key) { rowNamed(buttons_, "button", key).button->release(); },
            "BUTTON",
            {.key = "release",
             .label = "Release",
             .help = "Lets one of the game's buttons go.",
             .hidden = true});
    }
    buttons_.push_back({.field = std::move(field), .keys = std::move(keys), .button = &button});
}

void Schema::view(Field field, std::function<Camera(float)> camera) {
    views_.push_back({.field = std::move(field), .camera = std::move(camera)});
}

void Schema::orbitView(OrbitCamera& camera, Field field, const std::string& key) {
    views_.push_back({.field = std::move(field),
                      .camera = [&camera](float aspect) { return camera.camera(aspect); },
                      .orbit = &camera,
                      .orbitKey = key});
    setting(camera.yaw, {.key = key + ".yaw",
                         .label = "Yaw",
                         .help = "How far the view is turned about y. At 0 it looks along −z.",
                         .unit = "°",
                         .range = {-360, 360},
                         .hidden = true,
                         .viewing = true});
    setting(camera.pitch, {.key = key + ".pitch",
                           .label = "Pitch",
                           .help = "How steeply the view looks down.",
                           .unit = "°",
                           .range = {-90, 90},
                           .hidden = true,
                           .viewing = true});
    setting(camera.distance, {.key = key + ".distance",
                              .label = "Distance",
                              .help = "How far the view is from its target.",
                              .range = {0.1, 5000},
                              .hidden = true,
                              .viewing = true});
    setting(camera.target, {.key = key + ".target",
                            .label = "Target",
                            .help = "The point that the view turns about.",
                            .range = {-5000, 5000},
                            .hidden = true,
                            .viewing = true});
}

const Property* Schema::find(std::string_view key) const {
    const Property* setting = findRow(settings_, key);
    return setting != nullptr ? setting : findRow(readouts_, key);
}

const Property& Schema::settingNamed(std::string_view key) const {
    if (findRow(readouts_, key) != nullptr) {
        throw UnknownName(concat(quote(key), " is a read-out, which cannot be set"));
    }
    return rowNamed(settings_, "setting", key);
}

const Property& Schema::propertyNamed(std::string_view key) const {
    if (const Property* property = find(key)) {
        return *property;
    }
    std::vector<std::string> keys = keysOf(readouts_);
    std::ranges::copy(keysOf(settings_), std::back_inserter(keys));
    throw UnknownName(unknownName("key", key, keys));
}

const Action& Schema::actionNamed(std::string_view key) const {
    return rowNamed(actions_, "action", key);
}

const Export& Schema::exportNamed(std::string_view key) const {
    return rowNamed(exports_, "export", key);
}

const ViewSlot& Schema::viewNamed(std::string_view key) const {
    return rowNamed(views_, "view", key);
}

} // namespace pinhole
