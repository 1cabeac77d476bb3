#pragma once
// Everything that a simulation shows to the outside, each thing declared once:
//
//     schema.setting(speed, {.key = "speed", .label = "Speed", .help = "…", .range = {5, 30}});
//     schema.readout(time, {.key = "shot.time", .label = "Flight time", .help = "…"});
//     schema.action([this] { fire(); }, {.key = "fire", .label = "Fire", .help = "…"});
//     schema.orbitView(camera, {.key = "scene", .label = "Scene", .help = "…"});
//
// A schema refers to the members of one simulation and must not outlive it.

#include "core/binding.h"
#include "core/camera.h"
#include "core/image.h"
#include "core/input.h"

#include <algorithm>
#include <map>

namespace pinhole {

struct Assignment {
    std::string key;
    Value value;
};

struct Action {
    Field field;
    std::string usage; ///< of its arguments, such as "X,Y,Z"; empty if it takes none
    std::function<void(std::string_view arguments)> run;

    /// In place of `run`, for a shortcut: the settings that it stands for.
    std::function<std::vector<Assignment>(std::string_view arguments)> expand;
};

/// One of the files of an export. An image is written as a PNG, with its alpha.
struct ExportedFile {
    std::string name; ///< of a file beside the one that the user chose; empty for that one
    std::variant<std::string, Image> content;
};

struct Export {
    Field field;
    std::string extension; ///< without the dot

    /// `stem` is the chosen file's name without its extension. Throws Error.
    std::function<std::vector<ExportedFile>(const std::string& stem)> make;
};

/// The values of measured read-outs, by key.
using Measurements = std::map<std::string, Value, std::less<>>;

struct ButtonSlot {
    Field field;
    std::vector<Key> keys; ///< unless the player chooses others
    Button* button;
};

struct ViewSlot {
    Field field;
    std::function<Camera(float aspect)> camera; ///< empty for a flat view
    const OrbitCamera* orbit = nullptr;         ///< if the user steers the camera
    std::string orbitKey;                       ///< "camera" in "camera.yaw"
};

class Schema {
public:
    Schema() = default;
    Schema(const Schema&) = delete; // its own actions point back at it
    Schema& operator=(const Schema&) = delete;

    /// A bool, number, enum, string, GLM vector or matrix, std::vector of vectors, or File.
    template <class Member>
    void setting(Member& member, Field field) {
        Property property = bind(member, std::move(field));
        if constexpr (std::is_enum_v<Member>) {
            property.set = [&member, names = property.field.choices](const Value& value) {
                member = static_cast<Member>(
                    std::ranges::find(names, std::get<std::string>(value)) - names.begin());
            };
        } else {
            property.set = [&member](const Value& value) { member = Binding<Member>::from(value); };
        }
        add(settings_, std::move(property));
    }

    /// A setting that is an sRGB colour.
    void colorSetting(vec3& member, Field field);

    /// A member of any type that a setting may have, or a std::optional of one.
    template <class Member>
    void readout(const Member& member, Field field) {
        add(readouts_, bind(member, std::move(field)));
    }

    template <class Member>
    void readout(const Member&& temporary, Field field) = delete;

    /// A read-out that the renderer finds as it draws the first view. It stays out of the hash.
    template <class Member>
    void measured(Field field) {
        addMeasured(std::move(field), Binding<Member>::shape);
    }

    void action(std::function<void()> run, Field field);

    /// `run` throws Error if it cannot read its arguments.
    void action(std::function<void(std::string_view)> run, std::string usage, Field field);

    /// An action that only stands for some settings. They, and not it, go into the journal.
    void shortcut(std::function<std::vector<Assignment>(std::string_view)> expand,
                  std::string usage, Field field);

    /// Files that the user can have written, with a button or with `--export KEY=FILE`.
    void output(Export output) { exports_.push_back(std::move(output)); }

    /// A game's input. The first one also declares the actions `press NAME` and `release NAME`.
    void button(Button& button, std::vector<Key> keys, Field field);

    /// A view with a camera of the lab's own or, with none, a flat one.
    void view(Field field, std::function<Camera(float aspect)> camera = {});

    /// A view that the user steers, through the settings `KEY.yaw`, `.pitch`, `.distance` and
    /// `.target`.
    void orbitView(OrbitCamera& camera, Field field, const std::string& key = "camera");

    [[nodiscard]] const std::vector<Property>& settings() const { return settings_; }
    [[nodiscard]] const std::vector<Property>& readouts() const { return readouts_; }
    [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }
    [[nodiscard]] const std::vector<ButtonSlot>& buttons() const { return buttons_; }
    [[nodiscard]] const std::vector<ViewSlot>& views() const { return views_; }

    [[nodiscard]] const std::vector<Export>& exports() const { return exports_; }

    [[nodiscard]] bool measures() const {
        return std::ranges::any_of(readouts_, &Property::measured);
    }

    /// `meter` is called when a measured read-out is first read after forgetMeasurements().
    void setMeter(std::function<Measurements()> meter);
    void forgetMeasurements() { measurements_.reset(); }

    /// A setting or a read-out, or null.
    [[nodiscard]] const Property* find(std::string_view key) const;

    // These throw UnknownName, which suggests the nearest key.
    [[nodiscard]] const Property& settingNamed(std::string_view key) const;
    [[nodiscard]] const Property& propertyNamed(std::string_view key) const;
    [[nodiscard]] const Action& actionNamed(std::string_view key) const;
    [[nodiscard]] const ViewSlot& viewNamed(std::string_view key) const;
    [[nodiscard]] const Export& exportNamed(std::string_view key) const;

private:
    template <class Member>
    static Property bind(const Member& member, Field field) {
        Property property{.field = std::move(field)};
        if constexpr (std::is_enum_v<Member>) {
            property.shape = {.type = Type::Choice};
            property.get = [&member, names = property.field.choices] {
                return Value(names.at(static_cast<size_t>(member)));
            };
        } else {
            property.shape = Binding<Member>::shape;
            property.get = [&member] { return toValue(member); };
        }
        return property;
    }

    void add(std::vector<Property>& list, Property property);
    void addMeasured(Field field, Shape shape);

    std::vector<Property> settings_;
    std::vector<Property> readouts_;
    std::vector<Action> actions_;
    std::vector<ButtonSlot> buttons_;
    std::vector<ViewSlot> views_;
    std::vector<Export> exports_;
    std::function<Measurements()> meter_;
    std::optional<Measurements> measurements_;
};

/// The keys of a list of settings, read-outs, actions, buttons or views.
template <class Row>
std::vector<std::string> keysOf(const std::vector<Row>& rows) {
    std::vector<std::string> keys;
    keys.reserve(rows.size());
    for (const Row& row : rows) {
        keys.push_back(row.field.key);
    }
    return keys;
}

} // namespace pinhole
